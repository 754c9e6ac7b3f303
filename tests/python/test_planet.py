"""Planets, against answers worked out apart from the library."""

import copy
import pickle

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree, SphericalVoronoi

import thorp
from thorp import Planet

HILLS = ["Flat", "SmallHills", "LargeHills", "Mountains"]


def generate(seed=1, mods=(), **settings):
    return Planet.generate(seed, {"Planet": settings}, mods)


@pytest.fixture(scope="module")
def planets():
    return [Planet.generate(seed) for seed in range(1, 13)]


@pytest.fixture(scope="module", params=range(12))
def planet(planets, request):
    return planets[request.param]


def pairs(planet):
    tile, side = np.nonzero(planet.neighbors >= 0)
    return tile, planet.neighbors[tile, side]


def graph(planet, among=None):
    tile, other = pairs(planet)
    kept = np.ones(len(tile), bool) if among is None else among[tile] & among[other]
    return coo_array((np.ones(kept.sum()), (tile[kept], other[kept])), (len(planet),) * 2).tocsr()


def beside(planet, marked):
    return graph(planet) @ np.asarray(marked, float) > 0


def points(latitude, longitude):
    up, around = np.radians(np.asarray(latitude, float)), np.radians(np.asarray(longitude, float))
    return np.stack([np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)], -1)


@pytest.mark.parametrize("frequency", [1, 2, 3, 7, 24])
def test_the_grid_is_the_voronoi_diagram_of_its_centres(frequency):
    planet = generate(Frequency=frequency)
    tiles, neighbors, corners = planet.tiles, planet.neighbors, planet.corners
    assert neighbors.shape == (10 * frequency**2 + 2, 6) == (len(tiles), 6)
    assert np.argwhere(neighbors < 0).tolist() == [[tile, 5] for tile in range(12)]
    assert np.array_equal(np.isnan(corners).any(axis=2), neighbors < 0)
    centers = points(tiles.latitude, tiles.longitude)
    np.testing.assert_allclose(planet.centers, centers, atol=1e-6)

    voronoi = SphericalVoronoi(centers)
    np.testing.assert_allclose(tiles.area, voronoi.calculate_areas(), rtol=1e-4)
    _, vertices = KDTree(voronoi.vertices).query(np.nan_to_num(corners))
    regions = [set(region) for region in voronoi.regions]
    for tile, region in enumerate(regions):
        around = vertices[tile, : len(region)]
        assert set(around) == region
        for side, other in enumerate(neighbors[tile, : len(region)]):
            assert region & regions[other] == {around[side - 1], around[side]}
    assert (np.linalg.det(np.stack([centers, corners[:, 0], corners[:, 1]], 1)) > 0).all()


@pytest.mark.parametrize("frequency", [2, 5, 24, 70])
def test_tiles_are_within_a_fifth_in_area(frequency):
    area = generate(Frequency=frequency).tiles.area
    assert area.max() / area.min() < 1.2
    assert area.astype(float).sum() == pytest.approx(4 * np.pi)


def test_finding_a_tile_gives_the_nearest_centre(planets):
    planet = planets[0]
    random = np.random.default_rng(1)
    latitude = [90, -90, *random.uniform(-90, 90, 500)]
    longitude = [0, 180, *random.uniform(-1000, 1000, 500)]
    _, nearest = KDTree(planet.centers).query(points(latitude, longitude))
    assert list(map(planet.find_tile, latitude, longitude)) == list(nearest)
    assert list(planet.surface(3 * points(latitude, longitude))["tile"]) == list(nearest)


def test_distance_is_the_shortest_path(planets):
    planet = planets[0]
    steps = csgraph.shortest_path(graph(planet), indices=700, unweighted=True)
    assert [planet.distance(700, tile) for tile in range(0, 5762, 50)] == list(steps[::50])


def check_waters(planet):
    tiles, rules = planet.tiles, planet.rules
    water = tiles.water.to_numpy()
    assert (~water).sum() == round(rules["Planet.LandFraction"] * len(tiles))
    assert np.array_equal(tiles.elevation < 0, water)
    assert tiles.elevation.max() <= rules["Planet.MaxElevation"]
    _, body = csgraph.connected_components(graph(planet, water))
    lake = water & (np.bincount(body)[body] <= rules["Planet.LakeMaxTiles"])
    assert np.array_equal(tiles.lake, lake)
    assert np.array_equal(tiles.coast, ~water & beside(planet, water & ~lake))
    assert np.array_equal(tiles.lakeshore, ~water & beside(planet, lake))


