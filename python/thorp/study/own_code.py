"""The user's hooks, rule and extensions in a study, and what stands for them in a manifest."""

from __future__ import annotations

import copy
import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from typing import TYPE_CHECKING, Any, NoReturn

from thorp._extending import check_extensions, needed_by
from thorp._hooks import Hook, check_hooks
from thorp.own_rule import Rule, check_rule
from thorp.study.checks import StudyError

if TYPE_CHECKING:
    from thorp.extensions import Extension
    from thorp.rules import Rules


@dataclass(frozen=True)
class Absent:
    """In the place of a function that a manifest could only name."""

    kind: str
    name: str

    def __call__(self, _argument: object) -> NoReturn:
        """Refuses to go on without the real one."""
        raise self.refusal()

    def refusal(self) -> StudyError:
        """Says which is needed, and how to give it."""
        return StudyError(
            f"the study needs the {self.kind} {self.name}, which a manifest only names; "
            "give it to thorp.load_result or thorp.study.repeat as rule= or hooks="
        )


@dataclass(frozen=True)
class OwnCode:
    """What an arm or a start has of the user's code."""

    rule: Rule | None = field(default=None, hash=False)
    hooks: tuple[Hook, ...] = field(default=(), hash=False)
    extensions: tuple[Extension, ...] = field(default=(), compare=False)  # The rules name them.

    def layer(self, settings: Mapping[str, Any]) -> OwnCode:
        """A `rule` replaces this one, and `hooks` and `extensions` come after these."""
        rule = check_rule(settings.get("rule", self.rule))
        given = self.extensions + check_extensions(settings.get("extensions"))
        by_name = {extension.name: extension for extension in given}
        hooks = self.hooks + check_hooks(settings.get("hooks"))
        return OwnCode(rule, hooks, tuple(by_name.values()))

    def with_extensions(self, rules: Rules, given: object) -> OwnCode:
        """With those of the given ones that the rules name."""
        return replace(self, extensions=needed_by(rules, check_extensions(given)))

    @property
    def hook_names(self) -> tuple[str, ...]:
        """In the order in which they are called."""
        return tuple(map(_name_of, self.hooks))

    @property
    def functions(self) -> dict[str, object]:
        """Each function, by a name for messages."""
        named: dict[str, object] = {}
        for place, hook in enumerate(self.hooks, 1):
            name = f"hook {_name_of(hook)}"
            named[f"{name} (number {place})" if name in named else name] = hook
        if self.rule is not None:
            named[f"rule {self.rule.name!r}"] = self.rule.function
        return named | {f"extension {it.name!r}": it for it in self.extensions}

    def to_record(self) -> dict[str, Any]:
        """Its part of a manifest."""
        rule = self.rule and {"name": self.rule.name, "version": self.rule.version}
        return {"rule": rule, "hooks": self.hook_names}

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> OwnCode:
        """Reads what `to_record` gave. It has stand-ins until it is `supplied`."""
        rule = None
        if record["rule"] is not None:
            name, version = record["rule"]["name"], record["rule"]["version"]
            rule = Rule(Absent("conversation rule", _label(name, version)), name, version)
        return cls(rule, tuple(Absent("hook", name) for name in record["hooks"]))

    def supplied(self, rules: list[Rule], hooks: tuple[Hook, ...]) -> OwnCode:
        """With the real functions in the place of the stand-ins, found by their names."""
        checked = map(check_rule, rules)
        named_rules = [(_label(rule.name, rule.version), rule) for rule in checked if rule]
        named_hooks = [(_name_of(hook), hook) for hook in hooks]
        return OwnCode(
            self.rule and _find(self.rule.function, named_rules),
            tuple(_find(absent, named_hooks) for absent in self.hooks),
        )


def own_copies(hooks: tuple[Hook, ...]) -> tuple[Hook, ...]:
    """For one run, so that a hook that keeps state works on threads as it does on processes."""
    try:
        return hooks and copy.deepcopy(hooks)
    except TypeError as error:
        raise StudyError(
            f"each run takes its own copy of the hooks, which failed ({error}); use a function"
        ) from error


def _name_of(hook: Hook) -> str:
    """The same in every process, and with the settings of a dataclass or a partial."""
    if isinstance(hook, Absent):
        return hook.name
    if isinstance(hook, functools.partial):
        keywords = (f"{name}={value!r}" for name, value in hook.keywords.items())
        name = f"{_name_of(hook.func)}({', '.join([*map(repr, hook.args), *keywords])})"
    else:
        name = repr(hook) if is_dataclass(hook) else getattr(hook, "__name__", type(hook).__name__)
    return re.sub(r" at 0x[0-9a-f]+", "", name)


def _label(name: str, version: object) -> str:
    return f"{name!r}, version {version!r}"


def _find(absent: Any, named: list[tuple[str, Any]]) -> Any:
    found = [code for name, code in named if name == absent.name]
    if not found:
        raise absent.refusal()
    if any(code != found[0] for code in found):
        raise StudyError(f"more than one {absent.kind} is called {absent.name}; give one")
    return found[0]
