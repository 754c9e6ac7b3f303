"""Districts, and what their stewards do and leave undone."""

import pytest
from books import check_books, reloaded
from flatland import BARE, GRANITE, SOIL, STILL, colony_on, plain

import thorp

RULES = thorp.Rules()
SURVEY = RULES["Stewards.SurveySeconds"]
AT_ONCE = {"Stewards.bEnabled": True, "Stewards.GraceDays": 0}
FOLK = {"Ada": (60, 60), "Bram": (66, 60), "Cass": (60, 66)}


def meadow(params=None, only=None, terrain=SOIL):
    """Three people with their rations on bare, level ground. `only` names the wants to leave on."""
    colony = colony_on(plain((128, 128), terrain), FOLK, STILL | AT_ONCE | (params or {}))
    if only is not None:
        colony.submit("Districts.SetSteward", on=False)
        for want in only:
            colony.submit("Districts.SetSteward", on=True, want=want)
    return colony


def survey(colony, times=1):
    return colony.run(seconds=times * SURVEY)


def give(colony, item, count):
    colony.submit("Items.Spawn", item=item, count=count, column=(64, 70))


def state_of(colony, want, district=0):
    return colony.wants.state[district, want]


@pytest.fixture(scope="module")
def woodland():
    """A generated colony as its stewards are about to begin."""
    return thorp.Colony(seed=1, size=128, people=10).run(days=RULES["Stewards.GraceDays"])


def test_nothing_is_done_before_the_grace_ends_or_when_switched_off(woodland):
    switched_off = woodland.fork()
    switched_off.submit("Districts.SetSteward", on=False)
    disabled = thorp.Colony(seed=1, size=128, people=10, params={"Stewards.bEnabled": False})
    for colony in woodland, switched_off.run(days=1), disabled.run(days=3):
        assert colony.table("zones").empty
        assert colony.blueprints.empty
        assert set(colony.ledger.cause) == {"brought", "eaten"}
    assert state_of(thorp.Colony(1, size=64, people=1), "Houses") == "the steward has not begun yet"
    assert state_of(disabled, "Houses") == "the steward is switched off"


def test_a_district_provides_for_itself_and_then_stops(woodland):
    colony = woodland.fork().run(days=8)
    check_books(colony)
    assert colony.people.housed.all()
    assert len(colony.rooms) == 2
    assert list(colony.table("furniture").kind).count("Campfire") == 1
    assert colony.fields.growing.sum() > 200
    assert colony.ledger.query("item == 'SimpleMeal' and cause == 'crafted'").change.sum() > 0

    fields, voxels = len(colony.fields), colony.metrics.voxels_built.sum()
    later = colony.run(days=4).metrics.tail(4)
    assert (len(colony.fields), colony.metrics.voxels_built.sum()) == (fields, voxels)
    assert later.wood_cut.sum() == 0
    assert later.time_on_work.mean() < 0.25


def test_it_forks_saves_and_replays_while_at_work(woodland):
    colony = survey(woodland.fork(), 4)
    colony.submit("Districts.Found", at=colony.find_site((30, 30), furniture="Totem"), who=[1, 2])
    copies = [colony.fork(), reloaded(colony)]
    colony.run(days=1)
    assert [copy.run(days=1).state_hash() for copy in copies] == [colony.state_hash()] * 2


def test_the_table_counts_what_there_is():
    colony = meadow(BARE, only=[])
    give(colony, "Potato", 360)
    give(colony, "WoodLog", 7)
    colony.submit("Furniture.Place", kind="Bed", at=(40, 40))
    district = colony.districts.loc[0]
    assert (district.people, district.wood, district.beds, district.unhoused) == (3, 7, 1, 3)
    assert district.food_days == pytest.approx(360 * 0.05 / (3 * RULES["Needs.Food.DecayPerDay"]))


def test_on_bare_rock_the_report_says_why_nothing_is_done_and_outlasts_the_people():
    params = {"Supplies.Rations.Count": 1, "Eating.StarveDays": 0.5}
    colony = meadow(params, terrain=GRANITE).run(days=1)
    district = colony.districts.loc[0]
    assert district.short_of == "food, a cooking fire, housing, fields, wood"
    assert "not foraging, as nothing is to be had within reach" in district.report
    assert "housing, 0 of 3 beds: not building, as it lacks materials" in district.report
    assert colony.metrics.shortages.iloc[-1] == 7

    assert list(colony.run(days=3).deaths.cause) == ["Starvation"] * 3
    assert "no free ground where a crop would ripen" in colony.districts.report[0]


