"""A planet's settlements and roads, and those roads on its districts' maps."""

import pickle

import numpy as np
import pandas as pd
import pytest
from district_checks import check_district, named, where
from road_checks import check_exits, check_signposts, check_walks, ways_out
from scipy.sparse import coo_array, csgraph

import thorp
from thorp import Planet

QUIET = {"threads": 1, "progress": False}


@pytest.fixture(scope="module")
def planet():
    return Planet.generate(9)


@pytest.fixture(scope="module")
def ways(planet):
    return ways_out(planet)


@pytest.fixture(scope="module", params=[1, 2])
def any_planet(request):
    return Planet.generate(request.param)


def overland(planet):
    """Returns the effort of each step from land to land, as a graph."""
    effort = planet.tiles.effort.to_numpy(float)
    tile, side = np.nonzero(planet.neighbors >= 0)
    other = planet.neighbors[tile, side]
    dry = (effort[tile] > 0) & (effort[other] > 0)
    steps = (effort[tile] + effort[other])[dry] / 2, (tile[dry], other[dry])
    return coo_array(steps, (len(planet),) * 2).tocsr()


def test_settlements_stand_apart_on_good_land(any_planet):
    settlements = any_planet.settlements
    land = any_planet.tiles.loc[settlements.index]
    assert 40 < len(settlements) < 160
    assert settlements.name.is_unique
    assert any_planet.start not in settlements.index
    assert any_planet.rules.table("Biomes").Settleable[land.biome].all()
    assert not (land.water | (land.hilliness == "Mountains") | (land.landmark != "")).any()
    assert land.temperature.min() >= 7
    assert land.rainfall.min() >= 370
    assert (land.river > 0).mean() > (any_planet.tiles.query("~water").river > 0).mean()
    steps = csgraph.dijkstra(overland(any_planet), indices=land.index, unweighted=True, limit=2)
    assert np.isfinite(steps[:, land.index]).sum() == len(land)


def test_each_belongs_to_the_nearest_capital_and_builds_as_it_does(any_planet):
    settlements, factions = any_planet.settlements, any_planet.factions
    centers = any_planet.centers
    nearness = centers[settlements.index] @ centers[factions.capital].T
    assert list(settlements.faction) == list(nearness.argmax(axis=1))
    apart = centers[factions.capital] @ centers[factions.capital].T
    assert np.triu(apart, 1).max() < np.cos(np.radians(42))
    cultures = any_planet.rules.table("Cultures").loc[factions.culture]
    assert list(settlements["style"]) == list(cultures.Style.iloc[settlements.faction])
    capitals = settlements.loc[factions.capital]
    assert list(factions.name) == list(cultures.Title.to_numpy() + " " + capitals.name)
    assert set(capitals.index) == set(settlements.query("size == 'city'").index)
    shares = settlements.drop(capitals.index)["size"].value_counts(normalize=True)
    np.testing.assert_allclose(shares[["town", "village", "hamlet"]], [0.2, 0.4, 0.4], atol=0.03)


def test_roads_join_all_that_land_joins_by_nearly_the_easiest_ways(any_planet):
    roads, tiles, graph = any_planet.roads, any_planet.tiles, overland(any_planet)
    places = any_planet.settlements.index
    easiest = pd.DataFrame(csgraph.dijkstra(graph, indices=places), places)
    factors = tiles.road.map(any_planet.rules.table("RoadKinds").Effort)
    built = []
    for road, course in any_planet.road_tiles.groupby("road").tile:
        origin, destination, length = roads.loc[road, ["origin", "destination", "length"]]
        assert (course.iloc[0], course.iloc[-1], len(course)) == (origin, destination, length + 1)
        steps = graph[course.to_numpy()[:-1], course.to_numpy()[1:]]
        assert steps.min() >= 1
        built.append(steps.sum())
        paved = (tiles.effort[course] * factors[course]).to_numpy()
        assert roads.effort[road] == pytest.approx((paved[1:] + paved[:-1]).sum() / 2, 1e-4)
    network = coo_array((built, (roads.origin, roads.destination)), graph.shape)
    by_road = csgraph.dijkstra(network, directed=False, indices=places)[:, places]
    direct = easiest[places].to_numpy()
    assert np.array_equal(np.isfinite(by_road), np.isfinite(direct))
    joined = np.isfinite(direct) & (direct > 0)
    assert (by_road[joined] / direct[joined]).mean() < 1.3
    assert set(tiles.index[tiles.road != ""]) == set(any_planet.road_tiles.tile)


def test_a_road_is_as_good_as_its_larger_end(planet):
    roads, sizes = planet.roads, planet.settlements["size"]
    for origin, destination, kind in zip(roads.origin, roads.destination, roads.kind, strict=True):
        ends = set(sizes[[origin, destination]])
        assert kind == ("highway" if "city" in ends else "road" if "town" in ends else "trail")


def test_settlements_change_nothing_else(planet):
    empty = Planet.generate(9, {"Settlements.Density": 0})
    assert len(empty.settlements) == len(empty.factions) == len(empty.roads) == 0
    assert empty.tiles.drop(columns="road").equals(planet.tiles.drop(columns="road"))
    wild = planet.tiles.query("~water and road == ''").index[0]
    land, twin = planet.district(wild, 48), empty.district(wild, 48)
    assert np.array_equal(land.voxels(), twin.voxels())
    differing = [name for name in land.tables if not land.table(name).equals(twin.table(name))]
    assert differing == ["world"]  # which says what planet it is from


