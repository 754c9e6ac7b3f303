"""A society on the default rules, against Mesa and against the Numba port."""

import mesa_peer
import numba_peer
from report import Comparison, rate
from timing import best_of, require, require_same_metrics, timed

import thorp

DAYS = 200
MESA_CONVERSATIONS = 160_000


def run_thorp(society):
    return society.run(days=DAYS).metric_arrays()


def against_mesa(seed, people):
    mesa_days = MESA_CONVERSATIONS // (people * mesa_peer.CHATS_PER_DAY)

    def found_and_run_thorp():
        return run_thorp(thorp.Society(seed, people, threads=1))

    def run_mesa(village):
        for _ in range(mesa_days):
            village.step()
        return village.collector.model_vars

    conversations = found_and_run_thorp()["interactions"].sum()
    expected = people * DAYS * mesa_peer.CHATS_PER_DAY
    require(0.9 < conversations / expected < 1.1, "people talk as often in Thorp as in Mesa")
    require(run_mesa(mesa_peer.Village(people, seed))["friends"][-1] > 0, "Mesa makes friends")
    ours, theirs = (
        timed(found_and_run_thorp),
        timed(run_mesa, lambda: mesa_peer.Village(people, seed)),
    )
    ours, theirs = best_of(7, ours, theirs)
    return Comparison(
        f"Conversations of {people:,} people, with founding",
        rate(conversations, ours),
        f"Mesa, lighter rules: {rate(MESA_CONVERSATIONS, theirs)}",
        (conversations / ours) / (MESA_CONVERSATIONS / theirs),
        at_least=100,
    )


def against_numba(seed, people, repeats):
    def found():
        return thorp.Society(seed, people, threads=1)

    def run_port(state):
        return numba_peer.run(state, DAYS)

    ageless = thorp.Society(seed, people, numba_peer.AGELESS, threads=1).run(days=DAYS)
    theirs = run_port(numba_peer.found(found()))
    require_same_metrics(numba_peer.social_metrics(ageless), theirs)
    conversations = run_thorp(found())["interactions"].sum()
    their_conversations = theirs["interactions"].sum()
    without, with_founding, port = best_of(
        repeats,
        timed(run_thorp, found),
        timed(lambda: run_thorp(found())),
        timed(run_port, lambda: numba_peer.found(found())),
    )
    for label, ours in (("without", without), ("with", with_founding)):
        yield Comparison(
            f"Conversations of {people:,} people, {label} founding",
            rate(conversations, ours),
            f"Numba, without lives: {rate(their_conversations, port)}",
            (conversations / ours) / (their_conversations / port),
            at_least=2,
        )


def measure(seed):
    for people in (100, 1000):
        yield against_mesa(seed, people)
    yield from against_numba(seed, 100, repeats=60)
    yield from against_numba(seed, 1000, repeats=15)
