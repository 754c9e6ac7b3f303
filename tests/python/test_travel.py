"""Journeys between districts."""

import random
from itertools import pairwise

import numpy as np
import pytest
from books import check_books, reloaded
from random_actions import RandomActions, refusal_of
from travels import (
    NEAR,
    PEOPLE,
    PLANET,
    SIZE,
    TICKS_AN_HOUR,
    after,
    cargo,
    far_settlement,
    found,
    journey,
    least_efforts,
    see_through,
)

import thorp


@pytest.fixture
def colony():
    return found()


def test_there_and_back_survives_a_save_and_a_replay(colony, tmp_path):
    colony.submit("Travel.Send", who=["Ada", "Bram"], tile=NEAR, goods={"Silver": 30})
    after(colony, 20).save(tmp_path / "on the road")
    twin = thorp.load(tmp_path / "on the road")
    for each in (colony, twin):
        see_through(each)
        assert each.people.tile.tolist() == [NEAR, NEAR, PLANET.start]
        assert cargo(each, tile=NEAR) == {"Silver": 30}
        wild, home = each.district(NEAR).surface(), each.world.surface()
        each.order("Ada: dig 3 by 3 here 1 down", here=tuple(each.people.loc[1, ["x", "y"]]))
        assert each.run_until_done(max_seconds=300)
        dug = each.district(NEAR).surface()
        assert (wild - dug).sum() >= 9
        assert (each.world.surface() == home).all()
        journey(each, ["Ada", "Bram"], PLANET.start, Silver=30)
        assert set(each.people.tile) == {PLANET.start}
        assert set(each.people.district) == {0}
        assert cargo(each)["Silver"] == 40
        journey(each, "Cleo", NEAR)
        assert (each.district(NEAR).surface() == dug).all()
        check_books(each)
    colony.save_replay(tmp_path / "replay")
    assert twin.state_hash() == colony.state_hash()
    assert thorp.replay(tmp_path / "replay").state_hash() == colony.state_hash()
    assert reloaded(colony).state_hash() == colony.state_hash()


def test_a_district_is_the_planets_own(colony):
    colony.submit("Travel.Send", who="Ada", tile=NEAR)
    assert (colony.district(NEAR).voxels() == PLANET.district(NEAR, size=SIZE).voxels()).all()


def test_the_time_is_that_of_the_easiest_way():
    efforts = least_efforts()
    colony = found({"Travel.HoursPerEffort": 3})
    reached = np.flatnonzero(np.isfinite(efforts) & (efforts > 0)).tolist()
    ways = [colony.estimate_journey(tile) for tile in random.Random(1).sample(reached, 25)]
    for way in ways:
        tiles = way.tile.tolist()
        assert way.hours.iloc[-1] == pytest.approx(3 * efforts[tiles[-1]], rel=2e-3)
        assert all(b in PLANET.neighbors[a] for a, b in pairwise(tiles))
    assert any(way.road.any() for way in ways)


def test_travellers_are_dormant_and_arrive_on_the_tick():
    colony = found({"Travel.HoursPerEffort": 0.5})
    ticks = round(colony.estimate_journey(NEAR).hours.iloc[-1] * TICKS_AN_HOUR)
    food = colony.people.Food
    colony.submit("Travel.Send", who="Ada", tile=NEAR)
    people = after(colony, ticks - 1).people
    assert (people.tile[1], people.activity[1], people.Food[1]) == (-1, "Travel", food[1])
    assert people.Food[2] < food[2]
    assert after(colony, 1).people.tile[1] == NEAR
    assert after(colony, 200).people.Food[1] < food[1]


def test_travellers_talk_and_age_in_the_colonys_society(colony):
    colony.submit("Travel.Send", who="Ada", tile=NEAR)
    colony.submit("People.Cryosleep", who="Bram")
    ahead = colony.society().run(days=30)
    assert (ahead.people.age > colony.people.age).tolist() == [True, False, True]
    assert set(ahead.relations.who) == {1, 3}


def test_districts_become_known_and_visited(colony):
    seat = far_settlement()
    assert colony.planet.tiles.state.equals(PLANET.tiles.state)
    way = colony.estimate_journey(seat).tile.tolist()
    journey(colony, "Ada", seat)
    seen = set(PLANET.neighbors[way].ravel()) - {-1}
    states = dict.fromkeys(seen, "Known") | {seat: "Visited", PLANET.start: "Colony"}
    assert colony.explored.state.to_dict() == states
    assert colony.planet.tiles.query("state != 'Unexplored'").state.to_dict() == states


def test_turning_back_takes_as_long_as_was_walked(colony):
    party = colony.submit("Travel.Send", who="Ada", tile=NEAR, goods={"Silver": 40})
    after(colony, 50).submit("Travel.Turn", party=party)
    assert colony.parties.loc[party, ["destination", "arrives"]].tolist() == [PLANET.start, 100]
    see_through(colony := reloaded(colony))
    assert (colony.people.tile[1], cargo(colony)) == (PLANET.start, {"Silver": 40})
    assert colony.explored.state[NEAR] == "Known"


