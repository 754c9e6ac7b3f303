"""What falls after an edit, and what becomes of rocks, plants and people."""

import numpy as np
import pytest
from diggings import solid_voxels
from flatland import AIR, CONTENT, GRANITE, GROUND, MUD, SOIL, STILL, cells, colony_on, plain
from scipy import ndimage

import thorp


def floating(solid):
    """Numbers the pieces that do not reach z = 0."""
    labels, _ = ndimage.label(solid)
    return np.where(np.isin(labels, labels[:, :, 0]), 0, labels)


def dropped(voxels, piece):
    rest = np.where(piece, 0, voxels)
    drop = 0
    while not (np.roll(piece, -drop - 1, axis=2) & (rest != 0)).any():
        drop += 1
    return rest + np.roll(np.where(piece, voxels, 0), -drop, axis=2)


def scaffold(seed):
    """A tangle near the density at which it stops holding together."""
    random = np.random.default_rng(seed)
    ids = plain((40, 40))
    tangle = random.choice([AIR, GRANITE, SOIL, MUD], (12, 12, 19), p=[0.61, 0.13, 0.13, 0.13])
    ids[14:26, 14:26, GROUND : GROUND + 19] = tangle
    ids[floating(ids) != 0] = AIR
    return random, colony_on(ids, at={"Ada": (5, 5)})


@pytest.mark.parametrize("seed", range(2))
def test_a_dig_drops_what_labelling_finds_afloat(seed):
    random, colony = scaffold(seed)
    compared = 0
    for _ in range(150):
        voxels = colony.world.voxels()
        cell = random.choice(np.argwhere(voxels[:, :, GROUND:])) + np.array([0, 0, GROUND])
        colony.submit("World.Dig", cell=cell.tolist())
        voxels[tuple(cell)] = 0
        after, pieces = colony.world.voxels(), floating(voxels)
        assert not floating(after).any()
        assert np.array_equal(np.sort(after, axis=2), np.sort(voxels, axis=2))
        assert np.array_equal(
            after[(voxels != 0) & (pieces == 0)], voxels[(voxels != 0) & (pieces == 0)]
        )
        if len(np.unique(pieces)) == 2:
            assert np.array_equal(after, dropped(voxels, pieces != 0))
            compared += 1
    assert compared > 10


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_left_afloat_by_boxes_or_by_diggers(seed):
    random, colony = scaffold(seed)
    for terrain in ["Air", "Soil", "ShallowWater", "Air"] * 3:
        low = random.integers([13, 13, GROUND + 2], [24, 24, 28])
        high = low + random.integers(0, 4, 3)
        colony.submit("World.SetTerrain", min=low.tolist(), max=high.tolist(), terrain=terrain)
        assert not floating(solid_voxels(colony)).any()
    colony.submit("Tasks.Mine", min=(14, 14, GROUND), max=(25, 25, GROUND + 5))
    for _ in range(20):
        assert not floating(solid_voxels(colony.run(seconds=15))).any()
    assert colony.people.jobs_done.sum() > 50


def gallows():
    ids = plain()
    ids[30, 32, GROUND : GROUND + 10] = GRANITE
    ids[30:40, 30:35, GROUND + 10] = SOIL
    return ids


@pytest.mark.parametrize(("limit", "top"), [(59, GROUND + 10), (58, GROUND + 11)])
def test_a_piece_above_the_limit_counts_as_supported(limit, top):
    colony = colony_on(gallows(), params={"Mining.MaxCollapseVoxels": limit})
    colony.submit("World.Dig", cell=(30, 32, GROUND))
    assert colony.world.surface()[39, 32] == top


def test_an_indestructible_voxel_holds_what_touches_it():
    colony = colony_on(gallows())
    colony.submit("World.SetTerrain", cell=(39, 32, GROUND + 11), terrain="Mantle")
    colony.submit("World.Dig", cell=(30, 32, GROUND))
    assert colony.world.surface()[35, 32] == GROUND + 11


