"""A whole game in a real window, on a virtual display."""

import os
import subprocess
import time

import pytest
from viewing import VIEWER, view

import thorp

GAME = """
    click "New game"
    click Width
    key Ctrl+A
    type 96
    click Length
    key Ctrl+A
    type 96
    click "Seed number"
    key Ctrl+A
    type 1
    click Start
    key Space
    camera 48 48 0 80 60
    click person 1
    point column 48 60
    screenshot before.png
    report
    key Return
    type dig 9 by 9 here 4 down then go to 48 36
    key Return
    key 4
    until "Task 2 done" 120
    key Space
    resize 1024 576
    resize 854 480
    click "Close Tasks"
    point column 48 60
    screenshot after.png
    report
    click Menu
    click Save
    click Name
    key Ctrl+A
    type Première fosse
    key Return
    until Saved
    quit
"""


@pytest.fixture(scope="module")
def display():
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1024x576x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as announcement:
            number = announcement.readline().strip()
        drivers = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        yield os.environ | drivers | {"DISPLAY": f":{number}"}
        server.terminate()


def test_a_played_game_replays_headless_to_the_same_hash(tmp_path, display):
    seen = view(tmp_path, GAME, window="854x480", env=display)
    before, after = seen.reports
    assert before["selected"] == 1
    assert after["pointed"] == [48, 60, before["pointed"][2] - 4]

    pit = (slice(355, 385), slice(405, 450))
    greenness = [
        (picture[pit][..., 1] - picture[pit][..., 0]).mean()
        for picture in map(seen.picture, ("before.png", "after.png"))
    ]
    assert greenness[0] > 0 > greenness[1]

    replayed = thorp.replay(seen.home / "saves" / "Première fosse.replay")
    assert replayed.state_hash() == after["hash"] == seen.saved("Première fosse").state_hash()
    assert replayed.actions.action.tolist() == ["Orders.Give"]
    assert replayed.start_world.surface()[48, 60] - replayed.world.surface()[48, 60] == 4
    assert len(list((seen.home / "saves").iterdir())) == 2


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_the_displays_own_keys_reach_it_and_a_signal_keeps_the_game(tmp_path, display):
    thorp.Colony(seed=1, size=96, people=["Zoe"]).save(tmp_path / "start.thorp")
    (tmp_path / "ready.txt").write_text("report")
    command = [VIEWER, "start.thorp", "--home", ".", "--window", "320x180", "--script", "ready.txt"]
    with subprocess.Popen(command, cwd=tmp_path, env=display, stdout=subprocess.PIPE) as viewer:
        try:
            assert viewer.stdout.readline()
            keys = "search --name Thorp windowfocus --sync key --window 0 Tab v space v F5"
            subprocess.run(["xdotool", *keys.split()], env=display, check=True, timeout=120)
            wait_for(lambda: list(tmp_path.glob("saves/*.replay")))
            time.sleep(0.5)
        finally:
            viewer.terminate()
    assert viewer.returncode == 0
    (quick,) = tmp_path.glob("saves/Quicksave*.thorp")
    (kept,) = tmp_path.glob("saves/Autosave*.thorp")
    assert thorp.load(quick).actions.action.iloc[0] == "People.Possess"
    assert thorp.load(kept).tick > thorp.load(quick).tick


def test_without_a_display_it_says_so(tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    bare.pop("XDG_RUNTIME_DIR", None)
    seen = view(tmp_path, "report", env=bare, fails=True)
    assert seen.errors.startswith("Error: there is no display")


@pytest.mark.parametrize("driver", ["dummy", "none-such"])
def test_sound_goes_to_a_device_or_quietly_nowhere(tmp_path, display, driver):
    env = display | {"SDL_AUDIODRIVER": driver}
    seen = view(tmp_path, "wait 0.1\nreport\nquit", window="64x64", env=env)
    assert seen.reports[0].get("sound", {}).get("device", False) == (driver == "dummy")
    assert seen.errors == ""
