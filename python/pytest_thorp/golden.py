"""Checking a simulation against the baseline that is kept beside its test."""

import json
from pathlib import Path
from typing import Any

import pytest

import thorp
from pytest_thorp import WRITTEN
from pytest_thorp.baseline import Baseline, base_rules, parameters, take_baseline
from pytest_thorp.causes import explain
from pytest_thorp.files import file_stem, name_in_module, shown, write_json

_FOLDER = "thorp-baselines"
_LOST = "the base rules, whose old list is missing"


class Golden:
    """What the fixture `thorp_golden` gives. Each check has a file, so workers share none."""

    def __init__(self, item: pytest.Item, *, reseeded: bool) -> None:
        self._item = item
        self._reseeded = reseeded
        self._folder = item.path.parent / _FOLDER
        self._names: set[str] = set()

    def __call__(self, simulation: thorp.Society | thorp.Colony, name: str = "") -> None:
        """Fail unless the simulation is in the state of its baseline.

        A test that makes several checks gives each a `name`.
        """
        __tracebackhide__ = True
        if not isinstance(simulation, thorp.Simulation):
            raise TypeError(f"thorp_golden was given {simulation!r}; give a society or a colony")
        path = self._claim(str(name))
        if self._item.config.getoption("thorp_update"):
            self._write(path, take_baseline(simulation))
        elif problem := self._check(path, simulation):
            raise AssertionError(problem)

    def __repr__(self) -> str:
        return "<thorp_golden>"

    def _claim(self, name: str) -> Path:
        __tracebackhide__ = True
        if name in self._names:
            raise ValueError(
                f"this test already has a baseline named {name!r}; give each check its own name, "
                'as in thorp_golden(sim, "after the feast")'
            )
        self._names.add(name)
        test = name_in_module(self._item)
        stem = file_stem(f"{test}::{name}" if name else test)
        return self._folder / self._item.path.stem / f"{stem}.json"

    def _write(self, path: Path, baseline: Baseline) -> None:
        files = {self._folder / baseline.base_rules: base_rules(baseline.kind)}
        for file, content in (files | {path: baseline._asdict()}).items():
            if _read(file) != content:
                write_json(file, content)
                self._item.user_properties.append((WRITTEN, shown(file, self._item.config)))

    def _check(self, path: Path, simulation: thorp.Society | thorp.Colony) -> str | None:
        file = shown(path, self._item.config)
        if not path.exists():
            return f"There is no baseline {file}.\nWrite it with --thorp-update, and commit it."
        old = _as_baseline(_read(path))
        if old is None:
            return f"The baseline {file} is damaged.\nRestore it, or write it with --thorp-update."
        if old.state_hash == simulation.state_hash():
            return None
        if self._reseeded and old.seed != simulation.seed:
            pytest.skip(f"the baseline is of seed {old.seed}, and --thorp-seed chose another")
        return (
            f"The {simulation._kind} differs from its baseline, {file}.\n"
            f"{self._explain(old, take_baseline(simulation))}\n"
            "If that is meant, run again with --thorp-update, and commit the baselines."
        )

    def _explain(self, old: Baseline, new: Baseline) -> str:
        before = now = parameters(base_rules(new.kind))
        # Another kind reads other files, which is no change of the rules.
        if old.base_rules != new.base_rules and old.kind == new.kind:
            if listed := _read(self._folder / old.base_rules):
                before = parameters(listed)
            else:
                before, now = now | {_LOST: old.base_rules}, now | {_LOST: new.base_rules}
        return explain(old, new, before | old.params, now | new.params)


def _read(path: Path) -> Any:
    """Return None for a file that is missing or is no JSON, as after a merge conflict."""
    try:
        return json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def _as_baseline(content: Any) -> Baseline | None:
    try:
        return Baseline(**content)
    except TypeError:
        return None
