"""The order of a day, and a run of days."""

import numpy as np

from numba_peer import tuning as t
from numba_peer.basics import draw, kernel, u32
from numba_peer.census import count_groups, record
from numba_peer.conversations import converse
from numba_peer.events import let_events_happen
from numba_peer.meetings import (
    DISTRICTS_TOGETHER,
    choose_topics,
    keep_those_held,
    offer_rounds,
    tally_influence,
)
from numba_peer.night import (
    fade_opinions,
    pull_to_convictions,
    retire,
    settle_loyalties,
    settle_moods,
)
from numba_peer.state import BATCH

DRAW_DISTRICT_ROUNDS, DRAW_SOCIETY_ROUNDS = 0x201, 0x202

PLAIN_METRICS = [
    "day",
    "interactions",
    "average_opinion",
    "average_friends",
    "average_foes",
    "positive_group_memberships",
    "negative_group_memberships",
    "isolated_villagers",
    "population",
    "average_acquaintances",
    "average_mood",
    "opinion_spread",
    "stance_spread",
    "chat_inequality",
    "average_fervour",
]
METRICS_BY_ROW = {
    "influence": t.RULES.table("Topics").index,
    "power": t.RULES.table("Groups").index,
    "fervour": t.RULES.table("Groups").index,
}
METRICS = np.dtype(
    [(name, float) for name in PLAIN_METRICS]
    + [(name, float, len(rows)) for name, rows in METRICS_BY_ROW.items()]
)
COLUMNS = PLAIN_METRICS + [
    f"{name}_{row.lower()}" for name, rows in METRICS_BY_ROW.items() for row in rows
]


@kernel
def meet(s, first_circle, end_circle):
    """Holds all of the day's rounds in a few circles, while their people are in the cache."""
    rounds = 0
    for circle in range(first_circle, end_circle):
        rounds = max(rounds, int(np.ceil(s.rounds[circle])))
    offer_rounds(s, s.plan, first_circle, end_circle, rounds)
    count = keep_those_held(s.plan, rounds)
    choose_topics(s, s.plan, count)
    first = 0
    for number in range(rounds):
        while first < s.plan.round_end[number]:
            size = min(s.plan.round_end[number] - first, BATCH)
            converse(s, u32(first), size)
            first += size
    tally_influence(s, s.plan, count)
    s.conversations += count


@kernel
def hold_conversations(s):
    districts = len(s.rounds) - 1
    for district in range(districts):
        s.circle_luck[district] = draw(s.seed, DRAW_DISTRICT_ROUNDS, district, s.day)
    s.circle_luck[districts] = draw(s.seed, DRAW_SOCIETY_ROUNDS, 0, s.day)
    s.conversations = 0
    s.topic_influence[:] = 0
    for first in range(0, districts, DISTRICTS_TOGETHER):
        meet(s, first, min(first + DISTRICTS_TOGETHER, districts))
    meet(s, districts, districts + 1)


@kernel
def run_days(s, metrics):
    count_groups(s)
    for row in range(len(metrics)):
        hold_conversations(s)
        let_events_happen(s)
        fade_opinions(s)
        settle_moods(s)
        chats_squared = retire(s)
        pull_to_convictions(s)
        settle_loyalties(s)
        s.day += 1
        record(s, chats_squared, metrics[row])


def run(state, days):
    """Runs on for some days, and returns their metrics as `Society.metric_arrays` does."""
    metrics = np.zeros(days, METRICS)
    run_days(state, metrics)
    return dict(zip(COLUMNS, metrics.view(float).reshape(days, -1).T, strict=True))