def test_a_party_that_dies_is_lost_with_its_goods(colony):
    colony.submit("Travel.Send", who=["Ada", "Bram"], tile=NEAR, goods={"Silver": 40})
    colony.submit("Health.Kill", who="Ada")
    assert after(colony, 2).parties.people.tolist() == [1]
    colony.submit("People.Leave", who="Bram")
    assert (len(colony.parties), colony.world_events.kind.iloc[-1]) == (0, "lost")
    assert "Silver" not in set(colony.items.item)
    check_books(reloaded(colony))


def test_a_traveller_gives_up_their_bed_and_takes_one_on_return(colony):
    bed = colony.submit("Furniture.Place", kind="Bed", at=tuple(colony.people.loc[1, ["x", "y"]]))
    colony.submit("People.AssignBed", who="Ada", bed=bed)
    journey(colony, PEOPLE, NEAR)
    assert reloaded(colony).furniture.owner.isna()[bed]
    refusal = refusal_of(colony, "People.AssignBed", {"who": "Ada", "bed": bed})
    assert "not in the district" in refusal
    journey(colony, "Ada", PLANET.start)
    assert colony.run(seconds=60).furniture.owner[bed] == 1


def test_refusals_change_nothing(colony):
    efforts = least_efforts()
    water = PLANET.tiles.water.to_numpy()
    overseas = int(np.flatnonzero(~water & np.isinf(efforts))[0])
    colony.submit("Items.Spawn", item="WoodLog", count=75, column=(30, 30))
    colony.submit("Travel.Send", who="Cleo", tile=NEAR)
    before = colony.state_hash()
    for reason, arguments in {
        "is water": {"tile": int(water.argmax())},
        "no land leads": {"tile": overseas},
        "there is no tile": {"tile": len(PLANET)},
        "already": {"tile": PLANET.start},
        "Cleo is on the road": {"who": ["Ada", "Cleo"]},
        "40 of Silver lie free": {"goods": {"Silver": 41}},
        "whole number": {"goods": {"Silver": 1.5}},
        "weigh 112.5 kg": {"goods": {"WoodLog": 75}},
    }.items():
        assert reason in refusal_of(colony, "Travel.Send", {"who": "Ada", "tile": NEAR} | arguments)
    assert "no party 9" in refusal_of(colony, "Travel.Turn", {"party": 9})
    assert "no settlement" in refusal_of(colony, "Travel.Trade", {"tile": NEAR})
    assert "on the road" in refusal_of(colony, "People.Cryosleep", {"who": "Cleo", "on": False})
    assert "on the road" in refusal_of(colony, "Orders.Give", {"text": "Cleo: go to 9 9"})
    assert colony.state_hash() == before


def test_travel_needs_a_planet():
    plain = thorp.Colony(size=32, people=["Ada"], threads=1)
    assert "on no planet" in refusal_of(plain, "Travel.Send", {"who": "Ada", "tile": 1})
    assert plain.explored.empty


def test_a_district_keeps_its_planet_whatever_the_colonys_rules_would_generate(tmp_path):
    planet = thorp.Planet.generate(seed=9, params={"Planet.Frequency": 6})
    planet.district(planet.start, size=32).save(tmp_path / "world.thorp")
    world = thorp.load(tmp_path / "world.thorp")
    colony = thorp.Colony(world=world, people=["Ada"], rules=thorp.Rules(), threads=1)
    colony.save(tmp_path / "colony.thorp")
    for kept in (colony, thorp.load(tmp_path / "colony.thorp", threads=1).fork()):
        assert kept.planet.tiles.drop(columns="state").equals(planet.tiles.drop(columns="state"))
        assert kept.planet.settlements.equals(planet.settlements)


def travel_at_random(colony, luck, tiles):
    parties = colony.parties.index.tolist() or [1]
    event = {"event": luck.choice(["Traders", "Wanderer", "Washout", "WildHerbs"])}
    action, arguments = luck.choice(
        [
            *[("Travel.Send", {"who": luck.choice(colony.people.name.tolist() or ["Ada"])})] * 4,
            ("Travel.Turn", {"party": luck.choice(parties)}),
            ("Travel.Happen", event | luck.choice([{}, {"party": luck.choice(parties)}])),
        ]
    )
    where = {} if action == "Travel.Happen" else {"tile": luck.choice(tiles)}
    refusal_of(colony, action, arguments | where)


def meddle(colony, tiles, seed, turns):
    """Deals every kind of action to a colony whose people keep coming and going."""
    dealer, luck = RandomActions(seed), random.Random(seed)
    for _ in range(turns):
        refusal_of(colony, *dealer.draw(colony))
        travel_at_random(colony, luck, tiles)
        twin, ticks = reloaded(colony), luck.choice([1, 20, 150])
        assert after(twin, ticks).state_hash() == after(colony, ticks).state_hash()
        check_books(colony)


def test_any_actions_among_journeys_leave_a_colony_that_loads(colony):
    meddle(colony, [PLANET.start, NEAR], seed=1, turns=12)
