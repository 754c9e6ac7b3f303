"""Making a result of the right class, from its parts or from its folder."""

import warnings
from collections.abc import Iterable
from dataclasses import replace

import pandas as pd

from thorp._arguments import PathLike
from thorp._hooks import Hooks
from thorp.errors import ThorpWarning
from thorp.own_rule import Rule
from thorp.study import folder
from thorp.study.checks import as_path, choose
from thorp.study.identity import differences
from thorp.study.manifest import Manifest
from thorp.study.parts import Parts
from thorp.study.result import Result
from thorp.study.stored import StoredMetrics


def result_of(manifest: Manifest, metrics: pd.DataFrame | StoredMetrics) -> Result:
    """A result of the class that suits its design."""
    if not manifest.design.sweep:
        return Result(manifest, metrics)
    from thorp.study.sweeps.purposes import PURPOSES

    purpose = choose("purpose", manifest.design.sweep.get("purpose"), list(PURPOSES))
    return PURPOSES[purpose].result(manifest, metrics)


def load_result(
    path: PathLike,
    *,
    rule: Rule | Iterable[Rule] | None = None,
    hooks: Hooks = (),
    extensions: object = (),
) -> Result:
    """Read back the result that `Study.run(out=...)` or `thorp study` saved in a folder.

    Only to rebuild a run does it need the study's `rule`, `hooks` and `extensions`, which are
    matched by name.
    """
    manifest, metrics = folder.read(as_path(path))
    unfinished = Parts(as_path(path)).plan()
    if unfinished is not None and (found := differences(manifest, unfinished)):
        message = f"{path} also holds an unfinished study, and this is not its result: {found[0]}"
        warnings.warn(message, ThorpWarning, stacklevel=2)
    if rule or hooks or extensions:
        manifest = replace(manifest, design=manifest.design.supplied(rule, hooks, extensions))
    return result_of(manifest, metrics)
