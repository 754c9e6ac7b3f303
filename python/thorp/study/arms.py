"""An arm: one version of the rules and the people, ready to start simulations from."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from thorp._arguments import check_people, is_table_of_people, whole_number
from thorp._extending import bind_extensions, extended
from thorp._rules_layers import flatten_params
from thorp.cast import Cast
from thorp.colony.colony import DEFAULT_SIZE, Colony
from thorp.own_rule import naming, with_rule
from thorp.rules import Params, Rules, Value, find_mod, list_mods, resolve
from thorp.society import Society
from thorp.study.checks import (
    StudyError,
    as_list,
    as_path,
    check_name,
    check_table,
    choose,
    choose_or_parameter,
    located,
)
from thorp.study.interventions import Intervention, read_interventions, without_orders
from thorp.study.kinds import KINDS, ArmKind
from thorp.study.orders import checked_orders
from thorp.study.own_code import OwnCode, own_copies
from thorp.study.start import Start
from thorp.study.towns import TownPlan, layer_town

People = int | tuple[str, ...] | Cast
Size = int | tuple[int, int]

_CAST_TABLES = ("people", "opinions", "stances", "affiliations")
_MAP_SETTINGS = ("size", "town", "orders")
_LAYER_SETTINGS = ("mods", "people", "params", "interventions", *_MAP_SETTINGS)
_ARM_SETTINGS = (*_LAYER_SETTINGS, "rules", "rule", "hooks", "extensions")
_STUDY_SETTINGS = (
    "kind",
    "title",
    "question",
    "days",
    "seeds",
    "paired",
    "metrics",
    "skip_refused_orders",
    "start",
)
SETTINGS = (*_STUDY_SETTINGS, *_LAYER_SETTINGS, "arms")


@dataclass(frozen=True)
class Arm:
    """One arm's rules, its people and, in a colony, its map.

    Arms share one `Rules` where they can, so that thousands of them cost little to keep or send.
    """

    name: str
    kind: ArmKind
    shared_rules: Rules
    people: People
    mods: tuple[str, ...] = ()  # For display: their content is in `rules`.
    size: Size = DEFAULT_SIZE
    orders: tuple[str, ...] = ()
    params: tuple[tuple[str, Value], ...] = ()  # Its own, over `shared_rules`.
    interventions: tuple[Intervention, ...] = ()  # The study's, and then its own.
    saved: Start | None = None  # If it goes on from a simulation that is under way.
    code: OwnCode = field(default_factory=OwnCode)
    town: TownPlan | None = None  # Its residents come on top of `people`.
    people_given: bool = field(default=False, compare=False)
    known_fingerprint: str = field(default="", compare=False)  # Saves building the rules again.

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "known_fingerprint"}

    @property
    def rules(self) -> Rules:
        """Its rules with every layer applied, built anew each time."""
        if not self.params:
            return self.shared_rules
        return Rules((), dict(self.params), self.shared_rules)

    @property
    def fingerprint(self) -> str:
        """That of `rules`."""
        return self.known_fingerprint or self.rules.fingerprint

    def with_params(self, params: Params) -> "Arm":
        """This arm with further parameters, which are checked here."""
        under, given = self.rules, flatten_params(params)
        rules = resolve(under, (), given, kind=self.kind, has_world=self.saved is not None)
        own = tuple(sorted((cell.name, cell.value) for cell in map(rules.parameter, given)))
        return replace(self, shared_rules=under, params=own, known_fingerprint=rules.fingerprint)

    def supplied(self, rules: list[Any], hooks: tuple[Any, ...], extensions: object) -> "Arm":
        """With the real code in the place of what a manifest only names."""
        code = self.code.supplied(rules, hooks).with_extensions(self.shared_rules, extensions)
        saved = self.saved and replace(
            self.saved, code=replace(self.saved.code, extensions=code.extensions)
        )
        return replace(self, code=code, saved=saved)

    @property
    def given_name(self) -> str:
        """In a study of both kinds, its name without the kind."""
        return self.name.removesuffix(f" ({self.kind})")

    @property
    def headcount(self) -> int:
        """How many people it starts with."""
        return self.people if isinstance(self.people, int) else len(self.people)

    def start(self, seed: int, metrics: Iterable[str]) -> Society | Colony:
        """Its simulation of a seed, before the first step."""
        own: dict[str, Any] = {
            "rules": self.rules,
            "rule": self.code.rule,
            "hooks": own_copies(self.code.hooks),
        }
        if self.saved is not None:
            if self.code.rule == self.saved.code.rule:
                del own["rule"]  # so that rules which name another are refused
            return self.saved.open().fork(seed=seed, **own)
        own["extensions"] = self.code.extensions
        if self.kind == "society":
            return Society(seed, self.people, threads=1, metrics=metrics, **own)
        if self.town is not None:
            town = self.town.generate(seed, own["rules"], own["extensions"])
            return Colony(seed, people=self.people, threads=1, town=town, metrics=metrics, **own)
        return Colony(seed, self.size, self.people, threads=1, metrics=metrics, **own)


def build_arms(
    kind: str, arms: object, shared: Mapping[str, Any], rules: Rules | None, folder: Path | None
) -> tuple[Arm, ...]:
    """Layers `shared` over `rules`, or over an arm's own, and each arm's settings over that.

    Mods are looked for in `folder`, or in the working directory. A study of both kinds has all its
    arms as societies, and then all as colonies.
    """
    simulations = KINDS[kind].simulations
    saved: Start | None = shared.get("start")
    people = KINDS[kind].people if saved is None else saved.headcount
    if rules is None and saved is not None:
        rules = saved.open().rules
    # These are read again for an arm with rules of its own.
    shared = {
        name: list(value) if isinstance(value, Iterator) else value
        for name, value in shared.items()
    }

    code = OwnCode() if saved is None else saved.code

    def shared_over(start: Rules | None) -> Arm:
        base = Arm("", simulations[-1], resolve(start, (), None), people, saved=saved, code=code)
        return (_layer_for_both if kind == "both" else _layer)(base, shared, folder)

    common = shared_over(rules)
    built: list[list[Arm]] = []
    for name, settings in check_table("arms", arms).items():
        check_name("an arm", name)
        with located(f"arm {name!r}"):
            own = _split_settings(name, settings)
            under = common if own.get("rules") is None else shared_over(own["rules"])
            built.append(
                [_layer_own(_run_as(under, name, one, kind), own, folder) for one in simulations]
            )
    return tuple(arm for of_one_kind in zip(*built, strict=True) for arm in of_one_kind)


def _run_as(shared: Arm, name: str, kind: ArmKind, study_kind: str) -> Arm:
    arm = replace(shared, name=f"{name} ({kind})" if study_kind == "both" else name, kind=kind)
    if kind == "colony" or study_kind != "both":
        return arm
    if arm.town is not None:
        raise StudyError('a society has no map, and so no town; use the kind "colony"')
    return replace(
        arm, size=DEFAULT_SIZE, orders=(), interventions=without_orders(arm.interventions)
    )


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
    return choose_or_parameter("setting", key, _ARM_SETTINGS)


def _layer(under: Arm, settings: Mapping[str, Any], folder: Path | None) -> Arm:
    given = {name: value for name, value in settings.items() if value is not None}
    for name in _MAP_SETTINGS:
        if name in given and under.kind == "society":
            raise StudyError(f'a society has no map, and so no {name}; use the kind "colony"')
    for name in ("people", "size", "town"):
        if name in given and under.saved is not None:
            raise StudyError(f"the start has its own {name}; leave out {name}, or start")
    mods = [find_mod(mod, folder) for mod in list_mods(settings.get("mods"))]
    has_world = under.saved is not None
    code, rules = under.code.layer(settings), under.rules
    if code.extensions != under.code.extensions:
        if has_world:
            raise StudyError("the start has its own extensions; leave out extensions, or start")
        rules = extended(rules, bind_extensions(code.extensions))
    rules = resolve(rules, mods, settings.get("params"), kind=under.kind, has_world=has_world)
    # Only `rule=None` takes away a rule that the rules name.
    rules = naming(rules, code.rule) if "rule" in settings else with_rule(rules, code.rule)
    town = layer_town(under.town, given.get("town"), rules)
    size = checked_size(given.get("size", under.size))
    if town is not None and ("size" in given or size != DEFAULT_SIZE):
        raise StudyError('a town has its own size; give that in town, as in {"size": "hamlet"}')
    people = under.people if town is None or under.people_given else 0
    return replace(
        under,
        code=code,
        town=town,
        people_given=under.people_given or "people" in given,
        shared_rules=rules,
        known_fingerprint="",
        people=_read_people(given.get("people", people), rules, folder),
        mods=(*under.mods, *(mod.name for mod in mods)),
        size=size,
        orders=checked_orders(given.get("orders", under.orders)),
        interventions=under.interventions + read_interventions(given.get("interventions"), rules),
    )


def _layer_own(under: Arm, settings: Mapping[str, Any], folder: Path | None) -> Arm:
    """An arm without mods of its own goes on sharing the rules beneath it."""
    if list_mods(settings.get("mods")):
        return _layer(under, settings, folder)
    return _layer(under, {**settings, "params": None}, folder).with_params(settings["params"])


def _layer_for_both(colony: Arm, settings: Mapping[str, Any], folder: Path | None) -> Arm:
    """What all arms share need be read by only one of the kinds."""
    params = flatten_params(settings.get("params"))
    modded = _layer(colony, {**settings, "params": None}, folder)
    rules = resolve(modded.rules, (), params)
    others = {name: value for name, value in params.items() if "society" not in rules.readers(name)}
    return replace(modded, shared_rules=resolve(rules, (), others, kind="colony"))


def checked_size(size: object) -> Size:
    """The columns of a side, or of both."""
    sides = [whole_number(side, "size") for side in as_list(size)]
    if len(sides) not in (1, 2):
        raise StudyError(f"size is {size!r}; give the columns of a side, or of x and y")
    return sides[0] if len(sides) == 1 else (sides[0], sides[1])


def _read_people(people: Any, rules: Rules, folder: Path | None) -> People:
    """A study file gives a cast as a table of paths."""
    if isinstance(people, Cast):
        return people
    if is_table_of_people(people):
        people = {"people": people}
    if not isinstance(people, Mapping):
        return checked_people(people)
    tables = {}
    for name, table in people.items():
        is_path = isinstance(table, str | os.PathLike)
        found = Path(folder or "", as_path(table)) if is_path else table
        tables[choose("table of a cast", name, _CAST_TABLES)] = found
    if "people" not in tables:
        raise StudyError('the cast has no people; add them, as in people = "cast.csv"')
    return Cast(**tables, rules=rules)


def checked_people(people: Any) -> People:
    """A count, or a tuple of names."""
    checked = check_people(people)
    return checked if isinstance(checked, int) else tuple(checked)
