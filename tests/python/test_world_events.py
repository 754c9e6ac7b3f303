"""Markets, and what happens to a colony and its parties on a planet."""

import numpy as np
import pytest
from books import check_books, reloaded
from random_actions import refusal_of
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
    see_through,
)

import thorp


@pytest.fixture
def colony():
    return found()


def test_a_settlement_barters():
    seat = far_settlement()
    colony = found()
    assert "no colonist" in refusal_of(colony, "Travel.Trade", {"tile": seat, "buy": {"Bread": 1}})
    journey(colony, "Ada", seat, Silver=40)
    market = colony.market(seat)
    assert (market.pays / market.price).tolist() == pytest.approx([0.6] * len(market), rel=0.01)
    for reason, bought in {"that costs": 1, "the market has": 10_000}.items():
        deal = {"tile": seat, "buy": {"Bread": bought}}
        assert reason in refusal_of(colony, "Travel.Trade", deal)
    colony.submit("Travel.Trade", tile=seat, buy={"Bread": 5}, sell={"Silver": 30})
    assert cargo(colony, tile=seat) == {"Bread": 5, "Silver": 10}
    change = (reloaded(colony).market(seat).stock - market.stock).loc[lambda it: it != 0]
    assert change.to_dict() == {"Bread": -5, "Silver": 30}
    credit = 30 * market.pays["Silver"] - 5 * market.price["Bread"]
    assert colony.explored.credit[seat] == pytest.approx(credit)
    check_books(colony)


def test_visitors_trade_and_go_with_their_things():
    colony = found({"WorldEvents.Traders.Hours": 0.1})
    stacks = len(colony.items)
    colony.submit("Travel.Happen", event="Traders")
    assert 2 <= (colony.people.faction == "Visitors").sum() <= 3
    colony.submit("Travel.Trade", tile=PLANET.start, sell={"Silver": 1})
    colony = after(reloaded(colony), 600)
    assert (colony.people.name.tolist(), len(colony.items)) == (PEOPLE, stacks)
    assert not colony.explored.market.any()
    check_books(colony)


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("People.Leave", {}),
        ("Health.Kill", {}),
        ("Combat.SetFaction", {"faction": "Colony"}),
        ("Combat.SetFaction", {"faction": "Raiders"}),
    ],
)
def test_the_market_closes_with_its_last_trader(colony, action, arguments):
    colony.submit("Travel.Happen", event="Traders")
    for trader in colony.people.query("faction == 'Visitors'").index.tolist():
        assert colony.explored.market[PLANET.start]
        colony.submit(action, who=trader, **arguments)
    assert not colony.explored.market[PLANET.start]
    with pytest.raises(thorp.ActionError, match="no visitors"):
        colony.submit("Travel.Trade", tile=PLANET.start, sell={"Silver": 1})


def test_the_dead_and_wanderers_come(colony):
    colony.submit("Travel.Happen", event="RestlessDead")
    colony.submit("Travel.Happen", event="Wanderer")
    horde = colony.query("zombies").faction.tolist()
    assert set(horde) == {"Undead"}
    assert colony.world_events.text[0].startswith(f"{len(horde)} of the dead")
    assert colony.people.faction.tolist() == ["Colony"] * 4


def test_bandits_are_armed_people_who_attack_and_go():
    colony = found({"WorldEvents.Bandits.Hours": 0.5})
    colony.submit("Travel.Happen", event="Bandits")
    bandits = colony.people.query("faction == 'Raiders'")
    assert colony.world_events.text[0].startswith(f"{len(bandits)} bandits")
    assert all("Club" in set(colony.inventory(name).item) for name in bandits.name)
    assert not colony.explored.market[PLANET.start]
    colony.step(TICKS_AN_HOUR // 2 + 5)
    assert len(colony.attacks) > 0
    twin = reloaded(colony)
    for each in (colony, twin):
        each.step(TICKS_AN_HOUR + 10)
    assert twin.state_hash() == colony.state_hash()
    assert set(colony.people.query("faction == 'Raiders'").activity) <= {"Downed"}


@pytest.mark.parametrize("event", ["Traders", "Bandits"])
def test_strangers_walk_off_before_they_are_gone(event):
    colony = found({f"WorldEvents.{event}.Hours": 0.15})
    home = colony.people[["x", "y"]].mean()
    colony.submit("Travel.Happen", event=event)
    colony.step(TICKS_AN_HOUR * 15 // 100)
    trails, activities = {}, set()
    while len(afoot := colony.people.query("faction != 'Colony' and activity != 'Downed'")):
        activities |= set(afoot.activity)
        for who, at in afoot[["x", "y"]].iterrows():
            trails.setdefault(who, []).append(np.hypot(*(at - home)))
        assert after(colony, 30).tick < TICKS_AN_HOUR
    gone = [trail for who, trail in trails.items() if who not in colony.people.index]
    assert gone
    assert "WalkOff" in activities
    assert "Drafted" not in activities
    assert all(len(trail) > 1 and trail[-1] > SIZE / 6 for trail in gone)
    check_books(colony)


def test_events_on_the_road():
    seat = far_settlement()
    purse = {"WorldEvents.LostPurse.Chance": 1, "WorldEvents.LostPurse.Max": 2}
    colony = found(purse | {"WorldEvents.Washout.Max": 2})
    between = len(colony.estimate_journey(seat)) - 2
    party = colony.submit("Travel.Send", who="Ada", tile=seat)
    due, known = colony.parties.arrives[party], len(colony.explored)
    colony.submit("Travel.Happen", event="Washout", party=party)
    colony.submit("Travel.Happen", event="Pedlar", party=party)
    assert colony.parties.arrives[party] == due + 2 * TICKS_AN_HOUR
    assert len(colony.explored) == known + 1
    see_through(colony)
    assert cargo(colony, tile=seat) == {"Silver": 2 * between}


@pytest.mark.parametrize(("travels", "from_start"), [(False, False), (True, False), (False, True)])
def test_the_world_leaves_alone_a_colony_that_stays_at_home(travels, from_start):
    sure = {"WorldEvents.Wanderer.Chance": 1, "WorldEvents.Wanderer.FirstDay": 0}
    when = {"Travel.EventAfterHours": 0, "Travel.bEventsFromStart": from_start}
    colony = found(sure | when | {"WorldEvents.Wanderer.FoodDays": 0})
    if travels:
        colony.submit("Travel.Send", who="Ada", tile=NEAR)
    assert len(after(colony, 2).people) == len(PEOPLE) + (travels or from_start)


@pytest.mark.parametrize(("rations", "comes"), [(0, False), (90, True)])
def test_wanderers_come_unbidden_only_where_there_is_food_to_spare(rations, comes):
    sure = {"WorldEvents.Wanderer.Chance": 1, "WorldEvents.Wanderer.FirstDay": 0}
    colony = found(sure | {"Travel.EventAfterHours": 0, "Travel.bEventsFromStart": True})
    if rations:
        colony.submit("Items.Spawn", item="Ration", count=rations, column=(32, 32))
    needed = colony.rules.table("WorldEvents").FoodDays["Wanderer"]
    assert (colony.districts.food_days[0] >= needed) == comes
    assert len(after(colony, 2).people) == len(PEOPLE) + comes
    colony.submit("Travel.Happen", event="Wanderer")
    assert len(colony.people) == len(PEOPLE) + comes + 1


def test_an_event_needs_what_its_effect_uses():
    with pytest.raises(thorp.RulesError, match=r"WorldEvents\.LostPurse\.Item is empty"):
        thorp.Colony(size=32, params={"WorldEvents.LostPurse.Item": ""})
