import io
import pickle
import re

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import thorp
from thorp import World
from thorp.world import label_regions

BIOMES = ["Plains", "Forest", "Mountain", "Water"]
COLOURS = np.array([(255, 255, 0), (0, 255, 0), (255, 0, 0), (0, 0, 255)], np.uint8)
PLAINS, FOREST, MOUNTAIN, WATER = range(4)

pytestmark = pytest.mark.filterwarnings("error")


def png(pixels):
    file = io.BytesIO()
    Image.fromarray(np.asarray(pixels, np.uint8)).save(file, "PNG")
    return file.getvalue()


def paint(tiles, scale=3, **options):
    """Return the world of biomes indexed [x, y]."""
    return World.from_image(png(COLOURS[np.transpose(tiles)]), scale, **options)


def random_tiles(seed):
    """Return anything from speckle to blobs, at sizes on both sides of a vector's width."""
    random = np.random.default_rng(seed)
    shape = random.choice([1, 2, 7, 16, 33, 63, 64, 65, 130], 2)
    fields = random.random((random.integers(2, 5), *shape))
    return ndimage.gaussian_filter(fields, (0, *random.choice([0, 0.7, 3], 2))).argmax(axis=0)


def spiral(side):
    x, y = np.indices((side, side)) - side / 2
    return ((np.hypot(x, y) / 3 + np.arctan2(x, y) / np.pi) % 2).astype(int)


def scipy_regions(values):
    """Return labels numbered by their first cells, and each region's value, size and centroid."""
    labels = np.zeros(values.shape, int)
    for value in np.unique(values):
        found, _ = ndimage.label(values == value)
        labels += np.where(found, found + labels.max(), 0)
    _, firsts, inverse = np.unique(labels, return_index=True, return_inverse=True)
    labels = firsts.argsort().argsort()[inverse].reshape(values.shape)
    centroids = ndimage.center_of_mass(np.ones(values.shape), labels, np.arange(len(firsts)))
    return labels, values.flat[np.sort(firsts)], np.bincount(labels.flat), np.array(centroids)


