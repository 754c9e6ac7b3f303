"""The camera, selection and possession, worked by script."""

import itertools
import json
import math

import numpy as np
import pytest
from flatland import AIR, GRANITE, colony_on, plain
from viewing import view

import thorp

GROUND = 20
WALL_Y = 30


def yard(*, heights=None, people=("Ada", "Bram")):
    """Level granite, unless `heights` says otherwise, with nobody wandering."""
    heights = np.full((96, 96), GROUND) if heights is None else heights
    ids = (np.arange(96) < heights[..., None]).astype(np.uint8)
    world = thorp.World.from_array(ids, ["Air", "Granite"])
    still = {"Taskmaster.WanderChance": 0, "Taskmaster.WhimChance": 0}
    still |= {"Taskmaster.IdleWhimChance": 0, "Taskmaster.WhimChanceBored": 0}
    colony = thorp.Colony(seed=1, world=world, people=list(people), params=still)
    for who, x in zip(people, (48, 60), strict=False):
        colony.submit("People.Place", who=who, at=(x, 48))
    return colony


def play(tmp_path, script, colony=None):
    return view(tmp_path, "interface off\n" + script, colony=colony or yard()).reports


def cameras(reports):
    return [report["camera"] for report in reports]


def moved(before, after):
    return np.subtract(after["anchor"], before["anchor"])[:2]


def test_panning_follows_the_view_and_the_zoom(tmp_path):
    stretch = "camera 48 48 {} 50 {}\nreport\nhold W 0.3\nwait 1\nreport\n"
    script = stretch.format(0, 20) + stretch.format(0, 80) + stretch.format(90, 20)
    seen = cameras(play(tmp_path, script + "hold W 20\nwait 1\nreport"))
    assert moved(*seen[0:2]) == pytest.approx((0, -20 * 0.3), abs=0.05)
    assert moved(*seen[2:4]) == pytest.approx((0, -80 * 0.3), abs=0.05)
    assert moved(*seen[4:6]) == pytest.approx((20 * 0.3, 0), abs=0.05)
    assert seen[6]["anchor"][0] == pytest.approx(96, abs=0.01)


def test_keys_wheel_and_drags_turn_and_zoom(tmp_path):
    script = """
        camera 48 48 0 50 60
        point 320 180
        wheel 2
        hold E 0.3
        wait 1
        report
        press middle
        point 360 140
        release middle
        wheel -100
        wait 2
        report
        wheel 100
        hold R 5
        wait 1
        report
    """
    keyed, dragged, nearest = cameras(play(tmp_path, script))
    assert (keyed["yaw"], keyed["distance"]) == pytest.approx((30, 60 / 1.15**2), abs=0.01)
    assert (dragged["yaw"], dragged["pitch"], dragged["distance"]) == pytest.approx(
        (40, 40, 240), abs=0.01
    )
    assert (nearest["pitch"], nearest["distance"]) == pytest.approx((88, 10), abs=0.01)


def test_the_ground_is_pulled_along_and_edges_scroll(tmp_path):
    script = """
        camera 48 48 30 50 60
        point 200 250
        report
        press left
        point 300 200
        point 420 120
        release left
        report
        camera 48 48 0 50 20
        point 639 180
        wait 0.5
        point 320 180
        wait 1
        report
    """
    before, after, scrolled = play(tmp_path, script)
    assert before["pointed"][2] == GROUND - 1
    assert after["pointed"] == before["pointed"]
    assert np.hypot(*moved(before["camera"], after["camera"])) > 10
    assert scrolled["camera"]["anchor"][:2] == pytest.approx((48 + 20 * 16 / 30, 48), abs=0.05)


def test_a_scripted_blend_heeds_no_input_and_then_gives_it_back(tmp_path):
    script = """
        camera 20 48 350 50 40
        camera 80 48 30 50 40 2
        hold S 0.5
        wait 0.47
        report
        wait 1.1
        report
        hold S 0.5
        report
    """
    halfway, there, after = cameras(play(tmp_path, script))
    assert (*halfway["anchor"][:2], halfway["yaw"]) == pytest.approx((50, 48, 10), abs=0.1)
    assert there["anchor"] == pytest.approx((80, 48, GROUND))
    assert moved(there, after)[1] > 5


def test_the_camera_never_goes_through_the_ground(tmp_path):
    blocks = np.random.default_rng(5).integers(8, 80, (8, 8))
    heights = np.kron(blocks, np.ones((12, 12), int))
    heights[36:72, 36:60] = GROUND
    lines = ["camera 48 48 0 6 12", "key-down Q"]
    for key, steps in zip("WASDWD", (0, -4, 6, -9, 3, 9), strict=True):
        lines += [f"key-down {key}", "point 320 180", f"wheel {steps}"]
        lines += ["wait 0.03", "report"] * 50 + [f"key-up {key}"]
    lines += ["key Tab", *(["key O", *["wait 0.03", "report"] * 25] * 2)]
    seen = cameras(play(tmp_path, "\n".join(lines), yard(heights=heights)))
    eyes = np.array([camera["eye"] for camera in seen])
    x, y = np.clip(eyes[:, :2], 0, 95).astype(int).T
    assert (eyes[:, 2] > heights[x, y] + 0.5).all()
    assert len(set(heights[x, y])) > 5
    assert max(camera["pitch"] for camera in seen) > 45


def eye_height():
    """Ada's, in voxels."""
    colony = yard()
    return 7 * 0.88 * min(colony.looks.height[1] / colony.rules["Appearance.UsualHeight"], 1)


