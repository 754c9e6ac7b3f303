"""Journeys between districts, markets and world events."""

import random
from itertools import pairwise

import numpy as np
import pytest
from books import check_books, reloaded
from random_actions import RandomActions, refusal_of
from scipy.sparse import coo_array, csgraph

import thorp

TICKS_AN_HOUR = 1250
SIZE = 64
PEOPLE = ["Ada", "Bram", "Cleo"]
QUICK = {"Travel.HoursPerEffort": 0.05, "Travel.bBuildTowns": False}
CALM = {f"WorldEvents.{event}.Chance": 0 for event in thorp.Rules().table("WorldEvents").index}


@pytest.fixture(scope="module")
def planet():
    return thorp.Planet.generate(seed=9, threads=1)


@pytest.fixture(scope="module")
def near(planet):
    """A tile of land beside the start."""
    return next(int(it) for it in planet.neighbors[planet.start] if not planet.tiles.water[it])


@pytest.fixture(scope="module")
def efforts(planet):
    """The least effort from the start to every tile, from the planet's public tables."""
    effort, kinds = planet.tiles.effort.to_numpy(), planet.rules.table("RoadKinds").Effort
    steps = {
        (tile, int(other)): (effort[tile] + effort[other]) / 2
        for tile in np.flatnonzero(effort).tolist()
        for other in planet.neighbors[tile]
        if other >= 0 and effort[other] > 0
    }
    factors = planet.roads.kind.astype(str).map(kinds)
    for road, tiles in planet.road_tiles.groupby("road").tile:
        for a, b in pairwise(tiles):
            paved = (effort[a] + effort[b]) / 2 * factors[road]
            steps[a, b] = steps[b, a] = min(steps[a, b], paved)
    graph = coo_array((list(steps.values()), tuple(zip(*steps, strict=True))), (len(planet),) * 2)
    return csgraph.dijkstra(graph, indices=planet.start)


@pytest.fixture(scope="module")
def seat(planet, efforts):
    """The settlement that is easiest to reach, of those that are some tiles away."""
    far = [tile for tile in planet.settlements.index if planet.distance(planet.start, tile) > 2]
    return int(min(far, key=efforts.__getitem__))


def found(planet, params=None, seed=1):
    world = planet.district(planet.start, size=SIZE, threads=1)
    params = QUICK | CALM | (params or {})
    colony = thorp.Colony(seed, world=world, people=PEOPLE, params=params, threads=1)
    colony.submit("Items.Spawn", item="Silver", count=40, column=(32, 32))
    return colony


@pytest.fixture
def colony(planet):
    return found(planet)


def after(colony, ticks):
    colony.step(ticks)
    return colony


def see_through(colony):
    while len(colony.parties):
        colony.step(int(colony.parties.arrives.max()) - colony.tick)


def journey(colony, who, tile, **goods):
    colony.submit("Travel.Send", who=who, tile=tile, goods=goods)
    see_through(colony)


def cargo(colony, **where):
    return colony.query("cargo", **where).set_index("item")["count"].to_dict()


def test_there_and_back_survives_a_save_and_a_replay(planet, colony, near, tmp_path):
    colony.submit("Travel.Send", who=["Ada", "Bram"], tile=near, goods={"Silver": 30})
    after(colony, 20).save(tmp_path / "on the road")
    twin = thorp.load(tmp_path / "on the road")
    for each in (colony, twin):
        see_through(each)
        assert each.people.tile.tolist() == [near, near, planet.start]
        assert cargo(each, tile=near) == {"Silver": 30}
        wild, home = each.district(near).surface(), each.world.surface()
        each.order("Ada: dig 3 by 3 here 1 down", here=tuple(each.people.loc[1, ["x", "y"]]))
        assert each.run_until_done(max_seconds=300)
        dug = each.district(near).surface()
        assert (wild - dug).sum() >= 9
        assert (each.world.surface() == home).all()
        journey(each, ["Ada", "Bram"], planet.start, Silver=30)
        assert set(each.people.tile) == {planet.start}
        assert set(each.people.district) == {0}
        assert cargo(each)["Silver"] == 40
        journey(each, "Cleo", near)
        assert (each.district(near).surface() == dug).all()
        check_books(each)
    colony.save_replay(tmp_path / "replay")
    assert twin.state_hash() == colony.state_hash()
    assert thorp.replay(tmp_path / "replay").state_hash() == colony.state_hash()
    assert reloaded(colony).state_hash() == colony.state_hash()


