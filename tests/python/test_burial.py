"""Graves, and the dead who wait for them."""

from books import check_names, reloaded
from clinic import PAIR, doing, hurt, run_until, ward
from flatland import row_of

GRAVE = (70, 20)


def kill(colony, who):
    hurt(colony, who, "Head", 500)
    colony.step(3)
    assert who not in set(colony.people.name)


def corpses(colony):
    return colony.view("corpses", "cell")[:, :2].tolist()


def on_the_way():
    colony = ward(PAIR | {"Cass": (5, 60)})
    colony.submit("People.SetWorkList", who="Cass", work_list="Leisure")
    colony.submit("Furniture.Place", kind="Grave", at=GRAVE)
    kill(colony, "Bram")
    run_until(colony, lambda: colony.view("biers", "bearer").any())
    colony.step(25)
    return colony


def test_the_dead_are_carried_to_a_grave_the_same_after_a_save():
    colony = on_the_way()
    assert doing(colony, "Ada") == "Bury"
    assert corpses(colony) == [list(row_of(colony, "Ada")[["x", "y"]])]
    twin = reloaded(colony)
    for each in (colony, twin):
        each.run(seconds=30)
    assert twin.state_hash() == colony.state_hash()
    assert corpses(colony) == []
    assert list(colony.graves.name) == ["Bram"]
    assert colony.tasks.empty


def test_a_grave_holds_one_and_a_bearer_who_dies_leaves_the_corpse_to_another():
    colony = on_the_way()
    dropped_at = corpses(colony)[0]
    kill(colony, "Ada")
    assert not colony.view("biers", "bearer").any()
    assert abs(corpses(colony)[0][0] - dropped_at[0]) <= 1
    check_names(colony)
    colony.submit("People.SetWorkList", who="Cass", work_list="Default")
    colony.run(seconds=90)
    assert len(corpses(colony)) == 1
    assert list(colony.graves.filled) == [True]


def test_a_steward_has_a_grave_dug_for_each():
    params = {"Stewards.bEnabled": True, "Stewards.GraceDays": 0, "Stewards.SurveySeconds": 20}
    colony = ward(PAIR | {"Cass": (60, 50)}, params)
    assert colony.run(seconds=60).graves.empty
    kill(colony, "Bram")
    kill(colony, "Cass")
    colony.run(seconds=400)
    assert sorted(colony.graves.name) == ["Bram", "Cass"]


def test_seeing_the_unburied_costs_mood_until_some_time_after():
    at = PAIR | {"Cass": (90, 5)}
    colonies = [ward(at, {"Burial.UnburiedMood": mood}) for mood in (-6, 0)]

    def costs(seconds):
        dismayed, unmoved = (colony.run(seconds=seconds).people for colony in colonies)
        return list((dismayed.mood - unmoved.mood).round())

    for colony in colonies:
        kill(colony, "Bram")
    assert costs(100) == [-6, 0]
    for colony in colonies:
        colony.submit("Furniture.Place", kind="Grave", at=(40, 40))
    assert costs(700) == [0, 0]
