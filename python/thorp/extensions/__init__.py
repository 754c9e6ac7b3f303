"""Extensions: your own actions, jobs, verbs, listeners, tables and stages of generation."""

from thorp.extensions.arguments import Between, People, Person, Place, RowOf
from thorp.extensions.extension import Extension
from thorp.extensions.land import Land
from thorp.extensions.luck import draw
from thorp.extensions.roles import (
    EVENTS,
    Event,
    action,
    after_job,
    every,
    job,
    on,
    replaces,
    stage,
    verb,
)
from thorp.extensions.tables import Rows, Table

__all__ = [
    "EVENTS",
    "Between",
    "Event",
    "Extension",
    "Land",
    "People",
    "Person",
    "Place",
    "RowOf",
    "Rows",
    "Table",
    "action",
    "after_job",
    "draw",
    "every",
    "job",
    "on",
    "replaces",
    "stage",
    "verb",
]