def test_a_district_is_the_planets_own(planet, colony, near):
    colony.submit("Travel.Send", who="Ada", tile=near)
    assert (colony.district(near).voxels() == planet.district(near, size=SIZE).voxels()).all()


def test_the_time_is_that_of_the_easiest_way(planet, efforts):
    colony = found(planet, {"Travel.HoursPerEffort": 3})
    reached = np.flatnonzero(np.isfinite(efforts) & (efforts > 0)).tolist()
    ways = [colony.estimate_journey(tile) for tile in random.Random(1).sample(reached, 25)]
    for way in ways:
        tiles = way.tile.tolist()
        assert way.hours.iloc[-1] == pytest.approx(3 * efforts[tiles[-1]], rel=2e-3)
        assert all(b in planet.neighbors[a] for a, b in pairwise(tiles))
    assert any(way.road.any() for way in ways)


def test_travellers_are_dormant_and_arrive_on_the_tick(planet, near):
    colony = found(planet, {"Travel.HoursPerEffort": 0.5})
    ticks = round(colony.estimate_journey(near).hours.iloc[-1] * TICKS_AN_HOUR)
    food = colony.people.Food
    colony.submit("Travel.Send", who="Ada", tile=near)
    people = after(colony, ticks - 1).people
    assert (people.tile[1], people.activity[1], people.Food[1]) == (-1, "Travel", food[1])
    assert people.Food[2] < food[2]
    assert after(colony, 1).people.tile[1] == near
    assert after(colony, 200).people.Food[1] < food[1]


def test_travellers_talk_and_age_in_the_colonys_society(colony, near):
    colony.submit("Travel.Send", who="Ada", tile=near)
    colony.submit("People.Cryosleep", who="Bram")
    ahead = colony.society().run(days=30)
    assert (ahead.people.age > colony.people.age).tolist() == [True, False, True]
    assert set(ahead.relations.who) == {1, 3}


def test_districts_become_known_and_visited(planet, colony, seat):
    assert colony.planet.tiles.state.equals(planet.tiles.state)
    way = colony.estimate_journey(seat).tile.tolist()
    journey(colony, "Ada", seat)
    seen = set(planet.neighbors[way].ravel()) - {-1}
    states = dict.fromkeys(seen, "Known") | {seat: "Visited", planet.start: "Colony"}
    assert colony.explored.state.to_dict() == states
    assert colony.planet.tiles.query("state != 'Unexplored'").state.to_dict() == states


def test_turning_back_takes_as_long_as_was_walked(planet, colony, near):
    party = colony.submit("Travel.Send", who="Ada", tile=near, goods={"Silver": 40})
    after(colony, 50).submit("Travel.Turn", party=party)
    assert colony.parties.loc[party, ["destination", "arrives"]].tolist() == [planet.start, 100]
    see_through(colony := reloaded(colony))
    assert (colony.people.tile[1], cargo(colony)) == (planet.start, {"Silver": 40})
    assert colony.explored.state[near] == "Known"


def test_a_party_that_dies_is_lost_with_its_goods(colony, near):
    colony.submit("Travel.Send", who=["Ada", "Bram"], tile=near, goods={"Silver": 40})
    colony.submit("Health.Kill", who="Ada")
    assert after(colony, 2).parties.people.tolist() == [1]
    colony.submit("People.Leave", who="Bram")
    assert (len(colony.parties), colony.world_events.kind.iloc[-1]) == (0, "lost")
    assert "Silver" not in set(colony.items.item)
    check_books(reloaded(colony))


def test_listings_and_orders_keep_to_one_district(colony, near):
    animals = set(colony.animals.index)
    journey(colony, "Ada", near)
    abroad = set(colony.query("animals", map=colony.explored["map"][near]).id)
    assert set(colony.animals.index) == animals
    assert abroad - animals == abroad != set()
    with pytest.raises(thorp.OrderError, match="Ada is in another district"):
        colony.order("Ada and Bram: go to 30 30")
    colony.order("everyone: go to 30 30")
    assert colony.run_until_done(max_seconds=120)


