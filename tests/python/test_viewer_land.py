"""The land, its water and its light, against the rules' colours and plain geometry."""

import json

import numpy as np
import pytest
from flatland import CONTENT, GROUND, PALETTE, SOIL, STILL, colony_on, mine, plain
from viewing import view

import thorp

PAUSED = "key Space\ninterface off\n"
NOON = {"Simulation.DayStartsAtHour": 12.5, "Look.CloudShade": 0}
SOIL_TOP = np.array([0.44, 0.60, 0.28]) * 255
CORNER = {"Ada": (3, 3)}


def look(folder, script, ids, params=None, at=CORNER, grade=False, quality="low"):
    (folder / "home").mkdir(parents=True, exist_ok=True)
    (folder / "home" / "options.json").write_text(json.dumps({"grade": grade}))
    params = STILL | CONTENT | NOON | (params or {})
    if isinstance(ids, thorp.World):
        colony = thorp.Colony(1, world=ids, people=0, params=params)
    else:
        colony = colony_on(ids, at, params)
    return view(folder, PAUSED + script, colony=colony, window="320x180", quality=quality)


def middle(picture, reach=6):
    """The mean colour around the camera's anchor."""
    return picture[90 - reach : 90 + reach, 160 - reach : 160 + reach].mean(axis=(0, 1))


def test_the_data_s_colour_is_seen_near_and_far_until_it_is_graded(tmp_path):
    script = """
        camera 128 128 0 88 30
        screenshot near.png
        camera 128 128 0 88 140
        screenshot far.png
    """
    ids = plain((256, 256), SOIL)
    even = {"Look.Patchiness": 0, "Look.Haze": 0}
    bare = look(tmp_path / "bare", script, ids, even)
    for name in ["near.png", "far.png"]:
        assert bare.picture(name).mean(axis=(0, 1)) == pytest.approx(SOIL_TOP, rel=0.04)
    assert bare.picture("near.png")[..., 1].std() > 3  # it has a texture

    untinted = {"Look.HighlightColor": "#808080", "Look.ShadowColor": "#808080"}
    params = even | untinted | {"Look.ShadowSaturation": 1}
    graded = look(tmp_path / "graded", script, ids, params, grade=True).picture("far.png")
    spread = np.ptp(middle(graded, 20)) / np.ptp(middle(bare.picture("far.png"), 20))
    assert spread == pytest.approx(1.12 * 1.06, abs=0.02)
    assert graded[:20, :20].mean() < 0.9 * middle(graded, 20).mean()


def test_night_is_blue_and_dim_but_lit_around_people(tmp_path):
    script = """
        camera 70 32 0 88 20
        screenshot alone.png
        camera 20.5 32.5 0 88 20
        screenshot lantern.png
    """
    params = {"Simulation.DayStartsAtHour": 0}
    night = look(tmp_path, script, plain(), params, at={"Ada": (20, 32)})
    red, green, blue = middle(night.picture("alone.png"), 40)
    assert 40 < red < green < blue < 140
    red, _, blue = night.picture("lantern.png")[:, 90:120].mean(axis=(0, 1))
    assert red > blue


def test_a_wall_s_shadow_is_as_long_as_the_sun_s_height_makes_it(tmp_path):
    ids = plain((96, 96))
    ids[16:80, 56:64, : GROUND + 16] = ids[0, 0, 0]
    sun = {"Simulation.DayStartsAtHour": 12, "Look.Patchiness": 0}
    ids = thorp.World.from_array(ids, palette=PALETTE, params={"Climate.Latitude": 45})
    script = "camera 48 40 0 88 40\nscreenshot shadow.png"
    rows = (
        look(tmp_path, script, ids, sun, quality="medium").picture("shadow.png").mean(axis=(1, 2))
    )
    sunny, shaded = rows[:40].mean(), rows[120:150].mean()
    assert shaded < 0.7 * sunny
    pixels_per_voxel = 90 / np.tan(np.radians(19)) / 40
    edge = np.argmax(rows < (sunny + shaded) / 2)
    # Land casts from the middles of its columns and a little sunk, so a shadow falls short.
    assert 0 < 40 + (edge - 90) / pixels_per_voxel - (56 - 16) < 2


