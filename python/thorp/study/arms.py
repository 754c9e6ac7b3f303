"""An arm: one version of the rules and the people, ready to start simulations from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from thorp.rules import Rules, find_mod, list_mods, resolve
from thorp.simulation import check_people
from thorp.study.checks import StudyError, check_name, check_table, choose, located

People = int | tuple[str, ...]

_LAYER_SETTINGS = ("mods", "people", "params")
_ARM_SETTINGS = (*_LAYER_SETTINGS, "rules")
_STUDY_SETTINGS = ("kind", "title", "question", "days", "seeds", "paired", "metrics")
SETTINGS = (*_STUDY_SETTINGS, *_LAYER_SETTINGS, "arms", "interventions")


@dataclass(frozen=True)
class Arm:
    """One arm's rules, with every layer applied, and its people."""

    name: str
    rules: Rules
    people: People
    mods: tuple[str, ...] = ()  # For display: their content is in `rules`.

    @property
    def headcount(self) -> int:
        """How many people it starts with."""
        return self.people if isinstance(self.people, int) else len(self.people)


def build_arms(
    arms: object, shared: Mapping[str, Any], rules: Rules | None, folder: Path | None
) -> tuple[Arm, ...]:
    """Layers `shared` over `rules`, or over an arm's own, and each arm's settings over that.

    Mods are looked for in `folder`, or in the working directory.
    """
    people = checked_people(shared["people"])

    def shared_over(start: Rules | None) -> Arm:
        base = Arm("", resolve(start, (), None), people)
        return _layer(base, "", {**shared, "people": people}, folder)

    common = shared_over(rules)
    built = []
    for name, settings in check_table("arms", arms).items():
        check_name("an arm", name)
        with located(f"arm {name!r}"):
            own = _split_settings(name, settings)
            under = common if own.get("rules") is None else shared_over(own["rules"])
            built.append(_layer(under, name, own, folder))
    return tuple(built)


def _split_settings(arm: str, settings: object) -> dict[str, Any]:
    """Parts an arm's settings from its parameters, which may also be under `params`."""
    split: dict[str, Any] = {}
    params: dict[Any, Any] = {}
    for key, value in check_table("an arm", {} if settings is None else settings).items():
        if _is_parameter(arm, str(key), value):
            params[key] = value
            continue
        setting = _arm_setting(str(key))
        if setting in split:
            raise StudyError(f"{setting} is given twice, in different letter case")
        split[setting] = value
    if "params" in split and params:
        raise StudyError(f"move {next(iter(params))!r} into params, with the other parameters")
    return {"params": params, **split}


def _is_parameter(arm: str, key: str, value: object) -> bool:
    if not isinstance(value, Mapping):
        return "." in key
    named_setting = key.casefold() in _ARM_SETTINGS
    # TOML reads [arms.0.5] as an arm "0" that holds a table "5".
    if key[:1].isdigit() or not (value or named_setting):
        raise StudyError(f'a name with a dot needs quotes, as in [arms."{arm}.{key}"]')
    return not named_setting


def _arm_setting(key: str) -> str:
    if key.casefold() in _STUDY_SETTINGS:
        raise StudyError(
            f"{key} is the same for all arms; in a file, put it above the first [table]"
        )
    advice = "name a parameter in full, as in Social.HarmonyBias"
    return choose("setting", key, _ARM_SETTINGS, advice)


def _layer(under: Arm, name: str, settings: Mapping[str, Any], folder: Path | None) -> Arm:
    mods = [find_mod(mod, folder) for mod in list_mods(settings.get("mods"))]
    return Arm(
        name=name,
        rules=resolve(under.rules, mods, settings.get("params"), kind="society"),
        people=checked_people(settings.get("people", under.people)),
        mods=(*under.mods, *(mod.name for mod in mods)),
    )


def checked_people(people: Any) -> People:
    """A count, or a tuple of names."""
    checked = check_people(people)
    return checked if isinstance(checked, int) else tuple(checked)