def test_an_order_keeps_to_the_map_in_view(colony, near):
    journey(colony, "Ada", near)
    there = int(colony.explored["map"][near])
    spot = colony.people.loc[1, ["x", "y"]].tolist()

    def give(text, **view):
        colony.submit("Orders.Give", text=text, **view)

    give("Ada: mark an area 1 by 2 here", here=(0, 0), map=0)
    give("mark an area 3 by 3", map=there)
    give("everyone: mark an area 1 by 1", map=there)
    give("keep 5 meals", map=there)
    zones = colony.query("zones", map=there).set_index("size")
    assert sorted(zones.index) == [1, 2, 9]
    assert zones.loc[2, ["max.x", "max.y"]].tolist() == spot
    assert colony.zones.empty
    assert colony.bills.district.tolist() == [1]


def test_nobody_joins_a_district_of_another_map(colony, near):
    journey(colony, "Ada", near)
    with pytest.raises(thorp.ActionError, match="Bram is not on that district's map"):
        colony.submit("Districts.Assign", who=["Ada", "Bram"], district=1)
    with pytest.raises(thorp.ActionError, match="Ada is not on that district's map"):
        colony.submit("Districts.Found", at=(14, 50), who="Ada")
    with pytest.raises(thorp.OrderError, match="they must travel there first"):
        colony.order(f"move Bram to {colony.districts.name[1]}")
    for who, district in [("Bram", 1), ("Ada", 0)]:
        with pytest.raises(thorp.ActionError, match=f"{who} is not on that district's map"):
            colony.submit("Social.Move", who=who, district=district)
    colony.submit("Social.Move", who="Bram", district=2)
    colony.submit("Travel.Send", who="Cleo", tile=near)
    with pytest.raises(thorp.ActionError, match="Cleo is on the road"):
        colony.submit("Social.Move", who="Cleo", district=3)
    assert colony.people.district.tolist() == [1, 2, 0]


def test_what_is_available_is_counted_by_the_map(colony, near):
    journey(colony, "Ada", near, Silver=15)
    here, there = (colony.query("Items.Totals", map=it).set_index("good") for it in (0, 2))
    assert (here.available["Silver"], there.available["Silver"]) == (25, 15)
    assert here["count"]["Silver"] == there["count"]["Silver"] == 40


def test_a_traveller_gives_up_their_bed_and_takes_one_on_return(planet, colony, near):
    bed = colony.submit("Furniture.Place", kind="Bed", at=tuple(colony.people.loc[1, ["x", "y"]]))
    colony.submit("People.AssignBed", who="Ada", bed=bed)
    journey(colony, PEOPLE, near)
    assert reloaded(colony).furniture.owner.isna()[bed]
    refusal = refusal_of(colony, "People.AssignBed", {"who": "Ada", "bed": bed})
    assert "not in the district" in refusal
    journey(colony, "Ada", planet.start)
    assert colony.run(seconds=60).furniture.owner[bed] == 1


def test_refusals_change_nothing(planet, colony, near, efforts):
    water = planet.tiles.water.to_numpy()
    overseas = int(np.flatnonzero(~water & np.isinf(efforts))[0])
    colony.submit("Items.Spawn", item="WoodLog", count=75, column=(30, 30))
    colony.submit("Travel.Send", who="Cleo", tile=near)
    before = colony.state_hash()
    for reason, arguments in {
        "is water": {"tile": int(water.argmax())},
        "no land leads": {"tile": overseas},
        "there is no tile": {"tile": len(planet)},
        "already": {"tile": planet.start},
        "Cleo is on the road": {"who": ["Ada", "Cleo"]},
        "40 of Silver lie free": {"goods": {"Silver": 41}},
        "whole number": {"goods": {"Silver": 1.5}},
        "weigh 112.5 kg": {"goods": {"WoodLog": 75}},
    }.items():
        assert reason in refusal_of(colony, "Travel.Send", {"who": "Ada", "tile": near} | arguments)
    assert "no party 9" in refusal_of(colony, "Travel.Turn", {"party": 9})
    assert "no settlement" in refusal_of(colony, "Travel.Trade", {"tile": near})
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


def test_a_settlement_barters(planet, seat):
    colony = found(planet)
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