def test_clicks_select_send_and_follow(tmp_path):
    script = """
        camera 54 48 0 50 70
        point person Bram
        report
        click person Ada
        right-click column 40 36
        key C
        wait 4
        report
        key O
        wait 1
        report
        key Escape
        wait 1
        click column 36 30
        report
    """
    hovering, followed, watching, cleared = play(tmp_path, script)
    assert (hovering["hovered"], hovering["selected"]) == (2, 0)
    assert followed["people"][0]["at"] == pytest.approx((40.5, 36.5, GROUND))
    assert followed["camera"]["anchor"] == pytest.approx((40.5, 36.5, GROUND), abs=0.01)
    eye = 40.5, 36.5, GROUND + eye_height()
    assert watching["camera"]["eye"] == pytest.approx(eye, abs=0.01)
    assert watching["camera"]["yaw"] == pytest.approx(math.degrees(math.atan2(-8, 12)), abs=3)
    assert (cleared["selected"], cleared["camera"]["mode"]) == (0, "anchored")


def test_people_move_evenly_between_ticks(tmp_path):
    colony = yard()
    colony.submit("People.Move", who="Ada", to=(48, 8))
    reports = play(tmp_path, "wait 0.5\n" + "wait 0.03\nreport\n" * 12, colony)
    steps = np.diff([report["people"][0]["at"][1] for report in reports])
    assert steps == pytest.approx(np.full(11, -12 / 30), abs=0.001)
    assert any(a["tick"] == b["tick"] for a, b in itertools.pairwise(reports))


def test_possession_walks_looks_and_jumps(tmp_path):
    heights = np.full((96, 96), GROUND)
    heights[:, :WALL_Y] += 2
    script = """
        key Space
        key Tab
        key V
        hold W 4
        report
        key-down W
        key Space
        wait 1
        key-up W
        look 643 0
        wheel 100
        wait 2
        report
        wheel -100
        press middle
        look 643 0
        hold W 0.5
        wait 1
        report
        release middle
        wait 2
        report
        key V
        key F5
    """
    seen = view(tmp_path, script, colony=yard(heights=heights))
    blocked, first_person, aside, behind = seen.reports
    assert blocked["speed"] == 1
    assert blocked["people"][0]["at"][2] == GROUND
    assert WALL_Y < blocked["people"][0]["at"][1] < WALL_Y + 2
    x, y, z = first_person["people"][0]["at"]
    assert (y < WALL_Y, z) == (True, pytest.approx(GROUND + 2))
    assert first_person["camera"]["eye"] == pytest.approx((x, y, z + eye_height()), abs=0.02)
    assert aside["people"][0]["at"][:2] == pytest.approx((x + 6, y), abs=0.7)
    assert (abs(aside["camera"]["yaw"]), behind["camera"]["yaw"]) == pytest.approx(
        (180, 90), abs=0.1
    )
    assert behind["camera"]["eye"][0] < behind["people"][0]["at"][0] - 12

    (replay,) = (seen.home / "saves").glob("*.replay")
    actions = thorp.replay(replay).actions.action.tolist()[2:]
    assert [name for name, _ in itertools.groupby(actions)] == [
        f"People.{verb}" for verb in ("Possess", "Steer", "Jump", "Steer", "Release")
    ]


def test_a_save_keeps_the_camera_outside_the_hash(tmp_path):
    colony = yard()
    script = "key Space\nkey Tab\nwait 1\ncamera 30 70 120 35 55\nkey PageDown\nreport\nkey F5"
    seen = view(tmp_path, script, colony=colony)
    (path,) = (seen.home / "saves").glob("*.thorp")
    saved = thorp.load(path)
    colony.step(saved.tick)
    assert saved.state_hash() == colony.state_hash()
    assert json.loads(saved.notes["viewer"])["yaw"] == pytest.approx(120)

    (left,), (reopened,) = seen.reports, view(tmp_path, "report", path).reports
    assert (reopened["cutaway"], reopened["selected"], reopened["speed"]) == (GROUND, 1, 0)
    assert reopened["camera"]["eye"] == pytest.approx(left["camera"]["eye"], abs=0.01)


@pytest.mark.parametrize(
    "note",
    ["", "[", '{"x": 1e300, "distance": -4, "cutaway": -9, "mode": "possessing", "subject": 2}'],
)
def test_a_faulty_camera_note_is_passed_over(tmp_path, note):
    colony = yard()
    colony.set_note("viewer", note)
    (camera,) = cameras(play(tmp_path, "report", colony))
    assert (camera["mode"], camera["anchor"][:2]) == ("anchored", [48.5, 48.5])


def test_a_large_colony_follows_the_focus_by_actions(tmp_path):
    colony = yard().fork(params={"Play.FocusAbove": 1})
    seen = view(
        tmp_path, "wait 0.1\ncamera 55 48 0 50 60\ncamera 5 90 0 50 60\nkey F5", colony=colony
    )
    (replay,) = (seen.home / "saves").glob("*.replay")
    actions = thorp.replay(replay).actions
    focuses = actions[actions.action == "Detail.SetFocus"].arguments.tolist()
    assert focuses == [{"column": [48, 48]}, {"column": [5, 90]}]


def test_the_cutaway_uncovers_whoever_the_camera_goes_to(tmp_path):
    ids = plain()
    ids[48:, :, :30] = GRANITE
    ids[56:80, 20:44, 4:14] = AIR
    colony = colony_on(ids, at={"Ada": (68, 32, 4), "Bram": (20, 32)})
    script = """
        key Tab
        report
        key Home
        key C
        report
        key V
        report
        key V
        report
        key Tab
        report
    """
    cuts = [report["cutaway"] for report in view(tmp_path, script, colony=colony).reports]
    assert cuts == [4 + 7, 4 + 7, 256, 4 + 7, 256]
