"""Stacks, furniture, zones, blueprints, loads and badges in the viewer, and in a plot."""

import numpy as np
from flatland import CONTENT, GROUND, SOIL, STILL, colony_on, plain
from houses import house
from viewing import view

from thorp.colony.picture import draw_colony

MAGENTA = "#FF00FF"
NO_WILDLIFE = STILL | CONTENT | {"Animals.HerdsPerHectare": 0}


def bare(dye=(), at=None):
    params = NO_WILDLIFE | dict.fromkeys(dye, MAGENTA)
    return colony_on(plain((64, 64), SOIL), at or {}, params)


def shots(folder, colony, *steps, camera="32 32 0 80 50"):
    """A picture at first, and one after each line of script."""
    lines = [f"screenshot {number}.png\n{step}" for number, step in enumerate([*steps, ""])]
    script = "\n".join(["interface off", "key Space", f"camera {camera}", *lines])
    seen = view(folder, script, colony=colony, window="480x300")
    return [seen.picture(f"{number}.png") for number in range(len(steps) + 1)]


def dyed(picture):
    red, green, blue = np.moveaxis(picture[..., :3], 2, 0)
    return (red > green + 40) & (blue > green + 30)


def test_a_stack_takes_its_materials_colour_and_grows_with_its_count(tmp_path):
    colony = bare(["Items.Plank.Color", "Materials.Iron.Color"])
    colony.submit("Items.Spawn", item="Plank", count=1, column=(26, 26))
    colony.submit("Items.Spawn", item="Plank", count=75, column=(37, 26))
    colony.submit("Items.Spawn", item="Longsword", material="Steel", column=(26, 37))
    colony.submit("Items.Spawn", item="Longsword", material="Iron", column=(37, 37))
    whole, cut = map(dyed, shots(tmp_path, colony, f"cutaway {GROUND - 2}"))
    (few, many), (steel, iron) = whole.reshape(2, 150, 2, 240).sum(axis=(1, 3))
    assert 0 < 1.4 * few < many
    assert steel == 0 < iron
    assert not cut.any()


def test_a_hut_hides_its_bed_until_it_is_cut_away(tmp_path):
    colony = bare(["Furniture.Bed.Color"])
    house(colony, x=25, y=25)
    colony.submit("Furniture.Place", kind="Bed", at=(32, 32, GROUND))
    roofed, cut = map(dyed, shots(tmp_path, colony, f"cutaway {GROUND + 5}"))
    assert not roofed.any()
    assert cut.sum() > 200


def test_all_of_what_is_to_be_taken_down_has_the_one_colour(tmp_path):
    colony = bare(["Marks.BlueprintColor"])
    house(colony, x=25, y=25)
    colony.submit("World.SetTerrain", min=(20, 20, GROUND), max=(23, 23, GROUND), terrain="Carpet")
    (before,) = shots(tmp_path, colony)
    colony.submit("Build.Deconstruct", min=(18, 18), max=(40, 40))
    (after,) = shots(tmp_path, colony)
    assert np.sum(after[..., 0] > before[..., 0] + 15) > 1000
    assert not dyed(after).any()


def test_a_zone_is_tinted_in_its_own_shape(tmp_path):
    areas = {}
    for shape in ("rectangle", "diamond"):
        colony = bare(["Marks.StockpileColor"])
        colony.submit("Zones.Stockpile", min=(24, 24), max=(40, 40), shape=shape)
        areas[shape] = dyed(shots(tmp_path, colony)[0]).sum() / colony.zones["size"].sum()
    assert areas["rectangle"] > 20
    assert abs(areas["diamond"] / areas["rectangle"] - 1) < 0.1


def test_a_blueprint_is_a_ghost_and_neither_it_nor_a_felling_is_tinted_for_digging(tmp_path):
    colony = bare(["Marks.BlueprintColor"])
    colony.submit("Build.Furniture", furniture="Table", at=(24, 32))
    assert dyed(shots(tmp_path, colony)[0])[:, :240].sum() > 200

    colony = bare(["Marks.PausedColor"])
    colony.submit("World.PlacePlant", plant="Oak", column=(40, 32))
    for task in (
        colony.submit("Build.Floor", min=(18, 28), max=(26, 36)),
        colony.submit("Tasks.Cut", column=(40, 32), radius=2),
    ):
        colony.submit("Tasks.Pause", task=task)
    marks = dyed(shots(tmp_path, colony)[0])
    assert not marks[:, :240].any()
    assert marks[:, 240:].sum() > 40


def test_a_load_is_seen_in_its_bearers_arms(tmp_path):
    colony = bare(["Items.Potato.Color"], at={"Ada": (32, 10)})
    colony.submit("Items.Spawn", item="Potato", count=20, column=(32, 12))
    colony.submit("Zones.Stockpile", min=(30, 58), max=(34, 62))
    while colony.people.y[1] < 30:
        assert colony.run(seconds=0.5).tick < 2000
    assert len(colony.query("Items.OnGround")) == 0
    assert dyed(shots(tmp_path, colony, camera="32 32 0 20 30")[0]).sum() > 20


def test_only_a_tame_animal_has_a_collar(tmp_path):
    pictures = []
    for tame in (False, True):
        colony = bare()
        colony.submit("Animals.Spawn", kind="Grazer", at=(32, 32), tame=tame)
        pictures += shots(tmp_path, colony, camera="32 32 0 60 25")
    wild, kept = (np.sum(picture[..., 0] > 3 * picture[..., 1]) for picture in pictures)
    assert kept > wild + 15


def test_what_is_brought_to_a_site_is_listed_for_drawing():
    colony = bare(at={"Ada": (10, 32)})
    colony.submit("Items.Spawn", item="WoodLog", count=12, column=(12, 32))
    colony.submit("Build.Furniture", furniture="Table", at=(40, 32))
    while (stored := colony.query("Items.InStores")).empty:
        assert colony.run(seconds=1).tick < 2000
    assert stored[["item", "count"]].to_numpy().tolist() == [["WoodLog", 5]]  # its cost
    assert abs(stored.x[0] - 40) < 8


def test_a_plot_shows_the_economy_and_calls_only_digging_digging():
    colony = bare()
    colony.submit("Items.Spawn", item="WoodLog", count=80, column=(12, 32))
    colony.submit("Zones.Stockpile", min=(20, 20), max=(24, 24))
    colony.submit("Furniture.Place", kind="Bed", at=(40, 40))
    colony.submit("Build.Floor", min=(30, 20), max=(36, 24))
    (axes,) = draw_colony(colony).axes
    legend = [text.get_text() for text in axes.get_legend().get_texts()]
    assert legend == ["stockpile", "blueprint", "furniture", "stack (2)"]
    assert [list(image.get_extent()) for image in axes.images[-3:]] == [
        [19.5, 24.5, 24.5, 19.5],
        [29.5, 36.5, 24.5, 19.5],
        [38.5, 41.5, 43.5, 36.5],
    ]
