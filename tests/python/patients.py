"""Colonists with no genes, old injuries or doctors, and ways to hurt them."""

from flatland import CONTENT, STILL, colony_on

import thorp

RULES = thorp.Rules()
NO_GENES = {f"Genes.{gene}.Frequency": 0 for gene in RULES.table("Genes").index}
SOUND = STILL | CONTENT | NO_GENES | {"Health.OldScars": 0, "Social.ChatsPerDay": 0}
SOUND |= {"Animals.HerdsPerHectare": 0, "WorkLists.Default.WorkTypes": "Mining"}
UNHEALING = {"Health.HealPerDay": 0, "Health.BloodPerDay": 0}
BLOODLESS = {"Health.BloodPerDamage": 0}
DAY = 1500


def ward(params=None, names=("Ada",), ids=None, **options):
    at = {name: (20 + 8 * i, 32) for i, name in enumerate(names)}
    return colony_on(ids, at=at, params=SOUND | (params or {}), **options)


def hurt(colony, part, amount=500, kind="Cut", who="Ada", **options):
    where = {} if part is None else {"part": part}
    colony.submit("Health.Damage", who=who, type=kind, amount=amount, **where, **options)
    return colony


def ada(colony):
    return colony.people.loc[1]


def lost(colony, who="Ada"):
    return set(colony.health(who).query("state == 'lost'").index)
