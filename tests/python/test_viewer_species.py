"""Species in the viewer."""

from flatland import PALETTE, SOIL, plain
from test_research import garden
from test_viewer_props import WINDOW, dyed
from viewing import view

import thorp


def test_a_species_is_shown_as_far_as_it_is_known_and_its_identification_is_told(tmp_path):
    colony = garden([("Daisy", (99, 38)), ("Daisy", (112, 38))]).run(seconds=48)
    daisy = colony.world.species.loc["plant", "Daisy"]
    script = """
        key Space
        camera 99 38 0 85 60
        point column 112 38
        wait 0.1
        report
        click Species
        point column 110 30
        key 4
        until "Ada identified the" 10
        wait 0.3
        report
        key F1
        click World
        click "Identify all species"
        key F5
    """
    seen = view(tmp_path, script, colony=colony)
    before, after = (set(report["texts"]) for report in seen.reports)
    assert f"Unknown {daisy.description} (studied 2/3)" in before
    assert {f"{daisy['name']} (Daisy)", "Plants: 1 of 1 identified"} <= after
    (save,) = seen.home.glob("saves/*.thorp")
    assert thorp.load(save).species.identified.all()


def test_a_tree_has_the_shape_and_the_colour_of_its_species(tmp_path, make_mod):
    def width_of(shape):
        files = {
            "Data/Palettes.csv": "Id,Canopy,SecondCanopy\nOdd,#D000D0,#D000D0",
            "Data/PlantShapes.csv": f"Id,Shape,Tree\nOnly,{shape},1",
        }
        mods = [make_mod(files, replace=["Palettes", "PlantShapes"])]
        params = {"Species.ExoticShare": 0}
        world = thorp.World.from_array(plain((48, 48), SOIL), PALETTE, params=params, mods=mods)
        colony = thorp.Colony(world=world, people=0, params={"Animals.HerdsPerHectare": 0})
        colony.submit("World.PlacePlant", plant="Oak", column=(24, 24))
        script = "interface off\ncamera 24.5 24.5 0 6 100\nscreenshot side.png"
        seen = view(tmp_path, script, colony=colony, window=WINDOW)
        return dyed(seen, "side.png").any(axis=0).sum()

    assert width_of("Umbrella") > 2 * width_of("Flame") > 0
