"""The catalogue: what there can be, and what materials and qualities make of it."""

import pytest
from flatland import colony_on

import thorp

RULES = thorp.Rules()
ITEMS, MATERIALS = RULES.table("Items"), RULES.table("Materials")


@pytest.fixture(scope="module")
def colony():
    return colony_on(at={})


def groups_of(colony):
    return {name: set(rows["item"]) for name, rows in colony.query("Items.Goods").groupby("group")}


def test_the_catalogue_is_whole():
    assert len(ITEMS) >= 290
    assert ITEMS.ItemClass.nunique() == 25
    assert len(RULES.table("Qualities")) == 7
    kinds = {"Woody": 1, "Metallic": 7, "Stony": 5, "Fabric": 9, "Leathery": 19}
    assert MATERIALS.Categories.value_counts().to_dict() == kinds
    crops = RULES.table("Plants").query("Category == 'Crop'").index
    hunted = [kind + part for kind in RULES.table("Fauna").index for part in ("Meat", "Leather")]
    assert {*crops, *hunted} <= set(ITEMS.index)


def test_each_class_is_a_good_and_food_is_what_people_eat(colony):
    groups = groups_of(colony)
    for name, rows in ITEMS.groupby("ItemClass"):
        assert groups["Foodstuff" if name == "Food" else name] == set(rows.index)
    assert groups["Food"] == set(ITEMS.query("Nutrition > 0 and Edible").index)
    assert groups["Metals"] == set(MATERIALS.query("Categories == 'Metallic'").index)
    assert set(groups) == set(RULES.table("Goods").index)
    assert not set(groups) & set(ITEMS.index)


def test_a_material_and_a_quality_scale_what_they_should(colony):
    def inspect(item, **how):
        return colony.query("Items.Inspect", item=item, **how).iloc[0]

    sword = inspect("Longsword", material="WoodLog", quality="Masterwork")
    assert sword.description == "Wooden longsword (masterwork)"
    assert sword.value == pytest.approx((45 + 14 * 2) * 2.5)
    assert sword.hit_points == pytest.approx(100 * 0.65)
    assert sword.SharpDamage == pytest.approx(23 * 0.4 * 1.45)
    assert sword.Cooldown == 2.5
    assert inspect("Longsword").description == "Steel longsword (normal)"
    assert inspect("battle axe", material="granite").description == "Granite battle axe (normal)"
    assert inspect("Club", material="Wood").description == "Wooden club (normal)"
    assert (sword.flammability, inspect("Longsword").flammability) == (1, 0)
    assert inspect("Axe", material="WoodLog", quality="Awful").ToolSpeed == pytest.approx(1.2)
    assert inspect("Parka", material="GrazerWool").Insulation == pytest.approx(30)
    assert inspect("Statuette", material="Gold", quality="Good").beauty == 18 * 4 * 2


def test_a_new_item_is_a_row_and_joins_its_groups(make_mod):
    items = "Id,ItemClass,Category,Nutrition,Tags\nMoonBean,Food,vegetable,0.05,Raw;Odd\n"
    goods = "Id,Tags,Items\nOddities,odd,Amber;MoonBean\n"
    mod = make_mod({"Data/Items.csv": items, "Data/Goods.csv": goods})
    colony = colony_on(at={}, mods=[mod])
    colony.submit("Items.Spawn", item="moonbean", count=80, column=(9, 9))
    stock = colony.stock
    expected = ["MoonBean", "Food", "RawFood", "PlantFood", "Vegetables", "Foodstuff", "Oddities"]
    assert stock[stock > 0].to_dict() == dict.fromkeys(expected, 80)
    assert groups_of(colony)["Oddities"] == {"Amber", "MoonBean"}


@pytest.mark.parametrize(
    ("stats", "message"),
    [
        ("Insulaton=3", r'line 2.*"Insulaton" is not a choice.*Insulation'),
        ("Insulation", r'"Insulation" has no value; write items like Name=0.5'),
        ("Insulation=warm", r'"warm" after Insulation is not a number'),
        ("Insulation=-3", "-3 after Insulation is out of range"),
        ("Range=1;range=2", '"Range" is listed twice'),
    ],
)
def test_bad_stats_are_refused(make_mod, stats, message):
    with pytest.raises(thorp.RulesError, match=message):
        thorp.Rules(mods=[make_mod({"Data/Items.csv": f"Id,Stats\nScarf,{stats}\n"})])


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"Data/Materials.csv": "Id,Categories\nJade,Stony\n"}, "Materials.Jade is not an item"),
        (
            {"Data/Items.csv": "Id,DefaultStuff\nTunic,Steel\n"},
            "Tunic.DefaultStuff is Steel, which is in",
        ),
    ],
)
def test_rows_that_disagree_are_refused(make_mod, files, message):
    with pytest.raises(thorp.RulesError, match=message):
        colony_on(at={}, mods=[make_mod(files)])