def check_rivers(planet):
    tiles, rules, neighbors = planet.tiles, planet.rules, planet.neighbors
    height, water = tiles.elevation.to_numpy(), tiles.water.to_numpy()
    around = np.where(neighbors >= 0, height[neighbors], np.inf)
    lowest = neighbors[np.arange(len(tiles)), around.argmin(axis=1)]
    below = np.where(~water & (height[lowest] < height), lowest, -1)
    flow = np.floor(tiles.rainfall * (tiles.temperature >= rules["Planet.RunoffMinTemp"])).tolist()
    for tile in np.argsort(-height):
        if below[tile] >= 0:
            flow[below[tile]] += flow[tile]
    least = rules["Planet.RiverFlow"] * np.array([1, 2.5, 6, 16])
    size = np.searchsorted(least, flow, side="right") * ~water
    assert np.array_equal(tiles.river, size)
    assert np.array_equal(tiles.river_to, np.where(size > 0, below, -1))


def check_landmarks(planet):
    tiles = planet.tiles
    marked = tiles.landmark != ""
    assert not (marked & (beside(planet, marked) | tiles.water)).any()
    assert marked.equals(tiles.landmark_name != "")
    listed = planet.features.query("landmark")
    assert list(listed.tile) == list(tiles.index[marked])
    assert list(listed.feature) == list(tiles.landmark[marked])


def test_land_lakes_and_shores(planet):
    check_waters(planet)
    assert planet.tiles.elevation.max() == 4500


def test_rivers_gather_the_rain_and_run_downhill(planet):
    check_rivers(planet)
    tiles = planet.tiles
    mouths = tiles.water[tiles.river_to[tiles.river_to >= 0]].sum()
    assert mouths > 10 * planet.statistics().closed_basins


def test_landmarks_stand_apart_under_names_of_their_own(planet):
    check_landmarks(planet)
    names = planet.tiles.query("landmark != ''").landmark_name
    assert len(names) > 40
    assert names.str.split().str[0].is_unique


def within(row, tiles, **columns):
    hills = tiles.hilliness.map(HILLS.index)
    fits = hills.between(HILLS.index(row.MinHills), HILLS.index(row.MaxHills))
    for short, column in {"Temp": "temperature", "Rain": "rainfall", **columns}.items():
        fits &= tiles[column].between(row[f"Min{short}"], row[f"Max{short}"])
    return fits


def test_each_tile_has_the_highest_biome_that_fits(planet):
    tiles, biomes = planet.tiles, planet.rules.table("Biomes")
    chosen = biomes.loc[tiles.biome].set_index(tiles.index)
    assert chosen.Water.equals(tiles.water)
    for name, row in biomes.iterrows():
        fits = within(row, tiles, Elev="elevation", Swamp="swampiness") & (tiles.water == row.Water)
        assert fits[tiles.biome == name].all()
        if row.Patch == 0:
            assert (chosen.Priority[fits] >= row.Priority).all()


def items(cell):
    return set(cell.split(";")) - {""}


def test_features_keep_their_conditions(planets):
    planet = planets[0]
    tiles = planet.tiles
    inflows = tiles.river_to.value_counts().reindex(tiles.index, fill_value=0)
    into_sea = tiles.river_to.isin(tiles.index[tiles.water & ~tiles.lake])
    geography = {
        "Coast": tiles.coast,
        "Lakeshore": tiles.lakeshore,
        "River": tiles.river > 0,
        "Headwater": (tiles.river > 0) & (inflows == 0),
        "Confluence": (tiles.river > 0) & (inflows > 1),
        "Delta": (tiles.river > 1) & into_sea,
        "LargeRiver": tiles.river > 2,
        "Inland": ~tiles.coast,
    }
    present = tiles.features.map(items)
    for name, row in planet.rules.table("LandFeatures").iterrows():
        has = present.map(lambda found, name=name: name in found)
        fits = within(row, tiles) & ~tiles.water & ~tiles.biome.isin(items(row.NotBiomes))
        fits &= tiles.biome.isin(items(row.Biomes)) | (row.Biomes == "")
        for need in items(row.Needs):
            fits &= geography[need]
        for ban in items(row.Forbids):
            fits &= ~geography[ban]
        assert fits[has].all(), name
        assert row.Chance < 1 or has.equals(fits), name
        assert not any(found & items(row.Excludes) for found in present[has]), name


def test_map_settings_combine_the_hills_the_biome_and_the_features(planets):
    planet = planets[0]
    tiles, found = planet.tiles, planet.features
    biome = planet.rules.table("Biomes").loc[tiles.biome].set_index(tiles.index)
    effects = found.join(planet.rules.table("LandFeatures"), on="feature").groupby("tile")
    factors = effects[["PlantDensity", "HeightScale"]].prod().reindex(tiles.index, fill_value=1)
    relief = tiles.hilliness.map(dict(zip(HILLS, [0.55, 1, 1.5, 2.2], strict=True)))
    np.testing.assert_allclose(tiles.height_scale, relief * factors.HeightScale, 1e-6)
    np.testing.assert_allclose(tiles.plant_density, biome.PlantDensity * factors.PlantDensity, 1e-6)
    assert list(tiles.water_table) == list(biome.WaterTable.add(effects.WaterTable.sum(), None, 0))
    assert tiles.map_seed.is_unique


