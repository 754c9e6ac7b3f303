"""Scenes of gates, locks and crimes in a town, and of journeys to one."""

import functools

import thorp

from .colonies import from_the_start, in_the_hamlet, run_until
from .makings import QUIETLY
from .meadow import NAMES
from .scene import Scene

SMALL_PLANET = {"Planet.Frequency": 12}
CELL = ["cell.x", "cell.y", "cell.z"]


@functools.cache
def village():
    return thorp.Town.generate(3, "castle", "village", **QUIETLY)


def in_the_village(rules):
    return thorp.Colony(town=village(), people=["Ada"], rules=rules, threads=1)


def shut_out(colony):
    resident = int(colony.residents.index[0])
    colony.submit("People.Place", who=resident, at=(4, 4))
    for gate in colony.portcullises.index:
        colony.submit("Portcullises.Use", gate=int(gate), lowered=True)
    colony.run(seconds=6).submit("People.SetNeed", who=resident, need="Rest", level=0.2)
    colony.run(seconds=30)


def a_burglary(colony):
    """In the dark and then in the light, beside a resident who then strikes the thief."""
    chest = colony.chests.query("locked").iloc[0]
    resident, cell = int(colony.residents.index[0]), chest[CELL].tolist()
    colony.submit("People.Possess", who="Ada")
    colony.submit("People.SetSkill", who="Ada", skill=colony.rules["Fixtures.PickSkill"], level=10)
    for is_lit in (False, True):
        colony.submit("People.Outfit", who="Ada", item="Lockpick", count=10)
        colony.submit("Chests.Lock", piece=int(chest.name), locked=True)
        colony.submit("Lights.Use", building=int(chest.building), lit=is_lit)
        colony.submit("People.Place", who="Ada", at=cell)
        colony.submit("People.Place", who=resident, at=(cell[0] + 1, cell[1] + 1, cell[2]))
        colony.submit("Combat.Draft", who=resident)
        colony.submit("Chests.Pick", who="Ada", piece=int(chest.name))
        colony.run(seconds=15)
    run_until(colony, lambda it: (it.crimes.fate != "wanted").all())
    colony.submit("People.Place", who=resident, at=(cell[0] + 1, cell[1] + 1, cell[2]))
    colony.submit("Combat.Attack", who=resident, target="Ada")
    colony.run(seconds=5)


def many_locks(colony):
    """At each end of the skill, since halfway the values that are tried would cancel out."""
    skill = colony.rules["Fixtures.PickSkill"]
    chest = colony.chests.query("locked").iloc[0]
    colony.submit("People.Possess", who="Ada")
    colony.submit("Keys.Give", building=int(chest.building), who="Ada")
    colony.submit("People.Place", who="Ada", at=chest[CELL].tolist())
    for level in [0, 0, 20] * 4:
        colony.submit("People.SetSkill", who="Ada", skill=skill, level=level)
        colony.submit("People.Outfit", who="Ada", item="Lockpick", count=5)
        colony.submit("Chests.Lock", piece=int(chest.name), locked=True)
        colony.submit("Chests.Pick", who="Ada", piece=int(chest.name))
        colony.run(seconds=8)


def an_assault(colony):
    victim = colony.residents.query("role != 'Guard'").index[0]
    colony.submit("Combat.Attack", who="Ada", target=int(victim))
    run_until(colony, lambda it: len(it.crimes) > 0)
    colony.run(seconds=10)


def a_hungry_resident(colony):
    for resident in colony.residents.index[:6]:
        colony.submit("People.SetNeed", who=int(resident), need="Food", level=0.05)
        cell = colony.view("bodies", "cell")[colony.view("people", "id") == resident][0]
        colony.submit("Items.Spawn", item="Berries", count=30, cell=cell.tolist())
    colony.run(seconds=30)


@functools.cache
def small_planet():
    return thorp.Planet.generate(9, params=SMALL_PLANET, threads=1)


@functools.cache
def landing():
    return small_planet().district(small_planet().start, size=48, **QUIETLY)


def settlers(rules):
    return thorp.Colony(1, world=landing(), people=NAMES[:2], rules=rules, threads=1)


def nearest_seat(size):
    planet = small_planet()
    seats = planet.settlements.index[planet.settlements["size"] == size]
    return int(min(seats, key=lambda tile: planet.distance(planet.start, tile)))


def visitors(colony):
    for event in ("Traders", "Bandits"):
        colony.submit("Travel.Happen", event=event)
        colony.run(days=0.2)


def markets(rules):
    colony = settlers(rules)
    colony.submit("Travel.Send", who=["Ada"], tile=nearest_seat("village"))
    for _ in range(2):
        yield colony.run(days=0.6).state_hash()
        yield colony.query("market", tile=nearest_seat("village")).to_csv()


def to_a_hamlet(colony):
    colony.submit("Travel.Send", who=["Ada"], tile=nearest_seat("hamlet"))
    colony.run(days=0.1)


def a_hungry_guest(colony):
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0.1)
    to_a_hamlet(colony)


def scenes():
    automatic = {"Fixtures.AutomaticDoors": "Door;Gate"}
    in_town = functools.partial(from_the_start, has_world=True)
    yield in_town("a burglary", in_the_hamlet, a_burglary)
    yield in_town("many locks", in_the_hamlet, many_locks)
    yield in_town("an assault", in_the_hamlet, an_assault)
    yield in_town("a hungry resident", in_the_hamlet, a_hungry_resident, automatic)
    yield in_town("shut out", in_the_village, shut_out)
    quick = SMALL_PLANET | {"Travel.HoursPerEffort": 0.02}
    eventful = {
        "WorldEvents.Traders.Hours": 1,
        "WorldEvents.Wanderer.FirstDay": 0,
        "WorldEvents.Wanderer.FoodDays": 1,
        "WorldEvents.Wanderer.Chance": 1,
    }
    yield in_town("visitors", settlers, visitors, quick | eventful)
    yield Scene("markets", markets, "colony", quick | {"Travel.bBuildTowns": False}, has_world=True)
    yield in_town("to a hamlet", settlers, to_a_hamlet, quick)
    destitute = {"Stewards.GraceDays": 0, "Stewards.SurveySeconds": 5, "Supplies.Rations.Count": 0}
    yield in_town("a hungry guest", settlers, a_hungry_guest, quick | destitute)
