"""Left alone, ten colonists live through a year on temperate land, and not on half the yields."""

import pytest

import thorp

YIELDS = thorp.Rules().table("PlantYields")
HALVED = {
    f"PlantYields.{row}.{column}": float(value) / 2
    for (row, column), value in YIELDS[["PerMeter", "Min", "Max"]].stack().items()
}


@pytest.fixture(scope="module")
def year():
    arms = {"base": {}, "halved": HALVED}
    return thorp.Study("colony", size=256, people=10, days=120, seeds=4, arms=arms).run()


def test_all_are_alive_housed_and_fed_by_their_own_work(year):
    days = year.metrics.query("arm == 'base'")
    last = days.query("day == 120")
    assert not days.deaths.any()
    assert last.population.tolist() == (10 + days.groupby("seed").births.sum()).tolist()
    assert (last.housed == 1).all()
    assert days.hunger.mean() < 0.005
    assert (days.groupby("seed").food_harvested.sum() > 900).all()


def test_halving_the_plants_yields_shows_as_hunger(year):
    year.assert_increases("hunger", days=(1, 120))
    winter = year.metrics.query("day > 90").groupby("arm", observed=True).hunger.mean()
    assert winter["halved"] > 20 * winter["base"]


@pytest.mark.parametrize("biome", ["Desert", "IceSheet"])
def test_on_barren_land_they_starve_and_the_district_says_why(biome):
    planet = thorp.Planet.generate(seed=1)
    tile = int(planet.tiles.index[planet.tiles.biome == biome][0])
    colony = thorp.Colony(seed=1, world=planet.district(tile, size=128), people=10).run(days=35)
    assert list(colony.deaths.cause).count("Starvation") >= 8
    assert "harvested" not in set(colony.ledger.cause)
    assert "no free ground where a crop would ripen" in colony.districts.report[0]
