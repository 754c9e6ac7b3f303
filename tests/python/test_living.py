"""Beds, gear, beauty and schedules."""

import pytest
from flatland import CONTENT, STILL, colony_on, mine, row_of, ticks_until_done
from houses import hold_weather, house

import thorp

QUIET = STILL | CONTENT | {"Social.ChatsPerDay": 0, "Overlays.Filth.Mood": 0}
SUPPLIED = QUIET | {"Gear.bSupplied": True, "Gear.SearchRadius": 96, "Comfort.Coolest": 14}
TIRING = QUIET | {"Needs.Rest.DecayPerDay": 0.6, "Needs.Rest.StartAbove": 1}
PAIR = {"Ada": (20, 32), "Bram": (24, 40)}
HOUR = 62.5


def place(colony, kind, at):
    return colony.submit("Furniture.Place", kind=kind, at=at)


def worn(colony, who="Ada"):
    things = colony.inventory(who)
    return set(things[things.keeping == "worn"].item)


def test_people_claim_beds_indoors_first_and_are_housed_by_those():
    colony = colony_on(at=PAIR)
    x, y, z = house(colony)
    outside, inside = place(colony, "Bed", (20, 20)), place(colony, "Bed", (x + 3, y + 3, z))
    people = colony.run(days=1).people
    assert list(people.bed) == [inside, outside]
    assert list(people.housed) == [True, False]
    assert list(colony.metrics.housed) == [0.5]
    assert colony.housing.loc[0].tolist() == [2, 1, 0, 0, 0]
    colony.submit("People.Leave", who="Ada")
    assert colony.housing.free_beds_indoors[0] == 1
    assert row_of(colony.run(seconds=61), "Bram").bed == inside


def test_an_assigned_bed_is_kept_until_it_goes():
    colony = colony_on(at=PAIR)
    bed, table = place(colony, "Bed", (40, 20)), place(colony, "Table", (60, 20))
    colony.run(seconds=1).submit("People.AssignBed", who="Bram", bed=bed)
    assert list(colony.run(seconds=61).people.bed) == [0, bed]
    with pytest.raises(thorp.ActionError, match=f"bed {table} is Table"):
        colony.submit("People.AssignBed", who="Ada", bed=table)
    colony.submit("Furniture.Remove", piece=bed)
    assert list(colony.people.bed) == [0, 0]


@pytest.mark.parametrize(
    ("kind", "pace", "mood"), [(None, 1, -3), ("Pallet", 1.3 * 0.85, -1), ("Bed", 1.3, -1)]
)
def test_rest_returns_faster_in_a_bed(kind, pace, mood):
    colony = colony_on()
    if kind:
        place(colony, kind, (40, 32))
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.2)
    before = row_of(colony.run(seconds=10), "Ada")
    assert before.x == (40 if kind else 20)
    assert row_of(colony.run(seconds=100), "Ada").Rest - before.Rest == pytest.approx(0.25 * pace)
    assert colony.table("moodlets").amount.sum() == mood


def test_founders_and_newcomers_bring_supplies():
    colony = colony_on(at={}, params=SUPPLIED)
    colony.submit("People.Join", name="Ada", profession="Farmer")
    assert worn(colony) == {"Tunic", "Trousers", "Shoes", "Hoe"}
    assert colony.stock["Ration"] == 26
    assert set(colony.ledger.cause) == {"brought"}
    outfit = colony.query("outfits").iloc[0]
    assert (outfit.tool, outfit.body, outfit.load_count) == ("Hoe", "Tunic", 0)


@pytest.mark.parametrize(("temperature", "fetches"), [(20, False), (-5, True)])
def test_a_coat_is_fetched_in_the_cold_and_keeps_it_out(temperature, fetches):
    colony = colony_on(params=SUPPLIED)
    hold_weather(colony, temperature)
    colony.submit("Items.Spawn", item="Parka", column=(50, 32))
    assert row_of(colony, "Ada").comfort == ("cold" if fetches else "comfortable")
    assert ("Parka" in worn(colony.run(seconds=20))) == fetches
    assert row_of(colony, "Ada").comfort == "comfortable"


