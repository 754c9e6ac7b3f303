"""Where the commands write their files, and how they tell of each."""

from __future__ import annotations

import io
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from thorp._figures import save_png
from thorp._files import write_whole

if TYPE_CHECKING:
    from collections.abc import Callable

    from matplotlib.figure import Figure

RESULTS = Path("results")
_DPI = 150


def write(writer: Callable[[Path], object], path: Path) -> None:
    """Have `writer` write the file, and say so."""
    writer(path)
    typer.echo(f"Wrote {path}")


def write_figure(figure: Figure, path: Path) -> None:
    """Write a PNG, and say so."""
    picture = io.BytesIO()
    save_png(figure, picture, _DPI)
    write(lambda file: write_whole(file, picture.getvalue()), path)
