"""A tick of 200 colonists who fight 2,000 zombies, against Mesa's toy colony of as many agents."""

import contextlib

import mesa_ticks_peer
import numpy as np
import pandas as pd
from colony_ticks import MESA_TICKS_A_TURN, Stretch, against_mesa, steadiness, time_ticks
from report import Figure
from timing import require, timed

import thorp

SIZE = 512
COLONISTS = 200
ZOMBIES = 2000
BAND = 50
DISTANCE = 50
WARM_UP = 6  # rounds
ROUNDS = 40
ROUNDS_A_TURN = 8
TICKS_A_ROUND = 100


def found(seed):
    colony = thorp.Colony(seed, SIZE, COLONISTS, threads=1)
    for who, x, y, z in colony.people[["x", "y", "z"]].itertuples():
        colony.submit("Items.Spawn", item="Longsword", cell=(x, y, z))
        colony.submit("People.Equip", item="Longsword", who=who)
    colony.step(200)
    return colony


def reinforce(colony, luck):
    """Makes both sides whole, so that the fight stays as large as it began."""
    for _ in range(COLONISTS - len(colony.view("people", "id"))):
        colony.submit("People.Join")
    for who in colony.view("people", "id").tolist():
        with contextlib.suppress(thorp.ActionError):  # slain in the last tick
            colony.submit("Health.Heal", who=who)
    while missing := ZOMBIES - len(colony.view("horde", "id")):
        near = luck.choice(colony.view("bodies", "cell")).tolist()
        colony.submit("Combat.SpawnZombies", count=min(missing, BAND), near=near, distance=DISTANCE)


def fight_round(colony, luck):
    """Returns the time of each tick, and what happened."""
    reinforce(colony, luck)
    start = colony.tick
    times = time_ticks(colony, TICKS_A_ROUND)
    blows = colony.attacks.query(f"tick >= {start}")
    by_colonists = blows.faction == "Colony"
    return times, {
        "Colonists' blows": by_colonists.sum(),
        "Zombies' blows": (~by_colonists).sum(),
        "Zombies slain": (blows.killed & by_colonists).sum(),
        "Colonists downed": (blows.downed & ~by_colonists).sum(),
        "Zombies hunting": (colony.zombies.prey != 0).sum(),
    }


def measure(seed):
    colony, luck = found(seed), np.random.default_rng(seed)
    opening = pd.DataFrame(fight_round(colony, luck)[1] for _ in range(WARM_UP))
    require(opening.sum().all(), "both sides strike, and both take losses")

    toy = mesa_ticks_peer.ToyColony(COLONISTS + ZOMBIES, SIZE, seed)
    run_toy = timed(lambda: [toy.step() for _ in range(MESA_TICKS_A_TURN)])
    rounds, theirs = [], []
    for _ in range(ROUNDS // ROUNDS_A_TURN):
        rounds += [fight_round(colony, luck) for _ in range(ROUNDS_A_TURN)]
        theirs.append(run_toy() / MESA_TICKS_A_TURN)
    times, deeds = zip(*rounds, strict=True)
    means = pd.DataFrame(deeds).mean()
    require(means["Zombies hunting"] > ZOMBIES / 2, "most zombies hunt")

    label = f"{COLONISTS} colonists against {ZOMBIES:,} zombies"
    stretch = Stretch(label, np.concatenate(times), means.to_numpy(), min(theirs))
    yield against_mesa(stretch)
    yield steadiness(stretch)
    for name, mean in means.items():
        yield Figure(f"{TICKS_A_ROUND} ticks of {label}, on average", name, f"{mean:,.0f}")
