"""Rooms and doors, against labelling and against a colony founded afresh."""

import numpy as np
import pytest
from flatland import CONTENT, GROUND, STILL, colony_on, plain, send
from houses import fill, house
from random_actions import refusal_of
from scipy import ndimage

import thorp

BOUNDS = ["min.x", "min.y", "min.z", "max.x", "max.y", "max.z"]
FACTS = ["floor_area", "volume", "doors", *BOUNDS]
LIMIT = 900


def labelled_rooms(world, limit):
    """The facts of each room, and its cells."""
    terrains, voxels = world.terrains, world.voxels()
    door = terrains.bDoor.to_numpy(bool)[voxels]
    built = door | (terrains.Span.to_numpy()[voxels] > 0)
    labels, _ = ndimage.label(~door & ~terrains.bSolid.to_numpy(bool)[voxels])
    doors, _ = ndimage.label(door)
    edges = [labels[0], labels[-1], labels[:, 0], labels[:, -1], labels[:, :, -1]]
    leaking = set(np.concatenate([edge.ravel() for edge in edges]))
    rooms = {}
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        if label in leaking:
            continue
        cells = labels == label
        around = ndimage.binary_dilation(cells)
        if cells.sum() <= limit and built[around].any():
            floor = (cells & ~np.roll(cells, 1, axis=2)).sum()
            bounds = [axis.start for axis in box] + [axis.stop - 1 for axis in box]
            rooms[floor, cells.sum(), len(set(doors[around]) - {0}), *bounds] = cells
    return rooms


def facts(colony):
    return sorted(map(tuple, colony.rooms[FACTS].to_numpy().tolist()))


@pytest.mark.parametrize("seed", range(3))
def test_rooms_and_reach_equal_a_rebuild_after_random_edits(seed):
    random = np.random.default_rng(seed)
    params = STILL | CONTENT | {"Heat.MaxRoomVolume": LIMIT}
    colony = colony_on(plain((40, 40)), {"Ada": (5, 5)}, params)
    fill(colony, (8, 8, GROUND), (31, 20, GROUND + 12), "WoodWall")
    fill(colony, (8, 21, GROUND), (31, 31, GROUND + 12), "Granite")
    house(colony, 8, 10, (9, 9))
    house(colony, 20, 10, (11, 11), wall="StoneWall")
    terrains = ["Air"] * 3 + ["Granite", "WoodWall", "WoodWall", "Door", "ShallowWater"]
    seen, reached = set(), []
    for edit in range(70):
        low = random.integers([10, 10, GROUND - 5], [30, 30, GROUND + 8])
        size = random.integers(0, 4, 3)
        size[random.integers(3)] *= random.integers(4)
        fill(colony, low, np.minimum(low + size, [30, 31, 28]), str(random.choice(terrains)))
        refusal_of(colony, "Tasks.Mine", {"min": low.tolist(), "max": (low + 1).tolist()})
        refusal_of(colony, "World.Dig", {"cell": (low - 1).tolist()})
        colony.step(7)
        world = colony.world
        expected = labelled_rooms(world, LIMIT)
        assert facts(colony) == sorted(expected)
        seen |= set(expected)
        if edit % 7 != 6:
            continue
        fresh = thorp.Colony(world=world, people=0)
        assert facts(fresh) == facts(colony)
        for room, cells in expected.items():
            cell = random.choice(np.argwhere(cells)).tolist()
            assert tuple(colony.rooms.loc[colony.room_at(cell), FACTS]) == room
        start = world.nearest_standable((5, 5, GROUND))
        for x, y in random.integers(8, 32, (4, 2)).tolist():
            goal = world.nearest_standable((x, y, GROUND))
            reached.append(can_walk(colony, start, goal))
            assert reached[-1] == world.reaches(start, goal)
    assert len(seen) > 20
    assert set(reached) == {False, True}


def can_walk(colony, start, goal):
    """By the colony's own nav, which a fork copies as it is."""
    twin = colony.fork()
    twin.submit("People.Place", who="Ada", at=start)
    twin.submit("People.Possess", who="Ada")
    try:
        twin.submit("People.Move", who="Ada", to=goal)
    except thorp.ActionError:
        return False
    return tuple(twin.view("journeys", "goal")[0]) == goal


