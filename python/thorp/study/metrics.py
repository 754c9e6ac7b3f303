"""What a study knows about each metric: its meaning, its rank and what defines it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from thorp.simulation import COSTLY_METRICS
from thorp.study.checks import StudyError, as_list, check_name, choose

MetricFunction = Callable[[Any], float]

KEY_COLUMNS = ("arm", "seed", "day")

HEADLINE = (
    "average_opinion",
    "average_friends",
    "average_foes",
    "isolated_villagers",
    "positive_group_memberships",
    "negative_group_memberships",
    "interactions",
)

COLONY_HEADLINE = ("jobs_done", "distance_walked", "average_mood")

_MEANINGS = {
    "interactions": "Conversations held in a day.",
    "average_opinion": "What people think of their acquaintances, from -100 to 100.",
    "average_friends": "How many others a person holds above Social.FriendAbove.",
    "average_foes": "How many others a person holds below Social.AvoidBelow.",
    "positive_group_memberships": "Affiliations above Social.MemberAbove, over all people.",
    "negative_group_memberships": "Affiliations as far against a group, over all people.",
    "isolated_villagers": "People without a friend.",
    "population": "How many people there are.",
    "births": "How many people were born in a day.",
    "deaths": "How many people died in a day.",
    "average_age": "How old people are in body, in years.",
    "average_acquaintances": "How many others a person has an opinion of.",
    "average_mood": "Mood, from 0 to 100.",
    "opinion_spread": "How much opinions of acquaintances vary.",
    "stance_spread": "How far people are from agreeing on subjects.",
    "chat_inequality": "How unevenly people take part in conversations.",
    "average_fervour": "How strongly groups' members feel about them.",
    "clustering": "How often a person's friends are friends of each other.",
    "modularity": "How sharply friendships split into cliques.",
    "distance_walked": "Voxels walked in a day, by everyone.",
    "jobs_done": "Jobs of ordered or designated work finished in a day.",
    "tasks_done": "Tasks finished in a day.",
    "flames_lit": "Cells that caught fire in a day.",
    "plants_burnt": "Plants that fire destroyed in a day.",
    "jobs_left": "Jobs on the board at the end of a day.",
    "time_on_work": "The share of people's time that goes on work.",
    "time_on_needs": "The share of people's time that goes on their needs.",
    "time_on_whims": "The share of people's time that goes on whims.",
    "time_idle": "The share of people's time that goes on nothing in particular.",
    "animals": "How many wild animals there are at the end of a day.",
    "animal_deaths": "Wild animals that died in a day, of any cause.",
    "species_identified": "How many species the colony has identified so far.",
    "need_*": "How well this need is met at the end of a day, from 0 to 1.",
    "influence_*": "How far this topic moved opinions in a day, for each person.",
    "power_*": "The weight that this group's members give it.",
    "fervour_*": "How strongly this group's members feel about it.",
}

_DEFINED_BY = {
    "Social.FriendAbove": ("average_friends", "isolated_villagers", "clustering", "modularity"),
    "Social.AvoidBelow": ("average_foes",),
    "Social.MemberAbove": ("*_group_memberships", "average_fervour", "power_*", "fervour_*"),
}

THRESHOLDS = tuple(_DEFINED_BY)


@dataclass(frozen=True)
class MetricRequest:
    """The metrics that a study asks for by name, the user's own among them."""

    names: tuple[str, ...] = ()
    own: tuple[str, ...] = ()
    # Empty in a study read back from a manifest, which holds no code.
    functions: Mapping[str, MetricFunction] = field(default_factory=dict, compare=False)


def request_metrics(wanted: object, built_in: Sequence[str]) -> MetricRequest:
    """Reads `metrics=`: names, a mapping of names to functions, or a list of both."""
    names: list[str] = []
    functions: dict[str, MetricFunction] = {}
    for item in as_list(wanted):
        if isinstance(item, Mapping):
            for name, function in item.items():
                _check_own_metric(name, function, taken=[*KEY_COLUMNS, *built_in, *functions])
                functions[name] = function
            names.extend(item)
        elif callable(item):
            raise StudyError('a function needs a name, as in metrics={"name": function}')
        elif str(item).casefold() in set(COSTLY_METRICS) - set(built_in):
            raise StudyError(
                f"the start does not measure {item}; make that simulation with metrics=[{item!r}]"
            )
        else:
            names.append(choose("metric", item, built_in))
    return MetricRequest(tuple(dict.fromkeys(names)), tuple(functions), functions)


def meaning(metric: str) -> str:
    """One sentence on a built-in metric."""
    matches = (text for pattern, text in _MEANINGS.items() if fnmatchcase(metric, pattern))
    return next(matches, "")


def is_defined_by(metric: str, threshold: str) -> bool:
    """Whether the metric counts what lies beyond that one of THRESHOLDS."""
    return any(fnmatchcase(metric, pattern) for pattern in _DEFINED_BY[threshold])


def _check_own_metric(name: object, function: object, taken: Sequence[str]) -> None:
    if check_name("a metric", name) in taken:
        raise StudyError(f"there is already a column {name!r}; give your metric another name")
    if not callable(function):
        raise StudyError(f"metric {name!r} must be a function of the simulation, not {function!r}")
