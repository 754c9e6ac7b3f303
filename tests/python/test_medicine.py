"""Stories of people who are hurt, and of what the others do unasked."""

import pytest
from books import check_books, reloaded
from clinic import (
    BED,
    PAIR,
    carry_off,
    check_nobody_refers_to,
    doing,
    fell,
    gash,
    gore,
    hurt,
    id_of,
    is_near,
    run_until,
    scratch,
    untended,
    ward,
    where,
)
from flatland import GRANITE, GROUND, plain, row_of
from houses import fill, house

import thorp

TRIO = PAIR | {"Cass": (10, 55)}
RULES = thorp.Rules()


def administered(colony):
    ledger = colony.ledger.query("cause == 'administered'")
    return dict(zip(ledger.item, -ledger.change, strict=True))


def test_somebody_who_would_bleed_to_death_alone_lives_with_a_doctor():
    alone, helped = ward({"Bram": (40, 32)}), ward()
    for colony in (alone, helped):
        gore(colony, "Bram")
        colony.run(seconds=200)
    assert list(alone.deaths.cause) == ["BloodLoss"]
    assert helped.deaths.empty
    assert untended(helped, "Bram") == 0


@pytest.mark.parametrize(("wound", "first"), [(gore, "Tend"), (fell, "Rescue")])
def test_only_somebody_who_cannot_wait_is_tended_where_they_lie(wound, first):
    colony = ward()
    colony.submit("Furniture.Place", kind="Bed", at=BED)
    colony.submit("Items.Spawn", item="Salve", count=3, column=(5, 5))
    wound(colony, "Bram")
    run_until(colony, lambda: doing(colony, "Ada") != "Idle")
    assert doing(colony, "Ada") == first
    run_until(colony, lambda: untended(colony, "Bram") < 4)
    assert is_near(colony, "Bram", PAIR["Bram"] if first == "Tend" else BED)
    run_until(colony, lambda: untended(colony, "Bram") == 0 and colony.care.empty)
    assert is_near(colony, "Bram", BED)
    assert administered(colony) == ({} if first == "Tend" else {"Salve": 1})


def test_the_worst_bleeding_comes_first_however_far():
    colony = ward({"Ada": (10, 32), "Bram": (16, 32), "Cass": (30, 32), "Dag": (85, 32)})
    for name in ("Bram", "Cass", "Dag"):
        colony.submit("People.SetWorkList", who=name, work_list="Leisure")
    hurt(colony, "Bram", "LeftArm", 9, "Blunt")
    hurt(colony, "Cass", "LeftArm", 9)
    gash(colony, "Dag")
    order = []

    def all_tended():
        order.extend(
            n for n in ("Bram", "Cass", "Dag") if n not in order and not untended(colony, n)
        )
        return len(order) == 3

    run_until(colony, all_tended)
    assert order == ["Dag", "Cass", "Bram"]


@pytest.mark.parametrize(
    ("level", "remedy", "potency", "in_bed", "alone"),
    [
        (4, None, 0, False, False),
        (16, None, 0, False, False),
        (4, "Herbs", 0.25, True, False),
        (10, "Salve", 0.8, True, False),
        (4, None, 0, False, True),
    ],
)
def test_quality_follows_skill_remedy_and_bed(level, remedy, potency, in_bed, alone):
    colony = ward({"Bram": (40, 32)} if alone else PAIR, {"Skills.Medicine.SecondsPerLevel": 1e5})
    colony.submit("People.SetSkill", who="Bram" if alone else "Ada", skill="Medicine", level=level)
    if remedy:
        colony.submit("Items.Spawn", item=remedy, count=2, column=(5, 5))
    if in_bed:
        bed = colony.submit("Furniture.Place", kind="Bed", at=(50, 32))
        colony.submit("People.AssignBed", who="Bram", bed=bed)
    scratch(colony, "Bram")
    run_until(colony, lambda: untended(colony, "Bram") == 0)
    expected = (0.2 + 0.5 * level / 20 + 0.4 * potency) * (1 if in_bed else 0.7)
    assert colony.wounds.quality.max() == pytest.approx(expected * (0.6 if alone else 1), abs=0.005)
    assert administered(colony) == ({remedy: 1} if remedy else {})


@pytest.mark.parametrize(("kind", "used"), [("Cut", "Tincture"), ("Blunt", "Herbs")])
def test_strong_medicine_is_kept_for_those_who_bleed(kind, used):
    colony = ward()
    for item, column in [("Herbs", (5, 5)), ("Tincture", (60, 50)), ("Bandage", (22, 32))]:
        colony.submit("Items.Spawn", item=item, count=1, column=column)
    hurt(colony, "Bram", "LeftArm", 8, kind)
    run_until(colony, lambda: untended(colony, "Bram") == 0)
    assert administered(colony) == {used: 1}