def test_a_house_is_one_room_that_people_walk_into():
    colony = colony_on()
    inside = house(colony)
    assert facts(colony) == [(169, 169 * 9, 1, 31, 25, GROUND, 43, 37, GROUND + 8)]
    (room,) = colony.rooms.index
    assert colony.doors[["terrain", "room", "other"]].to_numpy().tolist() == [["Door", room, 0]]
    assert colony.people.room.tolist() == [0]
    send(colony, "Ada", inside)
    assert colony.run_until_done(60)
    assert colony.people.room.tolist() == [room]
    assert colony.room_at((30, 30, GROUND)) is None
    assert np.count_nonzero(colony.layer("rooms") == room) == 169


def test_the_larger_part_keeps_the_id_over_splits_and_merges():
    colony = colony_on()
    west = house(colony, size=(21, 15))
    first, east = colony.room_at(west), (45, 30, GROUND)
    partition = (37, 25, GROUND), (37, 37, GROUND + 8)
    fill(colony, *partition, "WoodWall")
    fill(colony, (37, 29, GROUND), (37, 31, GROUND + 6), "Door")
    assert colony.room_at(east) == first
    second = colony.room_at(west)
    assert second > first
    assert colony.rooms.doors.to_dict() == {first: 1, second: 2}
    assert colony.doors[["room", "other"]].to_numpy().tolist() == [[second, 0], [first, second]]
    fill(colony, *partition, "Air")
    assert colony.rooms.index.tolist() == [first]
    colony.submit("World.Dig", cell=(40, 30, GROUND + 9))
    assert colony.rooms.empty


def test_a_hollow_is_a_room_only_while_something_built_faces_it():
    colony = colony_on()
    fill(colony, (30, 30, 3), (36, 36, 6), "Air")
    fill(colony, (38, 33, 4), (38, 33, 4), "StoneWall")
    assert colony.rooms.empty
    colony.submit("World.Dig", cell=(37, 33, 4))
    assert colony.rooms.volume.tolist() == [7 * 7 * 4 + 1]
    colony.submit("World.Dig", cell=(38, 33, 4))
    assert colony.rooms.empty


def test_a_hatch_closes_a_cellar_and_water_changes_nothing():
    colony = colony_on()
    fill(colony, (30, 30, 5), (36, 36, 9), "Air")
    fill(colony, (33, 33, 10), (33, 33, GROUND - 1), "Air")
    assert colony.rooms.empty
    fill(colony, (33, 33, GROUND - 1), (33, 33, GROUND - 1), "Door")
    before = colony.rooms[FACTS]
    assert before.volume.tolist() == [7 * 7 * 5 + 1]
    fill(colony, (31, 31, 8), (31, 31, 8), "ShallowWater")
    assert colony.run(seconds=10).rooms[FACTS].equals(before)


def test_rooms_keep_up_with_a_house_that_burns_down():
    colony = colony_on(plain((40, 40)), {})
    for x in (8, 16):
        house(colony, x, 10, (9, 11), door=x == 8)
    fill(colony, (12, 15, GROUND), (12, 15, GROUND + 8), "WoodWall")
    fill(colony, (13, 15, GROUND), (13, 15, GROUND), "Lava")
    counts = []
    for _ in range(30):
        counts.append(len(colony.run(seconds=4).rooms))
        assert facts(colony) == sorted(labelled_rooms(colony.world, np.inf))
    assert counts[0] == 2
    assert min(counts) < 2


def test_a_solid_door_is_refused():
    with pytest.raises(thorp.RulesError, match="'Door' is a door, so it cannot be solid"):
        thorp.Colony(size=32, params={"Terrains.Door.bSolid": True})


def test_a_door_is_dug_like_a_wall_unless_it_is_indestructible():
    colony = colony_on(plain(), {"Ada": (20, 30)})
    house(colony)
    kept = colony.fork()
    colony.submit("World.Dig", cell=(30, 29, GROUND + 6))
    colony.submit("Tasks.Mine", min=(30, 29, GROUND), max=(30, 31, GROUND + 6))
    assert colony.run_until_done(300)
    assert not colony.world.voxels()[30, 29:32, GROUND : GROUND + 7].any()
    assert (len(colony.rooms), len(colony.doors), len(kept.doors)) == (0, 0, 1)

    rules = {"Terrains.Door.bIndestructible": True}
    world = thorp.World.from_array(
        kept.world.voxels(), list(kept.world.terrains.Name), params=rules
    )
    colony = thorp.Colony(world=world, people=0)
    assert "is indestructible" in refusal_of(colony, "World.Dig", {"cell": (30, 29, GROUND)})
