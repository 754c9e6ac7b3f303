"""Small colonies with things to carry."""

from flatland import CONTENT, STILL, colony_on

QUIET = STILL | CONTENT | {"Animals.HerdsPerHectare": 0}
CREW = {"Ada": (44, 32), "Bram": (48, 32), "Cleo": (52, 32)}


def yard(people=1, ids=None, params=None, **options):
    return colony_on(ids, dict(list(CREW.items())[:people]), QUIET | (params or {}), **options)


def spawn(colony, item, count, column, **options):
    colony.submit("Items.Spawn", item=item, count=count, column=column, **options)


def stockpile(colony, x, y, width=3, length=3, **options):
    corners = {"min": (x, y), "max": (x + width - 1, y + length - 1)}
    return colony.submit("Zones.Stockpile", **corners, **options)


def holdings(colony):
    """Counts by the zone's name, or "loose", and then by item."""
    layer, names, found = colony.layer("zones"), colony.zones.name, {}
    for stack in colony.items.itertuples():
        place = found.setdefault(
            names[int(layer[stack.x, stack.y])] if stack.in_stockpile else "loose", {}
        )
        place[stack.item] = place.get(stack.item, 0) + stack.count
    return found
