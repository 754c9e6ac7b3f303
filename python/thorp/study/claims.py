"""Taking a folder for a study, with whatever runs of the same study are already there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thorp.study import folder
from thorp.study.checks import StudyError, listing
from thorp.study.identity import changed_functions, differences, study_digest
from thorp.study.loading import load_result, result_of
from thorp.study.manifest import Manifest
from thorp.study.parts import Kept, Parts, read_outcomes
from thorp.study.result import Result
from thorp.study.runs import Outcome, Run

_MOST_DIFFERENCES = 4
_REMEDY = "choose another folder, or replace it with overwrite=True (--overwrite)"


class OtherStudyError(StudyError):
    """A folder holds runs that this study would not make."""


@dataclass(frozen=True)
class Claim:
    """A folder in which a study is under way."""

    parts: Parts
    study: str
    kept: dict[int, Kept]

    def add(self, outcomes: Mapping[int, Outcome]) -> None:
        """Keeps more runs."""
        self.kept.update(self.parts.add(self.study, outcomes))


def claim(
    out: Path, plan: Manifest, overwrite: bool, trust_functions: bool, reuse: bool
) -> Claim | Result:
    """The folder, ready for more runs; or with `reuse`, the result if it is sure to hold."""
    folder.prepare(out)
    parts = Parts(out)
    record = plan.to_record()
    held = Claim(parts, study_digest(record), {})
    if (unfinished := parts.plan()) is not None:
        try:
            _take_up(held, unfinished, plan, trust_functions)
        except OtherStudyError:
            if not overwrite:
                raise
            held.kept.clear()
            parts.discard()
    elif not overwrite and (earlier := folder.earlier_result(out)) is not None:
        require_same(out, earlier, plan, trust_functions)
        if reuse and folder.is_whole(out, earlier):
            result = _reused(out, plan, trust_functions)
            # A function may have changed in a way that shows only in other runs.
            if trust_functions or not plan.functions:
                return result
    parts.begin(record)
    return held


def require_same(
    out: Path, theirs: Manifest, ours: Manifest, trust_functions: bool, remedy: str = _REMEDY
) -> None:
    """Refuses the folder, naming what differs."""
    if found := differences(theirs, ours):
        raise OtherStudyError(
            f"{out} holds a different study: {'; '.join(found[:_MOST_DIFFERENCES])}; {remedy}"
        )
    if not trust_functions and (changed := changed_functions(theirs, ours)):
        raise _other_functions(out, f"the code of {listing(changed)} has changed", remedy)


def _take_up(held: Claim, unfinished: Manifest, plan: Manifest, trust_functions: bool) -> None:
    require_same(held.parts.folder, unfinished, plan, trust_functions)
    held.kept.update(held.parts.kept(held.study))
    for place in () if trust_functions else _to_try(plan, held.kept):
        (outcome,) = read_outcomes([held.kept[place]], plan.design.days)
        _make_again(held.parts.folder, plan, place, outcome.state_hash, outcome.columns)


def _reused(out: Path, plan: Manifest, trust_functions: bool) -> Result:
    """The earlier runs under this study's title and with its functions."""
    earlier = load_result(out)
    manifest = replace(earlier._manifest, design=plan.design)
    source, hashes = earlier._series(None).source, list(manifest.hashes.values())
    for place in () if trust_functions else _to_try(plan, range(len(hashes))):
        columns = source.read(range(place, place + 1), source.metrics)[0].T
        _make_again(
            out, plan, place, hashes[place], dict(zip(source.metrics, columns, strict=True))
        )
    result = result_of(manifest, earlier._table)
    old, new = earlier._manifest.design, plan.design
    if (old.title, old.question) != (new.title, new.question):
        result.save(out)
    return result


def _to_try(plan: Manifest, finished: Iterable[int]) -> list[int]:
    """A function may read what no digest sees, such as a file. These runs call every function."""
    design = plan.design
    last_with: dict[tuple[int, ...], int] = {}
    for place in sorted(finished) if plan.functions else ():
        own = design.arms[place // len(design.seeds)].code.functions
        if own or design.metrics.own:
            last_with[tuple(map(id, own.values()))] = place
    return list(last_with.values())


def _make_again(
    out: Path, plan: Manifest, place: int, state_hash: str, columns: Mapping[str, NDArray[Any]]
) -> None:
    """Refuses the folder unless the run at that place ends as it did."""
    design = plan.design
    arm, seed = divmod(place, len(design.seeds))
    run = Run.of(design, design.arms[arm], design.arm_seeds[design.arms[arm].name][seed])
    again = run.measure()
    changed = [
        name
        for name in design.metrics.own
        if not np.array_equal(again.columns[name], columns[name], equal_nan=True)
    ]
    if again.state_hash != state_hash or changed:
        what = f"other values of {listing(changed)}" if changed else "another final state"
        raise _other_functions(out, f"{run} now gives {what}", _REMEDY)


def _other_functions(out: Path, how: str, remedy: str) -> OtherStudyError:
    return OtherStudyError(
        f"{out} holds runs made with other functions: {how}; {remedy}, or pass "
        "trust_functions=True if those runs still hold"
    )
