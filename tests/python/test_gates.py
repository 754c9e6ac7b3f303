"""The portcullises of a generated town's wall, and what doors and pasture gates do to animals."""

import functools
import pickle

import pytest
from burglary import (
    SMALL,
    WAYS,
    a_home,
    before,
    corner,
    depth,
    feet,
    front_door,
    join_ada,
    place,
    refused,
    steer,
    step_up_to,
    visit,
)

import thorp


@functools.cache
def walled():
    params = SMALL | {"TownSizes.hamlet.Side": 384, "TownSizes.hamlet.WallHeight": 30}
    return thorp.Town.generate(4, "castle", "hamlet", params=params, threads=1)


def shut_the_town(colony):
    for gate in colony.portcullises.index:
        colony.submit("Portcullises.Use", gate=gate, lowered=True)
    assert colony.run(seconds=8).portcullises.solid.all()


def test_winches_shut_the_town_and_open_it_again():
    colony, centre = visit(hour=3, town=walled()), walled().centre
    gates = colony.portcullises
    assert len(gates) >= 2
    place(colony, before(gates.iloc[0], 12))
    outside = feet(colony)
    for gate, row in gates.iterrows():
        assert colony.world.find_path(centre, outside) is not None
        place(colony, centre)
        refused(colony, "Portcullises.Use", "cannot reach", gate=gate, who="Ada")
        winch = corner(colony.furniture.loc[row.winch], "cell")
        assert step_up_to(colony, "Portcullises.Use", gate, winch)
        colony.submit("Portcullises.Use", gate=gate, who="Ada")
        halfway = colony.run(seconds=2).portcullises.loc[gate]
        assert (halfway["drop"], halfway.solid) == (pytest.approx(0.5), False)
        assert colony.run(seconds=3).portcullises.solid[gate]
    assert colony.world.find_path(centre, outside) is None
    assert "Raise portcullis" in colony.in_reach("Ada").label.tolist()
    colony.submit("Portcullises.Use", gate=gates.index[-1], who="Ada")
    assert colony.world.find_path(centre, outside) is not None


def test_a_portcullis_waits_for_one_who_is_under_it_and_then_holds_them(tmp_path):
    colony = visit(hour=3, town=walled())
    gate = colony.portcullises.iloc[0]
    place(colony, before(gate, 0))
    colony.submit("Portcullises.Use", gate=gate.name)
    twin = pickle.loads(pickle.dumps(colony.run(seconds=2)))
    for each in (colony, twin):
        assert not each.run(seconds=4).portcullises.solid[gate.name]
        steer(each, WAYS[gate.facing], 1)
        steer(each, -WAYS[gate.facing], 3)
        assert each.portcullises.solid[gate.name]
        assert 0 < depth(each, gate) <= 3
    colony.save_replay(tmp_path / "replay")
    assert thorp.replay(tmp_path / "replay").state_hash() == twin.state_hash()


def test_a_resident_who_is_shut_out_is_let_in_once_in_need():
    colony = visit(hour=3, town=walled())
    shut_the_town(colony)
    gate, who = colony.portcullises.iloc[0], colony.residents.name.iloc[0]
    place(colony, before(gate, 12), who)
    assert colony.run(seconds=3).portcullises.solid.all()
    colony.submit("People.SetNeed", who=who, need="Rest", level=0.2)
    assert colony.run(seconds=2).portcullises.query("not lowered").index.tolist() == [gate.name]


def test_a_portcullis_keeps_a_guard_from_a_culprit():
    colony = visit(hour=3, town=walled(), params={"Crimes.Assault.PursuitSeconds": 40})
    shut_the_town(colony)
    gate = colony.portcullises.iloc[0]
    victim = colony.residents.query("role != 'Guard'").name.iloc[0]
    place(colony, before(gate, 12))
    colony.submit("People.Possess", who=victim)
    join_ada(colony, victim)
    colony.submit("Combat.Strike", who="Ada", target=victim)
    opened = colony.fork()
    opened.submit("Portcullises.Use", gate=gate.name)
    assert opened.run(seconds=2).table("pursuits").guard.all()
    assert colony.run(seconds=42).crimes.fate.tolist() == ["escaped"]


@pytest.mark.parametrize("way_in", ["pasture", "home"])
@pytest.mark.parametrize("left_open", [False, True])
def test_animals_get_out_only_by_what_is_left_open(way_in, left_open):
    colony = visit(hour=10, town=walled(), params={"Residents.Occupancy": 0})
    door = colony.doorways.query("building == 0").iloc[0]
    door = front_door(colony, a_home(walled())) if way_in == "home" else door
    colony.submit("Doors.Use", door=door.name, open=left_open)
    others = colony.animals.index
    for _ in range(4):
        colony.submit("Animals.Spawn", kind="Nibbler", at=before(door, -3), count=1)
    place(colony, before(door, -9))  # They flee from her.
    got_out = False
    for _ in range(6):
        penned = colony.run(seconds=2).animals.drop(others, errors="ignore")
        got_out |= ((penned[["x", "y", "z"]] - before(door, 0)) @ WAYS[door.facing] > 0).any()
    assert (len(penned), got_out) == (4, left_open)


def test_people_work_a_pasture_gate_and_pass_it_shut():
    colony = visit(town=walled())
    gate = colony.doorways.query("building == 0").iloc[0]
    place(colony, before(gate, 4))
    for label in ("Open gate", "Shut gate"):
        offer = colony.in_reach("Ada").iloc[0]
        assert (offer.label, offer.id) == (label, gate.name)
        colony.submit(offer.action, who="Ada", door=offer.id)
    steer(colony, -WAYS[gate.facing], 1)
    assert depth(colony, gate) < 0