def test_a_tool_speeds_its_work_and_wears():
    colony = colony_on(params=QUIET | {"Jobs.Mine.WorkAmount": 15})
    colony.submit("Items.Spawn", item="Pickaxe", column=(22, 32))
    bare = colony.fork()
    colony.submit("People.Equip", who="Ada", item="Pickaxe")
    ticks_until_done(colony)
    for each in (colony, bare):
        mine(each, 22, 30, side=2)
    before = colony.inventory("Ada").condition.iloc[0]
    ticks = ticks_until_done(colony)
    speed = colony.query("Items.Inspect", item="Pickaxe").ToolSpeed[0]
    assert ticks_until_done(bare) / ticks == pytest.approx(speed, rel=0.05)
    full = colony.query("Items.Inspect", item="Pickaxe").hit_points[0]
    lost = (before - colony.inventory("Ada").condition.iloc[0]) * full
    assert lost == pytest.approx(2 * ticks / 30000, rel=0.05)


def test_people_fetch_the_tool_of_the_work_that_they_do_most():
    colony = colony_on(at={}, params=SUPPLIED | {"Gear.HabitSeconds": 20, "Gear.LookSeconds": 10})
    colony.submit("People.Join", name="Ada", profession="Farmer", at=(20, 32))
    colony.submit("Items.Spawn", item="Pickaxe", column=(10, 10))
    assert "Hoe" in worn(colony.run(seconds=30))
    mine(colony, 24, 30, side=9)
    assert {"Hoe", "Pickaxe"} & worn(colony.run(seconds=90)) == {"Pickaxe"}


def test_clothes_wear_out():
    colony = colony_on(params=SUPPLIED | {"Gear.ClothesWear": 500})
    hold_weather(colony, 10)
    assert row_of(colony, "Ada").comfort == "comfortable"
    assert not worn(colony.run(seconds=700)) & {"Tunic", "Trousers", "Shoes"}
    assert row_of(colony, "Ada").comfort == "cold"


def test_things_are_taken_off_put_on_given_and_dropped():
    colony = colony_on(at=PAIR | {"Cleo": (80, 32)}, params=SUPPLIED)
    colony.submit("People.Unequip", who="Ada", item="Tunic")
    assert "Tunic" not in worn(colony)
    colony.submit("People.Equip", who="Ada", item="Tunic")
    assert "Tunic" in worn(colony)
    colony.submit("People.Give", who="Ada", other="Bram", item="Ration", count=5)
    colony.submit("People.Drop", who="Ada", item="Ration")
    rations = colony.items[colony.items.item == "Ration"]
    assert rations.groupby(rations.holder.fillna("nobody"))["count"].sum().to_dict() == {
        "nobody": 21,
        "Bram": 31,
        "Cleo": 26,
    }
    for action, arguments, reason in [
        ("Drop", {"item": "Ration", "count": 2}, "Ada has 0 of Ration, not 2"),
        ("Give", {"item": "Tunic", "other": "Cleo"}, "more than 8 voxels from Cleo"),
        ("Unequip", {"item": "Parka"}, "Ada wears no Parka"),
        ("Equip", {"item": "Parka"}, "Ada can get at no Parka"),
    ]:
        with pytest.raises(thorp.ActionError, match=reason):
            colony.submit(f"People.{action}", who="Ada", **arguments)


@pytest.mark.parametrize(("x", "walled", "gain"), [(26, False, 5), (60, False, 0), (34, True, 0)])
def test_a_statue_in_sight_lifts_the_mood(x, walled, gain):
    colony = colony_on(at={"Ada": (27, 36) if walled else (20, 36)}, params=QUIET)
    place(colony, "Statue", (x, 36, house(colony)[2]) if walled else (x, 36))
    beauty = colony.run(seconds=1).table("comfort").beauty[0]
    assert beauty == pytest.approx(gain, rel=0.5)
    if gain:
        colony.submit("Furniture.Remove", piece=1)
        before = row_of(colony.run(seconds=5), "Ada").mood
        assert before - row_of(colony.run(seconds=180), "Ada").mood == pytest.approx(
            beauty, abs=0.1
        )


