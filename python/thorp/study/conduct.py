"""Takes a design to its result: in memory, or through a folder that outlives a kill."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from thorp._arguments import PathLike
from thorp.errors import ThorpWarning
from thorp.rules import depth_of_users_code
from thorp.study import caveats, folder
from thorp.study.checks import StudyError, as_path, listing
from thorp.study.claims import Claim, claim
from thorp.study.design import Design, check_rows
from thorp.study.identity import plan_of
from thorp.study.jobs import Failure
from thorp.study.loading import result_of
from thorp.study.manifest import Manifest
from thorp.study.parts import Kept, Parts, read_outcomes
from thorp.study.result import Result
from thorp.study.runner import Dealer, WorkersLostError
from thorp.study.runs import Outcome, Run, plan_runs
from thorp.study.shards import Shard
from thorp.study.stored import StoredMetrics, write_stored
from thorp.study.tables import assemble, common_types, runs_in_a_block, types_of
from thorp.study.workers import Workers, hire


@dataclass(frozen=True)
class Options:
    """The arguments of `Study.run`, none of which changes a result."""

    workers: int | None = None
    executor: Executor | None = None
    out: PathLike | None = None
    processes: int | None = None
    shard: object = None
    overwrite: bool = False
    trust_functions: bool = False
    progress: bool = True
    hired: Workers | None = None

    @contextmanager
    def hiring(self) -> Iterator[Workers]:
        """The workers that are already `hired`, or else new ones, which are then closed."""
        if self.hired is not None:
            yield self.hired
            return
        with closing(hire(self.workers, self.executor, self.processes)) as workers:
            yield workers


def conduct(design: Design, options: Options, expected: Manifest | None = None) -> Result | None:
    """The result, or None for a shard. Each run must end as it does in `expected`."""
    if options.out is not None:
        if not design.sweep:
            design.require_comparable()
        out = as_path(options.out)
        with folder.needing_room(out, "run the study again, which resumes from the finished runs"):
            return _through_folder(design, out, options, expected)
    if options.shard is not None:
        raise StudyError("a shard only writes its runs for merging; give it a folder as out=")
    runs = plan_runs(design)
    check_rows(len(runs), design.days, "give run() a folder as out=, or use fewer days or runs")
    outcomes: dict[int, Outcome] = {}
    failures = _make(runs, range(len(runs)), options, outcomes.update)
    _require_some(outcomes, failures)
    manifest = record(Manifest(design, {}, {}), outcomes, _reasons(failures))
    _check_repeat(manifest, expected)
    places = sorted(outcomes)
    ended = [outcomes[place] for place in places]
    types = common_types(map(types_of, ended))
    warn_of(manifest)
    return result_of(manifest, assemble(design, [runs[place] for place in places], ended, types))


def _through_folder(
    design: Design, out: Path, options: Options, expected: Manifest | None
) -> Result | None:
    shard = None if options.shard is None else Shard.of(options.shard)
    if shard and options.overwrite:
        raise StudyError("one shard would overwrite the others; delete the folder instead")
    plan, runs = plan_of(design), plan_runs(design)
    held = claim(out, plan, options.overwrite, options.trust_functions, reuse=expected is None)
    if isinstance(held, Result):
        folder.clear_staging(out)
        warn_of(held._manifest)
        return None if shard else held
    places = shard.places(len(runs)) if shard else range(len(runs))
    if shard:
        held.parts.note_shard(shard, {})
    with _saying_how_to_resume(held, len(runs)):
        failures = _make(runs, [i for i in places if i not in held.kept], options, held.add)
    if shard:
        held.parts.note_shard(shard, _reasons(failures))
    ours = {place: held.kept[place] for place in places if place in held.kept}
    if not (ours or shard):
        held.parts.discard()  # Or the folder would refuse the study once it is mended.
    _require_some(ours, failures)
    manifest = record(plan, ours, _reasons(failures))
    try:
        _check_repeat(manifest, expected)
    except StudyError:
        if not shard:
            held.parts.discard()  # Or a later try would only find the same runs.
        raise
    with _saying_how_to_resume(held, len(runs)):
        result = None if shard else finish(out, manifest, runs, held.kept)
    warn_of(manifest)
    return result


@contextmanager
def _saying_how_to_resume(held: Claim, runs: int) -> Iterator[None]:
    try:
        yield
    except (WorkersLostError, OSError, KeyboardInterrupt) as error:
        advice = (
            f"{held.parts.folder} keeps the {len(held.kept):,} of {runs:,} runs that are "
            "finished; run the study again in the same way to go on"
        )
        if isinstance(error, WorkersLostError):
            raise WorkersLostError(f"{error}. {advice}") from error
        error.add_note(advice)
        raise


def _make(
    runs: Sequence[Run],
    places: Sequence[int],
    options: Options,
    keep: Callable[[dict[int, Outcome]], None],
) -> dict[int, Failure]:
    """Gives the outcomes to `keep` as they come, and returns the failures."""
    failures: dict[int, Failure] = {}

    def sort_out(answers: dict[int, Any]) -> None:
        failures.update((i, answer) for i, answer in answers.items() if isinstance(answer, Failure))
        keep({place: answer for place, answer in answers.items() if place not in failures})

    with options.hiring() as workers:
        Dealer(Run.measure, runs, workers, sort_out).deal(places, options.progress)
    return failures


def _require_some(ended: Mapping[int, object], failures: Mapping[int, Failure]) -> None:
    if failures and not ended:
        raise failures[min(failures)].error


def _reasons(failures: Mapping[int, Failure]) -> dict[int, str]:
    return {place: failure.reason for place, failure in failures.items()}


def record(
    plan: Manifest, ended: Mapping[int, Outcome | Kept], failures: Mapping[int, str]
) -> Manifest:
    """The plan with how each run ended, in the order of the runs."""
    keys = list(plan.design.run_keys())
    ordered = [(keys[place], ended[place]) for place in sorted(ended)]
    return replace(
        plan,
        hashes={key: run.state_hash for key, run in ordered},
        refusals={key: run.refusals for key, run in ordered if run.refusals},
        failures={keys[place]: failures[place] for place in sorted(failures)},
    )


def _check_repeat(manifest: Manifest, expected: Manifest | None) -> None:
    if expected is None:
        return
    for (arm, seed), state_hash in manifest.hashes.items():
        expected.check_run(arm, seed, state_hash)
    anew = {run: reason for run, reason in manifest.failures.items() if run in expected.hashes}
    if anew:
        raise StudyError(f"the study does not repeat. {listing(caveats.failed_runs(anew))}")


def finish(out: Path, manifest: Manifest, runs: Sequence[Run], kept: Mapping[int, Kept]) -> Result:
    """Joins the parts into a result. They stay if runs failed, so that a resume has the rest."""
    with folder.replacing(out) as staging:
        write_stored(staging / folder.STORED, _blocks(manifest.design, runs, kept))
        result = result_of(manifest, StoredMetrics(staging / folder.STORED, manifest))
        result._write(staging)
    if not manifest.failures:
        Parts(out).discard()
    return result


def _blocks(
    design: Design, runs: Sequence[Run], kept: Mapping[int, Kept]
) -> Iterator[pd.DataFrame]:
    places, size = sorted(kept), runs_in_a_block(design)
    types = common_types(
        {kept[place].part.path: kept[place].part.types for place in places}.values()
    )
    for start in range(0, len(places), size):
        some = places[start : start + size]
        outcomes = read_outcomes([kept[place] for place in some], design.days)
        yield assemble(design, [runs[place] for place in some], outcomes, types)


def warn_of(manifest: Manifest) -> None:
    """Raises a warning for the runs that failed, and for each arm that skipped an order."""
    for caveat in caveats.of_runs(manifest):
        warnings.warn(caveat, ThorpWarning, stacklevel=depth_of_users_code())
