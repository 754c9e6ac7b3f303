"""Where the commands write their files, and how they tell of each."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from thorp._figures import save_png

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
    """Write a picture, and say so."""
    write(lambda file: save_png(figure, file, _DPI), path)
