"""`thorp run`, `thorp replay` and the picture of a colony."""

import ctypes
import importlib
from pathlib import Path

import pytest
from flatland import colony_on, mine, plain, send
from matplotlib.figure import Figure

import thorp

ORDERS = "Ada, dig 5 by 5\nat 30s: Bram, go to 50 50\n"
SMALL = ("--size", "96", "--seed", "2")


@pytest.fixture
def no_picture(monkeypatch):
    monkeypatch.setattr(importlib.import_module("thorp.cli.run"), "write_picture", lambda *_: None)


def test_a_script_is_played_saved_drawn_and_replayed(command):
    Path("pit.txt").write_text(ORDERS)
    ending = command("run", "pit.txt", *SMALL, "--save", "save", "--replay", "replay")
    expected = thorp.Script(ORDERS).play(thorp.Colony(2, 96, ["Ada", "Bram", "Cass"]))
    assert ending.status == 0
    assert "[30s] Read as: Bram: walk to 50 50" in ending.out
    assert f"jobs done: {expected.people.jobs_done.sum()}," in ending.out
    assert thorp.load("save").state_hash() == expected.state_hash()
    assert Path("results/run-pit/colony.png").read_bytes().startswith(b"\x89PNG")

    ending = command("replay", "replay", "--tick", "50", "--save", "early")
    assert (ending.status, thorp.load("early").tick) == (0, 50)
    assert expected.state_hash() in command("replay", "replay").out
    assert "world.voxels" in command("diff", "early", "save", "--limit", "9999").out


@pytest.mark.usefixtures("no_picture")
def test_piped_lines_are_answered_one_by_one(command):
    typed = "Jo, juggle\nJo, dig 5 by 5\nwait 2s\nstatus\nexplain jo\nquit\nwait\n"
    ending = command("run", *SMALL, "--people", "Jo, Al", "--save", "save", typed=typed)
    assert ending.status == 1
    for words in ("Refused: ", "Read as: Jo: mine 5 by 5", "[2s] Tasks left: 1", "chosen"):
        assert words in ending.out
    assert thorp.load("save").tick == 40

    arguments = ["--load", "save", "--set", "Social.HarmonyBias=0.5", "--save", "later"]
    assert command("run", *arguments, typed="Al, go to 50 50").status == 0
    later = thorp.load("later")
    assert later.tasks.empty
    assert later.rules["Social.HarmonyBias"] == 0.5


@pytest.mark.usefixtures("no_picture")
def test_a_saved_world_is_settled(command):
    world = colony_on().world
    world.save("world")
    assert command("run", "--load", "world", "--people", "5", "--save", "save").status == 0
    colony = thorp.load("save")
    assert (len(colony.people), colony.world.state_hash()) == (5, world.state_hash())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "gone.txt"], "gone.txt: No such file"),
        (["run", "bad.txt"], "bad.txt, line 2: 'noon' is not a time"),
        (["run", "--people", "Jo,jo", *SMALL], "two people are called"),
        (["run", "--save", "gone/save"], "there is no folder gone"),
        (["run", "--every-tick"], "without --replay"),
        (["run", "--load", "colony", "--size", "64"], "--size would do nothing"),
        (["run", "--load", "society"], "holds a society"),
        (["replay", "colony"], "not a replay"),
    ],
)
def test_bad_input_gets_one_message_before_anything_runs(command, arguments, words):
    Path("bad.txt").write_text("Ada, sleep\nat noon: Ada, eat\n")
    colony_on().save("colony")
    thorp.Society(people=2).save("society")
    status, out, err = command(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_replay_that_differs_says_where(command):
    colony = colony_on().run(seconds=6)
    ctypes.c_double.from_address(colony.view("today", "distance_walked").ctypes.data).value += 1
    colony.run(seconds=20).save_replay("replay")
    with pytest.raises(thorp.ReplayError, match="at tick 200, in today;"):
        thorp.replay("replay")
    ending = command("replay", "replay")
    assert ending.status == 1
    assert "at tick 200, in today;" in ending.out


def plotted(colony, **options):
    axes = Figure().add_subplot()
    assert colony.plot(ax=axes, **options) is axes.figure
    return axes, [text.get_text() for text in axes.get_legend().get_texts()]


def test_the_picture_is_framed_on_the_people_and_their_work():
    colony = colony_on(plain((400, 300)), at={"Ada": (200, 100), "$Bram$": (210, 100)})
    mine(colony, 190, 120)
    colony.run_until_done()
    colony.submit("Tasks.Pause", task=mine(colony, 230, 90))
    send(colony, "Ada", (280, 140))
    axes, legend = plotted(colony.run(seconds=1))
    (left, right), (far, near) = axes.get_xlim(), axes.get_ylim()
    assert 150 < left < 190 < 280 < right < 320
    assert 50 < near < 90 < 140 < far < 190
    assert {"dug", "to be dug", "route", "walking (1)"} <= set(legend)
    named = {text.get_text(): text.xy for text in axes.texts}
    assert named == {name: (x, y) for name, x, y in colony.people[["name", "x", "y"]].to_numpy()}
    dug, designated, _ = (lines.get_segments() for lines in axes.collections)
    assert len(dug) == len(designated) == 12
    assert min(tuple(edge[0]) for edge in dug) == (189.5, 119.5)


def test_a_crowd_is_counted_and_not_named():
    axes, legend = plotted(thorp.Colony(world=colony_on().world, people=40), whole=True)
    assert (legend, len(axes.texts), axes.get_xlim()) == (["idling (40)"], 0, (-0.5, 95.5))


def test_an_empty_colony_has_a_picture_too():
    axes = Figure().add_subplot()
    colony_on(at={}).plot(ax=axes)
    assert axes.get_xlim() == (-0.5, 95.5)
