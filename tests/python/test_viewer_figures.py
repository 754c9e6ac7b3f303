"""People, their ink and the marks on the ground, against a pinhole camera worked out here."""

import numpy as np
import pytest
from flatland import CONTENT, GRANITE, GROUND, STILL, colony_on, mine, plain, send
from viewing import view

WIDTH, HEIGHT = 640, 360
FOCAL_LENGTH = HEIGHT / 2 / np.tan(np.radians(38) / 2)
PAUSED = "key Space\ninterface off\n"
# Colours that nothing else has, by the channels that are bright in them.
MAGENTA, CYAN, BLUE = (True, False, True), (False, True, True), (False, False, True)


def where(picture, bright):
    """The pixels whose `bright` channels all far outshine the others."""
    bright = np.array(bright)
    return picture[..., bright].min(axis=2) > picture[..., ~bright].max(axis=2) + 90


def pixel_of(report, point):
    """For a camera with no yaw; as [y, x]."""
    camera = report["camera"]
    pitch = np.radians(camera["pitch"])
    x, y, z = np.subtract(point, camera["eye"])
    ahead = -y * np.cos(pitch) - z * np.sin(pitch)
    up = -y * np.sin(pitch) + z * np.cos(pitch)
    return int(HEIGHT / 2 - FOCAL_LENGTH * up / ahead), int(WIDTH / 2 + FOCAL_LENGTH * x / ahead)


def around(mask, pixel, reach=3):
    y, x = pixel
    return mask[y - reach : y + reach + 1, x - reach : x + reach + 1]


def extent(mask):
    """Its height and width."""
    return tuple(int(np.ptp(places)) + 1 for places in np.nonzero(mask))


def test_ink_rings_a_figure_until_a_glow_replaces_it(tmp_path):
    ids = plain()
    ids[40:56, 22:25, : GROUND + 12] = GRANITE
    params = {
        "Figures.InkColor": "#FF00FF",
        "Figures.InkWidth": 18,
        "Figures.GlowColor": "#00FFFF",
        "Figures.HiddenOpacity": 1,
    }
    colony = colony_on(ids, {"Ada": (48, 32)}, STILL | CONTENT | params)
    script = f"""{PAUSED}
        camera 48.5 32.5 0 6 40
        point 30 100
        screenshot inked.png
        report
        point person Ada
        screenshot hovered.png
        point 30 100
        camera 48.5 32.5 180 6 40
        screenshot hidden.png
        camera 48.5 32.5 0 6 40
        click person Ada
        point 30 100
        screenshot selected.png
        camera 48.5 32.5 180 6 40
        screenshot sought.png
        cutaway {GROUND - 1}
        screenshot cut.png
        """
    done = view(tmp_path, script, colony=colony)

    ink = where(done.picture("inked.png"), MAGENTA)
    feet, _ = pixel_of(done.reports[0], (48.5, 32.5, GROUND))
    crown, _ = pixel_of(done.reports[0], (48.5, 32.5, GROUND + 7))
    line = 18 * HEIGHT / 1080
    assert extent(ink)[0] - 2 * line == pytest.approx(feet - crown, rel=0.15)
    # Across the head there is one stroke of the line on each side, and none between.
    row = ink[pixel_of(done.reports[0], (48.5, 32.5, GROUND + 5.5))[0]]
    starts, ends = np.flatnonzero(np.diff(row)).reshape(-1, 2).T
    assert list(ends - starts) == pytest.approx([line, line], abs=1.5)

    shown = {
        name: (where(picture, MAGENTA).sum(), where(picture, CYAN).sum())
        for name in ["hovered", "selected", "hidden", "sought", "cut"]
        for picture in [done.picture(f"{name}.png")]
    }
    assert {inked for inked, _ in shown.values()} == {0}
    assert 0 < shown["hovered"][1] < shown["selected"][1]
    assert shown["sought"][1] > 0.2 * (feet - crown) ** 2
    assert shown["hidden"][1] == shown["cut"][1] == 0


def test_gestures_follow_jobs_and_freeze_with_the_game(tmp_path):
    params = STILL | CONTENT | {"Figures.InkColor": "#FF00FF", "Figures.InkWidth": 9}
    colony = colony_on(at={"Ada": (34, 32), "Bram": (48, 32), "Cass": (62, 32)}, params=params)
    for who, job in {"Ada": "Dance", "Bram": "Sleep", "Cass": "Relax"}.items():
        colony.submit("Tasks.Errand", who=who, job=job)
    script = """
        interface off
        camera 48.5 32.5 0 6 40
        wait 1
        screenshot first.png
        wait 0.3
        key Space
        screenshot second.png
        wait 0.3
        screenshot third.png
        """
    done = view(tmp_path, script, colony=colony)

    first, second, third = (
        np.array_split(where(done.picture(f"{name}.png"), MAGENTA), 3, axis=1)
        for name in ["first", "second", "third"]
    )
    dancer, sleeper, sitter = (extent(mask)[0] for mask in first)
    assert sleeper < 0.75 * sitter < 0.7 * dancer
    assert (first[0] != second[0]).sum() > first[0].sum() / 2
    assert all(np.array_equal(*pair) for pair in zip(second, third, strict=True))


