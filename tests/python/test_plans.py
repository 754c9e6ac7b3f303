"""Every plan in every style stands, is weatherproof, and can be walked through."""

import numpy as np
import pytest
from scipy import ndimage

import thorp

STYLES, PLANS = thorp.Town.styles(), thorp.Town.plans()
MODULAR = PLANS[8:16]
TERRAINS, SECTIONS = map(thorp.Rules().table, ("Terrains", "PlanSections"))
SOLID, DOOR, SPAN = (TERRAINS[column].to_numpy() for column in ("bSolid", "bDoor", "Span"))


def corner(row, name):
    return np.array([row[f"{name}.{axis}"] for axis in "xyz"])


def near_voxels(town):
    """The building's own box, with a cell more on each side and the ground under it."""
    building = town.buildings.iloc[0]
    low = corner(building, "min") - 1
    return low, town.world.voxels((low, corner(building, "max") + 1))


def walker_of(town):
    building = town.buildings.iloc[0]
    scale = building.body_width // 3
    return thorp.Walker(building.body_width, building.body_height, scale, 3 * scale)


def assert_walkable(town, walker):
    """From the centre to each anchor and to the floor of each room, and back."""
    world, centre = town.world, town.centre
    goals = town.anchors[["x", "y", "z"]].to_numpy().tolist()
    for _, room in town.rooms.iterrows():
        low, high = corner(room, "min"), corner(room, "max")
        middle = (*((low + high) // 2)[:2], low[2])
        goal = world.nearest_standable(middle, walker, within=4, start=centre)
        assert goal is not None, (town, room.role, room.floor)
        assert (low <= goal).all()
        assert (goal <= high).all()
        goals.append(goal)
    for goal in goals:
        assert world.reaches(centre, goal, walker), (town, goal)
        assert world.reaches(goal, centre, walker), (town, goal)


def overhangs(town):
    """By the manual's rule, for each solid voxel: free upwards, and 1 a step sideways or down."""
    ids = np.ascontiguousarray(near_voxels(town)[1].T)
    solid, spans = SOLID[ids], SPAN[ids]
    open_air = np.where(solid, 0, 99).astype(np.int8)
    reach = np.where(solid & (spans == 0), 0, 99).astype(np.int8)
    while True:
        before = reach.copy()
        for z in range(1, len(reach)):
            reach[z] = np.maximum(np.minimum(reach[z], reach[z - 1]), open_air[z])
        for axis, shift in ((2, 1), (2, -1), (1, 1), (1, -1), (0, -1)):
            reach = np.maximum(np.minimum(reach, np.roll(reach, shift, axis) + 1), open_air)
        if (reach == before).all():
            return reach[solid], spans[solid]


def assert_stands(town):
    reach, spans = overhangs(town)
    assert (reach <= spans).all(), (town, reach.max())


def assert_closed(town):
    low, ids = near_voxels(town)
    spaces, _ = ndimage.label(~(SOLID | DOOR)[ids])
    inside = town.rooms[["max.x", "max.y", "max.z"]].to_numpy() - low
    outdoors = spaces[tuple(inside.T)] == spaces[0, 0, -1]
    assert outdoors.sum() == SECTIONS.bOpen[SECTIONS.Plan == town.name].sum(), town


@pytest.mark.parametrize("style", STYLES)
def test_every_plan_is_sound(style):
    for number, plan in enumerate(PLANS):
        town = thorp.Town.building(style, plan, facing=number % 4, mirrored=number % 3 == 0)
        for walker in {walker_of(town), thorp.Walker()}:
            assert_walkable(town, walker)
        assert_closed(town)
        assert_stands(town)


def test_there_are_sixteen_plans_of_the_promised_kinds():
    rules = thorp.Rules()
    sections = rules.table("PlanSections").groupby("Plan", observed=True)
    assert list(rules.table("Plans").Use[:16]) == ["Home", "Market", "Workshop", "Inn"] * 4
    assert set(sections.Floors.max()[PLANS[:8]]) == {1, 2, 3}
    assert (sections.Level.max()[PLANS[:8]] == 0).all()
    assert (sections.Level.max()[MODULAR] > 0).all()


@pytest.mark.parametrize("style", STYLES)
def test_modular_plans_are_sound_at_any_size(style):
    luck = np.random.default_rng(STYLES.index(style))
    for plan in MODULAR:
        sizes = {"width": luck.integers(24, 97), "depth": luck.integers(32, 121)}
        town = thorp.Town.building(style, plan, rise=luck.integers(0, 17), **sizes)
        assert_walkable(town, thorp.Walker())
        assert_stands(town)


def test_a_plan_takes_the_size_that_is_asked_for():
    rooms = thorp.Town.building("castle", "CourtInn", width=80, depth=100, rise=7).rooms
    outside = [rooms[f"max.{axis}"].max() - rooms[f"min.{axis}"].min() + 3 for axis in "xy"]
    assert outside == pytest.approx([80, 100], abs=2)
    assert 7 in set(rooms["min.z"] - rooms["min.z"].min())


@pytest.mark.parametrize("floors", [8, 24])
def test_a_tower_is_climbed_to_the_top(floors):
    town = thorp.Town.building("observatory", "Tower", floors=floors)
    assert town.rooms.floor.max() == floors - 1
    assert_walkable(town, thorp.Walker())


def test_a_plan_that_is_cut_to_one_floor_keeps_its_beds():
    floors = SECTIONS.groupby("Plan", observed=True).Floors.first()
    for number, plan in enumerate(floors.index[floors > 1]):
        town = thorp.Town.building(STYLES[number % len(STYLES)], plan, floors=1)
        assert (town.anchors.kind == "bed").any(), town
        assert_walkable(town, thorp.Walker())


def test_only_the_great_hall_lets_an_elder_in():
    elder = thorp.Walker(6, 14, 2, 6)
    assert_walkable(thorp.Town.building("forge", "GreatHall", floors=2), elder)
    with pytest.raises(AssertionError):
        assert_walkable(thorp.Town.building("forge", "Tavern"), elder)


def test_doors_and_storeys_fit_a_larger_people():
    params = {"Walking.AgentWidth": 5, "Walking.AgentHeight": 12}
    town = thorp.Town.building("castle", "Townhouse", params=params)
    assert_walkable(town, thorp.Walker(5, 12, 1, 3))


def test_turning_a_building_turns_its_voxels_and_its_tables_alike():
    for facing in range(4):
        for mirrored in (False, True):
            town = thorp.Town.building("castle", "Tavern", facing=facing, mirrored=mirrored)
            names = TERRAINS.index.to_numpy()[town.world.voxels()]
            for table, terrain in ((town.doorways, "Door"), (town.hearths, "Hearth")):
                laid = np.zeros(names.shape, bool)
                for _, row in table.iterrows():
                    laid[tuple(map(slice, corner(row, "min"), corner(row, "max") + 1))] = True
                assert (laid == (names == terrain)).all()
            outwards = [(1, 0), (-1, 0), (0, 1), (0, -1)][facing]
            entrance = town.doorways.iloc[0]
            assert entrance.facing == facing
            assert np.dot(outwards, (town.centre - corner(entrance, "min"))[:2]) > 0


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"style": "castel"}, thorp.errors.ArgumentError, "did you mean 'castle'"),
        ({"plan": 99}, thorp.errors.ArgumentError, "a number from 0 to"),
        ({"width": 5}, thorp.errors.ArgumentError, "width is 5; give from 24 to 96"),
        ({"style": "vesper", "plan": "Tower", "floors": 24}, thorp.LimitError, "fewer floors"),
        ({"params": {"Styles.castle.Wall": "Air"}}, thorp.RulesError, "that has bSolid"),
        ({"params": {"PlanSections.Cottage.bOpen": True}}, thorp.RulesError, "first section has"),
    ],
)
def test_what_cannot_be_built_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        thorp.Town.building(**options)