def test_the_better_doctor_is_sent_for():
    colony = ward(TRIO)
    colony.submit("People.SetSkill", who="Ada", skill="Medicine", level=1)
    colony.submit("People.SetSkill", who="Cass", skill="Medicine", level=18)
    gash(colony, "Bram")
    run_until(colony, lambda: colony.care.doctor.notna().any())
    assert list(colony.care.doctor) == [id_of(colony, "Cass")]


@pytest.mark.parametrize(("kind", "wakes"), [("Cut", True), ("Blunt", False)])
def test_a_sleeper_is_woken_only_for_somebody_who_bleeds(kind, wakes):
    colony = ward()
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.08)
    run_until(colony, lambda: doing(colony, "Ada") == "Sleep")
    hurt(colony, "Bram", "LeftArm", 8, kind)
    colony.run(seconds=20)
    assert untended(colony, "Bram") == (not wakes)
    assert doing(colony, "Ada") == "Sleep"


def test_two_who_are_hurt_tend_each_other_or_themselves_and_then_keep_to_bed():
    colony = ward()
    colony.submit("Furniture.Place", kind="Bed", at=BED)
    colony.submit("People.AssignBed", who="Bram", bed=int(colony.furniture.index[0]))
    scratch(colony, "Ada")
    gash(colony, "Bram")
    colony.run(seconds=60)
    assert untended(colony, "Ada") == untended(colony, "Bram") == 0
    assert [doing(colony, "Ada"), doing(colony, "Bram")] == ["Idle", "Recuperate"]
    assert is_near(colony, "Bram", BED)
    colony.run(days=3, progress=False)
    assert doing(colony, "Bram") != "Recuperate"


def test_the_fallen_go_to_their_own_bed_or_else_a_room_and_never_to_an_assigned_one():
    colony = ward(TRIO | {"Dag": (20, 10)})
    house(colony, 60, 40)
    for owner, column in [("Ada", (44, 20)), ("Bram", BED)]:
        bed = colony.submit("Furniture.Place", kind="Bed", at=column)
        colony.submit("People.AssignBed", who=owner, bed=bed)
    fell(colony, "Bram")
    fell(colony, "Cass")
    colony.run(seconds=60)
    assert is_near(colony, "Bram", BED)
    assert is_near(colony, "Cass", (67, 47), 6)
    assert colony.care.empty


@pytest.mark.parametrize("terrain", ["ShallowWater", "Fire"])
def test_somebody_who_lies_in_danger_is_taken_out_of_it(terrain):
    colony = ward()
    fell(colony, "Bram")
    colony.step(2)
    if terrain == "Fire":
        fill(colony, (43, 26, GROUND), (50, 38, GROUND), "WoodFloor")
        fill(colony, (43, 26, GROUND + 1), (50, 38, GROUND + 1), terrain)
    else:
        fill(colony, (36, 28, GROUND - 1), (44, 36, GROUND - 1), terrain)
    run_until(colony, lambda: colony.view("bodies", "carrier").any(), 20)
    run_until(colony, lambda: not colony.view("bodies", "carrier").any(), 20)
    assert not is_near(colony, "Bram", (43, 32) if terrain == "Fire" else (40, 32), 4)


def beside_a_raider(wall_height):
    colony = ward({"Ada": (5, 5), "Bram": (78, 50), "Cass": (90, 50)})
    colony.submit("Furniture.Place", kind="Bed", at=(10, 10))
    top = GROUND + wall_height - 1
    fill(colony, (84, 40, GROUND), (84, 63, top), "Granite")
    fill(colony, (84, 40, GROUND), (95, 40, top), "Granite")
    colony.submit("Combat.SetFaction", who="Cass", faction="Raiders")
    colony.submit("People.Possess", who="Cass")
    fell(colony, "Bram")
    return colony.run(seconds=40)


def test_nobody_goes_unasked_to_somebody_whom_a_foe_stands_over():
    assert is_near(beside_a_raider(wall_height=12), "Bram", (10, 10))
    colony = beside_a_raider(wall_height=3)
    assert is_near(colony, "Bram", (78, 50), 0)
    colony.submit("Tasks.Rescue", patient="Bram", who="Ada")
    assert colony.run_until_done(90)
    assert is_near(colony, "Bram", (10, 10))


