"""A job: some runs that one worker makes in a row, here or on another machine."""

import pickle
import socket
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import cloudpickle

import thorp
from thorp.errors import ThorpError
from thorp.study.branching import sharing_days
from thorp.study.checks import StudyError
from thorp.study.runs import OnDays, Run

Task = Callable[[Run, OnDays | None], Any]

# A job hands back the runs that it has not begun by then, so that a kill undoes little.
_MOST_SECONDS = 1.0


class Abandoned(BaseException):
    """Ends a run that nobody waits for any more."""


@dataclass(frozen=True)
class Failure:
    """Why a run has no answer."""

    reason: str
    error: Exception

    @classmethod
    def of(cls, run: Run, error: Exception) -> "Failure":
        """The reason leaves out the arm and seed where the error begins with them."""
        if isinstance(error, ThorpError):
            return cls(str(error).removeprefix(f"{run}: "), error)
        return cls(" ".join("".join(traceback.format_exception_only(error)).split()), error)


@dataclass(frozen=True)
class Done:
    """An answer or a Failure for each of a job's first runs, and how long they took."""

    answers: list[Any]
    seconds: float


def work(task: Task, runs: Sequence[Run], on_days: OnDays | None) -> Done:
    """Makes at least the first run, unless `on_days` abandons it."""
    start = time.monotonic()
    answers = []
    for run in sharing_days(runs):
        try:
            answers.append(task(run, on_days))
        except Abandoned:
            break
        except Exception as error:  # noqa: BLE001 (one failed run must not end the others)
            traceback.clear_frames(error.__traceback__)  # They hold the whole simulation.
            answers.append(Failure.of(run, error))
        has_forks = run.branches is not None and run.branches.has_forks
        if time.monotonic() - start > _MOST_SECONDS and not has_forks:
            break
    return Done(answers, time.monotonic() - start)


def pack(task: Task, runs: Sequence[Run]) -> bytes:
    """All that `work_elsewhere` needs, the rules and the user's functions included."""
    try:
        return bytes(cloudpickle.dumps((task, runs)))
    except (pickle.PicklingError, TypeError, ValueError) as error:
        raise StudyError(
            f"the study cannot be sent to another process ({error}); keep that object out of "
            "your functions, or run on threads"
        ) from error


def work_elsewhere(simulation_version: int, packed: bytes) -> Done:
    """Checks the version before it unpacks, as another version may misread the job."""
    if simulation_version != thorp.SIMULATION_VERSION:
        raise StudyError(
            f"a worker on {socket.gethostname()} has simulation version "
            f"{thorp.SIMULATION_VERSION}, and the study has version {simulation_version}; "
            "install the same Thorp on every machine"
        )
    try:
        task, runs = pickle.loads(packed)
    except (ImportError, AttributeError) as error:
        raise StudyError(
            f"a worker on {socket.gethostname()} cannot load the study ({error}); install the "
            "same Thorp and the modules of your functions there"
        ) from error
    done = work(task, runs, None)
    answers = [
        _portable(run, answer) if isinstance(answer, Failure) else answer
        for run, answer in zip(runs, done.answers, strict=False)
    ]
    return replace(done, answers=answers)


def _portable(run: Run, failure: Failure) -> Failure:
    """An exception that does not survive pickling would break the pool that carries it."""
    try:
        pickle.loads(pickle.dumps(failure.error))
    except Exception:  # noqa: BLE001 (the user's exception may fail in any way)
        return replace(failure, error=StudyError(f"{run}: {failure.reason}"))
    return failure
