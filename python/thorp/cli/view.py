"""`thorp view`: opens the viewer."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from thorp._arguments import check_seed
from thorp.cli.model import ModelOption, ModelUrlOption, chosen_model
from thorp.cli.settings import (
    HomeOption,
    ModOption,
    SetOption,
    SizeOption,
    chosen_rules,
    parse_settings,
    parse_size,
)
from thorp.rules import resolve


def view(
    save: Annotated[
        Path | None,
        typer.Argument(
            help="A saved colony or world, a replay, or a painted map.", show_default=False
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Of the map and the people.")] = None,
    size: SizeOption = None,
    people: Annotated[int | None, typer.Option(help="How many a new colony has.")] = None,
    tile: Annotated[
        str | None,
        typer.Option(
            metavar="N|start", help="Start on this tile of the seed's planet, or on a mild one."
        ),
    ] = None,
    town: Annotated[
        str | None, typer.Option(metavar="STYLE", help="Start in a town, such as a castle one.")
    ] = None,
    town_size: Annotated[
        str | None, typer.Option(metavar="SIZE", help="hamlet, village, town or city.")
    ] = None,
    plan: Annotated[
        str | None, typer.Option(metavar="NAME", help="Open the workshop at a plan: Cottage, say.")
    ] = None,
    mod: ModOption = None,
    no_mods: Annotated[
        bool, typer.Option("--no-mods", help="Leave out the mods that are on, as --mod does.")
    ] = False,
    settings: SetOption = None,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play by these commands.")
    ] = None,
    screenshot: Annotated[
        Path | None,
        typer.Option(metavar="PNG", help="Write a picture; without --script, open no window."),
    ] = None,
    window: Annotated[str | None, typer.Option(metavar="WxH", help="In pixels.")] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="Run a script with no display.")
    ] = False,
    quality: Annotated[
        str | None, typer.Option(metavar="low|medium|high", help="In place of the option's.")
    ] = None,
    home: HomeOption = None,
    model: ModelOption = False,
    model_url: ModelUrlOption = None,
) -> None:
    """Play a colony in 3D. With no file, seed, size, tile or town, it opens at the start menu."""
    from thorp._viewer import run_viewer

    columns = parse_size(size)
    reader = chosen_model(model, model_url)
    options = {
        "seed": None if seed is None else check_seed(seed),
        "size": None if columns is None else f"{columns[0]}x{columns[1]}",
        "people": people,
        "tile": tile,
        "town": town,
        "town-size": town_size,
        "plan": plan,
        "script": script,
        "screenshot": screenshot,
        "window": window,
        "quality": quality,
        "home": home,
        "model-url": None if reader is None else reader.url,
    }
    arguments = [f"--{name}={value}" for name, value in options.items() if value is not None]
    arguments += ["--headless"] * headless + ["--no-mods"] * no_mods
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="thorp-rules-") as packed:
        if mod or settings:
            start = None if mod or no_mods else chosen_rules(home)
            params = parse_settings(settings, mod, start)
            rules = resolve(
                start, mod, params, kind="colony", may_be_viewed=True, has_planet=tile is not None
            )
            packed.write(rules.pack())
            packed.flush()
            arguments.append(f"--rules={packed.name}")
        raise typer.Exit(run_viewer(arguments if save is None else [*arguments, "--", str(save)]))
