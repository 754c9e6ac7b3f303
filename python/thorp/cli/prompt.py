"""Taking a script's lines one at a time, as they are typed."""

from __future__ import annotations

import contextlib
import importlib
import io
import sys
from typing import TYPE_CHECKING

import typer

from thorp.cli.colony_report import status, tasks_left
from thorp.colony.script import Cue, Playback, ending_after, read_line, show_time
from thorp.errors import ThorpError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from thorp.colony import Colony
    from thorp.model import LanguageModel

HELP = """\
Type an order, such as "everyone, dig 9 by 9 here 3 down". Time passes only while you wait.
  wait            until the work is done
  wait 90s        or 5m, or 2 days
  at day 2: ...   wait until then, and give an order
  status          who is doing what, and what is left
  explain NAME    why they are doing it
  help, quit"""


def echo_reading(colony: Colony, read_as: str) -> None:
    """Show how an order was understood."""
    typer.echo(f"[{show_time(colony.tick)}] Read as: {read_as}")


def take_orders(colony: Colony, model: LanguageModel | None) -> int:
    """Serve the lines of the standard input until it ends or says quit. Return the refusals."""
    refusals = 0
    last: list[Cue] = []
    for line in _lines():
        if line.lower() in ("quit", "exit"):
            return refusals
        try:
            last = _serve(colony, line, model) or last
        except ThorpError as refusal:
            typer.echo(f"Refused: {refusal}")
            refusals += 1
    _play(colony, ending_after(last))
    return refusals


def _lines() -> Iterator[str]:
    at_terminal = sys.stdin.isatty()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")
    if at_terminal:
        importlib.import_module("readline")  # gives input() its editing and history
        typer.echo(HELP)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("> " if at_terminal else "").removeprefix("\ufeff").strip()


def _serve(colony: Colony, line: str, model: LanguageModel | None) -> list[Cue]:
    """Carry out a line, and return the cues that it held."""
    command, _, who = line.partition(" ")
    if line.lower() in ("help", "?"):
        typer.echo(HELP)
    elif line.lower() == "status":
        typer.echo(status(colony))
    elif command.lower() == "explain":
        typer.echo(colony.explain(who.strip()).to_string(index=False))
    else:
        cues = read_line(line)
        _play(colony, cues, model)
        return cues
    return []


def _play(colony: Colony, cues: list[Cue], model: LanguageModel | None = None) -> None:
    with contextlib.suppress(KeyboardInterrupt):  # it ends the wait, and not the session
        Playback(cues, colony, lambda read_as: echo_reading(colony, read_as), model).finish()
    if cues and cues[-1].kind != "order":
        typer.echo(f"[{show_time(colony.tick)}] Tasks left: {len(tasks_left(colony)):,}")