def test_a_dozen_planets_show_every_biome_river_and_feature(planets):
    counts = [planet.statistics() for planet in planets]
    for what, kinds in {"biomes": 20, "hilliness": 4, "rivers": 4, "features": 76}.items():
        assert (sum(getattr(count, what) for count in counts) > 0).sum() == kinds


def test_the_climate_has_its_belts(planets):
    tiles = pd.concat([planet.tiles for planet in planets]).query("water")
    belts = tiles.groupby(pd.cut(tiles.latitude.abs(), [-1, 10, 20, 32, 42, 58, 75, 90]))
    assert belts.temperature.mean().is_monotonic_decreasing
    equator, _, subtropics, _, temperate, _, pole = belts.rainfall.mean()
    assert equator > temperate > subtropics > pole


def test_the_start_is_a_mild_colony_among_known_districts(planet):
    tiles = planet.tiles
    start = tiles.loc[planet.start]
    assert planet.rules[f"Biomes.{start.biome}.Settleable"]
    assert 8 <= start.temperature <= 20
    assert start.hilliness in HILLS[:2]
    expected = np.where(beside(planet, tiles.index == planet.start), "Known", "Unexplored")
    expected[planet.start] = "Colony"
    assert list(tiles.state) == list(expected)


@pytest.mark.parametrize("frequency", [1, 2, 9])
@pytest.mark.parametrize("share", [0, 0.05, 0.7, 1])
def test_the_ends_of_size_and_land_share(frequency, share):
    planet = generate(Frequency=frequency, LandFraction=share, LandmarkDensity=1000)
    for check in (check_waters, check_rivers, check_landmarks):
        check(planet)
    assert planet.tiles.water[planet.start] == planet.tiles.water.all()
    assert f"Tiles: {len(planet)}" in str(planet.statistics())
    assert np.isfinite(planet.surface(planet.corners[:, 0])["color"]).all()


def test_each_parameter_changes_the_planet_and_is_safe_at_both_ends():
    base = thorp.Rules(params={"Planet.Frequency": 10, "Planet.RiverFlow": 800})
    for name, row in base.params.filter(
        regex=r"^Planet\.(?!Frequency|DistrictEdgeNoBuild)", axis=0
    ).iterrows():
        hashes = {Planet.generate(rules=base).state_hash()}
        for value in (row["min"], row["max"], row["value"] / 2):
            try:
                planet = Planet.generate(params={name: value}, rules=base)
            except thorp.RulesError:  # it has passed a bound that another key sets, or is not whole
                continue
            hashes.add(pickle.loads(pickle.dumps(planet)).state_hash())
        assert len(hashes) > 1, name


def test_the_main_knobs_do_what_they_say(planets):
    base = planets[0].tiles
    changed = generate(
        TemperatureOffset=-7, RainfallScale=0.5, Mountains=0, LandmarkDensity=0
    ).tiles
    np.testing.assert_allclose(changed.temperature, base.temperature - 7, atol=1e-4)
    np.testing.assert_allclose(changed.rainfall, base.rainfall / 2)
    assert set(changed.hilliness) == {"Flat"}
    assert set(changed.landmark) == {""}
    assert generate(PitFill=20000).statistics().closed_basins == 0
    assert generate(PitFill=0).statistics().closed_basins > 5


def test_a_mod_adds_a_patch_biome_and_features_and_moves_no_other_roll(make_mod):
    biomes = "Id,Priority,Patch\nCrystal,99,0.1"
    features = (
        "Id,Label,Landmark,Biomes,Chance,Secondary,Excludes\n"
        "Spire,spire,yes,Crystal,1,Shards:1;Hum:0.5,Barrens\n"
        "Shards,,no,,0,,\nHum,,no,,0,,"
    )
    mod = make_mod({"Data/Biomes.csv": biomes, "Data/LandFeatures.csv": features})
    planet = generate(mods=[mod], LandFraction=1)
    tiles, base = planet.tiles, generate(LandFraction=1).tiles
    crystal = tiles.biome == "Crystal"
    assert crystal.sum() == 576
    assert beside(planet, crystal)[crystal].mean() > 0.95
    check_landmarks(planet)
    spires = tiles[tiles.landmark == "Spire"]
    assert spires.landmark_name.str.endswith(" spire").all()
    assert spires.features.str.startswith("Spire;Shards").all()
    assert 0.35 < spires.features.str.contains("Hum").mean() < 0.65
    assert not spires.features.str.contains("Barrens").any()
    far = ~beside(planet, beside(planet, crystal))
    assert tiles.features[far].equals(base.features[far])