PATTERNS = [
    *map(random_tiles, range(60)),
    np.indices((67, 129)).sum(axis=0) % 2,
    (np.indices((64, 64)) // 3).sum(axis=0) % 4,
    np.zeros((3, 200), int),
    spiral(150),
]


@pytest.fixture(scope="module")
def example(checkout):
    return World.from_image(checkout / "data/maps/valley.png")


@pytest.fixture
def valley(example):
    return example.fork()


def terrain(world, name):
    return world.terrains.Name.tolist().index(name)


def test_regions_agree_with_scipy():
    for number, tiles in enumerate(PATTERNS):
        labels, biomes, sizes, centroids = scipy_regions(tiles)
        scale = 1 + number % 3
        world = paint(tiles, scale)
        regions = world.regions
        block = np.ones((scale, scale), int)
        np.testing.assert_array_equal(world.biome_map(), np.kron(tiles, block))
        np.testing.assert_array_equal(world.region_map(), np.kron(labels, block))
        assert regions.biome.tolist() == [BIOMES[biome] for biome in biomes]
        assert regions.tiles.tolist() == sizes.tolist()
        np.testing.assert_allclose(regions[["x", "y"]], centroids)
        in_columns = scipy_regions(world.biome_map())[3]
        np.testing.assert_allclose(regions[["voxel_x", "voxel_y"]], in_columns)


def test_any_grid_is_labelled_alike_at_every_vector_width():
    for tiles in PATTERNS:
        labels, values, sizes, centroids = scipy_regions(tiles)
        for lanes in (4, 8, 16):
            for dtype in ("u1", ">i2", "i4", "u8"):
                # Only the top byte tells the values apart.
                shift = 8 * np.dtype(dtype).itemsize - 3
                found = label_regions((tiles << shift).astype(dtype, order="F"), lanes=lanes)
                assert np.array_equal(found.labels, labels)
                assert np.array_equal(found.value >> shift, values)
                assert np.array_equal(found.tiles, sizes)
                assert np.allclose(np.c_[found.x, found.y], centroids)


def test_labelling_takes_empty_grids_and_refuses_what_is_no_grid():
    assert label_regions(np.zeros((0, 5), bool)).tiles.size == 0
    with pytest.raises(thorp.ArgumentError, match=r"shape \(2, 2, 3\)"):
        label_regions(np.zeros((2, 2, 3), int))
    with pytest.raises(thorp.LimitError, match="past the limit"):
        label_regions(np.broadcast_to(0, (10**6, 10**6)))


def test_odd_colours_go_to_the_nearest_or_to_plains_with_one_warning():
    pixels = np.random.default_rng(1).integers(0, 256, (40, 50, 3))
    pixels[0, :4] = (0, 0, 255), (0, 0, 115), (0, 0, 114), (255, 0, 0)
    distances = np.linalg.norm(pixels[:, :, None] - COLOURS, axis=3)
    least = distances.min(axis=2)
    near, far = ((least > 0) & (least <= 140)).sum(), (least > 140).sum()
    counts = rf"{near:,} took .* {far:,} with none within 140 became Plains.*114\) at x=2, y=0"
    with pytest.warns(thorp.ThorpWarning, match=counts) as caught:
        world = World.from_image(png(pixels), 1)
    assert [warning.filename for warning in caught] == [__file__]
    assert world.biomes == BIOMES
    expected = np.where(least <= 140, distances.argmin(axis=2), PLAINS)
    np.testing.assert_array_equal(world.biome_map(), expected.T)


def test_alpha_is_ignored():
    world = World.from_image(png([[(0, 0, 255, 0), (255, 0, 0, 9)]]), 1)
    assert world.biome_map().tolist() == [[WATER], [MOUNTAIN]]


def test_given_colours_add_to_the_table_and_override_it():
    image = png([[(0, 0, 254), (0, 0, 255), (255, 0, 0), (0, 255, 0)]])
    world = World.from_image(image, 1, {(0, 0, 254): "forest", (255, 0, 0): "Water"})
    assert world.biome_map().ravel().tolist() == [FOREST, WATER, WATER, FOREST]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colors": {(1, 2, 3): "Forrest"}}, "did you mean 'Forest'"),
        ({"colors": {(1, 2, 256): "Forest"}}, "from 0 to 255"),
        ({"colors": {"Forest": (1, 2, 3)}}, r"give \(r, g, b\)"),
        ({"scale": 0}, "scale is 0"),
        ({"scale": 1.5}, "whole number"),
        ({"height": 257}, "the limit is 256"),
        ({"height": 16}, "ground reaches 16"),
        ({"params": {"MapColors.Water.Rise": 3}}, "both a Rise and a WaterDepth"),
        ({"params": {"MapColors.Water.Water": "Sand"}}, "Water.Water is 'Sand'"),
        ({"params": {"MapColors.Plains.Ground": ""}}, "Plains.Ground is ''"),
        ({"params": {"MapColors.Water.Color": "#00FF00"}}, "'Forest' and 'Water' both"),
        ({"params": {"Painting.Rock": "Air"}}, "Painting.Rock is 'Air'"),
        ({"params": {"Painting.DefaultBiome": ""}}, "DefaultBiome is empty"),
    ],
)
def test_refusals_name_the_cause(options, cause):
    with pytest.raises(thorp.ThorpError, match=cause):
        paint([[PLAINS]], **options)


def test_a_fifth_colour_is_a_new_biome(make_mod):
    row = "Biome,Color,Ground,Water,WaterDepth,Resource,ResourcesPerTile\n"
    row += "Crater,#FF00FF,Basalt,Lava,30,Sulphur,0.29\n"
    plume = "Id,Biome,Density\nPlume,Crater,1\n"
    mod = make_mod({"Data/MapColors.csv": row, "Data/Decorations.csv": plume})
    world = World.from_image(png(np.full((10, 10, 3), (255, 0, 255))), mods=[mod])
    assert world.regions[["biome", "resource_cap"]].to_numpy().tolist() == [["Crater", 29]]
    assert world.nodes.resource.tolist() == ["Sulphur"] * 29
    assert world.decorations.decoration.tolist() == ["Plume"] * 100
    column = world.terrains.Name[world.voxels()[0, 0]]
    assert column.unique().tolist() == ["Mantle", "Granite", "Basalt", "Lava", "Air"]