def test_a_road_crosses_a_district_and_bridges_its_river(planet, ways):
    bridges = planet.road_tiles.query("bridge").tile.unique()
    assert (planet.tiles.river[bridges] > 0).all()
    for tile in bridges[:3]:
        world = planet.district(tile, 160, **QUIET)
        check_exits(planet, tile, ways, world)
        check_walks(world)
        check_signposts(planet, tile, ways, world)
        x, y, z = world.table("street_points")[["cell.x", "cell.y", "cell.z"]].to_numpy().T
        under = world.voxels()[x, y]
        deck = named(world, under[np.arange(len(z)), z - 1], "Bridge")
        assert where(world, under[deck], "Category", "Water").any()


def test_forks_ends_and_passes_fit_a_map_of_any_shape(planet, ways):
    exits = ways.groupby("tile").other.nunique()
    steep = planet.tiles.hilliness[exits.index] == "Mountains"
    for chosen in (exits == 1, exits == 3, exits == 4, steep):
        tile = exits.index[chosen][0]
        world = planet.district(tile, (131, 102), 128, **QUIET)
        check_exits(planet, tile, ways, world)
        check_walks(world)
        check_signposts(planet, tile, ways, world)
    check_district(world)


def test_a_colony_keeps_the_signpost_of_its_road(planet):
    tile = planet.road_tiles.tile[1]
    world = planet.district(tile, 96, threads=3)
    assert world.state_hash() == planet.district(tile, 96, threads=1).state_hash()
    colony = pickle.loads(pickle.dumps(thorp.Colony(seed=1, world=world, people=1)))
    posts = world.table("signposts")[["cell.x", "cell.y"]].drop_duplicates()
    assert len(posts) > 0
    assert colony.furniture[["cell.x", "cell.y"]].to_numpy().tolist() == posts.to_numpy().tolist()
    assert planet.district(tile, 96, params={"Outskirts.RoadStyle": ""}).table("streets").empty


@pytest.mark.parametrize("which", ["size == 'hamlet'", "size == 'village' and style == 'castle'"])
def test_a_settlement_s_town_has_its_name_and_its_roads(planet, ways, which):
    tile = ways[ways.tile.isin(planet.settlements.query(which).index)].tile.mode()[0]
    own = planet.settlements.loc[tile]
    town = planet.town(own["name"].upper(), **QUIET)
    assert (town.name, town.style, town.size) == tuple(own[["name", "style", "size"]])
    assert town.audit().empty
    check_exits(planet, tile, ways, town.world)
    check_signposts(planet, tile, ways, town.world)
    for _, arm in town.world.table("signposts").query("distance == 0").iterrows():
        assert (arm.destination, arm.tile) == (town.name, tile)
        road = town.street_points.query(f"street == {arm.street}")[["x", "y"]].to_numpy()
        beside = np.hypot(*(road - [arm["cell.x"], arm["cell.y"]]).T).argmin()
        inwards = road[beside - 6] - road[beside]
        assert inwards @ [(1, 0), (-1, 0), (0, 1), (0, -1)][arm.facing] > 0


def test_the_town_command_takes_a_settlement_as_it_is(planet, command):
    tile = planet.settlements.query("size == 'hamlet' and style != 'castle'").index[0]
    name, style = planet.settlements.loc[tile, ["name", "style"]]
    assert f"{name}: {style} hamlet" in command("town", "--planet-seed=9", f"--tile={tile}").out


def test_a_mod_adds_a_culture_and_saves_keep_it(make_mod):
    cultures = "Id,Title,Style,MaxTemp\nFrost,,vesper,12\nSun,Sunland of,nacre,"
    goods = "Id,Item,Cultures\nWheat,Wheat,Frost"
    files = {"Data/Cultures.csv": cultures, "Data/TradeGoods.csv": goods}
    mod = make_mod(files, ["Cultures.csv", "TradeGoods.csv"])
    planet = Planet.generate(4, {"Settlements.RealmWidth": 10}, [mod])
    twin = pickle.loads(pickle.dumps(planet))
    for table in ("factions", "settlements", "roads", "road_tiles"):
        assert getattr(twin, table).equals(getattr(planet, table))
    frost = twin.factions.query("culture == 'Frost'")
    assert 0 < len(frost) < len(twin.factions)
    assert (twin.tiles.temperature[frost.capital] <= 12).all()
    assert list(frost.name) == list(twin.settlements.name[frost.capital])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda planet: planet.town(planet.start), "has no settlement"),
        (lambda planet: planet.town(-1), "give 0 to 5761"),
        (lambda planet: planet.town(planet.settlements.name.iloc[0] + "x"), "did you mean"),
        (lambda _: Planet.generate(params={"Settlements.Sizes": "town:0"}), "Sizes names no size"),
        (lambda _: Planet.generate(params={"Cultures.Crown.Style": ""}), "Crown.Style is empty"),
    ],
)
def test_bad_arguments_and_rules_are_refused_by_name(planet, call, message):
    with pytest.raises(thorp.ThorpError, match=message):
        call(planet)
