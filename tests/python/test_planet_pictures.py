"""The planet's seamless surface, its pictures and `thorp planet`."""

import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.image import imread

import thorp
from thorp.cli import main


@pytest.fixture(scope="module")
def planet():
    return thorp.Planet.generate()


def test_the_surface_follows_the_tiles(planet):
    tiles, surface = planet.tiles, planet.surface(planet.centers)
    assert ((surface["elevation"] < 0) == tiles.water).mean() > 0.995
    for name in ("elevation", "temperature", "rainfall"):
        assert np.corrcoef(surface[name], tiles[name])[0, 1] > 0.97


def test_the_surface_has_no_seams_and_one_result(planet):
    turn = np.linspace(0, 2 * np.pi, 100_000)
    circle = np.stack([np.cos(turn), 0.6 * np.sin(turn), 0.8 * np.sin(turn)], -1)
    surface = planet.surface(circle)
    assert np.abs(np.diff(surface["temperature"])).max() < 0.05
    assert np.abs(np.diff(surface["elevation"])).max() < 20
    portable = planet.surface(circle, threads=1, lanes=4)
    assert all(np.array_equal(portable[name], surface[name]) for name in surface)


def test_the_map_puts_water_places_and_the_start_where_they_are(planet):
    axes = Figure().add_subplot()
    assert planet.plot(ax=axes, names=True) is axes.figure
    tiles = planet.tiles
    water = axes.images[1].get_array()[..., 3] > 0
    rows = ((tiles.latitude + 90) / 180 * (water.shape[0] - 1)).round().astype(int)
    columns = ((tiles.longitude + 180) / 360 * (water.shape[1] - 1)).round().astype(int)
    assert (water[rows, columns] == tiles.water).mean() > 0.99
    *landmarks, start = axes.lines
    assert sum(len(line.get_xdata()) for line in landmarks) == (tiles.landmark != "").sum()
    place = tiles.loc[planet.start, ["longitude", "latitude"]].astype(float)
    np.testing.assert_allclose(start.get_xydata()[0], place, atol=1e-3)
    dots = np.asarray(axes.findobj(PathCollection)[0].get_offsets())
    dotted = [planet.find_tile(latitude, longitude) for longitude, latitude in dots]
    assert sorted(dotted) == list(planet.settlements.index)
    names = {text.get_text() for text in axes.texts}
    assert names & set(tiles.landmark_name)
    assert names & set(planet.settlements.name)


def test_a_notebook_shows_even_a_planet_without_land():
    sea = thorp.Planet.generate(params={"Planet.Frequency": 1, "Planet.LandFraction": 0})
    assert sea._repr_png_().startswith(b"\x89PNG")


def test_the_command_writes_pictures_and_tiles(tmp_path, make_mod, monkeypatch, capsys):
    mod = make_mod({"Data/PlaceNames.csv": "Name,Start,End\nA,=$\\x,$"}, ["PlaceNames.csv"])
    arguments = ["--seed", "4", "--set", "Planet.Frequency=10", "--mod", str(mod), "--save"]
    monkeypatch.setattr(sys, "argv", ["thorp", "planet", *arguments, "--out", str(tmp_path)])
    with pytest.raises(SystemExit) as ending:
        main()
    assert ending.value.code == 0
    assert "Tiles: 1,002" in capsys.readouterr().out
    expected = thorp.load(tmp_path / "planet.thorp").tiles
    written = pd.read_csv(tmp_path / "tiles.csv", index_col="tile")
    assert list(written) == list(expected)
    assert list(written.map_seed) == list(expected.map_seed)
    assert written.landmark_name.dropna().str.startswith("'=").all()
    for table in ("factions", "settlements", "roads", "road_tiles"):
        saved = getattr(thorp.load(tmp_path / "planet.thorp"), table)
        assert len(pd.read_csv(tmp_path / f"{table}.csv")) == len(saved) > 0
    for name in ("map", "globe", "elevation", "temperature", "rainfall"):
        assert imread(tmp_path / f"{name}.png").std() > 0.1
