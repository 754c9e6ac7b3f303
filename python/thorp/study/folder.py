"""A result on disk: its four files, written without harming anything else in the folder."""

import dataclasses
import hashlib
import tempfile
import warnings
from pathlib import Path
from typing import Any

import pandas as pd

from thorp._csv import unescape, write_csv
from thorp.errors import ThorpWarning
from thorp.study.checks import StudyError, listing, located
from thorp.study.manifest import Manifest, read_record
from thorp.study.metrics import KEY_COLUMNS
from thorp.study.tables import metric_columns, seed_type

METRICS, COMPARISON, REPORT, MANIFEST = "metrics.csv", "compare.csv", "report.html", "manifest.json"

# Before 3.1, pandas loses a float's last digit unless asked not to. Since then, asking warns.
_PANDAS_VERSION = tuple(int(part) for part in pd.__version__.split(".")[:2])
_EXACT_FLOATS: dict[str, Any] = (
    {"float_precision": "round_trip"} if _PANDAS_VERSION < (3, 1) else {}
)


def prepare(folder: Path) -> None:
    """Makes the folder, and refuses it if saving would replace what no study wrote."""
    if folder.is_file():
        raise StudyError(f"{folder} is a file; give a folder for the result")
    folder.mkdir(parents=True, exist_ok=True)
    present = [name for name in (METRICS, COMPARISON, REPORT, MANIFEST) if (folder / name).exists()]
    written = _earlier_files(folder)
    foreign = [name for name in present if _digest(folder / name) != written.get(name)]
    if foreign:
        raise StudyError(
            f"{folder} holds {listing(foreign)}, which a study did not write or which changed "
            "since; choose another folder, or move what you want to keep"
        )
    tempfile.TemporaryFile(dir=folder).close()


def write(
    folder: Path, manifest: Manifest, metrics: pd.DataFrame, comparison: pd.DataFrame, report: str
) -> None:
    """Finishes all the files before it replaces any, so a full disk spares the earlier result."""
    prepare(folder)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".writing-") as temporary:
        staging = Path(temporary)
        write_csv(metrics, staging / METRICS)
        write_csv(comparison, staging / COMPARISON)
        (staging / REPORT).write_text(report, encoding="utf-8")
        files = {name: _digest(staging / name) for name in (METRICS, COMPARISON, REPORT)}
        record = dataclasses.replace(manifest, files=files).to_json()
        (staging / MANIFEST).write_text(record, encoding="utf-8")
        for name in (*files, MANIFEST):
            (staging / name).replace(folder / name)


def read(folder: Path) -> tuple[Manifest, pd.DataFrame]:
    """The manifest and the metrics, with a warning if the metrics were edited."""
    if not (folder / MANIFEST).is_file():
        raise StudyError(f"{folder} holds no {MANIFEST}; give the folder that a study was saved to")
    manifest = Manifest.read(folder / MANIFEST)
    path = folder / METRICS
    if _digest(path) != manifest.files.get(METRICS):
        message = (
            f"{path} has changed since the study wrote it, so its figures may not be the runs'"
        )
        warnings.warn(message, ThorpWarning, stacklevel=3)
    with located(path):
        return manifest, _read_metrics(path, manifest)


def _earlier_files(folder: Path) -> dict[str, str]:
    try:
        return {**read_record(folder / MANIFEST)["files"], MANIFEST: _digest(folder / MANIFEST)}
    except (FileNotFoundError, StudyError, KeyError, TypeError):
        return {}


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_metrics(path: Path, manifest: Manifest) -> pd.DataFrame:
    try:
        table: pd.DataFrame = pd.read_csv(
            path,
            dtype={"arm": str, "seed": seed_type(manifest.design)},
            keep_default_na=False,
            na_values=[""],
            low_memory=False,
            **_EXACT_FLOATS,
        ).rename(columns=unescape)
    except (ValueError, OverflowError) as error:
        raise StudyError(f"cannot be read ({error}); repeat the study from {MANIFEST}") from error
    if list(table.columns) != [*KEY_COLUMNS, *metric_columns(table)]:
        raise StudyError(
            f"no longer holds arm, seed and day, then numbers; repeat the study from {MANIFEST}"
        )
    table["arm"] = table["arm"].str.removeprefix("'")
    return table