def test_steps_are_lit_as_a_slope_and_hills_have_no_cracks(tmp_path):
    x, y, z = np.mgrid[:320, :320, :48]
    hills = 22 + 9 * np.sin(x / 9) * np.sin(y / 7)
    ids = np.where(z < np.where(y < 260, hills, 10 + x // 4 % 30), SOIL, 0)
    magenta = {f"Daylight.Noon.{part}Color": "#FF00FF" for part in ["Zenith", "Horizon", "Glow"]}
    params = magenta | {"Look.Haze": 0, "Look.Patchiness": 0, "Look.CaveLight": 0}
    script = """
        camera 160 190 0 50 36
        screenshot levels.png
        camera 160 150 30 60 110
        screenshot coarser.png
        camera 60 292 0 88 36
        screenshot steps.png
    """
    seen = look(tmp_path, script, ids, params)
    for name in ["levels.png", "coarser.png"]:
        picture = seen.picture(name)
        assert (picture[..., 1] > picture[..., 2]).all()  # neither the sky nor a cave's black
    columns = seen.picture("steps.png")[..., 1].mean(axis=0)
    assert np.ptp(columns) < 0.08 * columns.mean()


def test_a_dig_meshes_only_its_chunk_and_bares_the_earth(tmp_path):
    colony = colony_on(plain((64, 64), SOIL), {"Ada": (14, 24)}, STILL | CONTENT | NOON)
    mine(colony, 23, 23)
    script = """
        interface off
        camera 24.5 24.5 0 88 24
        screenshot marked.png
        measure 1
        key 4
        wait 4
        key Tab
        right-click column 12 24
        wait 0.5
        screenshot dug.png
        measure 1
    """
    seen = view(tmp_path, script, colony=colony, window="320x180")
    before, after = (report["chunks_meshed"] for report in seen.reports)
    assert 1 <= after - before <= 9  # one for each voxel at most; the map has 16
    for name, bare in [("marked.png", False), ("dug.png", True)]:
        red, green, _ = middle(seen.picture(name))
        assert (red > green) == bare


def test_the_cutaway_opens_caves_with_their_water_and_lava(tmp_path):
    ids = np.zeros((128, 48, 64), np.uint8)
    ids[:, :, :56] = 1
    for terrain, x in [(0, 16), (2, 48), (3, 80)]:
        ids[x : x + 16, 16:32, 14:24] = terrain
    world = thorp.World.from_array(ids, palette=["Air", "Granite", "DeepWater", "Lava"])
    script = "camera 56 24 0 88 30\nscreenshot top.png\ncutaway 20\n"
    for name, x in [("cave", 24), ("water", 56), ("lava", 88), ("cap", 112)]:
        script += f"camera {x} 24 0 88 30\nscreenshot {name}.png\n"
    seen = look(tmp_path, script, world)
    top, cave, water, lava, cap = (
        middle(seen.picture(f"{name}.png"), 25) for name in ["top", "cave", "water", "lava", "cap"]
    )
    assert cap == pytest.approx(top / 2, rel=0.15)
    assert cave.mean() > 1.3 * cap.mean()
    assert water[2] > 1.5 * water[0]
    assert lava[0] > 2.5 * lava[2]


def test_a_deep_cave_is_drawn_around_someone_who_is_watched_in_it(tmp_path):
    ids = np.zeros((64, 64, 80), np.uint8)
    ids[:, :, :70] = 1
    ids[20:44, 20:44, 10:24] = 0
    colony = colony_on(ids, {"Ada": (32, 32, 10)}, STILL | CONTENT | NOON)
    script = PAUSED + "key Tab\nkey O\nwait 1\nscreenshot cave.png\nreport"
    seen = view(tmp_path, script, colony=colony, window="320x180")
    assert seen.reports[0]["camera"]["eye"][2] < 24
    red, _, blue = middle(seen.picture("cave.png"), 40)
    assert red > 50
    assert red > blue