def test_an_enemy_is_left_lying():
    colony = ward()
    fell(colony, "Bram")
    colony.submit("Combat.SetFaction", who="Bram", faction="Raiders")
    assert untended(colony.run(seconds=40), "Bram") == 4
    assert is_near(colony, "Ada", PAIR["Ada"], 0)


def test_nobody_sets_out_for_a_patient_without_a_route_until_there_is_one():
    ids = plain()
    ids[30:32, :, :28] = GRANITE
    colony = ward(ids=ids)
    fell(colony, "Bram")
    colony.run(seconds=100)
    assert is_near(colony, "Ada", PAIR["Ada"], 0)
    assert untended(colony, "Bram") == 4
    fill(colony, (30, 28, GROUND), (31, 36, 27), "Air")
    run_until(colony, lambda: untended(colony, "Bram") == 0)


def test_somebody_who_cannot_get_up_is_fed():
    colony = ward()
    colony.submit("Items.Spawn", item="SimpleMeal", count=3, column=(5, 5))
    fell(colony, "Bram")
    colony.submit("People.SetNeed", who="Bram", need="Food", level=0.05)
    run_until(colony, lambda: "eaten" in set(colony.ledger.cause))
    assert row_of(colony, "Bram").Food == pytest.approx(0.05 + RULES["Items.SimpleMeal.Nutrition"])
    assert colony.items["count"].sum() == 2


def test_the_best_prosthesis_in_stock_is_fitted_unless_another_is_asked_for():
    colony = ward()
    whole = row_of(colony, "Bram").move_speed
    hurt(colony, "Bram", "LeftLeg", 500)
    run_until(colony, lambda: untended(colony, "Bram") == 0 and colony.care.empty)
    lame = row_of(colony, "Bram").move_speed
    for item in ("PegLeg", "ClockworkLeg", "HookHand"):
        colony.submit("Items.Spawn", item=item, count=1, column=(5, 5))
    thrifty = colony.fork()
    thrifty.submit("Tasks.Fit", patient="Bram", item="PegLeg")
    for each in (colony, thrifty):
        check_books(each.run(seconds=90))
    assert administered(colony) == {"ClockworkLeg": 1}
    assert administered(thrifty) == {"PegLeg": 1}
    assert lame < row_of(thrifty, "Bram").move_speed < whole


@pytest.mark.parametrize("victim", ["Ada", "Bram"])
def test_a_death_in_the_midst_of_a_rescue_leaves_no_trace_of_the_dead(victim):
    colony = ward(TRIO)
    carry_off(colony)
    assert doing(colony, "Ada") == "Rescue"
    gone = id_of(colony, victim)
    colony.submit("Health.Kill", who=victim)
    colony.step(2)
    check_nobody_refers_to(colony, gone)
    colony = reloaded(colony).run(seconds=60)
    assert colony.care.empty
    assert victim == "Bram" or is_near(colony, "Bram", BED)


@pytest.mark.parametrize("stop", [fell, lambda colony, who: colony.order(f"{who}: go to 5 5")])
def test_a_carrier_who_falls_or_is_called_away_leaves_the_patient_to_another(stop):
    colony = ward(TRIO)
    carry_off(colony)
    spot = where(colony, "Ada")
    stop(colony, "Ada")
    colony.step(10)
    assert is_near(colony, "Bram", spot, 1)
    assert not colony.view("bodies", "carrier").any()
    run_until(colony, lambda: is_near(colony, "Bram", BED))


def test_a_doctor_who_dies_on_the_way_to_a_remedy_frees_it():
    colony = ward(TRIO, {"Medicine.SkillWalk": 0})
    colony.submit("Items.Spawn", item="Salve", count=1, column=(90, 5))
    scratch(colony, "Bram")
    run_until(colony, lambda: colony.view("stacks", "reserved").any())
    gone = id_of(colony, "Ada")
    colony.submit("Health.Kill", who="Ada")
    colony.step(2)
    check_nobody_refers_to(colony, gone)
    run_until(colony, lambda: administered(colony) == {"Salve": 1})


def test_a_rescue_saves_forks_and_replays(tmp_path):
    colony = ward(TRIO)
    colony.submit("Items.Spawn", item="Herbs", count=5, column=(5, 5))
    gash(colony, "Cass")
    carry_off(colony)
    copies = [reloaded(colony), colony.fork()]
    for _ in range(20):
        for each in (colony, *copies):
            each.step(47)
        assert {copy.state_hash() for copy in copies} == {colony.state_hash()}
        copies[0] = reloaded(copies[0])
    assert is_near(colony, "Bram", BED)
    colony.save_replay(tmp_path / "rescue.replay")
    assert thorp.replay(tmp_path / "rescue.replay").state_hash() == colony.state_hash()
