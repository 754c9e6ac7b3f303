"""Spreads runs over workers, shows progress and gathers the answers in order."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor, as_completed
from contextlib import closing
from typing import TypeVar

from thorp._progress import Progress
from thorp.study.checks import StudyError, check_count
from thorp.study.runs import OnDays, Run

T = TypeVar("T")
Task = Callable[[Run, OnDays | None], T]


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
                raise CancelledError
            self._done += days
            if self._shown:
                self._bar(self._done)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._bar.close()


def map_runs(
    task: Task[T],
    runs: Sequence[Run],
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> list[T]:
    """What `task` gives for each run, in the order of `runs`."""
    days = sum(run.days for run in runs)
    if executor is None:
        threads = _available_cores() if workers is None else check_count("workers", workers)
        # The counter closes first, so the pool never waits for a run that nobody wants.
        with ThreadPoolExecutor(threads) as pool, closing(_DayCounter(days, progress)) as counter:
            return _gather(pool, task, runs, counter, shares_memory=True)
    if workers is not None:
        raise StudyError("give workers or executor, not both: an executor has its own workers")
    with closing(_DayCounter(days, progress)) as counter:
        shares_memory = isinstance(executor, ThreadPoolExecutor)
        return _gather(executor, task, runs, counter, shares_memory)


def _gather(
    executor: Executor,
    task: Task[T],
    runs: Sequence[Run],
    counter: _DayCounter,
    shares_memory: bool,
) -> list[T]:
    on_days = counter.advance if shares_memory else None
    futures = {}
    try:
        for run in runs:
            futures[executor.submit(task, run, on_days)] = run
        for future in as_completed(futures):
            future.result()
            if on_days is None:
                counter.advance(futures[future].days)
        return [future.result() for future in futures]
    finally:
        for future in futures:
            future.cancel()


def _available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