def test_the_tired_sleep_through_their_sleep_hours():
    colony = colony_on(params=TIRING).run(seconds=HOUR / 2)
    asleep = []
    for hour in range(7, 31):
        asleep += [hour % 24] * int(colony.view("bodies", "asleep")[0])
        if hour == 24:
            weighed = colony.explain("Ada")
        colony.run(seconds=HOUR)
    assert asleep == [23, 0, 1, 2, 3, 4, 5]
    assert weighed[["option", "verdict"]].to_numpy().tolist() == [
        ["Sleep hours", "heeded"],
        ["Sleep", "chosen"],
    ]


@pytest.mark.parametrize(
    ("plan", "level", "activity"),
    [
        ("anything", 0.2, "Relax"),
        ("work", 0.2, "Mine"),
        ("leisure", 1, "Idle"),
        ("sleep", 1, "Mine"),
    ],
)
def test_hours_put_off_needs_or_work(plan, level, activity):
    colony = colony_on()
    colony.submit("People.SetHours", who="Ada", plan=plan, first_hour=22, last_hour=8)
    colony.submit("People.SetNeed", who="Ada", need="Recreation", level=level)
    mine(colony, 22, 30)
    assert row_of(colony.run(seconds=2), "Ada").activity == activity
    assert set(colony.schedule("Ada")[[22, 23, 0, 8]]) == {plan}
    assert colony.schedule("Ada")[9] == "anything"


def test_a_new_schedule_gets_a_sleeper_up():
    colony = colony_on(params=TIRING).run(seconds=21 * HOUR)
    assert colony.view("bodies", "asleep")[0]
    colony.submit("People.SetSchedule", who="Ada", schedule="Free")
    assert list(colony.people.schedule) == ["Free"]
    assert not colony.run(seconds=0.1).view("bodies", "asleep")[0]
    with pytest.raises(thorp.ActionError, match="plan is 'nap'"):
        colony.submit("People.SetHours", who="Ada", plan="nap", first_hour=3)


def test_a_night_saves_forks_and_replays(tmp_path):
    colony = colony_on(at=PAIR, params=STILL)
    hold_weather(colony, 0)
    place(colony, "Bed", (40, 20))
    for item in ("Coat", "Stew"):
        colony.submit("Items.Spawn", item=item, column=(70, 50))
    colony.submit("People.SetNeed", who="Bram", need="Food", level=0.2)
    colony.run(seconds=4).save(tmp_path / "day.thorp")
    assert list(colony.people.activity) == ["Equip", "Eat"]
    twins = [colony, colony.fork(), thorp.load(tmp_path / "day.thorp")]
    assert len({twin.run(days=1).state_hash() for twin in twins}) == 1
    colony.save_replay(tmp_path / "day.replay")
    assert thorp.replay(tmp_path / "day.replay").state_hash() == colony.state_hash()


@pytest.mark.parametrize("upset", ["Tasks.Cancel", "Tasks.Pause"])
def test_what_somebody_is_no_longer_told_to_fetch_is_left(upset):
    colony = colony_on()
    colony.submit("Items.Spawn", item="Coat", column=(60, 32))
    task = colony.submit("People.Equip", who="Ada", item="Coat")
    colony.run(seconds=2).submit(upset, task=task)
    assert worn(colony.run(seconds=300)) == set()
    if upset == "Tasks.Pause":
        colony.submit(upset, task=task, paused=False)
        assert worn(colony.run(seconds=30)) == {"Coat"}


@pytest.mark.parametrize(
    ("temperature", "spell", "indoors"), [(18, "Clear", False), (12, "Rain", True)]
)
def test_a_bed_in_the_open_is_left_for_a_room_in_bad_weather(temperature, spell, indoors):
    colony = colony_on(params=TIRING)
    house(colony)
    hold_weather(colony, temperature, spell)
    colony.submit("People.AssignBed", who="Ada", bed=place(colony, "Bed", (20, 20)))
    colony.run(seconds=60).submit("People.SetNeed", who="Ada", need="Rest", level=0.1)
    colony.run(seconds=40)
    x, y, _ = colony.view("bodies", "cell")[0]
    assert colony.view("bodies", "asleep")[0]
    assert (30 < x < 44 and 24 < y < 38) if indoors else max(abs(x - 20), abs(y - 20)) <= 3
