"""Saving the simulations and results of a failing test."""

import json
import shlex
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType
from typing import Any

import pytest

import thorp
from pytest_thorp.files import file_stem, shown

_DEFAULT_FOLDER = ".thorp-failures"


def save_runs(item: pytest.Item, made: list[thorp.Simulation], trace: TracebackType) -> list[str]:
    """Save those that fixtures `made` or variables hold, and return how to open each."""
    runs: dict[int, tuple[str, Any]] = {}
    for name, value in [*_variables(item, trace), *(("", simulation) for simulation in made)]:
        if _is_simulation(value) or _is_result(value):
            runs.setdefault(id(value), (name, value))
    lines = []
    for number, (name, run) in enumerate(runs.values(), start=1):
        lines.append(f"{name} = {run!r}" if name else repr(run))
        try:
            stem = _folder(item.config) / f"{file_stem(item.nodeid)}-{number}"
            lines.append(f"  {_save(run, stem, item.config)}")
        except (thorp.ThorpError, OSError) as refusal:
            lines.append(f"  could not be saved: {refusal}")
    return lines


def _variables(item: pytest.Item, trace: TracebackType) -> Iterator[tuple[str, object]]:
    yield from (getattr(item, "funcargs", None) or {}).items()
    for frame, _ in traceback.walk_tb(trace):
        if str(frame.f_globals.get("__name__")).startswith("thorp."):
            # Thorp's own simulations are forks or half made, but a result is what was asserted on.
            yield from (("", value) for value in frame.f_locals.values() if _is_result(value))
        else:
            yield from frame.f_locals.items()


def _is_simulation(value: object) -> bool:
    # Asking the type runs none of the value's own code, as isinstance may.
    return issubclass(type(value), thorp.Simulation)


def _is_result(value: object) -> bool:
    return "thorp.study" in sys.modules and issubclass(type(value), thorp.Result)


def _folder(config: pytest.Config) -> Path:
    given = config.getoption("thorp_failures")
    if given is not None:
        folder = config.invocation_params.dir / Path(given).expanduser()
        folder.mkdir(parents=True, exist_ok=True)
        return folder
    folder = config.rootpath / _DEFAULT_FOLDER
    folder.mkdir(exist_ok=True)
    (folder / ".gitignore").write_text("*\n")
    return folder


def _save(run: Any, stem: Path, config: pytest.Config) -> str:
    """Return the command that opens what was saved."""
    if not _is_simulation(run):
        run.save(stem)
        report = shlex.quote(shown(stem / "report.html", config))
        return f"{_python('result', 'load_result', shown(stem, config))}  # or open {report}"
    is_colony = isinstance(run, thorp.Colony)
    path = stem.with_suffix(".replay" if is_colony else ".save")
    (run.save_replay if is_colony else run.save)(path)
    file, opener = shown(path, config), "replay" if is_colony else "load"
    if run.rule is not None:  # a file holds no code, so no shell command can open it
        return f"in Python: thorp.{opener}({_literal(file)}, rule=...), with your {run.rule!r}"
    return shlex.join(["thorp", "replay", file]) if is_colony else _python("sim", opener, file)


def _python(variable: str, function: str, path: str) -> str:
    code = f"import thorp; {variable} = thorp.{function}({_literal(path)})"
    return shlex.join(["python", "-ic", code])


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # in double quotes, which the shell leaves alone
