"""What every kind of simulation can do: run, act, copy, save and show its state."""

from __future__ import annotations

import contextlib
import functools
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from thorp._arguments import (
    PathLike,
    c_arguments,
    c_path,
    c_text,
    check_seed,
    in_order,
    whole_number,
)
from thorp._callbacks import owners
from thorp._engine import make_engine
from thorp._extending import BoundExtensions, bind_extensions, naming_only, needed_by
from thorp._frames import Column, address_of, fetch, fetch_arrays, to_arrays, to_dataframe
from thorp._hooks import Hook, Hooks, attach, check_hooks, for_fork
from thorp._library import call, ffi, hash_from, lib
from thorp._native import Stepper
from thorp._packed import pack, unpack
from thorp._progress import Progress
from thorp._saved_bytes import saved_bytes
from thorp.errors import ActionError, ArgumentError
from thorp.own_rule import BoundRule, Rule, bind, named_in, naming
from thorp.rules import Mods, Params, Rules, resolve
from thorp.talks import Names

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from types import EllipsisType

    import pandas as pd
    from numpy.typing import NDArray

    from thorp._extending import Extensions
    from thorp._rules_files import Kind
    from thorp.extensions import Extension

COSTLY_METRICS = ("clustering", "modularity")
"""Daily metrics that are computed only when `metrics=` names them."""