def test_worlds_are_playable():
    for number, tiles in enumerate(PATTERNS[::3]):
        world = paint(tiles, 1 + number % 4, seed=number)
        voxels, surface, biomes = world.voxels(), world.surface(), world.biome_map()
        z = np.arange(world.shape[2])
        assert (voxels[:, :, 0] == terrain(world, "Mantle")).all()
        assert np.array_equal(world.terrains.bSolid.to_numpy()[voxels], z < surface[..., None])
        assert (surface[biomes <= FOREST] == 16).all()
        assert (surface[biomes == MOUNTAIN] > 16).all()
        assert world.shape[2] >= surface.max() + 24
        water = voxels == terrain(world, "DeepWater")
        assert np.array_equal(water[:, :, 15], biomes == WATER)
        beside_or_below = ndimage.generate_binary_structure(3, 1)
        beside_or_below[1, 1, 2] = False
        assert voxels[ndimage.binary_dilation(water, beside_or_below)].all()


def test_mountains_rise_with_the_distance_from_their_edge():
    inside = np.hypot(*np.indices((70, 90)) - 35) < 30
    smooth = paint(inside * MOUNTAIN, params={"MapColors.Mountain.Roughness": 0})
    straight = 1.1 * ndimage.distance_transform_edt(smooth.biome_map() == MOUNTAIN)
    assert abs(smooth.surface() - 16 - straight / np.hypot(1, straight / 72)).max() < 3
    first, second = (paint(inside * MOUNTAIN, seed=seed).surface() for seed in (1, 2))
    assert (first <= smooth.surface()).all()
    assert (first != second).any()