@pytest.mark.parametrize("factor", [1, 1.5])
def test_fields_are_sized_by_what_they_give(factor):
    params = {"Gathering.YieldFactor": factor, "Wants.Fields.LandPerHead": 1000}
    colony = survey(meadow(params, only=["Fields"]), 8)
    wanted = 3 * RULES["Needs.Food.DecayPerDay"] * RULES["Wants.Fields.Amount"]
    a_year = colony.fields.food_a_year
    assert a_year.iloc[:-1].sum() < wanted <= a_year.sum()


def test_the_first_field_gets_the_quickest_crop():
    def crops(share):
        return list(survey(meadow({"Wants.Fields.QuickShare": share}, ["Fields"]), 2).fields.crop)

    assert crops(0.01) == ["Turnip", "Maize"]
    assert crops(0) == ["Maize", "Maize"]


def test_worn_out_clothes_are_replaced_from_flax():
    params = {"Gear.ClothesWear": 10, "Supplies.Rations.Count": 100, "Wants.Bench.After": ""}
    colony = meadow(params, only=["Bench", "Flax", "Loom", "Linen", "Tunics"])
    give(colony, "WoodLog", 40)
    tunics = colony.run(days=30).ledger.query("item == 'Tunic'").set_index("cause").change
    assert list(colony.fields.crop) == ["Flax"]
    assert tunics["worn out"] <= -3
    assert tunics.sum() >= 3


def test_fields_stop_at_the_land_that_is_allowed():
    colony = survey(meadow({"Wants.Fields.LandPerHead": 1}, only=["Fields"]), 3)
    assert len(colony.fields) == 1
    assert "LandPerHead" in state_of(colony, "Fields")


def test_a_full_stockpile_gets_another():
    colony = survey(meadow(only=["Storage"]), 2)
    assert len(colony.stockpiles) == 1
    x, y = colony.view("zones", "min")[0, :2].tolist()
    colony.submit("Items.Spawn", item="WoodLog", count=75 * 81, column=(x + 4, y + 4))
    assert len(survey(colony, 6).stockpiles) == 2


def test_what_the_player_has_laid_out_is_not_repeated():
    colony = meadow(only=["Storage", "Hearth", "Meals", "Houses", "Fields"])
    colony.submit("Zones.Stockpile", min=(50, 50), max=(56, 56))
    colony.submit("Zones.Field", min=(70, 20), max=(109, 59))
    colony.submit("Build.Design", at=(30, 90), design="WoodenHouse")
    colony.submit("Furniture.Place", kind="Stove", at=(64, 80))
    colony.submit("Bills.Add", recipe="Porridge", until=5)
    survey(colony, 3)
    assert (len(colony.table("zones")), len(colony.blueprints), len(colony.bills)) == (2, 1, 1)
    assert state_of(colony, "Houses") == state_of(colony, "Meals") == "the player has seen to it"


def test_trees_that_the_player_has_marked_count_as_wood(woodland):
    colony = woodland.fork()
    colony.submit("Tasks.Cut", column=colony.world.spawn[:2], radius=50)
    colony.run(seconds=2)
    assert colony.tasks.query("job == 'Cut'").automatic.tolist() == [False]
    assert state_of(colony, "Wood") == "the player has seen to it"


def cancel_blueprint(colony):
    colony.submit("Tasks.Cancel", task=int(colony.blueprints.index[0]))


def remove_zone(colony):
    colony.submit("Zones.Remove", zone=colony.table("zones").name[0])


def remove_bill(colony):
    colony.submit("Bills.Remove", bill=int(colony.bills.index[0]))


@pytest.mark.parametrize(
    ("want", "table", "undo"),
    [
        ("Houses", "blueprints", cancel_blueprint),
        ("Storage", "zones", remove_zone),
        ("Meals", "bills", remove_bill),
    ],
)
def test_what_the_player_undoes_comes_back_only_after_a_while(want, table, undo):
    colony = meadow({"Stewards.OverruledDays": 0.5}, only=[want])
    colony.submit("Furniture.Place", kind="Campfire", at=(64, 80))
    undo(survey(colony))
    assert colony.run(seconds=700).table(table).empty
    assert state_of(colony, want) == "the player has undone it"
    assert len(survey(colony, 2).table(table)) == 1


def test_a_cancelled_cut_is_not_marked_again_at_once(woodland):
    colony = woodland.fork().run(seconds=2)
    colony.submit("Tasks.Cancel", task=int(colony.tasks.query("job == 'Cut'").index[0]))
    assert "Cut" not in set(survey(colony, 3).tasks.job)


def housed_meadow():
    """With the middle of its one house."""
    colony = meadow(only=["Houses"])
    give(colony, "WoodLog", 400)
    assert colony.run(days=3).people.housed.all()
    return colony, colony.view("house_sites", "at")[0].tolist()


