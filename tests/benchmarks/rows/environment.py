"""The PettingZoo environment, under random actions."""

import numpy as np
from report import Figure, duration
from timing import best_of, require, timed

from thorp.env import ColonyEnv

STEPS = 200


def figures(seed, size, people):
    env = ColonyEnv(size=size, people=people, max_cycles=STEPS)
    choices = np.random.default_rng(seed).integers(len(env.action_names), size=(STEPS, people))
    script = [dict(zip(env.possible_agents, row, strict=True)) for row in choices.tolist()]

    def episode(_):
        for actions in script:
            env.step(actions)

    def reset():
        return env.reset(seed)

    resetting, stepping = best_of(3, timed(reset), timed(episode, reset))
    require(env.colony.tick == 20 * STEPS and not env.agents, "the episode ran to its end")
    column = f"{people} agents, {size} columns a side"
    yield Figure("`ColonyEnv.reset()`", column, duration(resetting))
    yield Figure("`ColonyEnv.step()`, of a game second", column, duration(stepping / STEPS))


def measure(seed):
    yield from figures(seed, 128, 5)
    yield from figures(seed, 256, 100)
