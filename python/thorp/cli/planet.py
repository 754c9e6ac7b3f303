"""`thorp planet`: makes a planet, prints its statistics and writes its pictures."""

import time
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import thorp
from thorp.cli.output import RESULTS, write, write_figure
from thorp.cli.settings import ModOption, SetOption, parse_settings

_TABLES = ("tiles", "factions", "settlements", "roads", "road_tiles")
_PICTURES = {"globe": ("biome",), "map": ("biome", "elevation", "temperature", "rainfall")}


def planet(
    seed: Annotated[int, typer.Option(help="The planet's seed.")] = 1337,
    mod: ModOption = None,
    settings: SetOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write.", show_default="results/planet-SEED"),
    ] = None,
    save: Annotated[
        bool, typer.Option("--save", help="Also write a save, for thorp.load.")
    ] = False,
) -> None:
    """Make a planet, and write its pictures and tables."""
    from thorp._csv import write_csv

    params = parse_settings(settings, mod)
    start = time.perf_counter()
    made = thorp.Planet.generate(seed, params, mod)
    seconds = time.perf_counter() - start
    typer.echo(f"Made the planet in {1000 * seconds:,.0f} ms.\n\n{made.statistics()}\n")

    folder = out or RESULTS / f"planet-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    for name in _TABLES:
        table = getattr(made, name)
        rows = table.reset_index(drop=table.index.name is None)
        write(partial(write_csv, rows), folder / f"{name}.csv")
    for view, ways in _PICTURES.items():
        for by, figure in zip(ways, made._figures(view, ways), strict=True):
            write_figure(figure, folder / f"{view if by == 'biome' else by}.png")
    if save:
        write(made.save, folder / "planet.thorp")
