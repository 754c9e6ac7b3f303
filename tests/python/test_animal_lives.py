"""How animals feed, breed and die, and what that does to their numbers."""

import numpy as np
import pytest
from flatland import GROUND, SOIL, plain
from wildlife import (
    DOCILE,
    NEVER_TORPID,
    NONE_WILD,
    PALETTE,
    ROOTED,
    UNFED,
    events,
    fill,
    paddock,
    spawn,
    year_of,
)

import thorp

TICKS_A_DAY = 30_000
NO_NEWCOMERS = {"Animals.NewcomersPerYear": 0, "Animals.LogSize": 2000}
BARREN = {"Animals.BreedingLasts": 0}


def days_of(colony, event):
    log = colony.animal_log
    return log.tick[log.event == event].to_numpy() / TICKS_A_DAY


def test_without_food_an_animal_starves_in_the_days_that_the_rules_give():
    colony = paddock({"Animals.StarveDays": 4} | BARREN | NEVER_TORPID)
    spawn(colony, DOCILE, (60, 48), count=2)
    assert np.allclose(colony.run(days=2).animals.fed, 0.5)
    colony.run(days=3)
    assert days_of(colony, "starved") == pytest.approx([4, 4], abs=0.2)
    assert colony.metrics.animals.tolist()[::4] == [2, 0]
    assert colony.metrics.animal_deaths.sum() == 2
    assert colony.herds.empty


def test_hunters_are_as_many_as_the_prey_supports():
    def hunters_left(prey):
        params = {"Animals.StarveDays": 1, "Animals.PreyYield": 0.55} | BARREN
        colony = thorp.Colony(1, size=96, people=0, params=params | {"Animals.HerdsPerHectare": 0})
        x, y, _ = colony.view("homes", "cell")[0]
        spawn(colony, "Mouser", (x, y), count=6)
        for _ in range(prey):
            spawn(colony, "Nibbler", (x, y))
        kinds = colony.run(days=8).animals.kind.tolist()
        return [kinds.count("Nibbler"), kinds.count("Mouser")]

    assert [hunters_left(prey) for prey in (0, 4, 8)] == [[0, 0], [4, 2], [8, 4]]


def test_only_fed_adults_breed_and_only_in_season():
    def born(params, age):
        season = {"Animals.BreedingStarts": 0.75, "Animals.BreedingLasts": 0.5}
        eager = {"AnimalSizes.Large.BirthsPerYear": 1000, "Animals.Crowding": 1000}
        slow = {"AnimalSizes.Large.AdultYears": 2}
        colony = paddock(year_of(8) | NEVER_TORPID | UNFED | season | eager | slow | params)
        spawn(colony, DOCILE, (60, 48), age=age)
        return days_of(colony.run(days=8), "born").astype(int).tolist()

    assert born({}, 3) == [0, 1, 6, 7]
    assert born({}, 1.2) == [7]
    assert born({"Animals.HungryBelow": 0.9, "Animals.StarveDays": 20}, 3) == [0, 1]


def test_an_animal_grows_up_and_dies_of_age():
    ages = {"AnimalSizes.Large.AdultYears": 1, "AnimalSizes.Large.LifeYears": 3}
    colony = paddock(year_of(4) | UNFED | BARREN | ages)
    spawn(colony, DOCILE, (60, 48), count=40, age=0)
    lengths = [colony.run(days=days).animals.length.iloc[0] for days in (0, 2, 2, 2)]
    assert lengths == pytest.approx(np.array([0.45, 0.725, 1, 1]) * 170 / 25)
    deaths = days_of(colony.run(days=11), "old age")
    assert len(deaths) == 40
    assert 12 * 0.7 <= deaths.min() < 10
    assert 14 < deaths.max() <= 12 * 1.3 + 1


def test_the_cold_takes_the_hungry_first():
    def frozen(params):
        cold = {"AnimalSizes.Large.ColdBelow": 100, "Animals.ColdRisk": 0.01}
        colony = paddock(BARREN | cold | params)
        spawn(colony, DOCILE, (60, 48), count=50)
        return events(colony.run(days=4)).count("froze")

    assert frozen(UNFED) < 8 < 25 < frozen({"Animals.StarveDays": 5})
    assert frozen({"Animals.StarveDays": 5, "AnimalSizes.Large.ColdBelow": -40}) == 0


def test_herds_split_when_large_or_parted_and_join_when_small():
    colony = paddock(ROOTED | UNFED | BARREN)
    spawn(colony, "Nibbler", (20, 20), count=7)
    spawn(colony, "Grazer", (100, 20))
    spawn(colony, "Grazer", (100, 30), count=2)
    first = spawn(colony, DOCILE, (60, 70), count=2)
    x, y = colony.animals.loc[first + 1, ["x", "y"]]
    fill(colony, (x - 1, y - 1), (x + 1, y + 1), "Air", (GROUND - 6, GROUND))
    herds = colony.run(days=1).herds.groupby("kind", observed=True).members.apply(sorted)
    assert herds.to_dict() == {"Nibbler": [3, 4], "Grazer": [3], DOCILE: [1, 1]}


