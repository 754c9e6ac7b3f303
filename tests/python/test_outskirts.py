"""A town's wall and farms. The benchmark's row `town_seeds` checks them on many more seeds."""

import functools

import numpy as np
import pytest
from outskirt_checks import boxes, crossings, ill_watered, open_pens, outer_flaws, ways_in
from town_checks import cells

import thorp

SMALL = {"TownSizes.hamlet.Buildings": 4, "Towns.Height": 112, "Towns.Ground": 30}
WALLED = {**SMALL, "TownSizes.hamlet.WallHeight": 30, "TownSizes.hamlet.Farms": 0}


def hamlet(params=(), style="castle", **options):
    params = {**SMALL, **dict(params)}
    return thorp.Town.generate(1, style, "hamlet", params=params, threads=1, **options)


@functools.cache
def village():
    """A river runs under its wall, and one of its farms is reached around the outside."""
    return thorp.Town.generate(3, "castle", "village", threads=1)


@functools.cache
def farmstead():
    return hamlet()


def edited(town, box, terrain):
    copy = thorp.Town(town.world.fork())
    copy.world.set_terrain(box, terrain)
    return copy


def test_a_castle_village_has_a_closed_wall_and_sound_farms():
    town = village()
    assert town.audit().empty
    assert not outer_flaws(town)
    parts = town.wall_parts.kind.value_counts()
    assert parts.tower >= 4
    assert parts.stairs >= 1
    assert (len(town.farms), len(town.fields), len(town.pastures)) == (2, 4, 2)


def test_each_road_has_one_gate_with_a_winch():
    town = village()
    gates = town.gates.query("kind == 'portcullis'")
    assert len(gates) == len(crossings(town)) == town.world.rules["TownSizes.village.Roads"]
    assert set(town.furniture.furniture[gates.winch]) == {"Winch"}


@pytest.mark.parametrize("roads", [0, 4])
def test_gates_follow_the_roads(roads):
    town = hamlet({**WALLED, "TownSizes.hamlet.Roads": roads})
    assert len(town.gates) == roads
    assert town.audit().empty
    assert not outer_flaws(town)


def test_a_hamlet_on_a_headland_gets_land_for_its_farm():
    anywhere = {"Settlements.MinTemp": -50, "Settlements.MinRain": 0}
    town = thorp.Planet.generate(seed=2, params=anywhere).town(88, threads=1)
    assert (town.size, len(town.farms)) == ("hamlet", 1)


def test_a_wall_that_stands_in_the_sea_has_stairs_and_the_missing_farms_are_told():
    planet = thorp.Planet.generate(seed=2)
    cramped = {"Towns.ShoreWidening": 0}
    with pytest.warns(thorp.ThorpWarning, match="no room for 2 of its farms; .*village.Side"):
        town = thorp.Town.generate(planet=planet, tile=2635, params=cramped, threads=1)
    assert town.farms.empty
    assert list(town.lots.query("rejected == 'no room'").plan) == ["Shed", "Shed"]
    assert town.world.reaches(town.centre, town.wall_walk.iloc[0])
    assert town.audit().empty


def test_hamlets_and_other_styles_are_open():
    assert farmstead().wall_walk.empty
    assert hamlet(WALLED, "nacre").wall_parts.empty
    assert not hamlet({**WALLED, "Styles.nacre.bWalled": True}, "nacre").wall_parts.empty


