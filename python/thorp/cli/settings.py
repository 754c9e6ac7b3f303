"""Options that several commands take, such as `--mod MOD` and `--set NAME=VALUE`."""

import re
import warnings
from pathlib import Path
from typing import Annotated, Any

import typer

from thorp._rules_layers import FLAG_WORDS, fold_name
from thorp.errors import ArgumentError, ThorpWarning
from thorp.rules import Mods, Rules, Value, resolve

ModOption = Annotated[
    list[str] | None,
    typer.Option("--mod", "-m", metavar="MOD", help="Layer a mod. May be repeated."),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Set a parameter. May be repeated."),
]
HomeOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder of the viewer's options, saves and mods."),
]
SizeOption = Annotated[
    str | None, typer.Option(metavar="N|XxY", help="Columns a side.", show_default="256")
]
PlanetSeedOption = Annotated[
    int | None, typer.Option(help="Make it a district of the planet with this seed.")
]
TileOption = Annotated[
    int | None, typer.Option(help="That planet's tile.", show_default="its start")
]
FeatureOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Add a feature, such as Ruins. May be repeated."),
]
GlbOption = Annotated[bool, typer.Option("--glb", help="Also write a 3D model.")]


def chosen_rules(home: Path | None) -> Rules:
    """Return the rules that the viewer would start from by itself."""
    from thorp.modding import InstalledMods

    mods = InstalledMods(home)
    for mod in mods:
        if mod.state == "blocked":
            warnings.warn(f"The mod {mod.id} cannot load: {mod.reason}", ThorpWarning, stacklevel=2)
    return mods.rules()


def parse_settings(
    settings: list[str] | None, mods: Mods, start: Rules | None = None
) -> dict[str, Value]:
    """Return `params=`, reading each value as the type that its parameter has after `mods`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ThorpWarning)  # the command applies the mods again
        rules = resolve(start, mods)
    params: dict[str, Value] = {}
    for setting in settings or []:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise ArgumentError(f"--set {setting!r} has no value; write --set NAME=VALUE")
        if fold_name(name) in map(fold_name, params):
            raise ArgumentError(f"--set gives {name} twice; keep one")
        params[name] = _parse(name, text, rules[name])
    return params


def _parse(name: str, text: str, current: Value) -> Value:
    if isinstance(current, str):
        return text
    try:
        return FLAG_WORDS[text.lower()] if isinstance(current, bool) else float(text)
    except (KeyError, ValueError):
        wanted = "true or false" if isinstance(current, bool) else "a number, such as 0.5"
        raise ArgumentError(f"--set {name} is {text!r}; give {wanted}") from None


def parse_size(size: str | None) -> tuple[int, int] | None:
    """Read `256` or `320x200`."""
    if size is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,18})\s*(?:[x\u00d7]\s*(\d{1,18})\s*)?", size, re.IGNORECASE)
    if match is None:
        raise ArgumentError(f"--size is {size!r}; give columns a side, such as 256 or 320x200")
    return int(match[1]), int(match[2] or match[1])


def refuse_unused(options: dict[str, Any], source: str, *unused: str) -> None:
    """Refuse options that were given but mean nothing along with `source`."""
    for name in unused:
        if options.get(name) is not None:
            raise ArgumentError(f"--{name} would do nothing with {source}; leave it out")
