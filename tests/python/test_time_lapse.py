"""Films of a colony."""

import base64
import re

import numpy as np
import pytest
from flatland import colony_on, mine, plain, send
from PIL import Image, ImageSequence

import thorp

pytestmark = pytest.mark.filterwarnings("error")


def changed_columns(film, first, second):
    """Where two frames differ below the title."""
    moved = (film.frames[first] != film.frames[second])[40:]
    return np.flatnonzero(moved.any(axis=(0, 2)))


@pytest.fixture(scope="module")
def walker():
    colony = colony_on(plain((256, 64)), at={"Ada": (10, 32)})
    send(colony, "Ada", (240, 32))
    return colony


@pytest.fixture(scope="module")
def film(walker):
    before = walker.state_hash()
    film = walker.time_lapse(frames=5, fps=5)
    assert walker.state_hash() == before
    return film


def test_by_default_it_lasts_until_the_work_is_done(walker, film):
    twin = walker.fork()
    assert twin.run_until_done()
    assert film.ticks == [twin.tick * frame // 4 for frame in range(5)]


def test_the_frame_holds_still_and_holds_the_whole_walk(film):
    changed = changed_columns(film, 0, -1)
    gap = np.diff(changed).argmax()
    assert changed[gap + 1] - changed[gap] > 500  # she left one end, and is at the other
    assert len(changed) < 120


def test_a_hole_appears_and_nothing_else_moves():
    colony = colony_on(at={"Ada": (20, 32)})
    mine(colony, 22, 31)
    assert 20 < np.ptp(changed_columns(colony.time_lapse(frames=2), 0, 1)) < 150


def test_the_gif_holds_the_frames_and_is_what_a_notebook_shows(film, tmp_path):
    film.save(tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as gif:
        assert gif.info["loop"] == 0
        saved = [
            (np.array(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(gif)
        ]
    assert [pause for _, pause in saved] == [200, 200, 200, 200, 1200]
    errors = np.abs(np.array([pixels for pixels, _ in saved], np.int16) - film.frames)
    assert errors.mean() < 5
    assert errors.max() < 64
    (embedded,) = re.findall(r"data:image/gif;base64,(.*?)\"", film._repr_html_())
    assert base64.b64decode(embedded) == (tmp_path / "walk.gif").read_bytes()


def test_hooks_run_once_for_each_day_that_is_filmed():
    colony, days = colony_on(), []
    colony.hooks = lambda fork: days.append(fork.day)
    mine(colony.run(seconds=1499, progress=False), 22, 31)
    colony.time_lapse(frames=2)
    assert days == [1]


def test_an_empty_colony_gives_at_most_a_frame_a_tick():
    assert colony_on(at={}).run(seconds=1).time_lapse(seconds=0.1).ticks == [20, 21, 22]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"frames": 1}, "frames is 1; give from 2"),
        ({"fps": 0}, "fps is 0"),
        ({"days": 1, "seconds": 1}, "either days= or seconds="),
        ({"seconds": 0}, "at least one tick"),
        ({"days": -1}, "days is -1"),
    ],
)
def test_bad_arguments_are_refused(walker, options, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        walker.time_lapse(**options)


def test_bad_paths_are_refused(film, tmp_path):
    with pytest.raises(thorp.ArgumentError, match=r"ends in \.gif"):
        film.save(tmp_path / "walk.mp4")
    with pytest.raises(thorp.SaveError, match="No such file"):
        film.save(tmp_path / "missing/walk.gif")
