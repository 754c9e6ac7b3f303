"""Each effect of a ritual, against a twin colony that holds none."""

import pytest
from flatland import GROUND, ticks_until_done
from workshops import held, ledger, set_skill, stacks, workshop

import thorp

NEAR_AND_FAR = {"Ada": (20, 32), "Bram": (90, 60)}
OFFERINGS = {"WoodLog": 6, "Herbs": 4, "Potato": 75, "Salt": 3, "Amber": 1}


def temple(site="Totem", params=None):
    colony = workshop(site, at=NEAR_AND_FAR, params=params, **OFFERINGS)
    set_skill(colony, "Magic", 12)
    set_skill(colony, "Magic", 0, "Bram")
    return colony


def with_and_without(colony, ritual):
    twin = colony.fork()
    colony.submit("Tasks.Ritual", ritual=ritual, who="Ada")
    return colony, twin.run(seconds=ticks_until_done(colony) / 20)


def test_a_blessing_lifts_moods_within_its_radius_and_is_witnessed():
    colony, _ = with_and_without(temple(params={"Rituals.Blessing.Radius": 30}), "Blessing")
    assert colony.view("moodlets", "amount").reshape(2, -1).max(axis=1).tolist() == [8, 0]
    assert ledger(colony, "offered") == {"WoodLog": -3}
    assert "Ritual" in set(colony.table("event_log").event)
    assert colony.run(days=1).metrics.rituals_held.sum() == 1


@pytest.mark.parametrize(("site", "gain"), [("Totem", 0.4), ("Shrine", 0.6)])
def test_a_need_is_filled_by_the_amount_times_the_factor_of_the_site(site, gain):
    colony = temple(site)
    for name in NEAR_AND_FAR:
        colony.submit("People.SetNeed", who=name, need="Food", level=0.39)
    colony = colony.fork(params={"Rituals.Vigil.Need": "Food", "Needs.Food.SeekBelow": 0.35})
    colony, twin = with_and_without(colony, "Vigil")
    gains = colony.view("needs", "Food") - twin.view("needs", "Food")
    assert gains.tolist() == pytest.approx([gain, 0])


def test_plants_grow():
    colony = temple(params={"Rituals.Quickening.Radius": 20})
    for x in (50, 70):
        colony.submit(
            "World.SetTerrain",
            min=(x - 3, 17, GROUND - 1),
            max=(x + 3, 23, GROUND - 1),
            terrain="Soil",
        )
        colony.submit("World.PlacePlant", plant="Oak", column=(x, 20), growth=0.2)
    colony, twin = with_and_without(colony, "Quickening")
    gains = colony.plants.growth - twin.plants.growth
    assert gains.tolist() == pytest.approx([0.15, 0], abs=1e-3)


def test_rain_is_called():
    colony = temple()
    colony.submit("Weather.Set", spell="Clear", hours=100)
    colony, twin = with_and_without(colony, "RainDance")
    assert [sim.table("skies").spell[0] for sim in (colony, twin)] == ["Rain", "Clear"]


def test_food_is_kept():
    colony = temple(params={"Items.Potato.RotDays": 1.5, "Rituals.Keeping.Amount": 0.1})
    colony.submit("Weather.Set", temperature=25, hours=100)
    colony, twin = with_and_without(colony.run(days=1), "Keeping")
    kept, left = (stacks(sim).query("item == 'Potato'").rot.item() for sim in (colony, twin))
    assert left - kept == pytest.approx(0.1, abs=1e-4)


def test_bread_is_conjured_even_across_a_save(tmp_path):
    colony = temple("Shrine")
    colony.submit("Tasks.Ritual", ritual="Manna")
    colony.run(seconds=30).save(tmp_path / "rite")
    loaded = thorp.load(tmp_path / "rite")
    assert loaded.run(seconds=ticks_until_done(colony) / 20).state_hash() == colony.state_hash()
    assert (ledger(colony, "offered"), ledger(colony, "conjured")) == ({"Amber": -1}, {"Bread": 24})


@pytest.mark.parametrize(
    ("action", "name"), [("Tasks.Cancel", "task"), ("Furniture.Remove", "piece")]
)
def test_a_broken_off_ritual_gives_its_offering_back(action, name):
    colony = temple()
    colony.submit("Tasks.Ritual", ritual="RainDance")
    assert held(colony.run(seconds=20), "store") == {"WoodLog": 6}
    colony.submit(action, **{name: 1})
    assert held(colony) == OFFERINGS
    assert colony.tasks.empty
    assert not colony.query("rituals").task.any()


def test_what_a_ritual_is_refused_or_waits_for():
    colony = temple()

    def refuse(reason, ritual, **options):
        with pytest.raises(thorp.ActionError, match=reason):
            colony.submit("Tasks.Ritual", ritual=ritual, **options)

    refuse("no shrine to hold Manna", "Manna")
    refuse("takes a skill of 4", "Vigil", who="Bram")
    colony.submit("Tasks.Ritual", ritual="Blessing")
    refuse("task 1 already", "Blessing")
    ticks_until_done(colony)
    refuse("wait 48.0 hours", "Blessing")
    colony.run(days=2).submit("Tasks.Ritual", ritual="Blessing")
    ticks_until_done(colony)
    colony.submit("Tasks.Ritual", ritual="FairSkies")
    assert colony.run(seconds=5).tasks.why.tolist() == ["it lacks materials"]
