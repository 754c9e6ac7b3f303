"""The catalogue of species, which is new for every seed."""

import colorsys
import pickle

import numpy as np
import pandas as pd
import pytest
import trimesh
from flatland import AS_WRITTEN, PALETTE, plain
from test_world_pictures import colour_at, plotted

import thorp

RULES = thorp.Rules()
PLANTS, FAUNA = RULES.table("Plants"), RULES.table("Fauna")
TREES = {
    *("Round", "Umbrella", "Bottle", "Weeping", "Tiered", "Spire", "Flame", "Palm", "Bamboo"),
    *("Pompom", "Pagoda", "Cactus", "Toadstool"),
}
LOW = {"Flower", "Spike", "Plume", "Grain", "Leafy", "Cushion", "Mushrooms"}


def tiny_world(seed, **options):
    return thorp.World.from_array(plain((16, 16)), palette=PALETTE, seed=seed, **options)


def hues(colours):
    return np.array([360 * colorsys.rgb_to_hsv(*bytes.fromhex(text[1:]))[0] for text in colours])


def degrees_apart(a, b):
    return abs((a - b + 180) % 360 - 180)


@pytest.fixture(scope="module")
def many():
    catalogues = {seed: tiny_world(seed).species for seed in range(40)}
    return pd.concat(catalogues, names=["seed"]).reset_index()


@pytest.fixture(scope="module")
def flora(many):
    return many.query("kingdom == 'plant'").join(PLANTS, on="function")


def test_a_seed_gives_one_catalogue_however_the_world_is_made_or_kept(many):
    world = thorp.World.generate(seed=7, size=32)
    colony = pickle.loads(pickle.dumps(thorp.Colony(99, world=world, people=0)))
    for other in (tiny_world(7), world.fork(), pickle.loads(pickle.dumps(world)), colony.world):
        assert other.species.equals(world.species)
    assert many.groupby("function").name.nunique().min() > 30


def test_the_districts_of_a_planet_share_its_species():
    planet = thorp.Planet.generate(seed=3)
    land = planet.tiles.query("not water").index
    first, second = (planet.district(tile, size=32) for tile in land[:2])
    assert first.seed != second.seed
    assert first.species.equals(second.species)
    assert first.species.equals(tiny_world(3).species)


def test_shapes_keep_to_their_families(flora):
    assert set(flora.Category) == {"Tree", "Wild", "Decorative"}
    trees, others = flora.query("Category == 'Tree'"), flora.query("Category != 'Tree'")
    assert set(trees["shape"]) == TREES
    assert set(others.query("bBlocksMovement")["shape"]) == {"Flame", "Cactus", "Toadstool"}
    walkable = others.query("not bBlocksMovement")
    assert not set(walkable["shape"]) & TREES
    assert set(walkable["shape"]) >= LOW
    assert not set(walkable.query("MoveSpeed < 0.8")["shape"]) & LOW


def test_bodies_fit_their_sizes(many):
    fauna = many.query("kingdom == 'animal'").join(FAUNA, on="function")
    plans = fauna.groupby("Size").body_plan.agg(set)
    assert len(plans["Small"]) == 6
    assert plans["Huge"] == {"quadruped", "hexapod"}
    assert fauna.feature.nunique() == 8
    assert fauna.eyes.between(1, 6).all()


def test_sizes_fill_their_range_and_no_two_species_share_a_name_or_a_description(many):
    assert [many["size"].min(), many["size"].max()] == pytest.approx([0.85, 1.2], abs=0.002)
    assert not many.duplicated(["seed", "name"]).any()
    assert not many.duplicated(["seed", "description"]).any()
    assert many.name.str.fullmatch(r"[A-Z][a-z]+( [a-z]+)?").all()
    assert many.description.str.fullmatch(r"[a-z -]+").all()