def test_visitors_trade_and_go_with_their_things(planet):
    colony = found(planet, {"WorldEvents.Traders.Hours": 0.1})
    stacks = len(colony.items)
    colony.submit("Travel.Happen", event="Traders")
    assert 2 <= (colony.people.faction == "Visitors").sum() <= 3
    colony.submit("Travel.Trade", tile=planet.start, sell={"Silver": 1})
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
def test_the_market_closes_with_its_last_trader(planet, colony, action, arguments):
    colony.submit("Travel.Happen", event="Traders")
    for trader in colony.people.query("faction == 'Visitors'").index.tolist():
        assert colony.explored.market[planet.start]
        colony.submit(action, who=trader, **arguments)
    assert not colony.explored.market[planet.start]
    with pytest.raises(thorp.ActionError, match="no visitors"):
        colony.submit("Travel.Trade", tile=planet.start, sell={"Silver": 1})


def test_the_dead_and_wanderers_come(colony):
    colony.submit("Travel.Happen", event="RestlessDead")
    colony.submit("Travel.Happen", event="Wanderer")
    horde = colony.query("zombies").faction.tolist()
    assert set(horde) == {"Undead"}
    assert colony.world_events.text[0].startswith(f"{len(horde)} of the dead")
    assert colony.people.faction.tolist() == ["Colony"] * 4


