"""Joining the shards of a study into its result."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from thorp._arguments import PathLike
from thorp.study import caveats, folder
from thorp.study.checks import StudyError, as_list, as_path, listing
from thorp.study.claims import require_same
from thorp.study.conduct import finish, record, warn_of
from thorp.study.identity import study_digest
from thorp.study.loading import load_result
from thorp.study.manifest import Manifest
from thorp.study.parts import Kept, Parts
from thorp.study.result import Result
from thorp.study.runs import plan_runs
from thorp.study.shards import Shard


def merge(
    folders: PathLike | Iterable[PathLike],
    out: PathLike | None = None,
    *,
    overwrite: bool = False,
    trust_functions: bool = False,
) -> Result:
    """Join the shards in one folder or several into the result that one whole run would give.

    Args:
        folders: The `out=` of every shard.
        out: Where to write the result. It may be left out if the shards share one folder.
        overwrite: Whether a different study's result in `out` is replaced, instead of refused.
        trust_functions: Join the shards even if your functions seem to differ between them.
    """
    sources = list(dict.fromkeys(map(as_path, as_list(folders))))
    if not sources or (out is None and len(sources) > 1):
        raise StudyError(
            "give one folder of shards, or several and a folder for the result (--out)"
        )
    target = sources[0] if out is None else as_path(out)
    shards = [Parts(source) for source in sources]
    if sources == [target] and shards[0].plan() is None and folder.earlier_result(target):
        folder.clear_staging(target)
        return load_result(target)  # It was merged before.
    plan = _common_plan(shards, trust_functions)
    runs = plan_runs(plan.design)
    kept, failures = _gather(shards, plan, len(runs))
    manifest = record(plan, kept, failures)
    if not kept:
        raise StudyError(f"there is nothing to merge. {listing(caveats.of_runs(manifest))}")
    folder.prepare(target)
    earlier = Parts(target).plan() or folder.earlier_result(target)
    if earlier is not None and not overwrite:
        require_same(target, earlier, plan, trust_functions)
    with folder.needing_room(target, "merge the shards again"):
        result = finish(target, manifest, runs, kept)
    warn_of(manifest)
    return result


def _common_plan(shards: list[Parts], trust_functions: bool) -> Manifest:
    plans: dict[Path, Manifest] = {}
    for parts in shards:
        plan = parts.plan()
        if plan is None:
            raise StudyError(
                f"{parts.folder} holds no shard; give the folders that shards wrote to"
            )
        first = plans.setdefault(shards[0].folder, plan)
        remedy = f"merge only shards of the study in {shards[0].folder}"
        require_same(parts.folder, plan, first, trust_functions, remedy)
    return plans[shards[0].folder]


def _gather(
    shards: list[Parts], plan: Manifest, runs: int
) -> tuple[dict[int, Kept], Mapping[int, str]]:
    """Each run's file, or why it failed."""
    study = study_digest(plan.to_record())
    kept = {place: run for parts in shards for place, run in parts.kept(study).items()}
    notes = [note for parts in shards for note in parts.shards()]
    failures = {i: reason for _, failed in notes for i, reason in failed.items() if i not in kept}
    missing = [place for place in range(runs) if place not in kept and place not in failures]
    if not missing:
        return kept, failures
    lack = f"{len(missing):,} of {runs:,} runs are missing"
    if not notes:
        raise StudyError(f"{lack}; run the study again to finish it")
    total = max(shard.total for shard, _ in notes)
    wanting = sorted({Shard.holding(place, runs, total) for place in missing})
    raise StudyError(
        f"{lack}, from shard{'s' * (len(wanting) > 1)} {listing(wanting, most=20)}; run or "
        "finish each, or give its folder too"
    )
