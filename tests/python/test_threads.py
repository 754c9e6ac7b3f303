"""Simulations among threads, forked processes and signals."""

import contextlib
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import thorp

pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")

CROWD = 2500  # enough for a step to use the pool
FOR_EVER = 2**62


def interrupted_run(run, sim, meanwhile=lambda: None):
    """Runs until another thread has seen a day pass, done `meanwhile` and pressed Ctrl-C."""

    def watch():
        while sim.day == 0:
            pass
        try:
            meanwhile()
        finally:
            os.kill(os.getpid(), signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ThreadPoolExecutor(1) as executor:
        watcher = executor.submit(watch)
        with pytest.raises(KeyboardInterrupt):
            run(sim, FOR_EVER)
    signal.signal(signal.SIGINT, before)
    watcher.result()


def hash_in_a_child(work):
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            signal.alarm(60)
            os.write(writer, work().state_hash().encode())
        finally:
            os._exit(0)
    os.close(writer)
    os.waitpid(child, 0)
    with os.fdopen(reader) as answer:
        return answer.read()


@pytest.mark.parametrize("run", [thorp.Society.step, thorp.Society.run])
def test_ctrl_c_stops_between_two_steps(run):
    sim = thorp.Society(people=CROWD, threads=2)
    interrupted_run(run, sim)
    assert len(sim.metrics) == sim.day
    unbroken = thorp.Society(people=CROWD).run(days=sim.day + 1)
    assert sim.run(days=1).state_hash() == unbroken.state_hash()


def test_a_step_releases_the_gil():
    # One step never looks up from its work, so only a released GIL shows it as busy.
    sim = thorp.Society(people=CROWD, threads=1)
    seen_busy = threading.Event()

    def step_until_seen():
        while not seen_busy.is_set() and sim.day < 2000:
            with contextlib.suppress(thorp.BusyError):
                sim.step()

    with ThreadPoolExecutor(1) as executor:
        stepping = executor.submit(step_until_seen)
        while not stepping.done():
            try:
                sim.generation("people")
            except thorp.BusyError:
                seen_busy.set()
    assert seen_busy.is_set()


def test_a_second_caller_is_refused_at_once():
    sim = thorp.Society(people=CROWD)

    def meddle():
        for call in (sim.step, sim.fork, sim.state_hash, lambda: sim.submit("People.Join")):
            with pytest.raises(thorp.BusyError, match="in use"):
                call()
        assert "Society" in repr(sim)

    interrupted_run(thorp.Society.step, sim, meddle)
    assert sim.actions.empty


def test_threads_that_fight_over_one_simulation_leave_it_replayable(replay):
    sim = thorp.Society(people=30)
    start = sim.fork()
    chores = [sim.step, lambda: sim.submit("People.Join"), sim.opinions, lambda: sim.people]

    def insist(chore):
        done = 0
        while done < 25:
            with contextlib.suppress(thorp.BusyError):
                chore()
                done += 1

    with ThreadPoolExecutor(len(chores)) as executor:
        list(executor.map(insist, chores))
    assert (sim.day, len(sim.people)) == (25, 55)
    assert replay(start, sim).state_hash() == sim.state_hash()


@pytest.mark.parametrize("name", ["people", "stances"])
def test_a_reading_never_mixes_two_states(name):
    class Interrupted(thorp.Society):
        def _table(self, table):
            columns = super()._table(table)
            self.submit("People.Join")  # as another thread might, between two calls
            return columns

    with pytest.raises(thorp.BusyError, match="read it again"):
        getattr(Interrupted(), name)


def test_simulations_side_by_side_share_a_pool():
    def run(threads):
        return thorp.Society(people=CROWD, threads=threads).run(days=5).state_hash()

    with ThreadPoolExecutor(3) as executor:
        assert set(executor.map(run, [3] * 6)) == {run(1)}


def test_a_forked_process_carries_on_after_the_pool_has_started():
    sim = thorp.Society(people=CROWD, threads=3).run(days=2)
    assert hash_in_a_child(lambda: sim.run(days=2)) == sim.run(days=2).state_hash()


def test_a_process_forked_in_the_middle_of_a_step_can_use_the_pool():
    def run():
        return thorp.Society(people=CROWD, threads=3).run(days=2)

    hashes = []
    busy = thorp.Society(people=CROWD, threads=3)
    interrupted_run(thorp.Society.step, busy, lambda: hashes.append(hash_in_a_child(run)))
    assert hashes == [run().state_hash()]