def test_a_description_has_the_nearest_colour_word_and_the_shape(many, flora):
    words = RULES.table("SpeciesWords").query("Kind == 'Color'").Hue
    apart = degrees_apart(hues(many.color)[:, None], words.to_numpy())
    for description, row in zip(many.description, apart, strict=True):
        assert set(words.index[row < row.min() + 1e-6]) & set(description.split()), description
    nouns = RULES.table("PlantShapes").Noun[flora["shape"]]
    assert all(map(str.endswith, flora.description, nouns))


@pytest.mark.parametrize("share", [0, 0.08, 1])
def test_trees_keep_near_the_palette_but_for_the_exotic_share(make_mod, share):
    only = "Id,Canopy,SecondCanopy\nBlue,#0000C0,#0000C0\n"
    mod = make_mod({"Data/Palettes.csv": only}, replace=["Palettes"])
    rules = thorp.Rules([mod], {"Species.ExoticShare": share})
    trees = PLANTS.query("Category == 'Tree'").index
    leaves = [
        tiny_world(seed, rules=rules).species.foliage_color["plant"][trees] for seed in range(15)
    ]
    strays = degrees_apart(hues(pd.concat(leaves)), 240) > 8 + 11 + 1
    assert strays.mean() == pytest.approx(share * (1 - 40 / 360), abs=0.04 if share else 0)


def test_species_change_no_voxel_and_move_no_plant():
    varied, written = (thorp.World.generate(5, 48, params=params) for params in (None, AS_WRITTEN))
    assert np.array_equal(varied.voxels(), written.voxels())
    assert varied.plants.equals(written.plants)
    assert set(written.species.index.get_level_values("kingdom")) == {"animal"}


def test_a_new_row_changes_no_other_species_and_a_lost_one_no_looks(make_mod):
    rows = {
        "Data/Plants.csv": "Name,Category\nElm,Tree\n",
        "Data/Fauna.csv": "Id,Habitat\nYak,Soil\n",
    }
    before, after = tiny_world(2).species, tiny_world(2, mods=[make_mod(rows)]).species
    assert after.drop([("plant", "Elm"), ("animal", "Yak")]).equals(before)
    files = {"Data/Fauna.csv": "Id,Size\nGiant,Huge\n"}
    naming_animals = ["GameYields", "Produce", "CombatMoves"]
    files |= {f"Data/{name}.csv": "Id\n" for name in naming_animals}
    files["Data/Outskirts.csv"] = "Key,Value\nCattle,\n"
    alone = make_mod(files, replace=["Fauna", *naming_animals])
    giant = tiny_world(2, mods=[alone]).species.loc["animal", "Giant"]
    assert giant.equals(before.loc["animal", "Giant"])


def test_without_words_or_shapes_species_are_still_told_apart(make_mod):
    files = {"Data/SpeciesWords.csv": "Word,Kind\n", "Data/PlantShapes.csv": "Id,Shape\n"}
    species = tiny_world(1, mods=[make_mod(files, replace=["SpeciesWords", "PlantShapes"])]).species
    assert species.description.is_unique
    assert species.name["plant"].is_unique
    assert species["shape"].isna().all()


def test_maps_and_models_have_the_species_colours(make_mod, tmp_path):
    only = "Id,Canopy,SecondCanopy,Bloom,SecondBloom\nOdd" + ",#FF00FF" * 4
    mod = make_mod({"Data/Palettes.csv": only}, replace=["Palettes"])
    world = thorp.World.generate(size=64, mods=[mod])
    trees = world.plants.join(PLANTS, on="plant").query("Category == 'Tree'")
    axes = plotted(world)
    colours = np.array([colour_at(axes, x, y) for x, y in zip(trees.x, trees.y, strict=True)])
    assert (colours[:, 2] > 2 * colours[:, 1]).mean() > 0.5

    world.export(tmp_path / "world.glb")
    dyes = trimesh.load(tmp_path / "world.glb").geometry["plants"].visual.vertex_attributes["color"]
    assert (dyes[:, 2] / 2 > dyes[:, 1]).any()