def test_a_hole_in_a_roof_is_mended_over_the_same_beds():
    colony, (x, y, z) = housed_meadow()
    voxels, beds = colony.world.voxels().copy(), list(colony.table("furniture").id)
    colony.submit("World.SetTerrain", min=(x, y, z + 3), max=(x + 1, y + 1, z + 12), terrain="Air")
    assert not colony.run(seconds=1).people.housed.any()
    assert colony.run(days=1).people.housed.all()
    assert (colony.world.voxels() == voxels).all()
    assert list(colony.table("furniture").id) == beds


def test_a_burnt_house_is_cleared_and_rebuilt():
    colony, (x, y, z) = housed_meadow()
    voxels = colony.world.voxels().copy()
    for low, high, terrain in [
        ((x - 7, y - 10, z + 2), (x + 7, y + 10, z + 12), "Air"),
        ((x - 7, y - 10, z - 1), (x, y, z + 1), "BurnedWood"),
    ]:
        colony.submit("World.SetTerrain", min=low, max=high, terrain=terrain)
    assert 0 < len(colony.run(seconds=1).table("furniture")) < 5
    copy = reloaded(survey(colony))
    assert colony.run(days=3).people.housed.all()
    assert (colony.world.voxels() == voxels).all()
    assert len(colony.table("furniture")) == 5
    assert copy.run(days=3).state_hash() == colony.state_hash()
    check_books(colony)


def test_rubble_that_falls_on_a_blueprint_is_taken_out():
    colony = meadow(only=["Houses"])
    x, y, z = colony.run(seconds=2).view("house_sites", "at")[0].tolist()
    heap = {"min": (x - 5, y - 8, z), "max": (x + 5, y + 8, z)}
    colony.submit("World.SetTerrain", **heap, terrain="BurnedWood")
    give(colony, "WoodLog", 400)
    assert colony.run(days=4).people.housed.all()
    assert len(colony.table("house_sites")) == 1


def test_the_players_empty_huts_get_beds_before_a_house_is_built():
    colony = meadow(only=[])
    give(colony, "WoodLog", 400)
    for at in (40, 40), (80, 40):
        colony.submit("Build.Design", at=at, design="WoodenHut")
    assert colony.run_until_done(3000)
    colony.submit("Districts.SetSteward", on=True, want="Houses")
    assert colony.run(days=2).people.housed.all()
    assert (len(colony.rooms), len(colony.table("furniture"))) == (2, 3)
    assert colony.blueprints.empty


def test_a_house_is_crowded_when_there_is_no_site_for_another():
    colony = meadow({"Designs.WoodenHouse.Furniture": "Bed:1"}, only=["Houses"])
    give(colony, "WoodLog", 400)
    colony = colony.run(seconds=2).fork(params={"Stewards.SiteRadius": 0})
    assert colony.run(days=3).people.housed.all()
    assert len(colony.rooms) == 1


def test_a_want_without_a_site_does_not_hold_up_those_after_it():
    too_large = {f"Designs.WoodenHouse.{side}": 63 for side in ("Width", "Length")}
    too_large |= {"Wants.Houses.Designs": "WoodenHouse", "Stewards.SiteRadius": 16}
    colony = meadow(too_large | {"Wants.Bench.FoodDays": 0}, only=["Houses", "Bench"])
    give(colony, "WoodLog", 100)
    assert "no level, free site" in state_of(colony.run(days=1), "Houses")
    assert colony.furniture.kind.tolist() == ["CraftingBench"]


def test_a_district_without_trees_builds_with_its_neighbours():
    colony = meadow(only=["Houses", "Wood"])
    colony.submit("Districts.Found", at=(110, 64))
    for x in range(100, 124, 6):
        for y in (*range(20, 56, 6), *range(74, 110, 6)):
            colony.submit("World.PlacePlant", plant="Pine", column=(x, y))
    assert colony.run(days=4).people.housed.all()
    assert (colony.plants.plant == "Pine").sum() > 15


def test_a_house_that_has_lost_its_beds_too_is_rebuilt_where_it_stood():
    colony, (x, y, z) = housed_meadow()
    beds = colony.view("furniture", "cell").copy()
    ruin = {"min": (x - 7, y - 10, z - 1), "max": (x + 7, y + 10, z + 12)}
    colony.submit("World.SetTerrain", **ruin, terrain="Air")
    assert colony.run(seconds=1).table("furniture").empty
    assert colony.run(days=3).people.housed.all()
    assert sorted(colony.view("furniture", "cell").tolist()) == sorted(beds.tolist())


