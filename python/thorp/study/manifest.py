"""The record of a finished study, from which it can be repeated and checked."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import thorp
from thorp.cast import Cast
from thorp.errors import ThorpError
from thorp.rules import Rules
from thorp.study.arms import Arm, checked_people, checked_size
from thorp.study.checks import StudyError, check_count, located
from thorp.study.design import Design, check_seeds
from thorp.study.interventions import Intervention
from thorp.study.kinds import check_kind
from thorp.study.metrics import MetricRequest
from thorp.study.orders import checked_orders
from thorp.study.own_code import OwnCode
from thorp.study.start import Start
from thorp.study.towns import layer_town

_FORMAT = "thorp-study"
_FORMAT_VERSION = 2


@dataclass(frozen=True)
class Manifest:
    """A design, how each of its runs ended, and the versions that ran it."""

    design: Design
    hashes: Mapping[tuple[str, int], str]  # The final state of each arm and seed.
    refusals: Mapping[tuple[str, int], tuple[str, ...]]  # Of the runs that skipped an order.
    thorp_version: str = thorp.__version__
    simulation_version: int = thorp.SIMULATION_VERSION
    files: Mapping[str, str] = field(default_factory=dict, compare=False)  # SHA-256 by file name.
    failures: Mapping[tuple[str, int], str] = field(default_factory=dict)  # Why each has no hash.
    functions: Mapping[str, str] = field(default_factory=dict, compare=False)  # Digests of code.

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        """Reads what `to_json` wrote."""
        with located(path):
            record = read_record(path)
            try:
                return _from_record(record)
            except ThorpError:
                raise
            except (KeyError, TypeError, ValueError, AttributeError) as error:
                raise StudyError(
                    f"the manifest is damaged ({error!r}); use an unedited copy"
                ) from error

    def plan(self) -> "Manifest":
        """As it was before any run."""
        return replace(self, hashes={}, refusals={}, failures={}, files={})

    def to_json(self) -> str:
        """Holds no date or path, so that one study always gives the same text."""
        # A line for each setting and arm. `indent=` would take ten times as long.
        lines = [
            f'  "{key}": [\n    ' + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
            if key == "arms"
            else f'  "{key}": {json.dumps(value)}'
            for key, value in self.to_record().items()
        ]
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def to_record(self) -> dict[str, Any]:
        """What `to_json` writes."""
        design = self.design
        return {
            "format": _FORMAT,
            "format_version": _FORMAT_VERSION,
            "thorp_version": self.thorp_version,
            "simulation_version": self.simulation_version,
            "title": design.title,
            "question": design.question,
            "kind": design.kind,
            "days": design.days,
            "paired": design.paired,
            "skip_refused_orders": design.skip_refused_orders,
            # As strings, because many readers of JSON round numbers above 2^53.
            "seeds": [str(seed) for seed in design.seeds],
            "metrics": design.metrics.names,
            "own_metrics": design.metrics.own,
            "functions": self.functions,
            "files": self.files,
            "failures": [[arm, str(seed), why] for (arm, seed), why in self.failures.items()],
            "sweep": design.sweep,
            "arms": [self._arm_record(arm) for arm in design.arms],
            "casts": {cast.fingerprint: cast.pack() for cast in design.casts},
            "start": design.start and design.start.to_record(),
            "rules": {
                rules.fingerprint: rules.pack()
                for rules in dict.fromkeys(arm.shared_rules for arm in design.arms)
            },
        }

    def require_this_version(self) -> None:
        """Refuses to go on with runs that this simulation would not reproduce."""
        if self.simulation_version != thorp.SIMULATION_VERSION:
            raise StudyError(
                f"these runs were made by simulation version {self.simulation_version}, and this "
                f"is version {thorp.SIMULATION_VERSION}; install Thorp {self.thorp_version} to "
                "repeat them"
            )

    def check_run(self, arm: str, seed: int, state_hash: str) -> None:
        """Refuses a run that did not end as recorded."""
        recorded = self.hashes.get((arm, seed))  # A run that failed has none.
        if recorded in (state_hash, None):
            return
        raise StudyError(
            f"arm {arm!r}, seed {seed} ends in state {state_hash}, not the recorded {recorded}: "
            "the manifest was edited, or this build of Thorp simulates differently"
        )

    def _arm_record(self, arm: Arm) -> dict[str, Any]:
        seeds = self.design.arm_seeds[arm.name]
        return {
            "name": arm.name,
            "people": {"cast": arm.people.fingerprint}
            if isinstance(arm.people, Cast)
            else arm.people,
            "mods": arm.mods,
            **(self._colony_record(arm) if arm.kind == "colony" else {}),
            "fingerprint": arm.fingerprint,
            "state_hashes": _by_seed(self.hashes, arm.name, seeds),
            "rules": arm.shared_rules.fingerprint,
            "params": dict(arm.params),
            **arm.code.to_record(),
            "interventions": [asdict(one) for one in arm.interventions],
        }

    def _colony_record(self, arm: Arm) -> dict[str, Any]:
        refusals = _by_seed(self.refusals, arm.name, self.design.arm_seeds[arm.name])
        town = {} if arm.town is None else {"town": asdict(arm.town)}
        return {"colony": {"size": arm.size, **town, "orders": arm.orders, "refusals": refusals}}


def _by_seed(runs: Mapping[tuple[str, int], Any], arm: str, seeds: Iterable[int]) -> dict[str, Any]:
    return {str(seed): runs[arm, seed] for seed in seeds if (arm, seed) in runs}


def read_record(path: Path) -> dict[str, Any]:
    """The JSON of a manifest, checked only for being one."""
    try:
        record = json.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise StudyError(f"not the manifest of a study: {error}") from error
    if not isinstance(record, dict) or record.get("format") != _FORMAT:
        raise StudyError("not the manifest of a study")
    if record.get("format_version") != _FORMAT_VERSION:
        raise StudyError(
            f"written by Thorp {record.get('thorp_version')} in another format; upgrade or go "
            "back to that version to read it"
        )
    return record


def _from_record(record: Mapping[str, Any]) -> Manifest:
    shared = {fingerprint: Rules.unpack(text) for fingerprint, text in record["rules"].items()}
    casts = {fingerprint: Cast.unpack(text) for fingerprint, text in record["casts"].items()}
    start = record["start"] and Start.from_record(record["start"])
    design = Design(
        kind=check_kind(record["kind"]),
        days=check_count("days", record["days"]),
        seeds=check_seeds([int(seed) for seed in record["seeds"]]),
        arms=tuple(
            _arm_from_record(arm, shared[arm["rules"]], casts, start) for arm in record["arms"]
        ),
        paired=record["paired"],
        metrics=MetricRequest(tuple(record["metrics"]), tuple(record["own_metrics"])),
        title=record["title"],
        question=record["question"],
        sweep=dict(record["sweep"]),
        skip_refused_orders=record.get("skip_refused_orders", False),
    )
    failures = {(arm, int(seed)): why for arm, seed, why in record["failures"]}
    hashes = {
        (arm["name"], seed): arm["state_hashes"][str(seed)]
        for arm in record["arms"]
        for seed in design.arm_seeds[arm["name"]]
        # Only a plan, which lists no files, has runs that neither ended nor failed.
        if record["files"] and (arm["name"], seed) not in failures
    }
    refusals = {
        (arm["name"], int(seed)): tuple(reasons)
        for arm in record["arms"]
        if "colony" in arm
        for seed, reasons in arm["colony"]["refusals"].items()
    }
    versions = record["thorp_version"], record["simulation_version"]
    return Manifest(
        design,
        hashes,
        refusals,
        *versions,
        dict(record["files"]),
        failures,
        dict(record["functions"]),
    )


def _arm_from_record(
    record: Mapping[str, Any], rules: Rules, casts: Mapping[str, Cast], start: Start | None
) -> Arm:
    given = record["people"]
    people = casts[given["cast"]] if isinstance(given, dict) else checked_people(given)
    arm = Arm(record["name"], "society", rules, people, tuple(record["mods"]))
    interventions = tuple(map(Intervention.from_record, record["interventions"]))
    arm = replace(arm, interventions=interventions, saved=start, code=OwnCode.from_record(record))
    if "colony" in record:
        size, orders = record["colony"]["size"], record["colony"]["orders"]
        arm = replace(arm, kind="colony", size=checked_size(size), orders=checked_orders(orders))
        arm = replace(arm, town=layer_town(None, record["colony"].get("town"), rules))
    return arm.with_params(record["params"])
