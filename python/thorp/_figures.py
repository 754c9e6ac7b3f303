"""Writing figures as PNG files."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, BinaryIO

if TYPE_CHECKING:
    from pathlib import Path

    from matplotlib.figure import Figure

_COMPRESSION = 3  # The usual 6 takes twice as long, and saves little.


def save_png(figure: Figure, file: Path | BinaryIO, dpi: float, **options: Any) -> None:
    """Write a figure that is finished. `savefig` alone would draw it twice, first to lay it out."""
    figure.set_dpi(dpi)
    if (layout := figure.get_layout_engine()) is not None:
        layout.execute(figure)
        figure.set_layout_engine(None)
    figure.savefig(
        file, format="png", dpi=dpi, pil_kwargs={"compress_level": _COMPRESSION}, **options
    )
