"""What societies and colonies share: people, and what they think of each other."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._families import Families
from thorp._frames import for_pandas, to_arrays
from thorp._library import call, ffi
from thorp._looks import Looks
from thorp.errors import ArgumentError, BusyError, LimitError
from thorp.simulation import COSTLY_METRICS

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from numpy.typing import NDArray

    from thorp._founding import Founding
    from thorp.study import Study

MAX_DENSE_PEOPLE = 20_000

_FIRST_COLUMNS = ["name", "district", "profession", "mood", "reputation"]
_OUTCOMES = ["friends", "foes", "acquaintances", "reputation", "mood"]


def apart_from(columns: dict[str, Any], other: dict[str, Any], kind: str) -> dict[str, Any]:
    """Rename the columns whose names, which come from the rules, `other` has too."""
    return {f"{name}_{kind}" if name in other else name: it for name, it in columns.items()}


def by_id(columns: dict[str, Any]) -> pd.DataFrame:
    """Make a table whose index is the column `id`."""
    import pandas as pd

    return pd.DataFrame(columns, copy=False).set_index("id")


class Community(Families, Looks):
    """People, and what they think of each other."""

    def _found(self, plan: Founding, create: Callable[..., int], *sources: object) -> None:
        out = ffi.new("thorp_sim **")
        call(create, *sources, plan.definition, out)
        self._adopt(out[0], plan.threads, plan.lanes, plan.rule, plan.extensions)
        self.hooks = plan.hooks
        if plan.metrics:
            self._check_metrics(plan.metrics)

    def _check_metrics(self, wanted: list[str]) -> None:
        import difflib

        known = [*self.metric_arrays(), *COSTLY_METRICS]
        for name in wanted:
            if str(name).casefold() not in map(str.casefold, known):
                nearest = difflib.get_close_matches(str(name), known, n=1, cutoff=0)[0]
                raise ArgumentError(f"there is no metric {name!r}; did you mean {nearest!r}?")

    def __repr__(self) -> str:
        kind = self._kind.title()
        try:
            return f"<{kind} of {self._own().sum()} people on day {self.day}, seed {self.seed}>"
        except BusyError:
            return f"<{kind}, busy on day {self.day}, seed {self.seed}>"

    def _repr_html_(self) -> str | None:
        from thorp.display.simulations import community_card

        try:
            return community_card(self).html()
        except BusyError:
            return None  # a notebook then shows the repr

    @contextlib.contextmanager
    def _one_state(self) -> Iterator[None]:
        """Refuse a reading in several calls if another thread changed something between them."""
        before = self.tick, self.generation("actions")
        yield
        if (self.tick, self.generation("actions")) != before:
            raise BusyError(
                "another thread changed the simulation while it was read; read it again"
            )

    def _ids(self) -> NDArray[np.int32]:
        return self.view("people", "id").copy()

    def _own(self) -> NDArray[np.bool_]:
        """Tell for each person's row whether the metrics count them."""
        return np.ones(len(self._ids()), bool)

    def _by_person(self, table: str) -> pd.DataFrame:
        import pandas as pd

        with self._one_state():
            ids, columns = self._ids(), self._table(table)
        return pd.DataFrame(to_arrays(columns), index=pd.Index(ids, name="id"))

    @property
    def people(self) -> pd.DataFrame:
        """A row a person, by id: name, district, profession, mood, traits, ties, sex and age."""
        return by_id(self._about_people())

    def _about_people(self) -> dict[str, Any]:
        with self._one_state():
            stored, standing = self._table("people"), self._query("standing")
            natures = [it for it in self._table("natures") if it.name in ("sex", "xenotype")]
            others = for_pandas(
                standing + natures + self._query("ages") + self._query("households")
            )
        people = for_pandas(stored)
        del others["id"]
        others |= {flag: others[flag].astype(bool) for flag in ("pregnant", "widowed")}
        in_order = {name: people[name] for name in _FIRST_COLUMNS} | people
        return apart_from(in_order, others, "trait") | others

    @property
    def genes(self) -> pd.DataFrame:
        """Each gene that somebody carries: `who`, `gene`, `copies` and how far it `shows`."""
        return self.query("genes")

    @property
    def stats(self) -> pd.DataFrame:
        """A row a person and a column a stat, after genes, traits, age, career, gear and wounds."""
        return self.query("stats").set_index("id")

    @property
    def relations(self) -> pd.DataFrame:
        """Every opinion held: the ids `who` and `other`, and `opinion`, from -100 to 100."""
        return self.query("relations")

    def opinions(self) -> NDArray[np.float64]:
        """Return what each row's person thinks of each column's, in the order of `people`.

        Strangers are 0.
        """
        with self._one_state():
            ids = self._ids()
            if len(ids) > MAX_DENSE_PEOPLE:
                raise LimitError(
                    f"opinions() takes at most {MAX_DENSE_PEOPLE:,} people, not {len(ids):,}; "
                    "use relations, which lists only the opinions that are held"
                )
            held = to_arrays(self._query("relations"))
        matrix = np.zeros((len(ids), len(ids)))
        matrix[ids.searchsorted(held["who"]), ids.searchsorted(held["other"])] = held["opinion"]
        return matrix

    @property
    def stances(self) -> pd.DataFrame:
        """A row a person and a column a subject, from -1 to 1."""
        return self._by_person("stances")

    @property
    def affiliations(self) -> pd.DataFrame:
        """A row a person and a column a group, from -1 (opposed) to 1 (devoted)."""
        return self._by_person("affiliations")

    @property
    def groups(self) -> pd.DataFrame:
        """A row a group: its rival, positive and negative members, power and fervour."""
        return self.query("groups").set_index("group")

    @property
    def memories(self) -> pd.DataFrame:
        """What people remember, with what is left of each moodlet. An `other` of 0 has left."""
        return self.query("memories")

    def dialogue(
        self, who: str | int | list[str | int] | None = None, within: float | None = None
    ) -> pd.DataFrame:
        """Return what was said, from the oldest: a row a line, with its speaker's `name`.

        It is worded from what people, or only `who`, still remember. `within` is in game seconds.
        """
        return self.query("dialogue", who=who, within=within)

    @property
    def events(self) -> pd.DataFrame:
        """The latest events, numbered from 0. `attrs["dropped"]` counts the earlier ones."""
        events = self.query("events").set_index("number")
        events.attrs["dropped"] = int(events.index[0]) if len(events) else 0
        return events

    @property
    def histories(self) -> pd.DataFrame:
        """A row a person, by id: their `childhood` and `adulthood`, and the two as a `story`."""
        return self.query("histories").set_index("id")

    @property
    def deaths(self) -> pd.DataFrame:
        """A row a death, in order: the person's `id` and `name`, the `cause`, `day` and `age`.

        A colony's also have their `tick` and cell.
        """
        return self.table("deaths")

    def explain(self, who: str | int, other: str | int | None = None) -> pd.DataFrame:
        """Split what `who` thinks of `other` into its causes, which add up to it.

        If they are partners, rivals or kin, `tie` says so beside `events`, which holds its effect.
        """
        with self._one_state():
            causes = self.query("explain", who=who, other=other).set_index("cause")
            tie = self.query("tie", who=who, other=other)["tie"].iloc[0]
        return causes.assign(tie=np.where(causes.index == "events", tie, ""))

    def what_if(self, changes: Mapping[str, Any], **settings: Any) -> Study:
        """Return a study of this state's futures with each named change, and with none.

        It is `Study.what_if(changes, start=self, **settings)`, and leaves this simulation alone.
        """
        from thorp.study import Study

        return Study.what_if(changes, start=self, **settings)

    def cliques(self) -> pd.Series[int]:
        """Return each person's clique of mutual friends, as the metric `modularity` finds them."""
        return self.query("cliques").set_index("id")["clique"]

    def to_networkx(self, *, friends: bool = False, mutual: bool = False) -> Any:
        """Return a `networkx.DiGraph` of ids, with the columns of `people` and each `opinion`.

        `friends` keeps the opinions above `Social.FriendAbove`. `mutual` keeps the ties that go
        both ways, as an undirected `Graph` with the mean of the two opinions.
        """
        from thorp.relations.graph import to_networkx

        return to_networkx(self, friends=friends, mutual=mutual)

    def plot_relations(
        self, *, color: str = "mood", names: bool | None = None, ax: Axes | None = None
    ) -> Figure:
        """Draw who counts whom as a friend or a foe, with a disc for each district.

        `color` is a column of `people`, or "clique". `names` are shown for up to 40 people by
        default. It draws into `ax`, or a new figure, and returns the figure.
        """
        from thorp.relations.picture import draw_relations

        return draw_relations(self, ax, color, names)

    def correlations(self) -> pd.DataFrame:
        """Return Pearson's correlation over people of each trait (rows) with each outcome.

        It is NaN where everyone has the same value.
        """
        import pandas as pd

        with self._one_state():
            traits = self.table("people").set_index("id").drop(columns=_FIRST_COLUMNS)
            outcomes, own = self.people[_OUTCOMES], self._own()
        matrix = pd.concat([traits, outcomes], axis=1)[own].corr()
        count = len(traits.columns)
        return matrix.iloc[:count, count:].rename_axis("trait")
