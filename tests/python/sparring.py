"""Pairs of people who stand still, and strike only when told to."""

import math

from flatland import CONTENT, STILL, colony_on, plain

NO_PRACTICE = {f"Skills.{skill}.SecondsPerLevel": 1e9 for skill in ("Melee", "Shooting")}
UNHURT = {
    "Xenotypes.Human.Effects": "Toughness=1000;Pain=0;Bleeding=0",
    "Stats.Toughness.Most": 1000,
}
SURE_HIT = {"Combat.SureMiss": 0, "Combat.SureHit": 1}
NO_PARRY = {"Combat.MostParry": 0}
NO_CRIT = {"Combat.CritRoll": 21}
PLAIN_HIT = SURE_HIT | NO_PARRY | NO_CRIT | {"Combat.DamageSpread": 0, "Combat.ArmorWear": 0}
NOTHING_ELSE = {"Animals.HerdsPerHectare": 0, "Health.OldScars": 0, "Combat.Hesitation": 0}
ROW = 8


def ring(params=None, pairs=1, gap=4, ids=None, **options):
    """Each attacker has an odd id, and the next one's owner stands `gap` voxels east of them."""
    at = {}
    for pair in range(pairs):
        at[f"A{pair}"] = (8, 8 + ROW * pair)
        at[f"B{pair}"] = (8 + gap, 8 + ROW * pair)
    ids = plain((gap + 24, 16 + ROW * pairs)) if ids is None else ids
    params = STILL | CONTENT | NO_PRACTICE | UNHURT | NOTHING_ELSE | (params or {})
    colony = colony_on(ids, at, params, **options)
    for who, column in at.items():  # at first, some found a founder in their place
        colony.submit("People.Place", who=who, at=column)
    colony.submit("Combat.Draft", who=list(at))  # so that nobody goes off to be tended
    train(colony, range(1, 2 * pairs + 1), 0)
    return colony


def attackers(colony):
    return [who for who in colony.view("people", "id").tolist() if who % 2]


def targets(colony):
    return [who + 1 for who in attackers(colony)]


def train(colony, people, level):
    for who in people:
        for skill in ("Melee", "Shooting"):
            colony.submit("People.SetSkill", who=who, skill=skill, level=level)


def outfit(colony, people, item, **options):
    colony.submit("People.Outfit", who=people, item=item, **options)


def square_up(colony, move=None):
    """Turns the targets towards their attackers, which only an attack of their own does."""
    for who in attackers(colony):
        colony.submit("Combat.Strike", who=who + 1, target=who, move=move)
    colony.run(seconds=5)


def spar(colony, rounds=1, move=None, seconds=5):
    """Returns the attacks of these rounds."""
    start = colony.tick
    for _ in range(rounds):
        for who in attackers(colony):
            colony.submit("Combat.Strike", who=who, target=who + 1, move=move)
        colony.step(20 * seconds)
    return colony.attacks.query(f"tick >= {start}")


def is_likely(count, trials, chance):
    """Whether a count is within four standard errors of the binomial's mean."""
    return abs(count - trials * chance) <= 4 * math.sqrt(trials * chance * (1 - chance))
