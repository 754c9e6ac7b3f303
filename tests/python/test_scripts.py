"""Scripts of timed orders."""

import pytest
from flatland import colony_on, row_of

import thorp
from thorp import Script
from thorp.colony.script import Playback

SCRIPT = """\
# The morning's work
Ada, go to 40 32
at 10s: Ada, go to 60 32   # and back again
wait until done
wait 2s
Ada, go to 20 20
"""


@pytest.mark.parametrize(
    ("time", "tick"),
    [
        ("90s", 1800),
        ("1.5 Seconds", 30),
        ("2 min", 2400),
        ("5m 30s", 6600),
        ("5m30s", 6600),
        ("day 2", 60_000),
        ("Day 1, 10s", 30_200),
        ("0.5 days", 15_000),
        ("tick 7", 7),
    ],
)
def test_times_are_read_in_any_unit(time, tick):
    at, order = Script(f"AT {time} : Ada: sleep").cues
    assert (at.ticks, order.text) == (tick, "Ada: sleep")
    assert Script(f"wait {time}").cues[0].ticks == tick


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("at 90: Ada, sleep", "'90' is not a time"),
        ("at noon: Ada, sleep", "'noon' is not a time"),
        ("at -5s: Ada, sleep", "'-5s' is not a time"),
        ("at 1,5s: Ada, sleep", "'1,5s' is not a time"),
        ("at 1:30: Ada, sleep", "'1:30' is not a time"),
        ("at 90s Ada: sleep", "'90s Ada' is not a time"),
        ("at 90s Ada, sleep", "a colon after it"),
        ("wait until dawn", "or 'wait until done'"),
        ("at 59s: Ada, sleep", "59s comes before 60s"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(line, reason):
    with pytest.raises(thorp.OrderError, match=f"the script, line 3: .*{reason}"):
        Script(["wait 1m", "", line])


def test_a_script_does_what_the_same_calls_would():
    by_hand = colony_on()
    by_hand.order("Ada, go to 40 32")
    by_hand.run(seconds=10).order("Ada, go to 60 32")
    by_hand.run_until_done()
    by_hand.run(seconds=2).order("Ada, go to 20 20")
    by_hand.run_until_done()

    heard = []
    played = Script(SCRIPT).play(colony_on(), heard.append)
    assert played.state_hash() == by_hand.state_hash()
    assert row_of(played, "Ada")[["x", "y"]].tolist() == [20, 20]
    assert heard == played.order_log.read_as.tolist()


@pytest.mark.parametrize("stride", [1, 7, 200])
def test_playing_in_pieces_changes_nothing(stride):
    whole, pieces = Script(SCRIPT).play(colony_on()), colony_on()
    playback = Playback(Script(SCRIPT).cues, pieces)
    for tick in [*range(0, whole.tick, stride), whole.tick]:
        playback.run_to(tick)
    assert pieces.state_hash() == whole.state_hash()


def test_a_file_may_come_from_any_editor_but_must_be_utf8(tmp_path):
    path = tmp_path / "orders.txt"
    path.write_bytes(SCRIPT.replace("\n", "\r\n").encode("utf-8-sig"))
    assert Script.from_file(path).cues == Script(SCRIPT, str(path)).cues
    path.write_bytes(SCRIPT.encode("utf-16"))
    with pytest.raises(thorp.OrderError, match="save it as UTF-8"):
        Script.from_file(path)
    path.write_text("# nothing yet\n")
    with pytest.raises(thorp.OrderError, match="holds no order"):
        Script.from_file(path)


def test_a_refused_order_is_named_by_its_line():
    with pytest.raises(thorp.OrderError, match=r"line 2: .*juggle"):
        Script(["wait 1s", "Ada, juggle"]).play(colony_on())


def test_a_time_that_had_passed_before_the_script_began_is_refused():
    colony = colony_on().run(seconds=20)
    with pytest.raises(thorp.OrderError, match="line 3: the colony is already at 20s"):
        Script(SCRIPT).play(colony)
    assert colony.order_log.empty


def test_a_wait_that_runs_out_warns_and_goes_on():
    with pytest.warns(thorp.ThorpWarning, match="line 2: the work was not done within 1s"):
        colony = Script(["Ada, go to 80 32", "wait until done, at most 1s"]).play(colony_on())
    assert colony.tick == 20
