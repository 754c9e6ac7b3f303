"""Scenes of societies, and of making planets, worlds and towns."""

import functools

import numpy as np
import painted_maps
from answers import answers_of

import thorp

from .scene import Scene

QUIETLY = {"threads": 1, "progress": False}
FEATURES = ["Caves", "Lake", "Ruins", "River", "Coast", "Island"]
LAVA = ["LavaCaves", "LavaFlow", "LavaLake"]
LOW_TOWN = {"Towns.Height": 112, "Towns.Ground": 30}


def society(rules, people=40, days=30):
    village = thorp.Society(1, people, rules=rules, threads=1)
    yield village.state_hash()
    for _ in range(3):
        yield village.run(days=days // 3, progress=False).state_hash()
    yield answers_of(village)


def planet(rules, seed):
    globe = thorp.Planet.generate(seed, rules=rules, threads=1)
    yield globe.state_hash()
    yield globe.start, globe.settlements.to_csv(), globe.factions.to_csv()
    for tile in (globe.start, *globe.road_tiles.tile[:40:13], *globe.features.tile[:40:5]):
        yield globe.district(int(tile), size=32, **QUIETLY).state_hash()


def seen_from_outside(world):
    yield world.state_hash()
    yield world.species.to_csv()
    tops = world.surface()
    ends = [world.nearest_standable((at, at, tops[at, at])) for at in (8, 40)]
    yield ends, None in ends or repr(world.find_path(*ends))
    mesh = world.mesh(threads=1)
    for surface in (mesh, mesh.water):
        yield surface.vertices.tobytes(), surface.colors.tobytes()
    yield mesh.uvs.tobytes(), mesh.layers.tobytes()


def district(rules, seed, features, size):
    world = thorp.World.generate(seed, size, rules=rules, features=features, **QUIETLY)
    yield world.state_hash()


def small_district(rules):
    yield from seen_from_outside(thorp.World.generate(1, 48, rules=rules, **QUIETLY))


@functools.cache
def valley():
    """With a smudge that is nearly the forest's colour, and one that is like none."""
    image = painted_maps.valley(32)
    image.paste((40, 220, 40), (10, 26, 13, 29))
    image.paste((255, 255, 255), (14, 8, 17, 11))
    return painted_maps.as_png(image)


def painted(rules):
    yield from seen_from_outside(thorp.World.from_image(valley(), rules=rules, **QUIETLY))


def a_spill(rules):
    ids = np.zeros((16, 16, 16), np.uint8)
    ids[:, :, :4], ids[8, 8, 4], ids[9, 8, 4] = 1, 2, 3
    palette = ["Air", "Granite", "DeepWater", "FlowingWater3"]
    yield thorp.World.from_array(ids, palette, rules=rules).mesh(threads=1).water.vertices.tobytes()


def mixed_kinds(rules):
    village = thorp.Society(1, 60, rules=rules, threads=1)
    for _ in range(10):
        yield village.run(days=40, progress=False).state_hash()


def buildings(rules, style, plans):
    for plan in plans:
        yield thorp.Town.building(style, plan, rules=rules).world.state_hash()


def town(rules, seed, style, size):
    yield thorp.Town.generate(seed, style, size, rules=rules, **QUIETLY).world.state_hash()


@functools.cache
def settled_planet():
    return thorp.Planet.generate(2, threads=1)


def country_roads(rules):
    globe = settled_planet()
    for tile in globe.road_tiles.tile[:60:20]:
        yield thorp.World.generate(
            size=128, planet=globe, tile=int(tile), rules=rules, **QUIETLY
        ).state_hash()


def coastal_town(rules):
    made = thorp.Town.generate(planet=settled_planet(), tile=88, rules=rules, **QUIETLY)
    yield made.world.state_hash()


def scenes():
    of = functools.partial
    yield Scene("a society", society, "society")
    yield Scene(
        "a society's generations", of(society, days=300), "society", {"Life.AgingSpeed": 30}
    )
    mixed = {"Life.AgingSpeed": 8, "Xenotypes.Dwarf.Weight": 1, "Aging.CryoChance": 0.5}
    yield Scene("humans and dwarves", mixed_kinds, "society", mixed)
    yield Scene("a small planet", of(planet, seed=1), "planet", {"Planet.Frequency": 10})
    yield Scene("a planet", of(planet, seed=2), "planet")
    yield Scene("a small district", small_district, "world")
    yield Scene("a painted map", painted, "world")
    yield Scene("a spill", a_spill, "world")
    yield Scene("a lava flow", of(district, seed=5, features=["LavaFlow"], size=128), "world")
    yield Scene("water and caves", of(district, seed=2, features=FEATURES, size=128), "world")
    yield Scene("lava", of(district, seed=3, features=LAVA, size=128), "world")
    yield Scene("ruins", of(district, seed=4, features=["Ruins", "LavaLake"], size=256), "world")
    for number, style in enumerate(["castle", "observatory"]):
        plans = thorp.Town.plans()[number::6]
        yield Scene(f"{style} buildings", of(buildings, style=style, plans=plans), "world")
    yield Scene(
        "a forge's inn", of(buildings, style="forge", plans=["CourtInn", "GreatHall"]), "world"
    )
    yield Scene("country roads", country_roads, "world")
    yield Scene("a hamlet", of(town, seed=1, style="bough", size="hamlet"), "world", LOW_TOWN)
    yield Scene("a walled village", of(town, seed=3, style="castle", size="village"), "world")
    yield Scene("a coastal hamlet", coastal_town, "world")
    yield Scene("a town with towers", of(town, seed=1, style="observatory", size="town"), "world")
