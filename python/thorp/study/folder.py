"""A result on disk: its files, written without harming anything else in the folder."""

import dataclasses
import errno
import hashlib
import os
import shutil
import tempfile
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd

from thorp._csv import unescape, write_long_csv
from thorp.errors import SaveError, ThorpWarning
from thorp.study.checks import StudyError, listing, located
from thorp.study.manifest import Manifest, read_record
from thorp.study.metrics import KEY_COLUMNS
from thorp.study.stored import StoredMetrics
from thorp.study.tables import metric_columns

METRICS, COMPARISON, REPORT, MANIFEST = "metrics.csv", "compare.csv", "report.html", "manifest.json"
STORED = "metrics.parquet"
TABLE, MEANS, INDICES = "table.csv", "means.csv", "indices.csv"
TARGETS, TRIED = "targets.csv", "tried.csv"
FINDINGS = (COMPARISON, TABLE, MEANS, INDICES, TARGETS, TRIED)  # Each kind of result has some.

_LISTED = (METRICS, STORED, *FINDINGS, REPORT)  # In the manifest.
_STAGING = ".thorp-writing-"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_MOST_ROWS_AS_CSV = 1_000_000  # About what a spreadsheet opens.
_MOST_SWEEP_ROWS_AS_CSV = 100_000  # A sweep is read by its table of runs.

Tables = Mapping[str, pd.DataFrame | Iterator[pd.DataFrame]]  # By file name; whole or in blocks.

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
    present = [name for name in (*_LISTED, MANIFEST) if (folder / name).exists()]
    written = _earlier_files(folder)
    foreign = [name for name in present if _digest(folder / name) != written.get(name)]
    if foreign:
        raise StudyError(
            f"{folder} holds {listing(foreign)}, which a study did not write or which changed "
            "since; choose another folder, or move what you want to keep"
        )
    tempfile.TemporaryFile(dir=folder).close()


def earlier_result(folder: Path) -> Manifest | None:
    """The manifest of the result that is there, if any."""
    return Manifest.read(folder / MANIFEST) if (folder / MANIFEST).is_file() else None


def is_whole(folder: Path, manifest: Manifest) -> bool:
    """Whether all runs and files are there as `run` wrote them, given that none has changed."""
    present = all((folder / name).exists() for name in manifest.files)
    return present and STORED in manifest.files and not manifest.failures


@contextmanager
def needing_room(folder: Path, remedy: str) -> Iterator[None]:
    """Turns a full disk into a `SaveError`, which says what to do once there is room."""
    try:
        yield
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        cause = os.strerror(error.errno)
        raise SaveError(f"cannot write to {folder}: {cause}; make room, then {remedy}") from error


def clear_staging(folder: Path) -> None:
    """Removes what a killed study left of `staging_in`."""
    for abandoned in folder.glob(f"{_STAGING}*"):
        shutil.rmtree(abandoned, ignore_errors=True)


@contextmanager
def staging_in(folder: Path) -> Iterator[Path]:
    """A temporary folder."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=_STAGING) as temporary:
        yield Path(temporary)


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """A place to write a result. No file is replaced until all are, in case the disk is full."""
    prepare(folder)
    clear_staging(folder)
    with staging_in(folder) as staging:
        yield staging
        # In this order, the manifest vouches for each file that is there whenever a kill comes.
        for name in _LISTED:
            (folder / name).unlink(missing_ok=True)
        for name in (MANIFEST, *_LISTED):
            if (staging / name).exists():
                (staging / name).replace(folder / name)


def write_metrics(staging: Path, metrics: pd.DataFrame | StoredMetrics, of_sweep: bool) -> None:
    """As CSV, unless they are in Parquet already and too many."""
    if isinstance(metrics, pd.DataFrame):
        write_long_csv([metrics], staging / METRICS)
    elif metrics.rows <= (_MOST_SWEEP_ROWS_AS_CSV if of_sweep else _MOST_ROWS_AS_CSV):
        write_long_csv(metrics.blocks(), staging / METRICS)


def write_findings(staging: Path, tables: Tables, report: str) -> None:
    """Some of FINDINGS, and the report."""
    for name, table in tables.items():
        write_long_csv([table] if isinstance(table, pd.DataFrame) else table, staging / name)
    (staging / REPORT).write_text(report, encoding="utf-8")


def write_manifest(staging: Path, manifest: Manifest) -> None:
    """With the digest of each file that was written before it."""
    files = {name: _digest(staging / name) for name in _LISTED if (staging / name).exists()}
    record = dataclasses.replace(manifest, files=files).to_json()
    (staging / MANIFEST).write_text(record, encoding="utf-8")


def read(folder: Path) -> tuple[Manifest, pd.DataFrame | StoredMetrics]:
    """The manifest and the metrics, which are the CSV file's, with a warning, if it was edited."""
    manifest = earlier_result(folder)
    if manifest is None:
        raise StudyError(
            f"{folder} holds no {MANIFEST}; give the folder that a study was saved to, and first "
            "finish the study or merge its shards"
        )
    path = folder / METRICS
    edited = path.exists() and _digest(path) != manifest.files.get(METRICS)
    stored = folder / STORED
    if not edited and stored.exists() and _digest(stored) == manifest.files.get(STORED):
        return manifest, StoredMetrics(stored, manifest)
    if not path.exists():
        raise StudyError(f"{folder} has lost its metrics; repeat the study from {MANIFEST}")
    if edited:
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
            dtype={"arm": str, "seed": manifest.design.seed_type},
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
