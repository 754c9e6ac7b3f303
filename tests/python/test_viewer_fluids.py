"""Running water, the glow of lava, and steam, each against the same scene without it."""

import numpy as np
from flatland import CONTENT, STILL
from floods import IDS, colony_in, granite, put
from viewing import view

GROUND = 8
MIDDLE = (16, 16, GROUND)
SCRIPT = """
    key Space
    interface off
    camera 16 16 0 60 26
    screenshot first.png
    wait 0.2
    screenshot second.png
"""


def scene(hour=12.5, ids=None):
    params = (
        STILL
        | CONTENT
        | {"Simulation.DayStartsAtHour": hour, "Look.CloudShade": 0, "Animals.HerdsPerHectare": 0}
    )
    return colony_in(granite((32, 32, 24), GROUND) if ids is None else ids, params=params)


def pictures(folder, colony, quality="low"):
    viewing = view(folder, SCRIPT, colony=colony, window="320x180", quality=quality)
    return viewing.picture("first.png"), viewing.picture("second.png")


def test_a_flow_moves_faster_than_a_pool(tmp_path):
    ids = granite((32, 32, 24), GROUND)
    ids[9:24, 9:24, GROUND - 1] = IDS["ShallowWater"]
    spring = scene()
    put(spring, "ShallowWater", MIDDLE)
    changes = [
        np.abs(np.subtract(*pictures(tmp_path, colony.run(seconds=3), "medium"))).mean()
        for colony in (scene(ids=ids), spring)
    ]
    assert changes[1] > 2 * changes[0]


def test_lava_lights_the_ground_around_it_at_night(tmp_path):
    colony = scene(hour=0)
    dark = pictures(tmp_path, colony)[0]
    put(colony, "Lava", MIDDLE)
    redder = (pictures(tmp_path, colony)[0] - dark)[..., 0]
    assert (redder > 5).sum() > 8 * (redder > 100).sum() > 0


def test_steam_rises_where_lava_hardens_and_then_clears(tmp_path):
    colony = scene()
    put(colony, "Lava", (16, 16, GROUND - 1))
    put(colony, "ShallowWater", (17, 16, GROUND - 1))
    steaming = pictures(tmp_path, colony.run(seconds=3))[0]
    clear = pictures(tmp_path, colony.run(seconds=8))[0]
    assert ((steaming - clear).min(axis=2) > 12).sum() > 100
    assert ((clear - steaming).min(axis=2) > 12).sum() == 0