def test_threads_change_nothing_and_progress_can_cancel():
    tiles = spiral(200) * MOUNTAIN + spiral(200).T
    shares = []
    hashes = {paint(tiles, threads=n, progress=shares.append).state_hash() for n in (3, 1)}
    assert len(hashes) == 1
    once = shares[: len(shares) // 2]
    assert once == sorted(once)
    assert once[-1] == 1
    with pytest.raises(ZeroDivisionError):
        paint(tiles, progress=lambda _: 1 / 0)


def test_nodes_fill_each_cap_in_their_own_region(valley):
    regions, nodes = valley.regions, valley.nodes
    rules = valley.rules.table("MapColors").loc[regions.biome]
    assert (
        regions.resource_cap.tolist()
        == (regions.tiles * rules.ResourcesPerTile.array // 1).tolist()
    )
    assert np.bincount(nodes.region, minlength=len(regions)).tolist() == list(regions.resource_cap)
    assert nodes.resource.tolist() == rules.Resource.iloc[nodes.region].tolist()
    assert (valley.region_map()[nodes.x, nodes.y] == nodes.region).all()
    assert (valley.surface()[nodes.x, nodes.y] == nodes.z).all()
    assert not nodes.duplicated(["x", "y"]).any()


def test_a_region_regrows_one_node_an_interval(valley):
    whole = valley.state_hash()
    untouched = valley.fork()
    fish = valley.nodes.query("resource == 'Fish'").index[:3]
    assert valley.regrow(1000) == 0  # and none of that time is banked
    assert [valley.harvest(node) for node in fish] == ["Fish"] * 3
    assert untouched.state_hash() == whole != valley.state_hash()
    assert not fish.isin(valley.nodes.index).any()
    with pytest.raises(thorp.ActionError, match="is gone"):
        valley.harvest(fish[0])
    assert [valley.regrow(seconds) for seconds in (299.999, 0.001, 450, 150)] == [0, 1, 1, 1]
    assert valley.state_hash() == whole


def test_regrowth_is_the_same_however_time_is_cut(valley):
    for node in valley.nodes.index:
        valley.harvest(node)

    def after(cuts):
        twin = valley.fork()
        assert sum(map(twin.regrow, cuts)) == len(twin.nodes)
        return twin

    at_once = after([7])
    for rate in (1, 3, 10, 30, 144):
        assert after([1 / rate] * 7 * rate).state_hash() == at_once.state_hash()
    for seed in range(10):
        cuts = 7 * np.random.default_rng(seed).dirichlet(np.ones(300))
        assert after(cuts).nodes.equals(at_once.nodes)


def test_a_saved_world_goes_on_with_its_timers(valley):
    for node in valley.nodes.index[::2]:
        valley.harvest(node)
    valley.regrow(2.5)
    twin = pickle.loads(pickle.dumps(valley))
    assert twin.regrow(0.5) == valley.regrow(0.5) > 0
    assert twin.state_hash() == valley.state_hash()
    assert np.array_equal(twin.region_map(), valley.region_map())


def test_bad_nodes_and_times_are_refused(valley):
    for node in (-1, 10**6, 10**30, "first"):
        with pytest.raises(thorp.ArgumentError, match="node"):
            valley.harvest(node)
    for seconds in (-1, np.nan, np.inf, "1"):
        with pytest.raises(thorp.ArgumentError, match="seconds is"):
            valley.regrow(seconds)


def test_decorations_follow_their_table():
    params = {"Decorations.Bush.Jitter": 0, "Decorations.Bush.bRandomYaw": False}
    world = paint(np.indices((400, 400))[0] // 100, 4, params=params)
    biomes = np.array(world.biomes)[world.biome_map()]
    table = world.rules.table("Decorations")
    kinds = world.decorations.groupby("decoration")
    assert len(kinds) == len(table)
    for name, found in kinds:
        rule = table.loc[name]
        mean = 40_000 * rule.Density
        assert abs(len(found) - mean) < 4 * mean**0.5
        assert set(biomes[found.x, found.y]) == {rule.Biome}
        assert set(found.blocking) == {rule.bBlocking}
        assert (world.surface()[found.x, found.y] == found.z).all()
        off_centre = np.r_[found.x % 4 + found.offset_x, found.y % 4 + found.offset_y] / 4 - 0.5
        for values, low, high in [
            (found.scale, rule.MinScale, rule.MaxScale),
            (found.yaw / 360, 0, rule.bRandomYaw),
            (off_centre, -rule.Jitter / 2, rule.Jitter / 2),
        ]:
            assert low - 1e-6 <= values.min() <= low + 0.05
            assert high - 0.05 <= values.max() <= high + 1e-6


def test_water_and_blocking_decorations_block_but_never_on_a_node():
    params = {"Decorations.Oak.Density": 0.9, "MapColors.Forest.ResourcesPerTile": 0.3}
    world = paint(np.indices((12, 15)).sum(axis=0) // 5 % 4, params=params)
    blockers, timber = world.decorations.query("blocking"), world.nodes.query("resource != 'Fish'")
    expected = world.biome_map() == WATER
    expected[blockers.x, blockers.y] = True
    assert np.array_equal(np.vectorize(world.is_blocked)(*np.indices(expected.shape)), expected)
    assert len(timber) > 10
    assert not expected[timber.x, timber.y].any()


def test_edits_remove_exactly_what_is_buried_flooded_or_undermined(valley):
    random = np.random.default_rng(3)
    for fill in ["Air", "Marble", "DeepWater"] * 8:
        before, voxels = (valley.nodes, valley.decorations), valley.voxels()
        corner = random.integers((0, 0, 8), (300, 300, 20))
        valley.set_terrain((corner, corner + random.integers((80, 80, 9))), fill)
        kept = voxels == valley.voxels()
        for old, new in zip(before, (valley.nodes, valley.decorations), strict=True):
            assert new.equals(old[kept[old.x, old.y, old.z] & kept[old.x, old.y, old.z - 1]])
    assert not valley.table("nodes").standing.all()


def test_a_node_regrows_only_on_its_own_ground(valley):
    node = valley.nodes.query("resource == 'Berries'").iloc[0]
    valley.set_terrain((node.x, node.y, node.z), "WoodFloor")
    assert valley.regrow(100) == 0
    valley.set_terrain(((node.x, node.y, node.z - 1), (node.x, node.y, node.z)), "Air")
    assert [valley.regrow(0.5), valley.regrow(0.5)] == [0, 1]
    assert valley.nodes.z[node.name] == node.z - 1


def test_a_world_that_was_not_painted_is_one_plain_region():
    world = World.from_array(np.ones((4, 3, 2), bool), ["Air", "Soil"])
    assert world.biomes == ["Unpainted"]
    assert world.biome_map().tolist() == world.region_map().tolist() == [[0] * 3] * 4
    assert world.regions.to_numpy().tolist() == [["Unpainted", 12, 1.5, 1, 0, 1.5, 1]]
    assert len(world.nodes) == len(world.decorations) == world.regrow(5) == 0
    assert not world.is_blocked(3, 2)


def test_the_manual_runs(checkout, make_mod, monkeypatch):
    page = (checkout / "docs/painted-maps.md").read_text()
    monkeypatch.chdir(checkout)
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    mod = make_mod({"Data/MapColors.csv": re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1]})
    swamp = World.from_image(png([[(0, 255, 255)]]), mods=[mod])
    assert swamp.regions.biome.tolist() == ["Swamp"]
    assert not swamp.is_blocked(0, 0)
