"""A conversation rule of the user's own: a NumPy function, or a C function pointer."""

from __future__ import annotations

import pkgutil
import unicodedata
from dataclasses import dataclass
from typing import Any

from thorp._callbacks import keep_raised
from thorp._library import ffi, lib
from thorp.errors import ArgumentError
from thorp.rules import Rules
from thorp.talks import Names, Talks, as_changes, record_of

_NAME, _VERSION = "Simulation.ConversationRule", "Simulation.ConversationRuleVersion"


@dataclass(frozen=True)
class Rule:
    """What a conversation does to the opinions and stances of its two people.

    `function` takes `Talks` and returns the changes of opinion and of stance, each with a row for
    each side or as one number. Or it is a `thorp_rule_function`: a cffi function pointer, or a
    Numba `cfunc` of `Rule.numba_signature()`.

    It must be pure: each conversation's changes depend on that conversation alone. The name and the
    version stand for it in fingerprints and files, so change one of them when it changes.

    >>> def halfway(talks):
    ...     return 0, (talks.stances[::-1] - talks.stances) / 2
    >>> Rule(halfway, "halfway", version=2)
    <Rule 'halfway', version '2'>
    """

    function: Any
    name: str
    version: str | int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", _checked_label(self.name, "name"))
        object.__setattr__(self, "version", _checked_label(self.version, "version"))
        if _pointer_to(self.function) is None and not callable(self.function):
            raise ArgumentError(
                f"a rule's function is {self.function!r}; give a Python function, a cffi function "
                "pointer or a Numba cfunc"
            )

    @staticmethod
    def numba_signature() -> Any:
        """Return the type for `numba.cfunc`: context, count, talks, traits, changes."""
        import numba
        from numba.core import types

        talk, change = (numba.from_dtype(record_of(s)) for s in ("thorp_talk", "thorp_change"))
        arrays = map(types.CPointer, (talk, types.float32, change))
        return types.int32(types.voidptr, types.intp, *arrays)

    def __repr__(self) -> str:
        return f"<Rule {self.name!r}, version {self.version!r}>"

    def __deepcopy__(self, memo: object) -> Rule:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        if _pointer_to(self.function) is None:
            return Rule, (self.function, self.name, self.version)
        source = getattr(self.function, "__wrapped__", None)
        if source is None or "<locals>" in source.__qualname__:
            raise ArgumentError(
                f"the rule {self.name!r} is a C function, which cannot go to another process; use "
                "threads, or a Numba cfunc that is defined at the top of a module"
            )
        return _imported, (f"{source.__module__}:{source.__qualname__}", self.name, self.version)


def _imported(place: str, name: str, version: str) -> Rule:
    return Rule(pkgutil.resolve_name(place), name, version)


def _checked_label(value: object, what: str) -> str:
    """Spell it as the rules will."""
    text = str(value) if isinstance(value, str | int) else ""
    if not text.strip() or not text.isprintable():
        raise ArgumentError(f"a rule's {what} is {value!r}; give a line of text")
    return unicodedata.normalize("NFC", text.strip())


def _pointer_to(function: Any) -> Any:
    """Return a native function's `thorp_rule_function`, and None for anything else."""
    if isinstance(function, ffi.CData):
        kind = ffi.typeof(function)
        wanted = ffi.typeof("thorp_rule_function")
        if kind.kind != "function" or len(kind.args) != len(wanted.args) or not function:
            raise ArgumentError(f"a rule's function is {function!r}; give a thorp_rule_function")
        return ffi.cast(wanted, function)
    if not type(function).__module__.startswith("numba.") or not hasattr(function, "address"):
        return None
    if function._sig != Rule.numba_signature():
        raise ArgumentError(
            f"the cfunc {function.__name__} has another signature than a rule's; compile it with "
            "numba.cfunc(thorp.Rule.numba_signature())"
        )
    return ffi.cast("thorp_rule_function", function.address)


def check_rule(rule: object) -> Rule | None:
    """Return what was given as `rule=`."""
    if rule is None or isinstance(rule, Rule):
        return rule
    raise ArgumentError(
        f"rule is {rule!r}; give thorp.Rule(function, name), or use rules= for a thorp.Rules"
    )


def named_in(rules: Rules) -> tuple[str, str] | None:
    """Return the name and version of the conversation rule that these rules need, if any."""
    name = str(rules[_NAME])
    return (name, str(rules[_VERSION])) if name else None


def naming(rules: Rules, rule: Rule | None) -> Rules:
    """Return these rules with `rule` named in them, or the built-in one for None."""
    label = None if rule is None else (rule.name, rule.version)
    if named_in(rules) == label:
        return rules
    name, version = label or ("", "")
    return Rules(params={_NAME: name, _VERSION: version}, rules=rules)


class BoundRule:
    """A rule as C calls it, which a simulation shares with its forks."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.names: Names | None = None
        """Set by the first simulation that has it."""
        function = _pointer_to(rule.function)
        if function is None:
            function = ffi.callback("thorp_rule_function", self._ask, onerror=_fail)
        texts = [ffi.new("char[]", str(text).encode()) for text in (rule.name, rule.version)]
        self.pointer = ffi.new("thorp_rule *", [*texts, function])
        self._memory = texts, function

    def _ask(self, _context: object, count: int, talks: Any, traits: Any, changes: Any) -> int:
        assert self.names is not None
        with Talks(count, talks, traits, self.names) as batch:
            answered = as_changes(self.rule.function(batch), count)
        ffi.memmove(changes, answered, answered.nbytes)
        return int(lib.THORP_RULE_DONE)


def _fail(_kind: object, exception: BaseException, _traceback: object) -> int:
    keep_raised(exception)
    failed = isinstance(exception, Exception)
    return int(lib.THORP_RULE_FAILED if failed else lib.THORP_RULE_INTERRUPTED)


def with_rule(rules: Rules, rule: object) -> Rules:
    """Return the rules for a new simulation. Without `rule=`, they still need any they name."""
    checked = check_rule(rule)
    return rules if checked is None else naming(rules, checked)


def bind(rule: object) -> BoundRule | None:
    """Prepare what was given as `rule=` for a new simulation."""
    checked = check_rule(rule)
    return None if checked is None else BoundRule(checked)
