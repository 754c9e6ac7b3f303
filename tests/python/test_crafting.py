"""Bills at stations, checked against the ledger and the rules' own numbers."""

import random

import numpy as np
import pytest
from flatland import GROUND, ticks_until_done
from random_actions import refusal_of
from workshops import PAIR, held, ledger, set_skill, stacks, workshop

import thorp


def test_ten_meals_are_fetched_for_cooked_and_logged():
    colony = workshop("Campfire", Potato=70, Berries=45)
    bill = colony.submit("Bills.Add", recipe="simple meal", count=10, who="Ada", forced=True)
    task = colony.bills.task[bill]
    seconds = ticks_until_done(colony) / 20
    assert 80 < seconds < 110
    assert ledger(colony, "crafted") == {"SimpleMeal": 10}
    assert sum(ledger(colony, "used").values()) == -100
    assert sum(held(colony).values()) == 10 + 15
    assert colony.bills.empty
    log = colony.table("work_log").query(f"task == {task}")
    steps = ["posted", "assigned", "collected", "delivered", "completed"]
    assert log.event.drop_duplicates().tolist() == steps
    assert log[log.event == "delivered"].tick.nunique() == 2
    assert colony.run(days=1).metrics.items_crafted.sum() == 10


def test_a_better_station_is_quicker_by_its_factor():
    def ticks(kind, work):
        colony = workshop(kind, params={"Recipes.SimpleMeal.Work": work}, Potato=10)
        colony.submit("Bills.Add", recipe="SimpleMeal")
        return ticks_until_done(colony)

    assert ticks("Campfire", 38) - ticks("Campfire", 8) == 600
    assert ticks("Stove", 39) - ticks("Stove", 9) == 400


def test_a_bill_says_why_it_waits_and_nobody_walks_in_vain():
    colony = workshop(Potato=20)
    set_skill(colony, "Cooking", 2)
    bill = colony.submit("Bills.Add", recipe="Stew", count=2)
    start = colony.view("bodies", "cell").copy()

    def why():
        colony.run(seconds=12)
        assert (colony.view("bodies", "cell") == start).all()
        return colony.bills.loc[bill, ["why", "lacks"]].tolist()

    assert why() == ["there is no station for it", ""]
    colony.submit("Furniture.Place", kind="Campfire", at=(40, 20))
    assert why() == ["nobody is skilled enough", ""]
    set_skill(colony, "Cooking", 4)
    assert why() == ["it lacks an ingredient", "Meat"]
    colony.submit("Bills.Pause", bill=bill)
    colony.submit("Items.Spawn", item="GrazerMeat", count=8, column=(50, 40))
    assert why() == ["it is paused", ""]
    colony.submit("Bills.Pause", bill=bill, paused=False)
    ticks_until_done(colony)
    assert held(colony) == {"Potato": 6, "Stew": 2}


def test_a_standing_bill_keeps_its_stock_and_is_not_awaited():
    colony = workshop("Campfire", "Stove", at=PAIR, Potato=75, Rice=75)
    bill = colony.submit("Bills.Add", recipe="SimpleMeal", until=7)
    assert ticks_until_done(colony) == 0
    colony.run(seconds=120)
    assert held(colony)["SimpleMeal"] == 7
    assert held(colony, "store") == {}
    assert colony.bills.why[bill] == "there are enough"
    colony.submit("Items.Remove", item="SimpleMeal", count=3)
    colony.run(seconds=90)
    assert held(colony)["SimpleMeal"] == 7
    assert colony.bills.made[bill] == 10


def test_the_first_standing_bill_has_the_station_and_a_counted_one_comes_before_it():
    colony = workshop("Campfire", at=PAIR, Potato=300, Rice=300, GrazerMeat=4)
    colony.submit("Bills.Add", recipe="Pottage", forever=True)
    second = colony.submit("Bills.Add", recipe="Porridge", forever=True)
    colony.run(seconds=40)
    assert set(ledger(colony, "crafted")) == {"Pottage"}
    assert colony.bills.why[second] == "other work has its station"
    colony.submit("Bills.Move", bill=second, priority=0)
    before = ledger(colony.run(seconds=10), "crafted")["Pottage"]
    made = ledger(colony.run(seconds=40), "crafted")
    assert made["Pottage"] == before
    assert made["Porridge"] >= 3
    colony.submit("Bills.Add", recipe="Tallow", count=7)
    assert ticks_until_done(colony) < 30 * 20


def test_counted_bills_queue_at_one_station():
    colony = workshop("Campfire", at=PAIR, Potato=20, Rice=30)
    colony.submit("Bills.Add", recipe="Pottage", count=2)
    colony.submit("Bills.Add", recipe="Porridge", count=3)
    assert ticks_until_done(colony) > (2 * 7 + 3 * 6) * 20
    assert held(colony) == {"Pottage": 2, "Porridge": 3}


