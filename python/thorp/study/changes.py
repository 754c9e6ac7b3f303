"""What sets an arm apart from the baseline."""

from collections import Counter
from dataclasses import dataclass

from thorp.study.arms import Arm
from thorp.study.checks import as_list, listing


@dataclass(frozen=True)
class Change:
    """A setting or a whole row of a data file, with its value in the baseline and in the arm."""

    name: str
    old: str
    new: str
    brief: str


def changes(baseline: Arm, arm: Arm) -> list[Change]:
    """The settings and each value that differs, then the rows that only one side has."""
    settings: dict[str, tuple[object, object]] = {
        "people": (baseline.people, arm.people),
        "town": (baseline.town or "", arm.town or ""),
        "mods": (baseline.mods, arm.mods),
        "hooks": (baseline.code.hook_names, arm.code.hook_names),
    }
    settings |= {"size": (sides(baseline), sides(arm)), "orders": (_script(baseline), _script(arm))}
    found = [_value_change(name, *pair) for name, pair in settings.items() if pair[0] != pair[1]]
    found += _intervention_changes(baseline, arm)
    added: dict[str, list[str]] = {}
    removed: dict[str, list[str]] = {}
    for name, (old, new) in baseline.rules.changes(arm.rules).items():
        row, _, column = name.rpartition(".")
        if old is None:
            added.setdefault(row, []).append(f"{column} {_show(new)}")
        elif new is None:
            removed.setdefault(row, []).append(f"{column} {_show(old)}")
        else:
            found.append(_value_change(name, old, new))
    found += [Change(row, "none", ", ".join(cells), f"new {row}") for row, cells in added.items()]
    found += [Change(row, ", ".join(cells), "none", f"no {row}") for row, cells in removed.items()]
    return found


def _intervention_changes(baseline: Arm, arm: Arm) -> list[Change]:
    """The order of those that both have may matter too, where they fall together."""
    old, new = Counter(baseline.interventions), Counter(arm.interventions)
    found = [
        Change(one.when, "nothing", str(one.effect), str(one)) for one in (new - old).elements()
    ]
    found += [
        Change(one.when, str(one.effect), "nothing", f"without {one}")
        for one in (old - new).elements()
    ]
    if not found and baseline.interventions != arm.interventions:
        return [Change("interventions", "in one order", "in another", "interventions reordered")]
    return found


def sides(arm: Arm) -> str:
    """Reads '256' or '256 by 128'."""
    return " by ".join(map(str, as_list(arm.size)))


def _script(arm: Arm) -> str:
    return "; ".join(f'"{line}"' for line in arm.orders if line)


def _value_change(name: str, old: object, new: object) -> Change:
    return Change(name, _show(old), _show(new), f"{name} {_show(old)} -> {_show(new)}")


def _show(value: object) -> str:
    if isinstance(value, tuple):
        value = listing(value)
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value) or "none"