def test_the_audit_finds_a_tunnel_through_the_wall():
    town = hamlet({**WALLED, "TownSizes.hamlet.Roads": 0, "TownSizes.hamlet.Side": 416})
    assert not ways_in(town)
    walk = cells(town.wall_walk)
    west = walk[walk[:, 0] == walk[:, 0].min()]
    x, y, _ = west[len(west) // 3]
    ground = town.world.surface()[x + 8, y]
    tunnelled = edited(town, ((x - 8, y - 4, ground), (x + 8, y + 4, ground + 12)), "Air")
    assert "breach" in set(tunnelled.audit().fault)
    assert ways_in(tunnelled)


def test_the_audit_finds_a_gap_in_a_fence_and_a_dry_field():
    town = farmstead()
    ((low, high),) = boxes(town.pastures)
    broken = edited(town, (low - (2, 2, 0), (low[0] + 6, low[1] + 6, high[2] + 4)), "Air")
    assert list(broken.audit().fault) == ["breach"]
    assert open_pens(broken) == [1]
    low, high = boxes(town.fields)[1]
    drained = edited(town, (low - (0, 0, 1), high - (0, 0, 1)), "Soil")
    assert list(drained.audit().fault) == ["dry"]
    assert ill_watered(drained) == [2]


def test_a_farm_is_sown_and_equipped():
    town = farmstead()
    plants = town.world.plants
    for (low, high), field in zip(boxes(town.fields), town.fields.itertuples(), strict=True):
        own = plants[((cells(plants) >= low) & (cells(plants) <= high)).all(axis=1)]
        assert own.plant.tolist() == [field.crop] * field.count
    assert town.fields.crop.nunique() == 2
    shed = town.furniture.query(f"building == {town.farms.building[1]}")
    assert {"Cart", "ToolRack", "HayBale"} <= set(shed.furniture)
    assert "Trough" in set(town.furniture.furniture)


def test_cattle_stay_in_their_pasture_and_the_farm_is_worked():
    town = farmstead()
    colony = thorp.Colony(town=town, threads=1)
    ((low, high),) = boxes(town.pastures)
    places = set()
    for _ in range(12):
        colony.run(days=0.5, progress=False)
        herd = colony.animals.query("tame")
        assert herd.kind.tolist() == ["Bearer"] * 2
        assert ((cells(herd) >= low - 1) & (cells(herd) <= high + 1)).all()
        places |= set(map(tuple, cells(herd)))
    assert len(places) > 8
    assert set(town.fields.crop) <= set(colony.ledger.query("cause == 'harvested'").item)
    wet = town.world.terrains.FluidAmount.to_numpy() > 0
    assert np.array_equal(wet[colony.world.voxels()], wet[town.world.voxels()])  # nothing leaks


def test_no_wild_herd_starts_in_a_pasture():
    town = farmstead()
    crowded = {"Animals.HerdsPerHectare": 40, "Animals.ForageMargin": 0, "Animals.StartDistance": 0}
    wild = cells(thorp.Colony(town=town, params=crowded, threads=1).animals.query("not tame"))
    ((low, high),) = boxes(town.pastures)
    assert len(wild) > 300
    assert not ((wild >= low) & (wild <= high)).all(axis=1).any()


def test_lowered_portcullises_shut_a_colony_in():
    town = village()
    colony = thorp.Colony(town=town, params={"Residents.Occupancy": 0}, people=1, threads=1)
    points = town.street_points
    outside = cells(points[points.x == 0])[0]
    assert colony.world.reaches(outside, town.centre)
    for gate in colony.portcullises.index:
        colony.submit("Portcullises.Use", gate=gate, lowered=True)
    colony.run(seconds=10, progress=False)
    assert not colony.world.reaches(outside, town.centre)

    heirs = thorp.Colony(world=colony.world, people=1, threads=1)
    assert heirs.portcullises.solid.all()
    heirs.submit("Portcullises.Use", gate=1, lowered=False)
    assert heirs.world.reaches(outside, town.centre)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"Outskirts.Gate": "Ashlar"}, "name a terrain that has bDoor"),
        ({"Outskirts.Shed": ""}, "set Farms in TownSizes.csv to 0"),
        ({**WALLED, "Outskirts.WallWalk": "Air"}, "can be walked on"),
    ],
)
def test_rules_that_cannot_be_built_are_refused(params, message):
    with pytest.raises(thorp.RulesError, match=message):
        hamlet(params)
