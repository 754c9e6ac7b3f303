"""`thorp world`."""

import numpy as np
import pytest
from matplotlib import pyplot as plt
from typer.testing import CliRunner

import thorp
from thorp.cli import app


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_it_prints_statistics_and_writes_what_was_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings = {
        "Terrains.Soil.TopColor": "#AA5522",
        "Terrains.Mud.bHidden": True,
        "Plants.Oak.Height": 9,
    }
    options = [part for name, value in settings.items() for part in ("--set", f"{name}={value}")]
    output = run("world", "--seed", 7, "--size", "40X24", "--height", 64, "--save", *options)
    expected = thorp.World.generate(7, (40, 24), 64, params=settings)
    saved = thorp.load("results/world-7/world.thorp")
    assert (saved.state_hash(), saved.rules) == (expected.state_hash(), expected.rules)
    assert str(expected.statistics()) in output
    for name in ("map", "slice", "section"):
        assert plt.imread(f"results/world-7/{name}.png").std() > 0.1
    with pytest.raises(thorp.ArgumentError, match="holds a world"):
        run("diff", "results/world-7/world.thorp", "results/world-7/world.thorp")


def test_it_adds_features(tmp_path):
    features = ["--feature", "Ruins", "--feature", "river"]
    run("world", "--size", 96, "--height", 64, *features, "--save", "--out", tmp_path)
    made = thorp.load(tmp_path / "world.thorp").state_hash()
    assert made == thorp.World.generate(1337, 96, 64, features=["Ruins", "River"]).state_hash()
    assert made != thorp.World.generate(1337, 96, 64).state_hash()


def test_it_builds_a_painted_map(tmp_path):
    plt.imsave(tmp_path / "map.png", np.full((5, 8, 3), (0, 0, 255), np.uint8))
    output = run("world", "--image", tmp_path / "map.png", "--scale", 2, "--out", tmp_path)
    assert "16 x 10 x " in output
    assert "100.0% of the surface" in output


def test_it_exports_a_district_of_a_planet(tmp_path):
    trimesh = pytest.importorskip("trimesh")
    planet = thorp.Planet.generate(3)
    output = run("world", "--planet-seed", 3, "--size", 32, "--glb", "--out", tmp_path)
    assert str(planet.district(planet.start, 32).statistics()) in output
    assert trimesh.load(tmp_path / "world.glb").area > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--size big", "such as 256 or 320x200"),
        ("--size 5000", "outside the limits"),
        ("--tile 3", "--tile would do nothing"),
        ("--image map.png --size 9", "--size would do nothing with --image"),
        ("--planet-seed 1 --seed 2", "--seed would do nothing"),
        ("--set Plants.Oak.Height", "NAME=VALUE"),
        ("--set Plants.Oak.Height=tall", "give a number"),
        ("--set Plants.Oak.Hieght=3", "did you mean Plants.Oak.Height"),
        ("--set Plants.Oak.Height=3 --set plants.oak.height=4", "twice"),
        ("--set Social.HarmonyBias=0.2", "a world never reads"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(arguments, message, tmp_path):
    with pytest.raises(thorp.ThorpError, match=message):
        run("world", *arguments.split(), "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()