def test_ties_are_rolled_and_gaps_take_the_nearest_climate(make_mod):
    rows = "Id,Water,MinTemp,MaxTemp\nSea,yes,,\nCold,no,,0\nHot,no,20,\nAlsoHot,no,20,"
    files = {"Data/Biomes.csv": rows, "Data/LandFeatures.csv": "Id\n"}
    land = generate(mods=[make_mod(files, ["Biomes.csv", "LandFeatures.csv"])]).tiles.query(
        "~water"
    )
    assert (land.biome == "Cold").equals(land.temperature <= 10)
    assert 0.4 < (land.biome[land.temperature >= 20] == "Hot").mean() < 0.6
    assert set(land.features) == {""}


@pytest.mark.parametrize(
    ("files", "replace", "message"),
    [
        ({"Biomes": "Id\nLand", "LandFeatures": "Id\n"}, True, "no biome for the planet's water"),
        ({"LandFeatures": "Id,Secondary\nCaves,Peak:1"}, False, "Secondary names the landmark"),
        ({"PlaceNames": "Name,Start\nA,A"}, True, "at least one Start and one End"),
    ],
)
def test_rules_that_cannot_make_a_planet_are_refused(make_mod, files, replace, message):
    named = {f"Data/{name}.csv": text for name, text in files.items()}
    mod = make_mod(named, [f"{name}.csv" for name in files if replace])
    with pytest.raises(thorp.RulesError, match=message):
        generate(mods=[mod])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: generate(Frequency=257), "256"),
        (lambda _: Planet.generate(params={"Social.HarmonyBias": 1}), "never reads"),
        (lambda planet: planet.find_tile(91, 0), "latitude is 91"),
        (lambda planet: planet.find_tile(0, float("nan")), "not finite"),
        (lambda planet: planet.find_tile("north", 0), "number of degrees"),
        (lambda planet: planet.distance(0, 2**70), "give 0 to 5761"),
        (lambda planet: planet.district(-1), "give 0 to 5761"),
        (lambda planet: planet.set_state(0, "Lost"), "no district state 'Lost'"),
        (lambda planet: planet.surface([[1, 0, 0], [0, 0, 0]]), "direction 1 is zero"),
        (lambda planet: planet.surface([1, 0]), "last axis"),
        (lambda planet: planet.plot(by="colour"), "biome, elevation"),
        (lambda planet: planet.plot(view="cube"), "map, globe"),
    ],
)
def test_bad_arguments_are_refused_by_name(planets, call, message):
    with pytest.raises(thorp.ThorpError, match=message):
        call(planets[0])


def test_copies_and_saves_keep_everything_and_are_independent(tmp_path):
    planet = generate(-5, Frequency=6)
    untouched = planet.state_hash()
    planet.set_state(np.int64(3), "visited")
    planet.save(tmp_path / "a.thorp")
    loaded = [thorp.load(tmp_path / "a.thorp"), pickle.loads(pickle.dumps(planet))]
    for twin in [*loaded, copy.copy(planet), copy.deepcopy(planet)]:
        assert twin.state_hash() == planet.state_hash() != untouched
        assert (twin.seed, twin.start, twin.rules) == (2**64 - 5, planet.start, planet.rules)
        assert twin.tiles.equals(planet.tiles)
        twin.set_state(3, "Colony")
        assert planet.tiles.state[3] == "Visited"


def test_a_district_has_its_tile_s_seed_and_outlives_a_save(planets):
    planet = planets[0]
    world = planet.district(planet.start, size=(40, 24), height=96)
    assert (world.shape, world.seed) == ((40, 24, 96), planet.tiles.map_seed[planet.start])
    again = pickle.loads(pickle.dumps(planet)).district(planet.start, (40, 24), 96, threads=1)
    assert again.state_hash() == world.state_hash()


def test_a_mod_s_biome_puts_its_own_terrain_on_a_district(make_mod):
    biomes = "Id,Priority,TerrainSwap\nGlassland,99,Soil=GreenGlass"
    mod = make_mod({"Data/Terrains.csv": "Name\nGreenGlass", "Data/Biomes.csv": biomes})
    planet = generate(mods=[mod], Frequency=6)
    world = planet.district(planet.start, size=96)
    found = set(world.terrains.Name[np.unique(world.voxels())])
    assert "GreenGlass" in found
    assert "Soil" not in found
