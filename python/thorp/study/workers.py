"""Who makes the runs: threads, a pool of processes that can be started again, or any executor."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

import thorp
from thorp._engine import available_cores
from thorp._extras import import_extra
from thorp.study import jobs
from thorp.study.checks import StudyError, check_count
from thorp.study.runs import OnDays, Run

_ASSUMED_WIDTH = 64  # Of an executor that does not say.
_SECONDS_TO_CONNECT = 10


class Workers:
    """An executor that is someone else's, and so is left open."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self.shares_memory = isinstance(executor, ThreadPoolExecutor)

    def width(self) -> int:
        """How many jobs can run at once. Executors have no public way to tell."""
        if hasattr(self._executor, "_client"):
            return max(1, sum(self._executor._client.nthreads().values()))
        return getattr(self._executor, "_max_workers", _ASSUMED_WIDTH)

    def submit(self, task: jobs.Task, runs: Sequence[Run], on_days: OnDays) -> Future[jobs.Done]:
        """Only a job that shares this memory reports its days."""
        if self.shares_memory:
            return self._executor.submit(jobs.work, task, runs, on_days)
        packed = jobs.pack(task, runs)
        return self._executor.submit(jobs.work_elsewhere, thorp.SIMULATION_VERSION, packed)

    def restart(self) -> bool:
        """Replaces a broken executor, and tells whether it could."""
        return False

    def close(self) -> None:
        """Stops whatever Thorp started."""


class _Threads(Workers):
    def close(self) -> None:
        self._executor.shutdown()


class _Processes(Workers):
    def __init__(self, count: int) -> None:
        self._count = count
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        super().__init__(ProcessPoolExecutor(self._count, context, _serve, self._lifeline[:1]))
        try:
            # The pool starts a process for each job that finds none idle.
            for started in [self._executor.submit(os.getpid) for _ in range(self._count)]:
                started.result()
        except BrokenExecutor as error:
            self.close()
            raise StudyError(
                "the worker processes did not start; each imports your script, so run the "
                "study under `if __name__ == '__main__':`"
            ) from error

    def restart(self) -> bool:
        self.close()
        self._start()
        return True

    def close(self) -> None:
        for end in self._lifeline:
            end.close()
        self._executor.shutdown()


def _serve(lifeline: Connection) -> None:
    """Makes a worker end with its study, even one that is killed, and at no other time."""

    def exit_when_cut() -> None:
        lifeline.poll(None)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_cut, daemon=True).start()


def hire(workers: int | None, executor: Any, processes: int | None) -> Workers:
    """The workers that the arguments of `Study.run` ask for, to be closed after use."""
    choices = {"workers": workers, "executor": executor, "processes": processes}
    given = [name for name, value in choices.items() if value is not None]
    if len(given) > 1:
        raise StudyError(f"give {given[0]} or {given[1]}, not both: each says who makes the runs")
    if processes is not None:
        return _Processes(check_count("processes", processes))
    if executor is None:
        threads = available_cores() if workers is None else check_count("workers", workers)
        return _Threads(ThreadPoolExecutor(threads))
    if hasattr(executor, "get_executor"):  # Dask's Client is not itself an Executor.
        return Workers(executor.get_executor(pure=False))
    if not isinstance(executor, Executor):
        raise StudyError(
            f"executor is {executor!r}; give a concurrent.futures.Executor or a Dask Client"
        )
    return Workers(executor)


@contextmanager
def dask_client(address: str) -> Iterator[Any]:
    """A connection to the Dask scheduler at an address."""
    try:
        distributed = import_extra("distributed", "cluster", "running on a Dask cluster")
    except ImportError as missing:
        raise StudyError(str(missing)) from missing
    try:
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise StudyError(
            f"no Dask scheduler answers at {address!r} ({error}); give the address that "
            "`dask scheduler` printed"
        ) from error
    with client:
        yield client
