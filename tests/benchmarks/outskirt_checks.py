"""What makes a town's wall and farms sound, from its voxels and by routes, without its audit."""

import numpy as np
from scipy import ndimage
from town_checks import cells

SAMPLING = 24  # columns between the places from which a way in is sought
TOWER_REACH = 20  # columns from the wall's middle, beyond which none of it stands


def boxes(table):
    return list(zip(cells(table, "min"), cells(table, "max"), strict=True))


def with_gates_shut(town, kind):
    world = town.world.fork()
    for box in boxes(town.gates[town.gates.kind == kind]):
        world.set_terrain(box, "Portcullis")
    return world


def within_wall(town):
    """A map of the columns that the middle of the wall's walk encloses, its own among them."""
    ring = np.zeros(town.world.shape[:2], bool)
    ring[town.wall_walk.x, town.wall_walk.y] = True
    return ndimage.binary_fill_holes(ring)


def ways_in(town):
    """The places outside the wall that have a route to the centre with every portcullis down."""
    world = with_gates_shut(town, "portcullis")
    near = ndimage.maximum_filter(within_wall(town), 2 * TOWER_REACH + 1)
    surface, centre = world.surface(), town.centre
    columns = np.argwhere(~near[::SAMPLING, ::SAMPLING]) * SAMPLING
    places = [world.nearest_standable((x, y, surface[x, y]), within=3) for x, y in columns]
    places += [tuple(cell) for cell in cells(town.street_points) if not near[cell[0], cell[1]]]
    return [place for place in places if place is not None and world.reaches(place, centre)]


def crossings(town):
    """The points at which a street goes from one side of the wall's middle to the other."""
    points = town.street_points
    inside = within_wall(town)[points.x, points.y]
    return cells(points)[1:][(inside[1:] != inside[:-1]) & (np.diff(points.street) == 0)]


def misplaced_gates(town):
    """The crossings that have no gatehouse, and the gatehouses that have no crossing."""
    points, houses = crossings(town), town.wall_parts.query("kind == 'gatehouse'")
    holds = (points[:, None] >= cells(houses, "min")) & (points[:, None] <= cells(houses, "max"))
    holds = holds.all(axis=2)
    return points[~holds.any(axis=1)].tolist() + houses.index[~holds.any(axis=0)].tolist()


def left_outside(town):
    """The buildings, but for sheds, whose porch is outside the wall."""
    houses = town.buildings.query("use != 'farm'")
    return houses.index[~within_wall(town)[houses["porch.x"], houses["porch.y"]]].tolist()


def unpatrolled(town):
    """The places on the wall's walk that have no route from the centre, or none back."""
    reaches, centre = town.world.reaches, town.centre
    places = cells(town.wall_walk)[::SAMPLING].tolist()
    return [place for place in places if not (reaches(centre, place) and reaches(place, centre))]


def open_pens(town):
    """The pastures that cannot be entered by their gate, or can be left when it is shut."""
    shut, centre = with_gates_shut(town, "pasture"), town.centre
    middles = (cells(town.pastures, "min") + cells(town.pastures, "max")) // 2
    return [
        pasture
        for pasture, middle in zip(town.pastures.index, middles.tolist(), strict=True)
        if shut.reaches(middle, centre) or not town.world.reaches(centre, middle)
    ]


def ill_watered(town):
    """The fields that have no water, or some with air beside or under it."""
    wet, solid = (
        town.world.terrains.FluidAmount.to_numpy() > 0,
        town.world.terrains.bSolid.to_numpy(),
    )
    found = []
    for field, (low, high) in zip(town.fields.index, boxes(town.fields), strict=True):
        ids = town.world.voxels((low - (1, 1, 2), high - (-1, -1, 1)))
        water = wet[ids]
        if not water.any() or not (water | solid[ids])[ndimage.binary_dilation(water)].all():
            found.append(field)
    return found


def outer_flaws(town):
    """Each kind of flaw that the town's wall and farms have, with where."""
    checks = [open_pens, ill_watered]
    if len(town.wall_walk):
        checks += [ways_in, misplaced_gates, left_outside, unpatrolled]
    return {check.__name__: places for check in checks if (places := check(town))}
