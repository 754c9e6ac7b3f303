"""`thorp view` and `Colony.render`."""

import json
import subprocess

import numpy as np
import pytest
from PIL import Image

import thorp
from thorp import _viewer
from thorp.colony import viewing

QUICK = {"size": (240, 160), "quality": "low"}


@pytest.fixture(scope="module")
def colony():
    return thorp.Colony(seed=3, size=64, people=["Ada", "Bram"], threads=1)


def test_a_picture_is_from_the_kept_camera_or_the_one_asked_for(colony, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    before = colony.state_hash()
    asked = colony.render(at=(20, 30), yaw=90, pitch=60, distance=30, **QUICK)
    assert (asked.size, asked.mode) == ((240, 160), "RGB")
    assert (colony.state_hash(), dict(colony.notes)) == (before, {})
    assert list(tmp_path.iterdir()) == []

    twin = colony.fork()
    camera = {"x": 20.5, "y": 30.5, "yaw": 90, "pitch": 60, "distance": 30}
    twin.set_note("viewer", json.dumps(camera))
    assert twin.render(**QUICK) == asked
    assert np.not_equal(twin.render(yaw=270, **QUICK), asked).mean() > 0.3


def test_the_camera_finds_a_person_or_frames_them_all(colony):
    apart = colony.fork()
    apart.submit("People.Place", who="Ada", at=(10, 12))
    apart.submit("People.Place", who="Bram", at=(50, 42))
    places = apart.people[["x", "y"]].to_numpy() + 0.5

    on_bram = viewing.camera_note(apart, "bram", "Ada", None, pitch=None, distance=None)
    assert on_bram == {"x": places[1, 0], "y": places[1, 1], "selected": 1}

    note = viewing.camera_note(apart, None, None, None, pitch=None, distance=None)
    reach = np.hypot(*(places - (note["x"], note["y"])).T).max()
    half_seen = note["distance"] * np.tan(np.radians(apart.rules["Camera.FieldOfView"] / 2))
    assert reach < half_seen < 2 * reach


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"at": "Zed"}, "at is 'Zed', which fits no people"),
        ({"at": (64, 3)}, "which is 64 by 64"),
        ({"selected": 9}, "selected is 9"),
        ({"pitch": -5}, "pitch is -5; give 6 to 88"),
        ({"yaw": float("nan")}, "yaw is nan"),
        ({"size": 300}, "give a width and a height"),
        ({"size": (5, 5)}, "size is"),
        ({"quality": "best"}, "choose from low, medium, high"),
    ],
)
def test_a_bad_argument_is_named(colony, arguments, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        colony.render(**arguments)


def test_the_command_passes_on_its_options_and_its_rules(command, tmp_path):
    (tmp_path / "save.txt").write_text("key F5")
    new_game = "--seed", "-1", "--size", "64x72", "--set", "Play.Colonists=2"
    picture = "--screenshot", "-a b.png", "--window", "240x160", "--quality", "low"
    script = "--script", "save.txt", "--headless", "--home", "home"
    assert command("view", *new_game, *picture, *script).status == 0
    assert Image.open(tmp_path / "-a b.png").size == (240, 160)
    game = thorp.load(next(tmp_path.glob("home/saves/*.thorp")))
    assert (game.seed, game.world.shape[:2], len(game.people)) == (2**64 - 1, (64, 72), 2)

    assert command("view", "absent.thorp", *picture, "--home", "home").status == 2


def test_missing_packages_are_named(colony, command, tmp_path, monkeypatch):
    (tmp_path / "needs.txt").write_text("libsdl2-dev libstb-dev")
    monkeypatch.setattr(_viewer, "_NEEDS", tmp_path / "needs.txt")
    ending = command("view")
    assert ending.status == 2
    assert "apt install libsdl2-dev libstb-dev\n" in ending.err
    with pytest.raises(thorp.ViewerError, match="apt install libsdl2-dev libstb-dev"):
        colony.render()


def test_a_library_that_has_gone_since_the_build_is_named(command, tmp_path, monkeypatch):
    (tmp_path / "empty.c").write_text("int main(void) { return 0; }")
    subprocess.run(["cc", "-shared", "empty.c", "-o", "libgone.so"], check=True)
    subprocess.run(["cc", "empty.c", "-L.", "-Wl,--no-as-needed", "-lgone"], check=True)
    (tmp_path / "libgone.so").unlink()
    monkeypatch.setattr(_viewer, "_PROGRAM", tmp_path / "a.out")
    ending = command("view")
    assert ending.status == 2
    assert "needs libgone.so" in ending.err
    assert "apt install libsdl2-2.0-0 libepoxy0 libstb0" in ending.err
