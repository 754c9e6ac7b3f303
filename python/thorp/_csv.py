"""Writing tables as CSV files in which no text is a formula."""

from pathlib import Path

import pandas as pd

# A spreadsheet runs a cell that starts with one of the signs, unless an apostrophe comes first.
_NEEDS_APOSTROPHE = ("=", "+", "-", "@", "'")


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """Write a table without its index."""
    safe = table.rename(columns=_escape)
    for column in safe.columns.difference(safe.select_dtypes(["number", "bool"]).columns):
        safe[column] = safe[column].map({text: _escape(text) for text in safe[column].unique()})
    safe.to_csv(path, index=False, lineterminator="\n")


def _escape(text: object) -> str:
    return f"'{text}" if str(text).lstrip().startswith(_NEEDS_APOSTROPHE) else str(text)


def unescape(text: str) -> str:
    """Return a text as it was before `write_csv`."""
    return text.removeprefix("'")
