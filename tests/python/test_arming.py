"""Fetching weapons, ammunition and armour."""

from brawls import sides

FETCHING = {"Gear.SearchRadius": 40, "Gear.PeaceRounds": 1, "Fighting.EngageRadius": 0}


def armoury(stock, colonists=None, raiders=None, params=None):
    colonists = colonists or {"Ada": (20, 32)}
    colony = sides(colonists, raiders or {}, params=FETCHING | (params or {}))
    for place, (item, count) in enumerate(stock.items()):
        colony.submit("Items.Spawn", item=item, count=count, column=(26 + 4 * place, 32))
    return colony


def has(colony, name="Ada"):
    return colony.inventory(name).groupby("item", observed=True)["count"].sum().to_dict()


def test_each_takes_the_best_that_is_left_and_those_who_flee_take_none():
    colonists = {"Ada": (20, 28), "Bram": (20, 32), "Cleo": (20, 36)}
    colony = armoury({"Staff": 1, "Shortsword": 1, "Longsword": 1, "Musket": 1}, colonists)
    colony.submit("Combat.SetResponse", who="Ada", response="flee")
    colony.run(seconds=20)
    assert [has(colony, name) for name in colonists] == [{}, {"Longsword": 1}, {"Shortsword": 1}]


def test_a_bow_is_taken_only_with_arrows_and_they_are_shared():
    colonists = {"Ada": (20, 28), "Bram": (20, 36)}
    colony = armoury({"Longbow": 2}, colonists).run(seconds=10)
    assert has(colony) == {}
    colony.submit("Items.Spawn", item="Arrow", count=70, column=(24, 20))
    colony.run(seconds=30)
    assert has(colony) == has(colony, "Bram") == {"Longbow": 1, "Arrow": 30}


def test_armour_is_fetched_only_with_enemies_about():
    stock = {"PaddedCap": 1, "Helmet": 1, "Shield": 1}
    assert has(armoury(stock).run(seconds=30)) == {}
    threatened = armoury(stock, raiders={"Rolf": (40, 50)}).run(seconds=30)
    assert has(threatened) == {"Helmet": 1, "Shield": 1}
    assert has(threatened, "Rolf") == {}


def test_an_assigned_weapon_is_fetched_when_there_is_one_and_kept():
    colony = armoury({"Longsword": 1})
    colony.submit("Combat.Arm", who="Ada", weapon="Club")
    assert has(colony.run(seconds=10)) == {}
    colony.submit("Items.Spawn", item="Club", count=1, column=(10, 32))
    assert has(colony.run(seconds=20)) == {"Club": 1}
    colony.submit("Combat.Arm", who="Ada")
    assert has(colony.run(seconds=15)) == {"Longsword": 1}
