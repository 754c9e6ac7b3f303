"""An exception in an extension reaches the caller, and leaves the simulation whole."""

import pickle
import traceback

import pytest
from flatland import colony_on

import thorp
from thorp.extensions import Table, action, every, on, replaces, verb


class Flaky(thorp.Extension):
    """It raises what a test has put in `faults`, which a pure extension would not have."""

    counts = Table(per_person=True, calls=int)
    log = Table(tick=int, text=str)

    def __init__(self):
        self.faults = {}

    def work(self, sim):
        self.counts.calls += 1
        self.log.append(tick=sim.tick, text="new")
        self.log.set(0, text=f"changed at {sim.tick}")
        if len(self.log) > 3:
            self.log.remove([1, 2])
        self.fail("early")
        sim.submit("Items.Spawn", item="WoodLog", count=1, column=(30, 30))
        if "late" in self.faults:
            sim.submit("People.Leave", who="Ada")
            sim.submit("People.Join", name="Cleo")
            self.counts.calls += 100
        self.fail("late")

    def fail(self, when):
        if when in self.faults:
            raise self.faults.pop(when)

    @every(seconds=1)
    @on("zone changed")
    @action("Flaky.Work")
    def listen(self, sim):
        self.work(sim)

    @verb
    def toil(self, sim, who):
        self.work(sim)


CAUSES = {
    "step": lambda colony: colony.step(20),
    "event": lambda colony: colony.submit("Zones.Stockpile", min=(40, 40), max=(42, 42)),
    "action": lambda colony: colony.submit("Flaky.Work"),
    "verb": lambda colony: colony.order("toil"),
}


@pytest.fixture
def colony():
    return colony_on(at={"Ada": (20, 32), "Bram": (26, 32)}, extensions=Flaky()).run(seconds=3)


def logs_made(colony):
    return colony.ledger.query("item == 'WoodLog'").change.sum()


def assert_goes_on_and_replays(colony, tmp_path):
    twin = pickle.loads(pickle.dumps(colony))
    assert twin.run(seconds=6).state_hash() == colony.run(seconds=6).state_hash()
    colony.save_replay(tmp_path / "run.thorp")
    played = thorp.replay(tmp_path / "run.thorp", extensions=Flaky())
    assert played.state_hash() == colony.state_hash()
    assert played.actions.equals(colony.actions)


@pytest.mark.parametrize("cause", CAUSES)
@pytest.mark.parametrize("when", ["early", "late"])
def test_writes_are_undone_actions_stand_and_the_run_replays(colony, cause, when, tmp_path):
    before, log = colony.state_hash(), colony.table("flaky.log")
    fault = colony.extensions[0].faults[when] = KeyError("oops")
    with pytest.raises(KeyError) as caught:
        CAUSES[cause](colony)
    assert caught.value is fault
    assert [frame.name for frame in traceback.extract_tb(fault.__traceback__)][-2:] == [
        "work",
        "fail",
    ]
    assert "the extension 'flaky' failed in its" in fault.__notes__[0]

    assert colony.table("flaky.log").equals(log)
    assert colony.table("flaky.counts").calls.tolist() == ([3, 3] if when == "early" else [3, 0])
    assert logs_made(colony) == (3 if when == "early" else 4)
    assert colony.tick == (80 if cause == "step" else 60)
    assert len(colony.zones) == (cause == "event")
    assert (colony.state_hash() == before) == (when == "early" and cause in ("action", "verb"))
    assert_goes_on_and_replays(colony, tmp_path)


def test_ctrl_c_in_a_listener_loses_nothing(colony):
    twin = colony.fork().run(seconds=1)
    colony.extensions[0].faults["early"] = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        colony.step(100)
    assert colony.state_hash() == twin.state_hash()


def test_a_refusal_after_acting_is_a_failure(colony, tmp_path):
    colony.extensions[0].faults["late"] = thorp.ActionError("no")
    with pytest.raises(thorp.CallbackError, match="too late to refuse: no"):
        colony.submit("Flaky.Work")
    assert_goes_on_and_replays(colony, tmp_path)


def test_the_first_failure_is_raised_and_the_other_listeners_still_hear(replay):
    class Three(thorp.Extension):
        heard = Table(rows=1, days=int, tries=int)

        @on("day")
        def first(self, sim):
            raise ZeroDivisionError

        @on("day")
        def second(self, sim):
            self.heard.days += 1
            with pytest.raises(IndexError):
                sim.submit("Three.Fail")

        @action
        @on("day")
        def fail(self, sim):
            self.heard.tries += 1
            raise IndexError

    sim = thorp.Society(people=5, extensions=Three())
    start = sim.fork()
    with pytest.raises(ZeroDivisionError):
        sim.run(days=9)
    assert sim.day == 1
    assert sim.table("three.heard").to_numpy().tolist() == [[1, 0]]
    assert replay(start, sim).state_hash() == sim.state_hash()


def test_a_failure_at_the_start_makes_no_simulation():
    class Stillborn(thorp.Extension):
        @on("start")
        def begin(self, sim):
            raise LookupError

    with pytest.raises(LookupError, match="No simulation was made"):
        thorp.Society(extensions=Stillborn())


def test_endless_calls_are_cut_short():
    class Loops(thorp.Extension):
        @replaces("People.Leave")
        def again(self, sim, original, who):
            sim.submit("People.Leave", who=who)

        @on("joined")
        def bring_a_friend(self, sim):
            sim.submit("People.Join")

    sim = thorp.Society(people=1, extensions=Loops())
    with pytest.raises(thorp.LimitError, match="must call the original"):
        sim.submit("People.Leave", who=1)
    with pytest.raises(thorp.CallbackError, match="caused events for each other 16 times"):
        sim.submit("People.Join")
    assert len(sim.run(days=1).people) == 18


def test_a_call_may_fork_but_not_step_or_save_a_replay(tmp_path):
    class Seer(thorp.Extension):
        visions = Table(tick=int)

        @action
        def foresee(self, sim):
            for call in (sim.step, lambda: sim.save_replay(tmp_path / "never.thorp")):
                with pytest.raises(thorp.BusyError):
                    call()
            self.visions.append(tick=sim.fork().run(seconds=1).tick)

    colony = colony_on(extensions=Seer())
    colony.submit("Seer.Foresee")
    assert colony.table("seer.visions").tick.tolist() == [20]
