"""The maps of a planet's tiles."""

import numpy as np
import pytest
from district_checks import check_district, named, seen_from_above, where
from road_checks import direction_toward
from scipy import ndimage

from thorp import Planet, Rules, World
from thorp.errors import ArgumentError, RulesError


@pytest.fixture(scope="module")
def planet():
    return Planet.generate(seed=1337)


@pytest.fixture(scope="module")
def tiles(planet):
    return planet.tiles


def wet(world):
    names = world.terrains.Name[world.terrains.Category == "Water"]
    return np.isin(seen_from_above(world), names)


def edge_toward(planet, tile, other, side):
    """Returns the column where the way to a neighbouring tile leaves a square map."""
    way = direction_toward(planet, tile, other)
    return tuple(np.clip((1 + way) * side / 2, 0, side - 1).astype(int))


def test_every_biome_and_tag_gives_a_sound_map(planet, tiles):
    tagged = planet.features.groupby("tags").tile.first()
    for tile in sorted({*tiles.groupby("biome").head(1).index, *tagged}):
        check_district(planet.district(tile, (61, 70), 80))


def test_a_district_takes_its_tiles_seed(planet, tiles):
    world = World.generate(size=20, planet=planet)
    assert world.seed == tiles.map_seed[planet.start]
    assert world.state_hash() == planet.district(planet.start, 20).state_hash()
    with pytest.raises(ArgumentError, match="seed of its own"):
        World.generate(seed=5, planet=planet)


def test_a_river_joins_the_borders_that_it_crosses(planet, tiles):
    rivers = tiles[(tiles.river > 0) & ~tiles.water]
    for tile, row in rivers[rivers.river_to >= 0].groupby("river").head(4).iterrows():
        unbridged = planet.district(tile, 128, 96, params={"Outskirts.RoadStyle": ""})
        pieces, _ = ndimage.label(wet(unbridged))
        crossed = [row.river_to, *rivers.index[rivers.river_to == tile]]
        reached = {pieces[edge_toward(planet, tile, other, 128)] for other in crossed}
        assert len(reached) == 1
        assert 0 not in reached


def test_the_sea_lies_toward_the_sea(planet, tiles):
    sea = (tiles.water & ~tiles.lake).to_numpy()
    for tile in tiles.index[tiles.coast & (tiles.latitude.abs() < 89)][:10]:
        names = seen_from_above(planet.district(tile, 96, 96))
        for other in planet.neighbors[tile]:
            if other >= 0 and sea[other]:
                assert "Ocean" in names[edge_toward(planet, tile, other, 96)]


def test_a_tile_under_water_has_only_an_islet(planet, tiles):
    world = planet.district(tiles.index[tiles.biome == "Ocean"][0], 96)
    assert 0.98 < wet(world).mean() < 1
    assert world.plants.empty


def test_a_tile_sets_the_relief_the_terrains_and_the_plants(planet, tiles):
    inland = tiles[~(tiles.water | tiles.coast | tiles.lakeshore)]
    flat, steep = (planet.district(tile) for tile in inland.height_scale.agg(["idxmin", "idxmax"]))
    assert steep.surface().std() > 2 * flat.surface().std()

    tile = inland.index[inland.biome == "Desert"][0]
    desert, woods = planet.district(tile), planet.district(planet.start)
    assert not named(desert, desert.voxels(), "Soil", "RichSoil").any()
    assert wet(desert).mean() < wet(woods).mean()
    assert 0 < len(desert.plants) < len(woods.plants) / 5
    kinds = desert.rules.table("Plants").loc[desert.plants.plant]
    assert (kinds.MinTemp <= tiles.temperature[tile]).all()
    assert (kinds.MaxTemp >= tiles.temperature[tile]).all()


def test_a_swap_may_freeze_water_but_not_melt_ground(planet, tiles):
    name = f"Biomes.{tiles.biome[planet.start]}.TerrainSwap"
    rules = Rules(params={name: "ShallowWater=Ice;ShallowOcean=Ice"})
    world = planet.district(planet.start, 96, rules=rules)
    assert "Ice" in seen_from_above(world)
    assert ndimage.label(where(world, world.voxels(), "bSolid"))[1] == 1
    with pytest.raises(RulesError, match="would not stay in place"):
        planet.district(planet.start, 8, rules=Rules(params={name: "Soil=Marsh"}))


def test_sea_ice_is_frozen_over(planet, tiles):
    for tile in tiles.index[tiles.biome == "SeaIce"][::40]:
        world = planet.district(tile, 48)
        assert world.statistics().terrains.surface_share["Ice"] > 0.9
        assert ndimage.label(where(world, world.voxels(), "bSolid"))[1] == 1


def test_a_tile_that_does_not_exist_is_refused(planet):
    with pytest.raises(ArgumentError, match="tile"):
        planet.district(len(planet), 8)
