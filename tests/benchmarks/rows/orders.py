"""Reading a typed order, among few names and among as many as a colony may have."""

import timeit

from report import Figure, duration
from timing import best_of, require, timed

import thorp

CALLS = 500
STEPS = [
    {"verb": "Mine", "width": 9, "length": 9, "depth": 4, "place": "here"},
    {"verb": "Goto", "place": [120, 96]},
]


def figures(seed, column, size, people):
    colony = thorp.Colony(seed, size=size, people=people, threads=1)
    who = colony.table("people").name.iloc[[0, -1]].tolist()
    text = f"{' and '.join(who)}, dig 9 by 9 here 4 down then go to 120 96"
    require(colony.parse_order(text) == {"who": who, "queue": False, "steps": STEPS}, "it is read")

    def fresh():
        twin = colony.fork()
        twin.query("tasks")  # builds every cache but the reader's
        return twin

    first, later = best_of(
        3,
        timed(lambda twin: twin.parse_order(text), fresh),
        lambda: timeit.timeit(lambda: colony.parse_order(text), number=CALLS) / CALLS,
    )
    yield Figure("`parse_order()`, a colony's first", column, duration(first))
    yield Figure("`parse_order()`, later", column, duration(later))


def measure(seed):
    yield from figures(seed, "3 colonists", 64, 3)
    yield from figures(seed, "50,000 colonists", 1024, 50_000)
