"""Deals runs out to workers in jobs, shows progress and takes the answers as they come."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Future,
    wait,
)
from contextlib import closing, suppress
from typing import Any, TypeVar

from thorp._progress import Progress
from thorp.study.branching import families
from thorp.study.checks import StudyError
from thorp.study.jobs import Abandoned, Done, Failure, Task
from thorp.study.runs import OnDays, Run
from thorp.study.workers import Workers, hire

T = TypeVar("T")

# Given answers or Failures, by the runs' places in the list.
Keep = Callable[[dict[int, Any]], None]

# A job is long enough that sending and storing it cost little, and its answers are a few megabytes.
_JOB_SECONDS = 0.5
_MOST_DAYS_IN_A_JOB = 20_000
_MOST_RUNS_IN_A_JOB = 500
_JOBS_A_WORKER = 2  # One under way and one at hand.
_SECONDS_BETWEEN_HEADCOUNTS = 2  # A cluster may grow.
_DEATHS_TO_FAIL = 2  # Of workers that had nothing else to do.


class WorkersLostError(StudyError):
    """The executor broke or was shut down, and Thorp cannot start it again."""


class _DayCounter:
    """Adds up all threads' progress. Once closed, it ends any run that reports to it."""

    def __init__(self, total: int, shown: bool) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self._done = 0
        self._shown = shown
        self._bar = Progress(total)

    def advance(self, days: int) -> None:
        with self._lock:
            if self._closed:
                raise Abandoned
            self._done += days
            if self._shown:
                self._bar(self._done)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._bar.close()


class Dealer:
    """Keeps a few jobs in flight for each worker, until every run has an answer or has failed."""

    def __init__(self, task: Task, runs: Sequence[Run], workers: Workers, keep: Keep) -> None:
        self._task = task
        self._runs = runs
        self._workers = workers
        self._keep = keep
        self._waiting: deque[int] = deque()
        self._flying: dict[Future[Done], list[int]] = {}
        self._suspects: dict[int, int] = {}  # Runs in flight when a pool broke: deaths since.
        self._alone: set[int] = set()  # Runs of a job on which a cluster gave up.
        self._followers: set[int] = set()  # Runs that share days with the one before them.
        self._job_size = 1
        self._width, self._counted_at = workers.width(), time.monotonic()

    def deal(self, places: Iterable[int], progress: bool) -> None:
        """Makes the runs at those places. On an interruption, it still keeps what has ended."""
        for family in families(self._runs, places, self._width):
            self._waiting.extend(family)
            self._followers.update(family[1:])
        self._counter = _DayCounter(sum(self._runs[i].days for i in self._waiting), progress)
        try:
            while self._waiting or self._flying or self._suspects:
                try:
                    self._submit()
                    self._collect()
                except (BrokenExecutor, CancelledError) as error:
                    self._recover(error)
        finally:
            self._counter.close()
            self._salvage()

    def _submit(self) -> None:
        if time.monotonic() - self._counted_at > _SECONDS_BETWEEN_HEADCOUNTS:
            self._width, self._counted_at = self._workers.width(), time.monotonic()
        if self._suspects:
            if not self._flying:
                self._send([min(self._suspects)])
            return
        slots = _JOBS_A_WORKER * self._width
        while self._waiting and len(self._flying) < slots:
            # Jobs shrink towards the end, so that the workers finish together.
            size = min(self._job_size, len(self._waiting) // slots)
            size = 1 if self._waiting[0] in self._alone else self._with_followers(max(1, size))
            self._send([self._waiting[i] for i in range(size)])
            for _ in range(size):
                self._waiting.popleft()

    def _with_followers(self, size: int) -> int:
        while size < len(self._waiting) and self._waiting[size] in self._followers:
            size += 1
        return size

    def _send(self, places: list[int]) -> None:
        runs = [self._runs[place] for place in places]
        self._flying[self._workers.submit(self._task, runs, self._counter.advance)] = places

    def _collect(self) -> None:
        ended, _ = wait(self._flying, _SECONDS_BETWEEN_HEADCOUNTS, FIRST_COMPLETED)
        for future in [future for future in self._flying if future in ended]:
            if type(future.exception()).__name__ == "KilledWorker":
                self._blame(self._flying.pop(future))
                continue
            done = future.result()
            days = self._runs[self._flying[future][0]].days
            self._take(self._flying.pop(future), done)
            self._resize(done, days)
            if not self._workers.shares_memory:
                self._counter.advance(days * len(done.answers))

    def _take(self, places: list[int], done: Done) -> None:
        self._waiting.extendleft(reversed(places[len(done.answers) :]))
        self._suspects.pop(places[0], None)
        self._keep(dict(zip(places, done.answers, strict=False)))

    def _resize(self, done: Done, days: int) -> None:
        """Jobs grow by steps, so that a short study too is kept piece by piece."""
        count = len(done.answers)
        in_time = int(count * _JOB_SECONDS / max(done.seconds, 1e-6))
        limits = (in_time, 2 * count, _MOST_DAYS_IN_A_JOB // days, _MOST_RUNS_IN_A_JOB)
        self._job_size = max(1, min(limits))

    def _blame(self, places: list[int]) -> None:
        """Dask gives up on a job under which several workers died. One run may be the cause."""
        if len(places) == 1:
            self._fail(places[0])
            return
        self._alone.update(places)
        self._waiting.extendleft(reversed(places))

    def _recover(self, error: Exception) -> None:
        """Tries each lost run alone in a new pool, to tell one that kills workers from the rest."""
        lost = self._salvage()
        if not self._workers.restart():
            raise WorkersLostError(
                f"the executor stopped ({type(error).__name__}), as when a worker is killed; "
                "processes=N gives a pool that starts again by itself"
            ) from error
        for place in lost:
            self._suspects[place] = self._suspects.get(place, -1) + 1
            if self._suspects[place] == _DEATHS_TO_FAIL:
                del self._suspects[place]
                self._fail(place)

    def _fail(self, place: int) -> None:
        run = self._runs[place]
        error = StudyError(
            f"{run}: each worker that took this run died; look for a lack of memory, or a crash "
            "in your own code"
        )
        self._keep({place: Failure.of(run, error)})

    def _salvage(self) -> list[int]:
        """Ends all jobs in flight, keeps what they finished, and returns the runs that are lost."""
        flying, self._flying = self._flying, {}
        lost = []
        begun = [future for future in flying if not future.cancel()]
        if self._workers.shares_memory:
            wait(begun)
        for future, places in flying.items():
            if future.done() and not future.cancelled() and future.exception() is None:
                with suppress(OSError):  # A full disk may be why the study is ending.
                    self._take(places, future.result())
            else:
                lost += places
        return lost


def map_runs(
    task: Callable[[Run, OnDays | None], T], runs: Sequence[Run], workers: int | None
) -> list[T]:
    """What `task` gives for each run, in the order of `runs`. A run that fails ends them all."""
    answers: dict[int, Any] = {}

    def keep(more: dict[int, Any]) -> None:
        answers.update(more)
        if any(isinstance(answer, Failure) for answer in more.values()):
            raise next(a.error for _, a in sorted(answers.items()) if isinstance(a, Failure))

    with closing(hire(workers, None, None)) as hired:
        Dealer(task, runs, hired, keep).deal(range(len(runs)), progress=True)
    return [answers[place] for place in range(len(runs))]