def test_a_product_is_all_of_one_material():
    colony = workshop("CraftingBench", Cloth=11, Linen=11, GrazerLeather=12)
    bill = colony.submit("Bills.Add", recipe="Tunic", count=2)
    assert not colony.run_until_done(60)
    assert stacks(colony).query("item == 'Tunic'").material.tolist() == ["GrazerLeather"]
    assert colony.bills.why[bill] == "it lacks an ingredient"
    colony.submit("Items.Spawn", item="Linen", count=1, column=(60, 50))
    ticks_until_done(colony)
    assert ledger(colony, "used") == {"GrazerLeather": -12, "Linen": -12}


def test_a_bill_without_a_station_goes_by_the_material_that_there_is():
    for item, recipe in {"WoodLog": "Woodwork", "Iron": "Smithing"}.items():
        colony = workshop(**{item: 5})
        colony.submit("Bills.Add", recipe="Axe")
        assert colony.bills.recipe.tolist() == [recipe]


def test_another_takes_over_from_a_worker_who_leaves():
    colony = workshop("Campfire", at=PAIR, Potato=30)
    colony.submit("Bills.Add", recipe="SimpleMeal", count=3, who="Ada", forced=True)
    colony.run(seconds=7).submit("People.Leave", who="Ada")
    ticks_until_done(colony)
    assert held(colony) == {"SimpleMeal": 3}


def test_ore_becomes_an_axe():
    colony = workshop("Kiln", "Smelter", "Smithy", WoodLog=6, IronOre=10)
    set_skill(colony, "Crafting", 5)
    colony.submit("Bills.Add", recipe="Charcoal")
    ticks_until_done(colony)
    colony.submit("Bills.Add", recipe="Axe", material="Iron")
    colony.submit("Bills.Add", recipe="Iron")
    ticks_until_done(colony)
    assert held(colony) == {"Axe": 1, "Iron": 2, "Charcoal": 5, "Slag": 1}


def test_skill_raises_quality_and_keeps_meals_clean():
    def outcome(level):
        fast = {"Recipes.Woodwork.Work": 0.01, "Recipes.SimpleMeal.Work": 0.01}
        colony = workshop("CraftingBench", "Campfire", params=fast, WoodLog=60, Potato=10)
        set_skill(colony, "Crafting", level)
        set_skill(colony, "Cooking", level)
        colony.submit("Bills.Add", recipe="Knife", count=30)
        colony.submit("Bills.Add", recipe="SimpleMeal")
        ticks_until_done(colony)
        knives = stacks(colony).query("item == 'Knife'")
        quality = np.average(
            knives.quality.map(list(colony.rules.table("Qualities").index).index),
            weights=knives["count"],
        )
        return quality, stacks(colony).query("item == 'SimpleMeal'").taint.item()

    (poor, tainted), (good, clean) = outcome(2), outcome(18)
    assert good > poor + 2
    assert (tainted, clean) == pytest.approx((0.04 * (1 - 2 / 8), 0), abs=1e-4)


@pytest.mark.parametrize("ending", ["bill", "task", "station", "floor"])
def test_a_store_returns_to_the_ground(ending):
    colony = workshop("Campfire", Potato=50)
    bill = colony.submit("Bills.Add", recipe="SimpleMeal", count=5, station=1)
    colony.run(seconds=14)
    assert held(colony, "store") == {"Potato": 40}
    action, arguments = {
        "bill": ("Bills.Remove", {"bill": bill}),
        "task": ("Tasks.Cancel", {"task": int(colony.bills.task[bill])}),
        "station": ("Furniture.Remove", {"piece": 1}),
        "floor": ("World.Dig", {"cell": (40, 20, GROUND - 1)}),
    }[ending]
    colony.submit(action, **arguments)
    assert ticks_until_done(colony) <= 21
    assert held(colony) == {"Potato": 40, "SimpleMeal": 1}
    assert colony.bills.empty


def test_a_bill_moves_on_to_another_station():
    colony = workshop("Campfire", "Stove", Potato=30)
    colony.submit("Bills.Add", recipe="SimpleMeal", count=3)
    colony.run(seconds=15)
    for piece in colony.furniture.index:
        if stacks(colony, "store").holder.iloc[0] == colony.table("furniture").store[piece - 1]:
            colony.submit("Furniture.Remove", piece=piece)
            break
    ticks_until_done(colony)
    assert held(colony) == {"SimpleMeal": 3}


