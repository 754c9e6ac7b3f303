"""Writing tables as CSV files in which no text is a formula."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from thorp._files import write_whole

# A spreadsheet runs a cell that starts with one of the signs, unless an apostrophe comes first.
_NEEDS_APOSTROPHE = ("=", "+", "-", "@", "'")


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """Write a table without its index."""
    write_whole(path, _encoded(table))


def write_long_csv(blocks: Iterable[pd.DataFrame], path: Path) -> None:
    """Write a table that comes in blocks, over ten times as fast as `write_csv`."""
    import pyarrow as pa
    from pyarrow import csv

    options = csv.WriteOptions(include_header=False)
    for index, block in enumerate(blocks):
        # Arrow writes 1.0 as 1. One row in pandas' manner tells a reader each column's type.
        lead = 1 if index == 0 else 0
        if lead:
            path.write_bytes(_encoded(block[:lead]))
        rest = pa.Table.from_pandas(_escaped(block[lead:]), preserve_index=False, nthreads=1)
        with path.open("ab") as file:
            csv.write_csv(rest, file, options)


def _encoded(table: pd.DataFrame) -> bytes:
    return _escaped(table).to_csv(index=False, lineterminator="\n").encode()


def _escaped(table: pd.DataFrame) -> pd.DataFrame:
    safe = table.rename(columns=_escape)
    for column in safe.columns.difference(safe.select_dtypes(["number", "bool"]).columns):
        safe[column] = safe[column].map({text: _escape(text) for text in safe[column].unique()})
    return safe


def _escape(text: object) -> str:
    return f"'{text}" if str(text).lstrip().startswith(_NEEDS_APOSTROPHE) else str(text)


def unescape(text: str) -> str:
    """Return a text as it was before `write_csv`."""
    return text.removeprefix("'")