def test_a_kind_that_has_died_out_wanders_in_at_the_edge():
    params = {"Animals.HerdsPerHectare": 1, "Animals.NewcomersPerYear": 120}
    colony = paddock(params | ROOTED | BARREN, plain((96, 96), SOIL))
    before = colony.animals
    for animal in before.index[before.kind == "Grazer"]:
        colony.submit("Animals.Remove", animal=animal)
    log = colony.run(days=2).animal_log
    assert log.kind[log.event == "arrived"].tolist() == ["Grazer"] * 3
    x, y = colony.herds.iloc[-1][["x", "y"]]
    assert min(x, y, 95 - x, 95 - y) < 4


def test_the_log_keeps_the_latest():
    colony = paddock({"Animals.LogSize": 3})
    first = spawn(colony, DOCILE, (60, 48), count=5)
    assert colony.animal_log.animal.tolist() == [first + 2, first + 3, first + 4]
    assert colony.animal_log.attrs["dropped"] == 2


def test_animals_burn_less_while_nothing_grows():
    def fed_after_a_day(temperature):
        colony = paddock({"Animals.StarveDays": 10}, climate={"Climate.Temperature": temperature})
        spawn(colony, DOCILE, (60, 48))
        return colony.run(days=1).animals.fed.item()

    assert fed_after_a_day(22) == pytest.approx(1 - 1 / 10)
    assert fed_after_a_day(-15) == pytest.approx(1 - 0.15 / 10)


def wilderness(seed, params):
    return thorp.Colony(seed, size=112, people=0, params=NO_NEWCOMERS | params, threads=1)


@pytest.mark.parametrize(
    ("seed", "days_a_year", "climate"),
    [
        (1, 120, {"Climate.Temperature": 2, "Climate.Latitude": 55}),
        (2, 12, {}),
        (3, 12, {"Climate.Temperature": 27, "Climate.Latitude": 20, "Climate.Rainfall": 200}),
    ],
)
def test_over_ten_years_herds_neither_vanish_nor_explode(seed, days_a_year, climate):
    colony = wilderness(seed, year_of(days_a_year) | climate)
    founders = colony.animals
    counts = colony.run(days=10 * days_a_year).metrics.animals
    assert len(founders) / 2 < counts.min() < counts.max() < len(founders) * 2.5
    assert colony.animals.kind.nunique() >= founders.kind.nunique() * 2 / 3
    assert colony.animals.index.isin(founders.index).mean() < 0.2
    assert "arrived" not in events(colony)


def test_scarcer_food_gives_fewer_animals():
    lush, thin, bare = (
        len(wilderness(1, {"WorldGen.WildDensityScale": scale}).run(days=70).animals)
        for scale in (1, 0.04, 0)
    )
    assert lush > thin > bare == 0


def sown(tufts, params):
    """Soil with a row of grass, each tuft of which grows back in 10 days."""
    growth = {"Weather.SeasonSwing": 0, "Weather.BestGrowth": 1, "Plants.MeadowGrass.GrowDays": 10}
    world = thorp.World.from_array(
        plain((128, 96), SOIL), palette=PALETTE, params={"Climate.Temperature": 22}
    )
    colony = thorp.Colony(1, world=world, people=0)
    for tuft in range(tufts):
        colony.submit("World.PlacePlant", plant="MeadowGrass", column=(4 + 2 * tuft, 48))
    return thorp.Colony(
        1, world=colony.world, people=0, params=growth | {"Flora.Vigour": 0} | params
    )


@pytest.mark.parametrize(("tufts", "nibblers"), [(0, 0), (8, 0), (13, 2), (19, 3), (25, 4)])
def test_founders_are_as_many_as_the_undergrowth_feeds(tufts, nibblers):
    """A nibbler eats 0.3 a day, so with a margin of 2 it needs six tufts."""
    kinds = sown(tufts, {"Animals.ForageMargin": 2}).animals.kind.tolist()
    assert kinds.count("Nibbler") == nibblers
    assert set(kinds) <= {"Nibbler", "Mouser"}
    assert kinds.count("Mouser") <= 1.2 * nibblers


def test_nothing_wanders_into_land_that_cannot_feed_it():
    assert sown(0, {"Animals.NewcomersPerYear": 120}).run(days=3).animal_log.empty


def test_a_hungry_herd_makes_for_fodder():
    def fed(distance):
        colony = sown(6, NONE_WILD | BARREN | {"Animals.ForageDistance": distance})
        spawn(colony, "Nibbler", (100, 20))
        return colony.run(days=12).animals.fed.item()

    assert fed(32) > 0.8 > fed(0)


def test_a_small_desert_keeps_a_few_animals_for_ten_years():
    planet = thorp.Planet.generate(seed=9)
    tile = planet.tiles.query("biome == 'Desert' and not coast and river == 0").index[0]
    world = planet.district(tile, size=128)
    colony = thorp.Colony(1, world=world, people=0, params=NO_NEWCOMERS, threads=1)
    founders = len(colony.animals)
    counts = colony.run(days=1200).metrics.animals
    assert 0 < counts.min() <= counts.max() <= 3 * founders
