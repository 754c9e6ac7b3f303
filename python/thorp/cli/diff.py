"""`thorp diff`: where two saves differ."""

from pathlib import Path
from typing import Annotated

import typer

import thorp


def diff(
    first: Annotated[Path, typer.Argument(metavar="A", help="A save.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="Another save.")],
    limit: Annotated[int, typer.Option(help="The most differences to print.", min=1)] = 20,
) -> None:
    """Show where two saves differ. Exits with 0 if they are equal and 1 if they are not."""
    a, b = thorp.load(first), thorp.load(second)
    for path, saved in ((first, a), (second, b)):
        if not isinstance(saved, thorp.Simulation):
            kind = type(saved).__name__.lower()
            raise thorp.ArgumentError(f"{path} holds a {kind}; give the saves of two simulations")
    rules = [f"{name}: {old!r} -> {new!r}" for name, (old, new) in a.rules.changes(b.rules).items()]
    state = thorp.diff(a, b)
    if not rules and state.empty:
        typer.echo("The saves are equal.")
        return
    if rules:
        typer.echo(_heading("rules", len(rules), limit))
        typer.echo("\n".join(rules[:limit]))
    if not state.empty:
        typer.echo(_heading("state", len(state), limit))
        typer.echo(state.head(limit).to_string(index=False))
    raise typer.Exit(1)


def _heading(part: str, count: int, limit: int) -> str:
    shown = f" (the first {limit:,} follow)" if count > limit else ""
    return f"Differences in the {part}: {count:,}{shown}"
