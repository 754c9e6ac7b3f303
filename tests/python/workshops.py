"""Still colonies with furniture and a few stacks, and ways to count what they have."""

from flatland import CONTENT, STILL, colony_on

PAIR = {"Ada": (20, 32), "Bram": (22, 40)}


def workshop(*kinds, at=None, params=None, **stock):
    colony = colony_on(at=at, params=STILL | CONTENT | (params or {}))
    for i, kind in enumerate(kinds):
        colony.submit("Furniture.Place", kind=kind, at=(40, 20 + 10 * i))
    for i, (item, count) in enumerate(stock.items()):
        colony.submit("Items.Spawn", item=item, count=count, column=(28, 24 + 4 * i))
    return colony


def stacks(colony, keeping="ground"):
    table = colony.table("stacks")
    return table[(table.id != 0) & (table.keeping == keeping)]


def held(colony, keeping="ground"):
    return stacks(colony, keeping).groupby("item", observed=True)["count"].sum().to_dict()


def ledger(colony, cause):
    rows = colony.table("ledger")
    return rows[rows.cause == cause].set_index("item").change.to_dict()


def set_skill(colony, skill, level, who="Ada"):
    colony.submit("People.SetSkill", who=who, skill=skill, level=level)
