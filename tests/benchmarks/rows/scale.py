"""Ten times the people: the time, the memory, and that memory stops growing."""

import json

import large_society
from report import Comparison, duration, megabytes
from timing import python_output, require

import thorp

FEW, MANY = 10_000, 100_000
DAYS, LISTS_FULL, LATER = 50, 100, 200
MEMORY_LIMIT = 2e9


def run(seed, people, *days):
    readings = json.loads(python_output(large_society.__file__, seed, people, *days))
    expected = thorp.Rules()["Social.ChatsPerDay"]
    require(abs(readings[0]["chats"] / expected - 1) < 0.02, "people start ChatsPerDay chats")
    return readings


def measure(seed):
    first, full, later = run(seed, MANY, DAYS, LISTS_FULL, LATER)
    most = thorp.Rules()["Social.MaxAcquaintances"]
    require(full["acquaintances"] > 0.999 * most, "the lists of acquaintances are full")
    few, many = run(seed, FEW, DAYS), [first]
    for _ in range(2):
        many += run(seed, MANY, DAYS)
        few += run(seed, FEW, DAYS)

    for what, key, pick, show, limit in (
        ("time", "seconds", min, duration, 20),
        ("memory added", "added", max, megabytes, 12),
    ):
        ours, peer = (pick(reading[key] for reading in runs) for runs in (many, few))
        work = f"{MANY:,} people for {DAYS} days: {what}"
        yield Comparison(work, show(ours), f"{FEW:,}: {show(peer)}", ours / peer, at_most=limit)

    work, peak = f"{MANY:,} people for {LATER} days: peak memory", later["peak"]
    limit = f"The limit: {megabytes(MEMORY_LIMIT)}"
    yield Comparison(work, megabytes(peak), limit, peak / MEMORY_LIMIT, at_most=1)
    earlier = f"On day {LISTS_FULL}: {megabytes(full['peak'])}"
    yield Comparison(work, megabytes(peak), earlier, peak / full["peak"], at_most=1.01)
