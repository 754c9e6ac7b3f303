"""`thorp replay`: runs a replay again and checks its hashes."""

from pathlib import Path
from typing import Annotated

import typer

import thorp
from thorp.cli.colony_report import SaveOption, check_writable, summary, write_picture, write_save
from thorp.errors import ReplayError


def replay(
    file: Annotated[Path, typer.Argument(help="What save_replay or thorp run --replay wrote.")],
    tick: Annotated[int | None, typer.Option(help="Stop here.", show_default="the end")] = None,
    save: SaveOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a picture to this folder.")
    ] = None,
) -> None:
    """Play a replay. Exits with 0 if it runs as it was recorded and 1 if it does not."""
    check_writable(save)
    recorded = thorp.Replay(file)
    agrees = True
    try:
        recorded.seek(tick)
        typer.echo(f"Ticks {recorded.first_tick:,} to {recorded.tick:,} ran as they were recorded.")
    except ReplayError as difference:
        typer.echo(f"{file}: {difference}")
        agrees = False
    colony = recorded.colony()
    typer.echo(f"\n{summary(colony)}")
    write_save(colony, save)
    if out is not None:
        write_picture(colony, out)
    if not agrees:
        raise typer.Exit(1)
