"""Pictures and statistics of worlds."""

import io

import numpy as np
import pytest
from matplotlib import pyplot as plt
from matplotlib.figure import Figure

import thorp

PALETTE = ["Air", "Granite", "Soil", "DeepWater", "Lava", "Sand"]
AIR, GRANITE, SOIL, WATER, LAVA, SAND = range(6)


def landscape(**options):
    """Level soil, with a sandy corner, a shallow pool, a deep pool, a tower and a cave."""
    ids = np.zeros((90, 60, 40), np.uint8)
    ids[:, :, :19], ids[:, :, 19] = GRANITE, SOIL
    ids[70:, :10, 19] = SAND
    ids[5:20, 5:20, 19], ids[5:20, 35:50, 6:20] = WATER, WATER
    ids[50:56, 30:36, 20:38] = GRANITE
    ids[30:40, 20:30, 4:9] = AIR
    return thorp.World.from_array(ids, PALETTE, **options)


def plotted(world, **options):
    axes = Figure().add_subplot()
    assert world.plot(ax=axes, **options) is axes.figure
    return axes


def colour_at(axes, across, along):
    """What is shown at a place in the axes' own coordinates."""
    image = axes.images[0]
    left, right, bottom, top = image.get_extent()
    first, last = (top, bottom) if image.origin == "upper" else (bottom, top)
    pixels = np.asarray(image.get_array())
    row = int((along - first) / (last - first) * pixels.shape[0])
    return pixels[row, int((across - left) / (right - left) * pixels.shape[1])] / 255


def colour_of(terrain, column):
    rules = thorp.Rules()
    return rules.colors("Terrains", column)[rules.table("Terrains").index.get_loc(terrain), :3]


def legend_of(axes):
    return [text.get_text() for text in axes.get_legend().get_texts()]


def test_a_map_shows_terrains_depth_and_shade():
    axes = plotted(landscape())
    assert axes.yaxis_inverted()
    assert colour_at(axes, 80, 3) == pytest.approx(colour_of("Sand", "TopColor"), abs=0.05)
    assert colour_at(axes, 35, 55) == pytest.approx(colour_of("Soil", "TopColor"), abs=0.05)
    assert colour_at(axes, 12, 42).sum() < colour_at(axes, 12, 12).sum() - 0.1
    assert colour_at(axes, 61, 41).sum() < 0.85 * colour_at(axes, 44, 24).sum()
    assert legend_of(axes) == ["Soil", "Deep water", "Sand", "Granite"]
    assert axes.artists[0].txt_label.get_text() == "5 m"


def test_a_map_shows_a_tree_until_it_is_dug_out():
    as_written = {"Plants.Birch.Color": "#FF00FF", "Species.VaryTree": False}
    world = thorp.World.generate(size=96, params=as_written)
    birches = world.table("plants").query("plant == 'Birch'")[["x", "y", "z"]].to_numpy().tolist()

    def count_shown(**options):
        axes = plotted(world, **options)
        colours = [colour_at(axes, x, y) for x, y, _ in birches]
        return sum(blue > 2 * green for _, green, blue in colours)

    assert count_shown() > len(birches) / 2
    assert count_shown(things=False) == 0
    plants = world.statistics().counts["plants"]
    for x, y, z in birches:
        world.set_terrain((x, y, z - 1), "Air")
    assert count_shown() == 0
    assert world.statistics().counts["plants"] == plants - len(birches)


def test_a_painted_map_marks_its_nodes():
    png = io.BytesIO()
    plt.imsave(png, np.full((10, 30, 3), (0, 255, 0), np.uint8))
    world = thorp.World.from_image(png.getvalue())
    axes = plotted(world)
    assert legend_of(axes) == ["Rich soil", "Timber"]
    np.testing.assert_array_equal(axes.lines[0].get_xydata(), world.table("nodes")[["x", "y"]])


@pytest.mark.parametrize(
    ("cut", "cave", "rock"),
    [({"z": 5}, (35, 25), (25, 35)), ({"x": 35}, (25, 5), (35, 5)), ({"y": 25}, (35, 5), (25, 5))],
)
def test_a_cut_shows_the_cave_where_it_is(cut, cave, rock):
    axes = plotted(landscape(), **cut)
    assert colour_at(axes, *cave).max() < 0.3
    assert colour_at(axes, *rock) == pytest.approx(colour_of("Granite", "SideColor"), abs=0.01)
    assert legend_of(axes)[:2] == ["Cave", "Granite"]
    assert axes.yaxis_inverted() == ("z" in cut)


@pytest.mark.parametrize(
    ("cut", "message"),
    [
        ({"z": 40}, "0 to 39"),
        ({"x": -1}, "outside"),
        ({"x": 1, "y": 1}, "one of"),
        ({"y": 0.5}, "whole"),
    ],
)
def test_a_bad_cut_is_refused(cut, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        landscape().plot(**cut)


def test_a_name_in_the_legend_stays_text():
    name = r"_$\nonsense$"
    axes = plotted(landscape(params={"Terrains.Soil.DisplayName": name}))
    axes.figure.savefig(io.BytesIO())
    assert legend_of(axes)[0] == name


@pytest.mark.parametrize(
    ("shape", "terrain"), [((1, 1, 1), AIR), ((1, 300, 2), WATER), ((2, 1, 256), SOIL)]
)
def test_the_oddest_worlds_can_be_drawn_and_measured(shape, terrain):
    world = thorp.World.from_array(np.full(shape, terrain), PALETTE)
    for cut in ({}, {"x": 0}, {"z": 0}):
        figure = world.plot(**cut)
        figure.savefig(io.BytesIO(), dpi=30)
        plt.close(figure)
    assert world.statistics().water_share == (terrain == WATER)
    assert "nan" not in str(world.statistics())


def test_a_notebook_gets_a_png_and_no_stray_figure():
    before = plt.get_fignums()
    assert plt.imread(io.BytesIO(landscape()._repr_png_())).std() > 0.1
    assert plt.get_fignums() == before


def test_statistics_agree_with_counting_the_voxels():
    ids = np.random.default_rng(2).integers(len(PALETTE), size=(37, 21, 70))
    ids[:, :, :16], ids[:, :, 32:64], ids[5:, :, 64:], ids[3, 4] = GRANITE, AIR, AIR, WATER
    found = thorp.World.from_array(ids, PALETTE).statistics()
    solid, z = np.isin(ids, [GRANITE, SOIL, SAND]), np.arange(70)
    surface = (solid * (z + 1)).max(axis=2)
    seen = np.take_along_axis(ids, ((ids != AIR) * z).max(axis=2, keepdims=True), axis=2)
    assert (found.lowest, found.highest, found.mean_height) == (0, 70, surface.mean())
    assert found.cave_share == pytest.approx(1 - solid[z < surface[..., None]].mean())
    assert (found.water_share, found.lava_share) == ((seen == WATER).mean(), (seen == LAVA).mean())
    for value, name in enumerate(PALETTE[1:], start=1):
        expected = (ids == value).sum(), (ids[ids != AIR] == value).mean(), (seen == value).mean()
        assert tuple(found.terrains.loc[name]) == pytest.approx(expected)