def test_figures_are_drawn_from_their_looks(tmp_path):
    params = {
        "Figures.InkColor": "#FF00FF",
        "Figures.InkWidth": 6,
        "AppearanceOptions.GingerHair.Color": "#00FFFF",
        "Items.Boots.Color": "#0000FF",
        "Xenotypes.Orc.LegPairs": 3,
        "Xenotypes.Orc.ShapeOverrides": "",
        "Gear.SearchRadius": 9,
        "Social.ChatsPerDay": 0,
    }
    colony = colony_on(at={}, params=STILL | CONTENT | params)
    kinds = {32: ("Human", 30), 48: ("Human", 5), 64: ("Orc", 20)}
    for x, (xenotype, age) in kinds.items():
        who = colony.submit("People.Join", xenotype=xenotype, age=age, at=(x - 3, 32))
        hair = {"hair_style": "Short", "hair_color": "GingerHair" if age == 5 else "BlackHair"}
        colony.set_look(who, hair | {"clothes": "Tunic"})
        if age > 5:
            colony.submit("Items.Spawn", item="Boots", column=(x - 3, 32))
            colony.submit("People.Equip", who=who, item="Boots")
        colony.step(120)
        send(colony, who, (x, 32))
    colony.step(240)
    script = f"{PAUSED}\ncamera 48.5 32.5 0 2 40\npoint 30 30\nscreenshot all.png"
    picture = view(tmp_path, script, colony=colony).picture("all.png")

    inks, hairs, boots = (
        np.array_split(where(picture, colour), 3, axis=1) for colour in (MAGENTA, CYAN, BLUE)
    )
    pixels_per_cm = 7 * FOCAL_LENGTH / 40 / colony.rules["Appearance.UsualHeight"]
    heights = [(extent(ink)[0] - 4) / pixels_per_cm for ink in inks]
    assert heights == pytest.approx(list(colony.looks.height), rel=0.1)
    assert [hair.any() for hair in hairs] == [False, True, False]
    assert not boots[1].any()
    assert extent(boots[2])[1] > 3 * extent(boots[0])[1]


def test_marks_lie_on_the_work_and_along_the_route(tmp_path):
    params = {
        "Marks.AreaOpacity": 1,
        "Marks.EdgeOpacity": 1,
        "Marks.PausedColor": "#FF00FF",
        "Marks.ForcedColor": "#0000FF",
        "Marks.SelectedRouteColor": "#00FFFF",
        "Marks.RouteWidth": 6,
    }
    at = {"Ada": (20, 46), "Bram": (80, 16)}
    colony = colony_on(at=at, params=STILL | CONTENT | params)
    colony.submit("Tasks.Pause", task=mine(colony, 24, 18, side=8))
    colony.submit("Tasks.Force", task=mine(colony, 50, 18, side=8, who="Bram"))
    colony.submit("People.Move", who="Ada", to=(70, 46))
    colony.step(2)
    script = f"""{PAUSED}
        camera 48 32 0 80 90
        click person Ada
        point 30 100
        screenshot marks.png
        report
        interface on
        key U
        point column 22 16
        press left
        point column 27 28
        interface off
        screenshot dragging.png
        interface on
        release left
        key Escape
        interface off
        screenshot fewer.png
        """
    done = view(tmp_path, script, colony=colony)

    def columns(name, colour):
        mask = where(done.picture(name), colour)
        return {
            (x, y)
            for x in range(14, 70)
            for y in range(12, 36)
            if mask[pixel_of(done.reports[0], (x + 0.5, y + 0.5, GROUND))]
        }

    def square(xs):
        return {(x, y) for x in xs for y in range(18, 26)}

    assert columns("marks.png", MAGENTA) == square(range(24, 32))
    assert columns("marks.png", BLUE) == square(range(50, 58))
    assert columns("fewer.png", MAGENTA) == square(range(28, 32))
    changed = np.abs(done.picture("dragging.png") - done.picture("marks.png")).sum(axis=2) > 25
    across = [changed[pixel_of(done.reports[0], (x + 0.5, 27.5, GROUND))] for x in range(19, 31)]
    assert across == [22 <= x <= 27 for x in range(19, 31)]
    route = where(done.picture("marks.png"), CYAN)
    on_line = [around(route, pixel_of(done.reports[0], (x, 46.5, GROUND))).any() for x in range(90)]
    assert all(on_line[28:71])
    assert not any(on_line[10:19] + on_line[75:])