def test_plants_that_bear_food_are_studied_first():
    yields = RULES.table("PlantYields").query("When == 'Forage'").Plants
    bearers = set(";".join(yields).split(";"))

    def share_of_bearers(params):
        colony = thorp.Colony(seed=1, size=128, people=10, params=params).run(seconds=600)
        studied = colony.species.query("studies > 0").index.get_level_values("function")
        return studied.isin(bearers).mean()

    only_forage = AT_ONCE | {f"Wants.{want}.FoodDays": 999 for want in ("Houses", "Fields", "Wood")}
    assert share_of_bearers(only_forage) > share_of_bearers({}) + 0.2


def test_a_founded_district_gets_a_totem_its_people_and_their_own_house():
    colony = meadow(only=["Houses"])
    give(colony, "WoodLog", 800)
    assert colony.submit("Districts.Found", at=(24, 24), name="Farside", who="Ada") == 1
    colony.submit("Districts.Assign", who=["Bram"], district=1)
    colony.submit("Districts.SetSteward", on=False, district=1)
    colony.submit("Districts.SetSteward", on=True, district=1, want="Houses")
    districts = colony.run(days=5).districts
    assert list(colony.people.district) == [1, 1, 0]
    assert districts.loc[1, ["name", "x", "y", "people"]].tolist() == ["Farside", 24, 24, 2]
    assert (list(districts.beds), list(districts.unhoused)) == ([5, 5], [0, 0])
    totem = colony.table("furniture").query("kind == 'Totem'")
    assert totem[["cell.x", "cell.y"]].to_numpy().tolist() == [[24, 24]]


def test_a_district_is_founded_at_a_totem_that_stands():
    colony = meadow(only=[])
    colony.submit("Furniture.Place", kind="Totem", at=(25, 24))
    colony.submit("Districts.Found", at=(24, 24))
    assert colony.blueprints.empty
    assert colony.districts.name.nunique() == 2


def test_one_who_moves_to_a_new_social_district_makes_a_home_there():
    colony = meadow(only=[])
    colony.submit("People.Place", who="Cass", at=(100, 30))
    colony.submit("Social.Move", who="Cass", district=1)
    assert colony.districts.loc[1, ["x", "y", "people"]].tolist() == [100, 30, 1]


def test_a_new_profession_has_its_effects_at_once():
    colony = thorp.Colony(size=32, people=1, params={"Professions.Mystic.Effects": "MoveSpeed=2"})
    colony.submit("People.SetProfession", who=1, profession="Farmer")
    usual = colony.stats.MoveSpeed[1]
    colony.submit("People.SetProfession", who=1, profession="Mystic")
    assert colony.stats.MoveSpeed[1] == 2 * usual


def test_names_and_professions_change():
    colony = meadow(only=[])
    colony.submit("Districts.Rename", district=0, name="Høyby")
    colony.submit("People.SetProfession", who=["Ada", "Cass"], profession="Mystic")
    assert reloaded(colony).districts.name[0] == "Høyby"
    assert list(colony.people.profession.iloc[[0, 2]]) == ["Mystic"] * 2


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("Districts.Found", {"at": (70, 70)}, "too near the home of Home, .* 32 columns"),
        ("Districts.Found", {"at": (1, 1)}, "no totem can be built at 1 1"),
        ("Districts.Found", {"at": (24, 24), "name": "home"}, "district 0 is called home already"),
        ("Districts.Assign", {"who": "Ada", "district": 1}, "no district 1; .* Districts.Found"),
        ("Districts.SetSteward", {"on": True, "want": "House"}, "Houses"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(action, arguments, message):
    colony = meadow()
    colony.submit("Districts.Rename", district=0, name="Home")
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        colony.submit(action, **arguments)
    assert colony.state_hash() == before


def test_a_new_want_is_a_row(make_mod):
    mod = make_mod({"Data/Wants.csv": "Id,Kind,PerHead,Furniture\nSeats,Furniture,1,Stool\n"})
    colony = colony_on(
        plain((128, 128)), FOLK, STILL | AT_ONCE | {"Wants.Houses.PerHead": 0}, mods=[mod]
    )
    give(colony, "WoodLog", 200)
    assert list(colony.run(days=1).table("furniture").kind).count("Stool") == 3


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"Wants.Hearth.After": "Meals"}, "Wants.Hearth.After names Meals"),
        ({"Wants.Wood.Job": "Mine"}, "Wants.Wood.Job is Mine"),
        ({"Wants.Houses.Designs": ""}, "Wants.Houses has no Designs"),
        ({"Wants.Houses.Furniture": "Stool"}, "Wants.Houses.Furniture is Stool"),
        ({"Wants.Meals.Item": "Hoe"}, "Wants.Meals.Item is not of its Good"),
    ],
)
def test_a_want_that_makes_no_sense_is_refused(params, message):
    with pytest.raises(thorp.RulesError, match=message):
        meadow(params)