class Simulation(Stepper):
    """A running simulation. Make a `Society` or a `Colony`, or get one from `thorp.load`.

    One thread at a time may use it; a second gets `BusyError`. Tables and arrays are snapshots,
    except for those from `view`.
    """

    _kind: ClassVar[Kind]
    _step_name: ClassVar[str] = "day"
    _threads: int | None
    _lanes: int | None
    _rule: BoundRule | None
    _extensions: BoundExtensions | None
    _hooks: tuple[Hook, ...] = ()

    def _adopt(
        self,
        pointer: Any,
        threads: int | None,
        lanes: int | None,
        rule: BoundRule | None,
        extensions: BoundExtensions | None = None,
    ) -> Self:
        handle = ffi.gc(pointer, functools.partial(_destroy, (rule, extensions)))
        if extensions is not None:
            owners[address_of(pointer)] = self
        return self._wrap(handle, threads, lanes, rule, extensions)

    def _wrap(
        self,
        handle: Any,
        threads: int | None,
        lanes: int | None,
        rule: BoundRule | None,
        extensions: BoundExtensions | None,
    ) -> Self:
        self._bind(handle, address_of(handle))
        self._extensions = extensions
        self._threads = threads
        self._lanes = lanes
        self._rule = rule
        if rule is not None and rule.names is None:
            rules = self.rules
            topics, traits = (tuple(rules._file(name).row_keys()) for name in ("Topics", "Traits"))
            rule.names = Names(topics, tuple(to_arrays(self._table("convictions"))), traits)
        return self

    @classmethod
    def _open(
        cls,
        load: Callable[..., int],
        *source: object,
        threads: int | None,
        lanes: int | None,
        rule: Rule | None,
        extensions: Extensions = (),
    ) -> Self:
        out, code = ffi.new("thorp_sim **"), (bind(rule), bind_extensions(extensions))
        call(load, *source, make_engine(threads, lanes, *code), out)
        return cls.__new__(cls)._adopt(out[0], threads, lanes, *code)

    @property
    def seed(self) -> int:
        """The seed of the draws to come."""
        return int(lib.thorp_sim_seed(self.handle))

    @property
    def rules(self) -> Rules:
        """The rules that it runs on."""
        return Rules.from_handle(lib.thorp_sim_rules(self.handle))

    @property
    def rule(self) -> Rule | None:
        """Its conversation rule, or None for the built-in one."""
        return None if self._rule is None else self._rule.rule

    @property
    def extensions(self) -> tuple[Extension, ...]:
        """Those that it has, in the order in which they are called."""
        return (
            () if self._extensions is None else needed_by(self.rules, self._extensions.extensions)
        )

    @property
    def hooks(self) -> tuple[Hook, ...]:
        """The functions that are called with the simulation after each day. It can be set.

        A hook may read, submit and fork, but not step. An exception from one ends the run, and the
        day and the actions so far stand.
        """
        return self._hooks

    @hooks.setter
    def hooks(self, hooks: Hooks) -> None:
        checked = check_hooks(hooks)
        if checked or self._hooks:
            attach(self, bool(checked))
            self._hooks = checked

    def run(
        self, days: float | None = None, *, seconds: float | None = None, progress: bool = True
    ) -> Self:
        """Run on for some days or game seconds, and return the simulation.

        A long run shows a progress bar. Ctrl-C stops it between two steps.
        """
        if (days is None) == (seconds is None):
            raise ArgumentError("say how long to run with either days= or seconds=")
        steps = self._steps_for(days, seconds)
        if not progress:
            self.step(steps)
            return self
        with contextlib.closing(Progress(steps, self._step_name)) as report:
            self._step_reporting(steps, report)
        return self

    def _steps_for(self, days: float | None, seconds: float | None) -> int:
        if days is not None:
            return whole_number(days, "days")
        steps, left_over = divmod(whole_number(seconds, "seconds"), lib.THORP_SECONDS_PER_DAY)
        if left_over:
            raise ArgumentError(
                f"seconds is {seconds}, but a society steps in whole days; "
                f"give a multiple of {lib.THORP_SECONDS_PER_DAY}"
            )
        return int(steps)

    def submit(self, action: str, /, **arguments: object) -> int | None:
        """Apply an action, and return the id of the person or the task that it made, if any.

        `thorp.actions()` lists them. One that is refused raises `ActionError` and changes nothing.
        """
        name = c_text(action, "the action", ActionError)
        created = ffi.new("int64_t *")
        text = c_arguments(action, pack(action, arguments), ActionError)
        call(lib.thorp_sim_submit, self.handle, name, text, created)
        return int(created[0]) or None

    @property
    def actions(self) -> pd.DataFrame:
        """Every action so far: `tick`, `action`, and its `arguments` as a dict."""
        log = self.table("actions")
        arguments = list(map(unpack, log["action"], log["arguments"]))
        return log.assign(arguments=np.array(arguments, dtype=object))

    def query(self, name: str, /, **arguments: object) -> pd.DataFrame:
        """Ask one of the C API's queries, such as `query("memories", who="Ada")`."""
        return to_dataframe(self._query(name, **arguments))

    def _query(self, name: str, /, **arguments: object) -> list[Column]:
        text = c_arguments(name, arguments, ArgumentError)
        return fetch(lib.thorp_sim_query, self.handle, c_text(name, "the query"), text)

    @property
    def metrics(self) -> pd.DataFrame:
        """A row for each finished day."""
        return self.table("metrics")

    def metric_arrays(self) -> dict[str, NDArray[Any]]:
        """Return the columns of `metrics` as arrays, which is quicker and needs no pandas."""
        return fetch_arrays(lib.thorp_sim_table, self.handle, b"metrics")

    @property
    def tables(self) -> list[str]:
        """The names of the state tables."""
        names: list[str] = []
        while name := lib.thorp_sim_table_name(self.handle, len(names)):
            names.append(ffi.string(name).decode())
        return names

    def table(self, name: str) -> pd.DataFrame:
        """Return a copy of a state table as it is stored."""
        return to_dataframe(self._table(name))

    def _table(self, name: str) -> list[Column]:
        return fetch(lib.thorp_sim_table, self.handle, c_text(name, "the table"))

    def view(self, table: str, column: str) -> NDArray[Any]:
        """Return a read-only array over a column's own memory.

        It follows the simulation until rows are added to or removed from the table, which
        `generation` tells. From then on it keeps its last values.
        """
        try:
            return np.asarray(self._view(table, column).values)
        except ArgumentError:
            # `table` shows each part of a wide column as a column of its own, `name.part`.
            name, _, part = str(column).rpartition(".")
            with contextlib.suppress(ValueError):
                whole = self._view(table, name)
                return np.asarray(whole.values)[:, (whole.parts or []).index(part)]
            raise

    def _view(self, table: str, column: str) -> Column:
        names = c_text(table, "the table"), c_text(column, "the column")
        return fetch(lib.thorp_sim_view, self.handle, *names, writable=False)[0]

    def generation(self, table: str) -> int:
        """Return a number that changes whenever the table's rows do, and so its views freeze."""
        out = ffi.new("uint64_t *")
        call(lib.thorp_sim_generation, self.handle, c_text(table, "the table"), out)
        return int(out[0])

    @property
    def notes(self) -> Mapping[str, str]:
        """A read-only snapshot of the texts that `set_note` keeps, by name."""
        names, texts = fetch(lib.thorp_sim_notes, self.handle)
        return MappingProxyType(dict(zip(names.values, texts.values, strict=True)))

    def set_note(self, name: str, text: str | None) -> None:
        """Keep a text with the simulation, or with None remove it.

        Saves, forks and replays carry notes. They are not state, and setting one is not an action.
        """
        kept = ffi.NULL if text is None else c_text(text, "the note's text")
        call(lib.thorp_sim_set_note, self.handle, c_text(name, "the note's name"), kept)

    def state_hash(self) -> str:
        """Return a hash of the whole state, which leaves out the rules and the action log."""
        return hash_from(lib.thorp_sim_hash, self.handle)

    def fork(
        self,
        params: Params = None,
        seed: int | None = None,
        *,
        mods: Mods = (),
        rules: Rules | None = None,
        rule: Rule | EllipsisType | None = ...,
        hooks: Hooks | EllipsisType = ...,
        extensions: Extensions | EllipsisType = ...,
    ) -> Self:
        """Return an independent copy.

        The rules may change in live parameters only. A new seed gives it another future. It keeps
        the conversation rule and the hooks, but for one that is making it, unless given others.
        It keeps the extensions too, or those of them that are given.
        """
        bound = self._rule if rule is ... else bind(rule)
        changed = None
        keeps_layers = params is None and rules is None and isinstance(mods, tuple) and not mods
        if not (keeps_layers and rule is ... and extensions is ...):
            changed = self._layered(rules, mods, params, extensions)
            # Rules that name another one unasked are left for C to refuse.
            if rule is not ... or (bound is not None and named_in(changed) is None):
                changed = naming(changed, None if bound is None else bound.rule)
        new_rules = ffi.NULL if changed is None else changed.handle
        new_seed = ffi.NULL if seed is None else ffi.new("uint64_t *", check_seed(seed))
        pointer = ffi.NULL if bound is None else bound.pointer
        out = ffi.new("thorp_sim **")
        call(lib.thorp_sim_fork_with_rule, self.handle, new_rules, new_seed, pointer, out)
        twin = (
            type(self)
            .__new__(type(self))
            ._adopt(out[0], self._threads, self._lanes, bound, self._extensions)
        )
        if self._hooks or hooks is not ...:
            twin.hooks = for_fork(self._hooks) if hooks is ... else hooks
        return twin

    def _layered(
        self, rules: Rules | None, mods: Mods, params: Params, extensions: Extensions | EllipsisType
    ) -> Rules:
        start = self.rules if rules is None else rules
        if extensions is not ... or (rules is not None and self._extensions is not None):
            kept = self.extensions if extensions is ... else in_order(extensions)
            start = naming_only(start, self._extensions, kept)
        kind = self._kind
        return resolve(
            start, mods, params, kind=kind, has_world=True, may_be_viewed=kind == "colony"
        )

    def save(self, path: PathLike) -> None:
        """Write everything to a file, for `thorp.load`. A failure leaves an earlier save whole.

        A file holds no code: nothing of the hooks, and of a conversation rule or an extension its
        name and version.
        """
        call(lib.thorp_sim_save, self.handle, c_path(path))

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in vars(self).items()
            if name not in ("_rule", "_extensions")
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.hooks = self._hooks

    def __copy__(self) -> Self:
        twin = self.fork()
        twin.__setstate__(self.__getstate__())
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        import copy

        twin = memo[id(self)] = self.fork()
        twin.__setstate__(copy.deepcopy(self.__getstate__(), memo))
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        saved = saved_bytes(lib.thorp_sim_save_bytes, self.handle)
        arguments = type(self), saved, self._threads, self._lanes, self.rule, self.extensions
        return _unpickle, arguments, self.__getstate__()


def _destroy(_code: object, pointer: Any) -> None:
    """A handle that ends this way keeps the user's code alive until then."""
    lib.thorp_sim_destroy(pointer)


def actions(sim: Simulation | None = None) -> pd.DataFrame:
    """List every action, with a row for each of its arguments; with `sim`, its extensions' too."""
    source = [lib.thorp_list_actions] if sim is None else [lib.thorp_sim_list_actions, sim.handle]
    listed = to_dataframe(fetch(*source)).rename(columns={"name": "action"})
    columns = ["action", "argument", "type", "required", "description", "purpose", "only"]
    return listed.astype({"required": bool})[columns]


def _unpickle(
    kind: type[Simulation],
    saved: bytes,
    threads: int | None,
    lanes: int | None,
    rule: Rule | None,
    extensions: Extensions = (),
) -> Simulation:
    source = ffi.from_buffer(saved), len(saved)
    return kind._open(
        lib.thorp_sim_load_bytes,
        *source,
        threads=threads,
        lanes=lanes,
        rule=rule,
        extensions=extensions,
    )
