"""A finished study's metrics in one Parquet file, written and read a group of runs at a time."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from thorp.study.design import check_rows
from thorp.study.manifest import Manifest
from thorp.study.metrics import KEY_COLUMNS
from thorp.study.statistics import Floats


def write_stored(path: Path, blocks: Iterable[pd.DataFrame]) -> None:
    """Each block but the last holds `runs_in_a_block` runs, and becomes a row group."""
    tables = (pa.Table.from_pandas(block, preserve_index=False, nthreads=1) for block in blocks)
    first = next(tables)
    options = {
        "use_dictionary": ["arm"],
        "write_statistics": list(KEY_COLUMNS),
        # Fractions hardly compress.
        "compression": {
            field.name: "none" if pa.types.is_floating(field.type) else "snappy"
            for field in first.schema
        },
    }
    # Each is written while the next is read.
    with pq.ParquetWriter(path, first.schema, **options) as writer, ThreadPoolExecutor(1) as scribe:
        writing = scribe.submit(writer.write_table, first, first.num_rows)
        for table in tables:
            writing.result()
            writing = scribe.submit(writer.write_table, table, table.num_rows)
        writing.result()


class StoredMetrics:
    """Keeps its file open, and so still reads it after the folder is replaced or deleted."""

    def __init__(self, path: Path, manifest: Manifest) -> None:
        self._bytes = pa.OSFile(str(path))
        self._file = pq.ParquetFile(self._bytes)
        self._days = manifest.design.days
        self._runs_in_a_group = self._file.metadata.row_group(0).num_rows // self._days
        self._present = np.array([run in manifest.hashes for run in manifest.design.run_keys()])
        self._runs_before = np.concatenate([[0], np.cumsum(self._present)])
        self.metrics = [name for name in self._file.schema_arrow.names if name not in KEY_COLUMNS]
        self.rows: int = self._file.metadata.num_rows

    def read(self, places: range, metrics: Sequence[str]) -> Floats:
        """An array [run, day - 1, metric]. A failed run is NaN."""
        first, end = self._runs_before[[places.start, places.stop]]
        present = self._present[places.start : places.stop]
        values = np.full((len(metrics), len(places), self._days), np.nan)
        if end > first:
            size = self._runs_in_a_group
            groups = range(first // size, (end - 1) // size + 1)
            table = self._file.read_row_groups(groups, list(metrics), use_threads=False)
            table = table.slice(first % size * self._days, (end - first) * self._days)
            for metric, column in zip(metrics, values, strict=True):
                column[present] = table[metric].to_numpy().reshape(-1, self._days)
        return values.transpose(1, 2, 0)

    def blocks(self) -> Iterator[pd.DataFrame]:
        """The whole table, a piece at a time."""
        for group in range(self._file.num_row_groups):
            yield self._file.read_row_group(group, use_threads=False).to_pandas(use_threads=False)

    def load(self) -> pd.DataFrame:
        """The whole table."""
        remedy = "use compare(), or read some columns or arms of metrics.parquet with pandas"
        check_rows(self.rows // self._days, self._days, remedy)
        table: pd.DataFrame = self._file.read(use_threads=False).to_pandas(use_threads=False)
        return table

    def copy_to(self, path: Path) -> None:
        """Writes the same file elsewhere."""
        with path.open("wb") as copy:
            shutil.copyfileobj(self._bytes.get_stream(0, self._bytes.size()), copy)
