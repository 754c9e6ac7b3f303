"""`thorp voices`: bakes what people say to WAV files."""

import functools
from pathlib import Path
from typing import Annotated

import typer

from thorp.cli.settings import HomeOption, ModOption, SetOption, chosen_rules, parse_settings
from thorp.errors import ModelError
from thorp.rules import resolve


def voices(
    speaker: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only this row of Speakers.csv. May be repeated."),
    ] = None,
    models: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Take the models from here, and not from Hugging Face."),
    ] = None,
    threads: Annotated[int | None, typer.Option(min=1, show_default="all")] = None,
    mod: ModOption = None,
    settings: SetOption = None,
    home: HomeOption = None,
) -> None:
    """Give the viewer's people voices, with text-to-speech models. Run it again to go on."""
    from thorp.voices import bake
    from thorp.voices.piper import Piper

    start = None if mod else chosen_rules(home)
    rules = resolve(start, mod, parse_settings(settings, mod, start))
    load = functools.partial(Piper, folder=models, threads=threads)
    try:
        baked = bake(home, rules=rules, speakers=speaker or None, load=load, say=typer.echo)
    except ImportError as missing:
        raise ModelError(str(missing)) from None
    typer.echo(f"{baked.made} baked and {baked.kept} kept in {baked.folder}")
