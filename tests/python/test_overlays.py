"""What lies on the ground, and what it and the weather do to people."""

import numpy as np
import pytest
from flatland import CONTENT, DEEP_WATER, GRANITE, GROUND, STILL, colony_on, plain, row_of, send

import thorp

HOUR = 62.5  # seconds


def lay(colony, overlay, level=1, **corners):
    colony.submit("Overlays.Set", overlay=overlay, level=level, **corners)
    return colony


def layer(colony, name):
    return colony.query("layer", name=name).value.to_numpy().reshape(96, 64)


def put(colony, terrain, cell):
    colony.submit("World.SetTerrain", min=cell, max=cell, terrain=terrain)


def test_snow_covers_all_but_water_and_takes_no_tiles():
    ids = plain()
    ids[60:70, 20:30, GROUND - 1] = DEEP_WATER
    colony = colony_on(ids, {})
    colony.submit("Weather.Set", spell="Snow", hours=9, temperature=-3)
    snow = layer(colony.run(seconds=5 * HOUR), "snow")
    assert snow[0, 0] == pytest.approx(5 * (0.16 * 0.5 - 0.004 / 24))
    assert np.array_equal(snow == 0, ids[:, :, GROUND - 1] == DEEP_WATER)
    assert len(colony.view("overlay_tiles", "x")) == 0


def test_snow_melts_round_a_hearth_and_comes_back_without_it():
    colony = lay(colony_on(at={}), "Snow")
    colony.submit("Weather.Set", spell="Blizzard", hours=99, temperature=-10)
    put(colony, "Hearth", (50, 30, GROUND))
    bare = np.argwhere(layer(colony.run(seconds=HOUR), "snow") == 0)
    assert (bare.min(axis=0).tolist(), bare.max(axis=0).tolist()) == ([47, 27], [53, 33])
    put(colony, "Air", (50, 30, GROUND))
    assert layer(colony.run(seconds=7 * HOUR), "snow").min() == 1
    assert len(colony.view("overlay_tiles", "x")) == 0


def test_lava_pollutes_the_ground_beside_it():
    colony = colony_on(at={})
    put(colony, "Lava", (50, 30, GROUND - 1))
    pollution = layer(colony.run(seconds=4 * HOUR), "pollution")
    assert pollution[53, 30] > 0 == pollution[54, 30]


def test_lava_goes_on_polluting_in_a_fork_and_stops_when_it_is_gone():
    colony = colony_on(at={})
    put(colony, "Lava", (50, 30, GROUND - 1))
    refounded = thorp.Colony(world=colony.world, people=0)
    for twin in (colony.fork(), refounded):
        assert layer(twin.run(seconds=HOUR), "pollution")[53, 30] > 0
    put(colony, "Granite", (50, 30, GROUND - 1))
    assert not layer(colony.run(seconds=HOUR), "pollution").any()
    assert len(colony.view("hot_chunks", "map")) == 0


def test_ash_fades_and_rain_washes_it_away():
    dry = lay(colony_on(at={}), "Ash", min=(5, 5), max=(20, 9))
    wet = dry.fork()
    wet.submit("Weather.Set", spell="Storm", hours=9)
    ash = layer(dry.run(seconds=12 * HOUR), "ash")
    assert (np.count_nonzero(ash), ash.max()) == (16 * 5, pytest.approx(0.95, abs=1e-5))
    assert not layer(wet.run(seconds=7 * HOUR), "ash").any()
    assert len(wet.view("overlay_tiles", "x")) == 0


def test_people_leave_filth_where_they_stay_and_mind_it():
    colony = colony_on().run(seconds=6 * HOUR)
    filth = layer(colony, "filth")
    assert np.count_nonzero(filth) == 9
    assert filth[20, 32] == pytest.approx(6 * (0.04 - 0.2 / 24), abs=0.01)
    clean, foul = (lay(colony.fork(), "Filth", level).run(seconds=15) for level in (0, 1))
    assert row_of(clean, "Ada").mood - row_of(foul, "Ada").mood == pytest.approx(4, abs=0.1)


def test_pollution_slows_growth():
    def grown(level):
        world = thorp.World.generate(seed=1, size=32, height=48)
        params = {"Overlays.Pollution.FadePerDay": 0, "Overlays.Pollution.WashPerHour": 0}
        params |= {"Animals.HerdsPerHectare": 0}
        colony = lay(thorp.Colony(1, world=world, people=0, params=params), "Pollution", level)
        x, y, _ = world.spawn
        colony.submit("World.RemovePlants", min=(0, 0), max=(31, 31))
        colony.submit("World.PlacePlant", plant="Oak", column=(x, y), growth=0)
        colony.run(days=4)
        return colony.query("layer", name="plant_growth", min=(x, y), max=(x, y)).value[0]

    assert grown(1) / grown(0) == pytest.approx(0.3, abs=0.05)


def walked(spell="Clear", snow=0, roofed=False, focus=None):
    ids = plain()
    if roofed:
        ids[:, :, GROUND + 9] = ids[0, :, : GROUND + 9] = GRANITE
    near = {"Walking.FullDetailRadius": 1, "Walking.CoarseDetailRadius": 2}
    colony = lay(colony_on(ids, {"Ada": (5, 32, GROUND)}, STILL | CONTENT | near), "Snow", snow)
    colony.submit("Weather.Set", spell=spell, temperature=-1)
    if focus:
        colony.submit("Detail.SetFocus", column=focus)
    speed = row_of(colony, "Ada").move_speed
    send(colony, "Ada", (90, 32, GROUND))
    while row_of(colony, "Ada").x < 90 or row_of(colony, "Ada").motion != "standing":
        colony.step(4)
    return speed, colony.tick


def test_rain_and_snow_slow_walkers_under_the_sky_at_any_detail():
    speed, ticks = walked()
    for scene, factor in (({"spell": "Storm"}, 0.75), ({"spell": "Snow", "snow": 1}, 0.9 * 0.65)):
        slowed = walked(**scene)
        assert slowed[0] == pytest.approx(speed * factor)
        assert slowed[1] == pytest.approx(ticks / factor, abs=8)
        assert walked(**scene, focus=(0, 0)) == slowed
    assert walked("Blizzard", 1, roofed=True) == (speed, ticks)


def test_a_mod_may_take_roles_away():
    colony = colony_on(params={"Overlays.Snow.Role": "None"})
    colony.submit("Weather.Set", spell="Blizzard", temperature=-9)
    assert not layer(colony.run(seconds=HOUR), "snow").any()


@pytest.mark.parametrize(
    ("corners", "words"),
    [({"min": (1, 1)}, "give both"), ({"min": (1, 1), "max": (96, 1)}, "x is 96")],
)
def test_a_bad_area_is_refused(corners, words):
    with pytest.raises(thorp.ActionError, match=words):
        lay(colony_on(), "Ash", **corners)