def test_it_saves_forks_and_replays_midway(tmp_path):
    colony = workshop("Campfire", "CraftingBench", at=PAIR, Potato=75, WoodLog=20)
    colony.submit("Bills.Add", recipe="Meals", until=4)
    colony.submit("Bills.Add", recipe="Hoe", count=3)
    copies = []
    for _ in range(8):
        colony.run(seconds=4.85).save(tmp_path / "midway")
        copies += [thorp.load(tmp_path / "midway"), colony.fork()]
    colony.run(seconds=40)
    assert ledger(colony, "crafted") == {"SimpleMeal": 4, "Hoe": 3}
    assert {copy.run(seconds=(colony.tick - copy.tick) / 20).state_hash() for copy in copies} == {
        colony.state_hash()
    }


def test_every_item_of_a_material_has_a_recipe_and_every_recipe_a_station():
    colony = workshop()
    items = colony.rules.table("Items")
    assert set(items.index[items.StuffCost > 0]) <= set(colony.recipes["product"])
    assert (colony.recipes.Stations != "").all()


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ({"recipe": "Stwe"}, 'no recipe makes "Stwe"; did you mean Stew'),
        ({"recipe": "Pearl"}, "no recipe makes Pearl"),
        ({"recipe": "Boots", "material": "Iron"}, "no recipe makes Boots of Iron"),
        ({"recipe": "Iron", "station": 1}, "Iron is not made at a campfire"),
        ({"recipe": "Stew", "station": 9}, "no piece has the id 9"),
        ({"recipe": "Stew", "count": 1, "until": 2}, "only one of"),
        ({"recipe": "Stew", "until": 2, "who": "Ada"}, "leave out who"),
        ({"recipe": "Stew", "forced": True}, "say who"),
        ({"recipe": "Stew", "district": 4}, "district 4"),
    ],
)
def test_a_bad_bill_is_refused(arguments, refusal):
    with pytest.raises(thorp.ActionError, match=refusal):
        workshop("Campfire").submit("Bills.Add", **arguments)


@pytest.mark.parametrize(
    ("params", "refusal"),
    [
        ({"Recipes.Stew.Items": "Potato:1"}, "both Potato and Vegetables"),
        ({"Recipes.Woodwork.Goods": "Fuel:1"}, "both Fuel and WoodLog"),
        ({"Recipes.Stew.Job": "Mine"}, "Effect is Craft"),
        ({"Recipes.Stew.Stations": "Bed"}, "Bed, which is no station"),
        ({"Recipes.Stew.Stuff": "Woody"}, "either Products or Stuff"),
    ],
)
def test_a_bad_recipe_is_refused(params, refusal):
    with pytest.raises(thorp.RulesError, match=refusal):
        workshop(params=params)


@pytest.mark.parametrize("seed", range(3))
def test_interruptions_lose_nothing_and_leave_nothing_behind(seed, tmp_path):
    luck = random.Random(seed)
    kinds = ["Campfire", "CraftingBench", "Stove", "Totem"]
    colony = workshop(*kinds, at=PAIR, Potato=400, WoodLog=150, Cloth=60)

    def any_of(table):
        return luck.choice(colony.view(table, "id").tolist() or [1])

    for _ in range(120):
        who, place = luck.choice(list(PAIR)), (luck.randrange(30, 60), luck.randrange(16, 54))
        recipe = luck.choice(["SimpleMeal", "Pottage", "Knife", "Hat", "Plank"])
        action, arguments = luck.choice(
            [
                ("Bills.Add", {"recipe": recipe, "count": 3, "who": who, "forced": True}),
                ("Bills.Add", {"recipe": recipe, "until": 9}),
                ("Bills.Pause", {"bill": any_of("bills"), "paused": luck.random() < 0.5}),
                ("Bills.Remove", {"bill": any_of("bills")}),
                ("Tasks.Cancel", {"task": any_of("tasks")}),
                ("Tasks.Ritual", {"ritual": "Blessing"}),
                ("Furniture.Remove", {"piece": luck.randint(1, 12)}),
                ("Furniture.Place", {"kind": luck.choice(kinds), "at": place}),
                ("People.Place", {"who": who, "at": place}),
            ]
        )
        refusal_of(colony, action, arguments)
        colony.step(luck.randrange(200))
        if luck.random() < 0.1:
            colony.save(tmp_path / "midway")
            colony = thorp.load(tmp_path / "midway")
    for bill in colony.bills.index:
        colony.submit("Bills.Remove", bill=bill)
    assert ledger(colony, "crafted")
    assert colony.run(seconds=90).tasks.empty
    totals = colony.table("ledger").groupby("item").change.sum()
    assert held(colony) == totals[totals != 0].to_dict()
    assert not stacks(colony).reserved.any()
