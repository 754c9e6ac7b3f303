"""The texts that a host keeps with a simulation."""

import copy
import pickle

import pytest
from flatland import colony_on

import thorp

NOTES = {"camera": '{"x": 1}', "Camera": "", "日記": "%s\nZoë"}


def noted(sim):
    for name, text in NOTES.items():
        sim.set_note(name, text)
    return sim


@pytest.mark.parametrize("make", [thorp.Society, colony_on])
def test_notes_go_with_every_copy_and_are_not_state(make):
    sim, plain = noted(make()), make()
    assert (sim.state_hash(), len(sim.actions)) == (plain.state_hash(), len(plain.actions))
    assert thorp.diff(sim, plain).empty
    for twin in (sim.fork(), sim.fork(seed=2), copy.deepcopy(sim), pickle.loads(pickle.dumps(sim))):
        assert list(twin.notes.items()) == list(NOTES.items())
        twin.set_note("camera", "moved")
        twin.set_note("Camera", None)
        twin.set_note("never set", None)
        assert twin.notes == {"camera": "moved", "日記": NOTES["日記"]}
    assert sim.notes == NOTES
    with pytest.raises(TypeError):
        sim.notes["camera"] = "moved"


def test_a_replay_has_the_notes_of_when_it_was_saved(tmp_path):
    colony = colony_on()
    colony.set_note("gone", "by then")
    colony = colony.fork(seed=2).run(seconds=1)
    colony.set_note("gone", None)
    noted(colony).save_replay(tmp_path / "replay")
    replay = thorp.Replay(tmp_path / "replay")
    assert [replay.seek(tick).colony().notes for tick in (20, 0)] == [NOTES, NOTES]


def test_notes_have_limits():
    sim = thorp.Society(people=0)
    for number in range(256):
        sim.set_note(str(number), "")
    sim.set_note("7", "x" * 2**20)
    before = sim.notes
    for name, text, error, message in [
        ("more", "", thorp.LimitError, "limit of 256"),
        ("7", "x" * (2**20 + 1), thorp.LimitError, "text of the note '7' has 1048577 bytes"),
        ("x" * 257, "", thorp.LimitError, "has 257 bytes"),
        ("", "", thorp.ArgumentError, "name is empty"),
        ("7", "\ud800", thorp.ArgumentError, "not UTF-8"),
        ("7", 5, thorp.ArgumentError, "text is 5; give text"),
    ]:
        with pytest.raises(error, match=message):
            sim.set_note(name, text)
    assert sim.notes == before == pickle.loads(pickle.dumps(sim)).notes
