"""What a design needs beyond its arms to be read as a sweep, and the making of such a design."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from thorp.study.arms import Arm
from thorp.study.checks import StudyError, located
from thorp.study.comparison import check_days
from thorp.study.design import Design, check_size, probe_arms
from thorp.study.study import Study
from thorp.study.sweeps.factors import Factor, arm_at, point_of
from thorp.study.sweeps.points import Points


@dataclass(frozen=True)
class Plan:
    """How the points were chosen, and over which days they are measured."""

    purpose: str  # sweep, sensitivity or calibration
    method: str
    factors: tuple[Factor, ...]
    measure_days: tuple[int, int]
    details: Mapping[str, Any] = field(default_factory=dict)  # Whatever else the purpose needs.

    @classmethod
    def of(cls, design: Design) -> "Plan":
        """Reads what `record` gave."""
        record = design.sweep
        factors = [Factor(**each | {"values": tuple(each["values"])}) for each in record["factors"]]
        days = check_days(record["measure_days"], design.days)
        return cls(record["purpose"], record["method"], tuple(factors), days, record["details"])

    @property
    def names(self) -> list[str]:
        """Those of the factors."""
        return [factor.name for factor in self.factors]

    @property
    def when(self) -> str:
        """Reads 'on day 200' or 'over days 150 to 200'."""
        first, last = self.measure_days
        return f"on day {last}" if first == last else f"over days {first} to {last}"

    def record(self) -> dict[str, Any]:
        """As a manifest would give it back."""
        record: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return record


def shared_design(kind: str | None, settings: Mapping[str, Any], title: str, seeds: int) -> Design:
    """A design of one arm, with the settings of a study that all points share."""
    if "arms" in settings:
        raise StudyError("the points take the place of arms; leave out arms")
    design = Study(kind, **{"title": title, "seeds": seeds, **settings})._design
    if design.kind == "both":
        raise StudyError('points are run as one kind; give "society" or "colony"')
    return design


def design_of(shared: Design, plan: Plan, points: Points) -> Design:
    """The design with an arm for each point, whose values are all checked."""
    check_size(len(points), len(shared.seeds), shared.days)
    arms = []
    for number, (place, point) in enumerate(points.items()):
        with located(place):
            arms.append(replace(arm_at(shared.arms[0], point), name=point_name(number)))
    return replace(shared, arms=tuple(arms), sweep=plan.record())


def probe_extremes(design: Design, names: Sequence[str]) -> None:
    """Starts the arms in which a factor is least and greatest. To start all could take hours."""
    extremes: dict[str, Arm] = {}
    points = [point_of(arm) for arm in design.arms]
    for name in names:
        values = [point[name] for point in points]
        for value in (min(values), max(values)):
            arm = design.arms[values.index(value)]
            extremes[arm.name] = arm
    probe_arms(extremes.values(), design.seeds[0], design.days)


def point_name(number: object) -> str:
    """The name of a point's arm."""
    return f"point {number}"
