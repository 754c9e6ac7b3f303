"""Plants, rocks and resources in the viewer's pictures. What is looked for is dyed magenta."""

import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from flatland import AS_WRITTEN, GROUND, PALETTE, colony_on, plain
from PIL import Image
from viewing import view

import thorp

MAGENTA = "#FF00FF"
WIDTH, HEIGHT = 480, 270
WINDOW = f"{WIDTH}x{HEIGHT}"


def dyed(seen, name):
    red, green, blue = np.moveaxis(seen.picture(name)[..., :3], 2, 0)
    return (red > 1.6 * green + 15) & (blue > 1.3 * green + 10)


def pixels_a_voxel(colony, distance):
    return HEIGHT / 2 / math.tan(math.radians(colony.rules["Camera.FieldOfView"] / 2)) / distance


def choices(file, column):
    schema = Path(__file__).parents[2] / "data" / "schema" / f"{file}.csv"
    return pd.read_csv(schema, index_col="Name").Type[column].removeprefix("choice:").split("|")


def planted(plant, column, params=None):
    colony = colony_on(plain((96, 96)), {"Ada": (4, 4)}, params, looks=AS_WRITTEN)
    colony.submit("World.PlacePlant", plant=plant, column=column)
    return colony


def test_a_crown_is_over_peoples_heads_and_makes_way_for_the_camera(tmp_path):
    colony = planted("Oak", (48, 48), {"Plants.Oak.Color": MAGENTA})
    # At 45 degrees, the sight line to an anchor 10 voxels behind the tree goes through its crown.
    script = f"""
        interface off
        camera 48.5 48.5 0 6 100
        screenshot side.png
        report
        camera 48.5 38.5 0 45 200
        screenshot far.png
        camera 48.5 38.5 0 45 60
        screenshot near.png
        cutaway {GROUND - 1}
        screenshot cut.png
    """
    seen = view(tmp_path, script, colony=colony, window=WINDOW)
    rows, columns = np.nonzero(dyed(seen, "side.png"))
    scale = pixels_a_voxel(colony, 100)
    person = colony.rules["Walking.AgentHeight"]
    aimed_at = seen.reports[0]["camera"]["eye"][2] - 100 * math.sin(math.radians(6)) - GROUND
    heights = aimed_at + (HEIGHT / 2 - rows) / scale
    assert heights.min() > person
    assert 2 * person < heights.max() < 3 * person
    assert columns.mean() == pytest.approx(WIDTH / 2, abs=2 * scale)
    middle = np.s_[HEIGHT // 2 - 2 : HEIGHT // 2 + 2, WIDTH // 2 - 2 : WIDTH // 2 + 2]
    assert dyed(seen, "far.png")[middle].all()
    assert not dyed(seen, "near.png")[middle].any()
    assert not dyed(seen, "cut.png").any()


def test_plants_sway_by_the_games_time_and_go_when_they_are_removed(tmp_path):
    colony = planted("TallGrass", (48, 48), {"Plants.TallGrass.Color": MAGENTA})
    colony.run(seconds=2)
    colony.submit("World.RemovePlants", min=(48, 48), max=(48, 48))
    colony.run(seconds=1)
    colony.save_replay(tmp_path / "game.thorp")
    script = """
        interface off
        camera 48.5 48.5 0 20 12
        wait 0.2
        screenshot first.png
        wait 0.6
        key Space
        screenshot later.png
        wait 0.6
        screenshot paused.png
        key Space
        wait 2
        screenshot removed.png
    """
    seen = view(tmp_path, script, "game.thorp", window=WINDOW)
    first, later = dyed(seen, "first.png"), dyed(seen, "later.png")
    assert (first != later).sum() > first.sum() / 5 > 50
    assert (dyed(seen, "paused.png") == later).all()
    assert not dyed(seen, "removed.png").any()


def test_a_buried_rock_shows_its_hulls_section_where_it_is_sliced(tmp_path):
    params = {"Rocks.BuriedBoulder.Color": MAGENTA, "Rocks.BuriedBoulder.MinRadius": 2.4}
    colony = thorp.Colony(3, 64, 1, params)
    rocks = colony.world.rocks.query("placement == 'Buried'")
    rock = rocks.loc[np.hypot(rocks.x - 32, rocks.y - 32).idxmin()]
    cut = rock.z + 3
    camera = f"camera {rock.x + 0.5} {rock.y + 0.5} 0 88 16"
    script = f"""
        interface off
        cutaway {cut}
        {camera}
        screenshot sliced.png
        report
        cutaway {rock.z}
        {camera}
        screenshot under.png
    """
    seen = view(tmp_path, script, colony=colony, window=WINDOW)
    section = math.pi * rock.radius**2 * (1 - (2 * (cut - rock.z) / rock.height - 1) ** 2)
    distance = seen.reports[0]["camera"]["eye"][2] - cut
    area = dyed(seen, "sliced.png").sum() / pixels_a_voxel(colony, distance) ** 2
    assert section < area < 1.5 * section
    assert not dyed(seen, "under.png").any()


def test_a_mods_plants_are_drawn_in_every_shape_from_a_colour_alone(tmp_path):
    shapes = choices("Plants", "Shape")
    rows = [f"Odd{shape},{MAGENTA},2,{shape}" for shape in shapes]
    data = tmp_path / "odd" / "Data"
    data.mkdir(parents=True)
    (data / "Plants.csv").write_text("\n".join(["Name,Color,Height,Shape", *rows]))
    world = thorp.World.from_array(
        plain((96, 96)), palette=PALETTE, params=AS_WRITTEN, mods=[data.parent]
    )
    colony = thorp.Colony(world=world, people=1)
    colony.submit("People.Place", who=1, at=(4, 4))
    places = [(18 + 10 * (i % 7), 28 + 10 * (i // 7)) for i in range(len(shapes))]
    for shape, place in zip(shapes, places, strict=True):
        colony.submit("World.PlacePlant", plant=f"Odd{shape}", column=place)
    script = "interface off\ncamera 48.5 48.5 0 88 90\nscreenshot all.png"
    found = dyed(view(tmp_path, script, colony=colony, window=WINDOW, quality="high"), "all.png")
    scale = pixels_a_voxel(colony, 90)
    for shape, (x, y) in zip(shapes, places, strict=True):
        left, top = WIDTH / 2 + (x - 52) * scale, HEIGHT / 2 + (y - 52) * scale
        assert found[int(top) : int(top + 8 * scale), int(left) : int(left + 8 * scale)].any(), (
            shape
        )


def test_the_lowest_quality_keeps_a_thicket_to_its_triangles(tmp_path):
    def triangles(density):
        params = {"WorldGen.WildDensityScale": density, "Animals.HerdsPerHectare": 0}
        colony = thorp.Colony(1337, 128, 1, params)
        script = "interface off\ncamera 64 64 0 30 100\nscreenshot built.png\nmeasure 1"
        return view(tmp_path, script, colony=colony, window="854x480").reports[0]["triangles"]

    assert 10_000 < triangles(4) - triangles(0) <= 25_000


def test_every_resource_of_a_painted_map_is_drawn_at_its_node(tmp_path):
    image = Image.new("RGB", (32, 16))
    for stripe, colour in enumerate(["#FFFF00", "#00FF00", "#FF0000", "#0000FF"]):
        image.paste(colour, (8 * stripe, 0, 8 * stripe + 8, 16))
    image.save(tmp_path / "stripes.png")
    biomes = ["Plains", "Forest", "Mountain", "Water"]
    one_each = {f"MapColors.{biome}.ResourcesPerTile": 1 / 128 for biome in biomes}
    params = one_each | {"MapColors.Mountain.Rise": 0}
    world = thorp.World.from_image(tmp_path / "stripes.png", params=params)
    dyes = {f"MapColors.{biome}.NodeColor": MAGENTA for biome in biomes}
    colony = thorp.Colony(world=world, people=1, params=dyes)
    script = "interface off\n"
    for node in world.nodes.itertuples():
        script += f"camera {node.x} {node.y} 0 60 25\nscreenshot {node.resource}.png\n"
    seen = view(tmp_path, script, colony=colony, window=WINDOW)
    assert sorted(world.nodes.resource) == ["Berries", "Fish", "Ore", "Timber"]
    for resource in world.nodes.resource:
        _, columns = np.nonzero(dyed(seen, f"{resource}.png"))
        assert (abs(columns - WIDTH / 2) < WIDTH / 8).sum() > 10, resource
