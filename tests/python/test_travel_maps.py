"""Orders, actions and queries in a colony that has several maps."""

import pytest
from books import reloaded
from travels import (
    NEAR,
    PLANET,
    found,
    journey,
    see_through,
)

import thorp


@pytest.fixture
def colony():
    return found()


def test_listings_and_orders_keep_to_one_district(colony):
    animals = set(colony.animals.index)
    journey(colony, "Ada", NEAR)
    abroad = set(colony.query("animals", map=colony.explored["map"][NEAR]).id)
    assert set(colony.animals.index) == animals
    assert abroad - animals == abroad != set()
    with pytest.raises(thorp.OrderError, match="Ada is in another district"):
        colony.order("Ada and Bram: go to 30 30")
    colony.order("everyone: go to 30 30")
    assert colony.run_until_done(max_seconds=120)


def test_an_order_keeps_to_the_map_in_view(colony):
    journey(colony, "Ada", NEAR)
    there = int(colony.explored["map"][NEAR])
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


def test_nobody_joins_a_district_of_another_map(colony):
    journey(colony, "Ada", NEAR)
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
    colony.submit("Travel.Send", who="Cleo", tile=NEAR)
    with pytest.raises(thorp.ActionError, match="Cleo is on the road"):
        colony.submit("Social.Move", who="Cleo", district=3)
    assert colony.people.district.tolist() == [1, 2, 0]


def test_what_is_available_is_counted_by_the_map(colony):
    journey(colony, "Ada", NEAR, Silver=15)
    here, there = (colony.query("Items.Totals", map=it).set_index("good") for it in (0, 2))
    assert (here.available["Silver"], there.available["Silver"]) == (25, 15)
    assert here["count"]["Silver"] == there["count"]["Silver"] == 40


def test_only_those_who_are_in_one_district_talk(colony):
    colony.submit("Travel.Send", who="Ada", tile=NEAR)
    for who, other in [("Ada", "Bram"), ("Bram", "Ada")]:
        with pytest.raises(thorp.ActionError, match="Ada is on the road"):
            colony.submit("Social.Talk", who=who, other=other)
    see_through(colony)
    with pytest.raises(thorp.ActionError, match="different districts"):
        colony.submit("Social.Talk", who="Ada", other="Bram")
    colony.submit("Social.Talk", who="Bram", other="Cleo")


def test_doors_jobs_and_ambience_are_asked_of_each_map(colony):
    journey(colony, "Ada", NEAR)
    there = int(colony.explored["map"][NEAR])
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


def test_newcomers_join_a_district_of_the_map_that_they_stand_on(colony):
    colony.submit("Travel.Send", who="Ada", tile=NEAR)
    see_through(colony)
    colony.submit("Travel.Happen", event="Traders")
    colony.submit("People.Join")
    assert colony.people.district.tolist() == [1] + [0] * (len(colony.people) - 1)


def test_actions_reach_another_district_by_its_map_or_by_who_is_there(colony):
    colony.submit("Travel.Send", who="Ada", tile=NEAR)
    see_through(colony)
    there = int(colony.explored["map"][NEAR])
    x, y = colony.people.loc[1, ["x", "y"]]
    home, before = colony.world.voxels(), colony.district(NEAR).surface()
    colony.submit("Items.Spawn", item="Amber", count=3, column=(x, y), map=there)
    colony.submit("Zones.Stockpile", min=(x - 2, y - 2), max=(x + 2, y + 2), map=there)
    colony.submit("Weather.Set", spell="Fog", map=there)
    top = (x, y + 3, before[x, y + 3] - 1)
    colony.submit("Tasks.Mine", min=top, max=top, who="Ada")
    assert colony.run_until_done(120)
    assert colony.district(NEAR).surface()[x, y + 3] < before[x, y + 3]
    assert (colony.world.voxels() == home).all()
    assert colony.items.query("item == 'Amber'")["map"].tolist() == [there]
    assert [len(colony.query("zones", map=it)) for it in (0, there)] == [0, 1]
    assert [colony.query("weather", map=it).spell[0] for it in (0, there)] == ["Clear", "Fog"]
    assert reloaded(colony).state_hash() == colony.state_hash()
    with pytest.raises(thorp.ActionError, match="Ada and Bram are in different districts"):
        colony.submit("Tasks.Cut", column=(x, y), who=["Ada", "Bram"])
    with pytest.raises(thorp.ActionError, match="no district has map 9"):
        colony.submit("Build.Design", at=(x, y), map=9)


def test_a_ritual_is_held_at_a_site_on_its_leaders_map(colony):
    journey(colony, "Ada", NEAR)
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


def test_a_town_that_is_travelled_to_is_furnished():
    colony = found({"Travel.bBuildTowns": True})
    hamlets = PLANET.settlements.query("size == 'hamlet'").index
    tile = int(min(hamlets, key=lambda it: PLANET.distance(PLANET.start, it)))
    colony.submit("Travel.Send", who="Ada", tile=tile)
    see_through(colony)
    pieces = colony.query("furniture", map=int(colony.explored["map"][tile]))
    assert (pieces.use == "bed").any()
    assert colony.query("furniture").empty