def test_people_on_and_under_a_piece_end_up_on_sound_footing():
    colony = colony_on(gallows(), at={"Ada": (35, 32), "Bram": (20, 20)})
    colony.submit("People.Place", who="Bram", at=(36, 32, GROUND))
    assert cells(colony)[:, 2].tolist() == [GROUND + 11, GROUND]
    colony.submit("World.SetTerrain", min=(30, 32, GROUND), max=(30, 32, GROUND + 8), terrain="Air")
    world = colony.run(seconds=1).world
    assert world.surface()[35, 32] == GROUND + 2
    assert cells(colony)[0].tolist() == [35, 32, GROUND + 2]
    assert all(world.standable(cell) for cell in cells(colony).tolist())


@pytest.mark.parametrize("by_digger", [True, False])
def test_only_a_digger_is_blamed(by_digger):
    colony = colony_on(gallows(), at={"Ada": (24, 32), "Bram": (20, 24)}, params=STILL | CONTENT)
    base = (30, 32, GROUND)
    if by_digger:
        colony.submit("Tasks.Mine", min=base, max=base, who="Ada")
    else:
        colony.submit("World.Dig", cell=base)
    colony.run(seconds=5)
    assert colony.world.surface()[39, 32] < GROUND + 11
    assert (colony.explain("Bram", "Ada").opinion["events"] < 0) == by_digger


@pytest.fixture(scope="module")
def stony():
    return thorp.World.generate(3, 96, params={"Rocks.GreatBoulder.Density": 0.004})


def boulders(world):
    rocks = world.rocks.query("rock == 'GreatBoulder' and 20 < x < 76 and 20 < y < 76")
    assert len(rocks) >= 2
    return rocks


def core_voxels(world):
    return world.terrains.bHidden.to_numpy(bool)[world.voxels()]


@pytest.mark.parametrize("aside", [0, 2])
def test_digging_any_part_of_a_rock_takes_all_of_it(stony, aside):
    colony = thorp.Colony(world=stony)
    for rock in boulders(stony).itertuples():
        cell = (rock.x + aside, rock.y, rock.z)
        assert stony.rock_at(cell) == rock.Index
        colony.submit("World.Dig", cell=cell)
        assert rock.Index not in colony.world.rocks.index
        near = np.s_[rock.x - 2 : rock.x + 3, rock.y - 2 : rock.y + 3, rock.z - 1 : rock.z + 4]
        assert core_voxels(stony)[near].any()
        assert not core_voxels(colony.world)[near].any()


def test_one_job_mines_a_rock(stony):
    colony = thorp.Colony(world=stony)
    rock = next(boulders(stony).itertuples())
    colony.submit(
        "Tasks.Mine",
        min=(rock.x - 1, rock.y, rock.z),
        max=(rock.x + 1, rock.y, rock.z + 9),
        workers=1,
    )
    assert len(colony.jobs) > 3
    assert colony.run_until_done()
    assert rock.Index not in colony.world.rocks.index
    assert colony.people.jobs_done.sum() == 1


def test_rocks_ride_a_falling_piece_and_plants_do_not(stony, tmp_path):
    colony = thorp.Colony(world=stony)
    rock = next(boulders(stony).itertuples())
    x, y, floor = rock.x, rock.y, rock.z - 7
    inside = f"abs(x - {x}) < 6 and abs(y - {y}) < 6"
    assert len(stony.plants.query(inside)) > 0
    for low, high, terrain in [
        ((x - 7, y - 7, floor - 6), (x + 7, y + 7, floor + 2), "Granite"),
        ((x - 6, y - 6, floor - 3), (x + 6, y + 6, floor - 1), "Air"),
        *[((x + d, y - 6, floor), (x + d, y + 6, floor + 30), "Air") for d in (-6, 6)],
        *[((x - 6, y + d, floor), (x + 6, y + d, floor + 30), "Air") for d in (-6, 6)],
    ]:
        colony.submit("World.SetTerrain", min=low, max=high, terrain=terrain)
    world = colony.world
    assert world.rocks.z[rock.Index] == rock.z - 3
    assert world.rock_at((x, y, rock.z - 3)) == rock.Index
    assert core_voxels(world)[x, y, rock.z - 3]
    assert len(world.plants.query(inside)) == 0
    colony.save(tmp_path / "fallen.thorp")
    assert thorp.load(tmp_path / "fallen.thorp").state_hash() == colony.state_hash()
