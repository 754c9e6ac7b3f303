"""The weather in pictures, each against the same scene without it."""

import numpy as np
from flatland import CONTENT, GRANITE, GROUND, SOIL, STILL, colony_on, plain
from viewing import view

SCRIPT = "key Space\ninterface off\ncamera 48 32 0 60 30\nscreenshot seen.png"


def scene(params=None, hour=12):
    usual = STILL | CONTENT | {"Simulation.DayStartsAtHour": hour, "Animals.HerdsPerHectare": 0}
    return colony_on(plain(terrain=SOIL), {"Ada": (3, 3)}, usual | (params or {}))


def picture(folder, colony, script=SCRIPT):
    return view(folder, script, colony=colony, window="320x180", quality="low").picture("seen.png")


def test_snow_and_burn_lie_where_they_are(tmp_path):
    colony = scene()
    colony.submit("Overlays.Set", overlay="Snow", level=1, min=(0, 0), max=(43, 63))
    colony.submit("Overlays.Set", overlay="Burn", level=1, min=(52, 0), max=(95, 63))
    snow, grass, burn = picture(tmp_path, colony)[80:100, [60, 160, 260]].mean(axis=(0, 2))
    assert snow > 190 > grass > 80 > burn


def test_a_winter_evening_is_dark_while_a_summer_one_is_light(tmp_path):
    summer, winter = (
        picture(tmp_path, scene({"Weather.YearStartsAt": share}, 17.7)).mean()
        for share in (0.25, 0.75)
    )
    assert winter < 0.7 * summer


def test_snow_falls_in_the_open_and_not_under_a_roof(tmp_path):
    def flakes(ids):
        colony = colony_on(ids, {"Ada": (5, 5, GROUND)}, {"Animals.HerdsPerHectare": 0})
        shots = []
        for snowfall in (0, 1):
            twin = colony.fork({"Spells.Clear.Snowfall": snowfall})
            twin.submit("Weather.Set", spell="Clear")
            shots.append(picture(tmp_path, twin, SCRIPT.replace("0 60 30", "0 30 12")))
        return np.count_nonzero((shots[1] - shots[0])[:, :80].max(axis=2) > 20)

    roofed = plain()
    roofed[:, :, -1] = roofed[0] = GRANITE
    roofed[47:50, 31:34, -1] = 0  # a hole in the picture's middle, for the camera's anchor
    assert flakes(plain()) > 25
    assert flakes(roofed) == 0


def test_the_dev_panel_sets_a_spell_that_the_plate_tells(tmp_path):
    script = """
        key F1
        click "Weather"
        click "Storm"
        key F1
        until "Storm, " 2
        report
    """
    assert "Storm, " in str(view(tmp_path, script, colony=scene(), window="960x600").reports)
