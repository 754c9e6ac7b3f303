"""Hurting people in known ways, and watching what the others do about it."""

from books import check_books, check_names
from flatland import CONTENT, STILL, colony_on

import thorp

JOBS = thorp.Rules().table("Jobs").index
PAIR = {"Ada": (20, 32), "Bram": (40, 32)}
BED = (70, 20)


def ward(at=PAIR, params=None, ids=None, **options):
    return colony_on(ids, at=at, params=STILL | CONTENT | (params or {}), **options)


def row_of(colony, name):
    return colony.table("people").name.tolist().index(name)


def id_of(colony, name):
    return int(colony.view("people", "id")[row_of(colony, name)])


def where(colony, name):
    return colony.view("bodies", "cell")[row_of(colony, name), :2].copy()


def is_near(colony, name, column, within=3):
    return abs(where(colony, name) - column).max() <= within


def doing(colony, name):
    return JOBS[colony.view("brains", "job")[row_of(colony, name)]]


def hurt(colony, who, part, amount, kind="Cut"):
    colony.submit("Health.Damage", who=who, part=part, type=kind, amount=amount)


def scratch(colony, who):
    hurt(colony, who, "LeftArm", 4)


def gash(colony, who):
    """They stay on their feet, and would bleed to death."""
    hurt(colony, who, "Neck", 22)
    hurt(colony, who, "Torso", 14)


def gore(colony, who):
    """They go down, and have about a minute and a half to live."""
    for part, amount in [("Neck", 24), ("Liver", 18), ("Spleen", 11), ("Heart", 14)]:
        hurt(colony, who, part, amount)


def untended(colony, name):
    wounds, who = colony.query("wounds"), id_of(colony, name)
    rows = zip(wounds.who, wounds.tended, wounds.permanent, strict=True)
    return sum(row == (who, 0, 0) for row in rows)


def fell(colony, who):
    """They go down from pain, and lose no blood."""
    for part in ("LeftLeg", "RightLeg", "LeftArm", "RightArm"):
        hurt(colony, who, part, 20, "Blunt")


def run_until(colony, happened, seconds=120):
    """Checks the books on the way."""
    for _ in range(seconds):
        if happened():
            return
        colony.step(20)
        if colony.tick % 100 < 20:
            check_books(colony)
    raise AssertionError(f"not by tick {colony.tick}:\n{colony.care}\n{colony.tasks}")


def carry_off(colony):
    """Fells Bram, and stops while he is being carried."""
    colony.submit("Furniture.Place", kind="Bed", at=BED)
    fell(colony, "Bram")
    run_until(colony, lambda: len(colony.view("burdens", "load")) > 0)
    colony.step(5)


def check_nobody_refers_to(colony, gone):
    check_books(colony)
    check_names(colony)
    for table, column in [
        ("jobs", "about"),
        ("burdens", "load"),
        ("burdens", "bearer"),
    ]:
        assert gone not in colony.view(table, column), f"{table}.{column}"
