"""`thorp study`: run a study file, a preset or a manifest."""

from pathlib import Path
from typing import Annotated

import typer

from thorp.errors import ArgumentError

_RESULTS = Path("results")


def study(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE_OR_PRESET",
            help="A study file, a preset or a manifest.json. Leave out to list the presets.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write the result.", show_default="results/NAME"),
    ] = None,
    seeds: Annotated[int | None, typer.Option(help="Run seeds 1 to this instead.", min=1)] = None,
    days: Annotated[int | None, typer.Option(help="Run this many days instead.", min=1)] = None,
    people: Annotated[int | None, typer.Option(help="Start with this many people instead.")] = None,
    size: Annotated[
        int | None, typer.Option(help="Make colonies' worlds this wide instead.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Threads to use.", min=1, show_default="one a core")
    ] = None,
) -> None:
    """Run a study, print its comparison and write its report."""
    if source is None:
        _list_presets()
        return
    from thorp.study import Study, repeat

    given = {"seeds": seeds, "days": days, "people": people, "size": size}
    overrides = {name: value for name, value in given.items() if value is not None}
    path = Path(source)
    if path.suffix.lower() == ".json":
        if overrides:
            raise ArgumentError(f"a manifest is repeated exactly; leave out --{min(overrides)}")
        out = out or _RESULTS / f"{path.resolve().parent.name}-repeat"
        result = repeat(path, workers, out=out)
        typer.echo(f"Repeated {len(result.runs):,} runs; every state hash matches.\n")
    else:
        out = out or _RESULTS / path.stem
        result = Study.from_file(source, **overrides).run(workers, out=out)
    typer.echo(result.summary())
    typer.echo(f"\nReport: {out / 'report.html'}")
    typer.echo("Beside it: metrics.csv, compare.csv and manifest.json")


def _list_presets() -> None:
    from thorp.study import presets

    questions = presets()
    width = max(map(len, questions), default=0)
    typer.echo("Presets:")
    for name, question in questions.items():
        typer.echo(f"  {name:{width}}  {question}")
    typer.echo("\nRun one with `thorp study NAME`, or your own with `thorp study FILE.toml`.")
