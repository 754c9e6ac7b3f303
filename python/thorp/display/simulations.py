"""The cards of simulations and rules."""

import numpy as np

from thorp._frames import Column, to_dataframe
from thorp.community import Community
from thorp.display.card import MOST_ROWS, Card, Table, Tile, first_rows
from thorp.rules import Rules

_TILES = ("average_mood", "average_opinion", "average_friends", "average_foes", "jobs_done")
_TASK_COLUMNS = ["job", "who", "why", "left"]


def rules_card(rules: Rules) -> Card:
    """Show how rules differ from the base ones."""
    changes = _changes(rules)
    summary = "" if changes.rows else " \u00b7 every value as in the base rules"
    return Card("Rules", rules.fingerprint[:8] + summary, tables=[changes])


def community_card(community: Community) -> Card:
    """Show the latest metrics and the first people, however many there are."""
    with community._one_state():
        count, metrics = len(community._ids()), community.metric_arrays()
        tables = [_people(community, count), _changes(community.rules)]
        if community._kind == "colony":
            tables.insert(1, _tasks(community))
    when = getattr(community, "calendar", f"day {community.day:,}")
    people = "1 person" if count == 1 else f"{count:,} people"
    tiles = [
        Tile(name.replace("_", " "), f"{metrics[name][-1]:z,.4g}", metrics[name])
        for name in _TILES
        if len(metrics.get(name, ()))
    ]
    subtitle = f"{people} \u00b7 {when} \u00b7 seed {community.seed}"
    return Card(community._kind.title(), subtitle, tiles=tiles, tables=tables)


def _people(community: Community, count: int) -> Table:
    shown = _first(community._table("people"), ["name", "profession", "mood"])
    shown += _first(community._query("standing"), ["friends", "foes"])
    if community._kind == "colony":
        shown[2:2] = _first(community._query("activities"), ["doing"])
    people = to_dataframe(shown).round().astype({"mood": np.int64})
    rows = people.to_numpy().tolist()
    return Table(
        "People", list(people.columns), rows, words=len(shown) - 3, left_out=count - len(rows)
    )


def _tasks(colony: Community) -> Table:
    rows = colony.query("tasks")[_TASK_COLUMNS].to_numpy().tolist()
    return first_rows("Tasks", ["job", "who", "why it waits", "left"], rows, words=3)


def _first(columns: list[Column], names: list[str]) -> list[Column]:
    by_name = {column.name: column for column in columns}
    return [by_name[name]._replace(values=by_name[name].values[:MOST_ROWS]) for name in names]


def _changes(rules: Rules) -> Table:
    rows = [
        [name, *("none" if value is None else value for value in values)]
        for name, values in Rules().changes(rules).items()
    ]
    return first_rows("Changed rules", ["parameter", "base", "here"], rows, words=1)
