"""Scenes of colonies. What is done to one is recorded once, and done again under other rules."""

import functools

from answers import answers_of
from random_actions import ACTIONS, EVERY_ACTION, RandomActions, refusal_of

import thorp

from .makings import LOW_TOWN, QUIETLY, valley
from .meadow import on_a_meadow
from .scene import Scene

DAY = 30_000
LOOKS = 8  # at the hash, in each scene
STONY = {"Rocks.Boulder.Density": 0.01}
EAGER = {"Stewards.GraceDays": 0}


def answer_to(colony, action, arguments):
    """To refuse an action is all that some limits do."""
    try:
        return refusal_of(colony, action, arguments)
    except thorp.LimitError as refusal:
        return str(refusal)


def recorded(colony, drive, start):
    """Drives a colony. Returns a scene's `play`, which does the same to `start(rules)`."""
    first_tick, first_action = colony.tick, len(colony.actions)
    drive(colony)
    script = colony.actions[first_action:].to_numpy().tolist()
    looks = [first_tick + (colony.tick - first_tick) * look // LOOKS for look in range(LOOKS + 1)]
    script = sorted([*script, *([tick, None, None] for tick in looks)], key=lambda line: line[0])

    def play(rules):
        again = start(rules)
        for tick, action, arguments in script:
            again.step(tick - again.tick)
            yield again.state_hash() if action is None else answer_to(again, action, arguments)
        if len(again.view("people", "id")):
            yield answers_of(again, at=again.view("bodies", "cell")[0])

    return play


def from_the_start(name, found, drive, params=None, **options):
    rules = thorp.Rules(mods=options.get("mods", ()), params=params)
    play = recorded(found(rules), drive, found)
    return Scene(name, play, "colony", params, **options)


def on_meadow(drive, params=None, **options):
    return from_the_start(drive.__name__.replace("_", " "), on_a_meadow, drive, params, **options)


def from_here(name, colony, drive, params=None):
    """The colony moves on. It must have been founded with `params`."""
    before = colony.fork()
    play = recorded(colony, drive, lambda rules: before.fork(rules=rules))
    return Scene(name, play, "colony", params, has_world=True, is_forked=True)


def wait(ticks):
    return lambda colony: colony.step(ticks)


def run_until(colony, has_happened):
    while not has_happened(colony):
        assert colony.day < 3, "what the scene waits for comes about"
        colony.run(seconds=2)


def at_random(dealer, draws, longest=60, then=1500):
    def drive(colony):
        for _ in range(draws):
            if len(colony.view("people", "id")) < 3:
                colony.submit("People.Join")
            refusal_of(colony, *dealer.draw(colony))
            colony.step(dealer.random.randint(0, longest))
        colony.step(then)

    return drive


def on_land(rules, seed=1, size=48, people=6):
    return thorp.Colony(seed, size, people, rules=rules, threads=1)


def inner_boulders(world):
    """Those on the surface that are far enough from the edge to be dug."""
    rocks = world.rocks.query("placement == 'Surface' and radius > 1")
    return rocks[rocks.x.between(14, 33) & rocks.y.between(14, 33)]


def on_a_painted_map(rules):
    world = thorp.World.from_image(valley(), rules=rules, **QUIETLY)
    return thorp.Colony(1, world=world, people=3, rules=rules, threads=1)


@functools.cache
def hamlet():
    return thorp.Town.generate(4, "castle", "hamlet", params=LOW_TOWN, **QUIETLY)


def in_the_hamlet(rules):
    return thorp.Colony(town=hamlet(), people=["Ada"], rules=rules, threads=1)


def through_a_year():
    colony = on_land(thorp.Rules(), size=96, people=10)
    for day in (2, 4, 9, 20, 47, 62, 80, 98):
        colony.run(days=day - colony.day, progress=False)
        yield from_here(f"day {day} of a colony", colony, wait(DAY))


def meddled_with(seed, episodes):
    colony, dealer = on_land(thorp.Rules(params=EAGER), seed, 64, 8), RandomActions(seed)
    for episode in range(episodes):
        name = f"random actions {seed}.{episode}"
        yield from_here(name, colony, at_random(dealer, 40), EAGER)


def scenes():
    yield from_the_start("a founding", on_land, wait(200))
    yield from_the_start("a first day", on_land, wait(DAY), EAGER)
    yield from meddled_with(1, episodes=6)
    yield from through_a_year()
    yield from_the_start("random actions", on_land, at_random(RandomActions(2), 250, 20), EAGER)
    indoors = [it for it in EVERY_ACTION if it not in ACTIONS and not it.startswith("Travel.")]
    town, drive = in_the_hamlet(thorp.Rules()), at_random(RandomActions(3, indoors), 90)
    yield from_here("a day in a hamlet", town, wait(DAY))
    yield from_here("a hamlet's things", town, drive)
    yield from_the_start("moving in", in_the_hamlet, wait(3000), has_world=True)
