"""Claims about a comparison, for use in tests."""

from collections.abc import Callable

from thorp.study.checks import StudyError
from thorp.study.comparison import Comparison


def assert_intervals(
    comparison: Comparison, claim: str, holds: Callable[[float, float], bool]
) -> None:
    """Fails unless `holds(low, high)` for every interval. `claim` says the same in words."""
    __tracebackhide__ = True
    _require_every_row(comparison)
    comparison.warn(stacklevel=3)
    baseline_of = comparison.series.design.baseline_of
    failures = [
        f"{row['metric']} in {row['arm']!r} differs from {baseline_of(row['arm']).name!r} by "
        f"{row['difference']:+.4g}, and its 95% interval over {row['n']} seeds, "
        f"{row['ci_low']:.4g} to {row['ci_high']:.4g}, is not wholly {claim}"
        for row in comparison.table.to_dict("records")
        if not holds(row["ci_low"], row["ci_high"])
    ]
    if failures:
        raise AssertionError("\n".join(failures))


def _require_every_row(comparison: Comparison) -> None:
    """A claim must never pass because there was nothing to check it on."""
    if not comparison.arms:
        raise StudyError("this study has one arm, so there is no difference to assert on")
    series = comparison.series
    baselines = [series.design.baseline_of(arm).name for arm in comparison.arms]
    for arm in (*baselines, *comparison.arms):
        for metric in series.metrics:
            if not comparison.measures(arm, metric):
                raise StudyError(f"arm {arm!r} has no {metric}, so there is no difference in it")