def test_bandits_are_armed_people_who_attack_and_go(planet):
    colony = found(planet, {"WorldEvents.Bandits.Hours": 0.5})
    colony.submit("Travel.Happen", event="Bandits")
    bandits = colony.people.query("faction == 'Raiders'")
    assert colony.world_events.text[0].startswith(f"{len(bandits)} bandits")
    assert all("Club" in set(colony.inventory(name).item) for name in bandits.name)
    assert not colony.explored.market[planet.start]
    colony.step(TICKS_AN_HOUR // 2 + 5)
    assert len(colony.attacks) > 0
    twin = reloaded(colony)
    for each in (colony, twin):
        each.step(TICKS_AN_HOUR + 10)
    assert twin.state_hash() == colony.state_hash()
    assert set(colony.people.query("faction == 'Raiders'").activity) <= {"Downed"}


@pytest.mark.parametrize("event", ["Traders", "Bandits"])
def test_strangers_walk_off_before_they_are_gone(planet, event):
    colony = found(planet, {f"WorldEvents.{event}.Hours": 0.15})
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


def test_only_those_who_are_in_one_district_talk(colony, near):
    colony.submit("Travel.Send", who="Ada", tile=near)
    for who, other in [("Ada", "Bram"), ("Bram", "Ada")]:
        with pytest.raises(thorp.ActionError, match="Ada is on the road"):
            colony.submit("Social.Talk", who=who, other=other)
    see_through(colony)
    with pytest.raises(thorp.ActionError, match="different districts"):
        colony.submit("Social.Talk", who="Ada", other="Bram")
    colony.submit("Social.Talk", who="Bram", other="Cleo")


def test_doors_jobs_and_ambience_are_asked_of_each_map(colony, near):
    journey(colony, "Ada", near)
    there = int(colony.explored["map"][near])
    x, y, z = colony.people.loc[1, ["x", "y", "z"]].astype(int).tolist()
    door = {"min": (x + 4, y, z), "max": (x + 4, y + 2, z + 6), "terrain": "Door"}
    colony.submit("World.SetTerrain", **door, map=there)
    colony.submit("Tasks.Mine", min=(x, y, z - 1), max=(x, y, z - 1), map=there)
    colony.submit("Weather.Set", spell="Clear")
    colony.submit("Weather.Set", spell="Storm", temperature=15, map=there)
    for map_, count in [(0, 0), (there, 1)]:
        assert len(colony.query("doors", map=map_)) == count
        assert len(colony.query("jobs", target=(x, y, z - 1), map=map_)) == count
        assert colony.query("ambience", at=(x, y), map=map_).rain[0] == count


def test_newcomers_join_a_district_of_the_map_that_they_stand_on(colony, near):
    colony.submit("Travel.Send", who="Ada", tile=near)
    see_through(colony)
    colony.submit("Travel.Happen", event="Traders")
    colony.submit("People.Join")
    assert colony.people.district.tolist() == [1] + [0] * (len(colony.people) - 1)


def test_actions_reach_another_district_by_its_map_or_by_who_is_there(colony, near):
    colony.submit("Travel.Send", who="Ada", tile=near)
    see_through(colony)
    there = int(colony.explored["map"][near])
    x, y = colony.people.loc[1, ["x", "y"]]
    home, before = colony.world.voxels(), colony.district(near).surface()
    colony.submit("Items.Spawn", item="Amber", count=3, column=(x, y), map=there)
    colony.submit("Zones.Stockpile", min=(x - 2, y - 2), max=(x + 2, y + 2), map=there)
    colony.submit("Weather.Set", spell="Fog", map=there)
    top = (x, y + 3, before[x, y + 3] - 1)
    colony.submit("Tasks.Mine", min=top, max=top, who="Ada")
    assert colony.run_until_done(120)
    assert colony.district(near).surface()[x, y + 3] < before[x, y + 3]
    assert (colony.world.voxels() == home).all()
    assert colony.items.query("item == 'Amber'")["map"].tolist() == [there]
    assert [len(colony.query("zones", map=it)) for it in (0, there)] == [0, 1]
    assert [colony.query("weather", map=it).spell[0] for it in (0, there)] == ["Clear", "Fog"]
    assert reloaded(colony).state_hash() == colony.state_hash()
    with pytest.raises(thorp.ActionError, match="Ada and Bram are in different districts"):
        colony.submit("Tasks.Cut", column=(x, y), who=["Ada", "Bram"])
    with pytest.raises(thorp.ActionError, match="no district has map 9"):
        colony.submit("Build.Design", at=(x, y), map=9)


def test_a_ritual_is_held_at_a_site_on_its_leaders_map(colony, near):
    journey(colony, "Ada", near)
    x, y = colony.people.loc[1, ["x", "y"]]
    z = int(colony.people.z[1])
    for low, high, terrain in [(z - 1, z - 1, "Granite"), (z, z + 20, "Air")]:
        box = {"min": (x - 9, y - 9, low), "max": (x + 9, y + 9, high)}
        colony.submit("World.SetTerrain", **box, terrain=terrain, map=2)
    colony.submit("Furniture.Place", kind="Shrine", at=(x + 5, y), map=2)
    ritual = colony.rules.table("Rituals").index[0]
    with pytest.raises(thorp.ActionError, match="shrine"):
        colony.submit("Tasks.Ritual", ritual=ritual, who="Bram")
    task = colony.submit("Tasks.Ritual", ritual=ritual, who="Ada")
    assert colony.table("tasks").set_index("id")["map"][task] == 2


def test_a_town_that_is_travelled_to_is_furnished(planet):
    colony = found(planet, {"Travel.bBuildTowns": True})
    hamlets = planet.settlements.query("size == 'hamlet'").index
    tile = int(min(hamlets, key=lambda it: planet.distance(planet.start, it)))
    colony.submit("Travel.Send", who="Ada", tile=tile)
    see_through(colony)
    pieces = colony.query("furniture", map=int(colony.explored["map"][tile]))
    assert (pieces.use == "bed").any()
    assert colony.query("furniture").empty


def test_events_on_the_road(planet, seat):
    purse = {"WorldEvents.LostPurse.Chance": 1, "WorldEvents.LostPurse.Max": 2}
    colony = found(planet, purse | {"WorldEvents.Washout.Max": 2})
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
def test_the_world_leaves_alone_a_colony_that_stays_at_home(planet, near, travels, from_start):
    sure = {"WorldEvents.Wanderer.Chance": 1, "WorldEvents.Wanderer.FirstDay": 0}
    when = {"Travel.EventAfterHours": 0, "Travel.bEventsFromStart": from_start}
    colony = found(planet, sure | when)
    if travels:
        colony.submit("Travel.Send", who="Ada", tile=near)
    assert len(after(colony, 2).people) == len(PEOPLE) + (travels or from_start)


def test_an_event_needs_what_its_effect_uses():
    with pytest.raises(thorp.RulesError, match=r"WorldEvents\.LostPurse\.Item is empty"):
        thorp.Colony(size=32, params={"WorldEvents.LostPurse.Item": ""})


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


def test_any_actions_among_journeys_leave_a_colony_that_loads(planet, colony, near):
    meddle(colony, [planet.start, near], seed=1, turns=12)
