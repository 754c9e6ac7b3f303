"""What must hold of a building's furniture, worked out from its voxels and tables alone."""

import numpy as np
from scipy import ndimage

WAYS = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
UP = np.array((0, 0, 1))
STEPS = np.repeat(ndimage.generate_binary_structure(2, 1)[..., None], 3, axis=2)
FACED = {"counter", "chest", "planter"}


def boxes_of(table):
    columns = [table[f"{end}.{axis}"].to_numpy() for end in ("min", "max") for axis in "xyz"]
    return np.stack(columns, axis=1).reshape(-1, 2, 3)


def cells(box):
    return tuple(slice(max(low, 0), max(high + 1, 0)) for low, high in box.T.tolist())


def beyond(box, way, first=1, last=None):
    """The layers from `first` to `last` past one side of a box."""
    face = np.where(way > 0, box[1], np.where(way < 0, box[0], box))
    ends = np.concatenate([face + first * way, face + (last or first) * way])
    return np.array([ends.min(axis=0), ends.max(axis=0)])


def spread(grid, reach, axis, back=True):
    """Whether there is a true cell within `reach` onwards, and perhaps back too."""
    source = np.moveaxis(grid, axis, 0)
    result = source.copy(order="K")
    for step in range(1, reach + 1):
        result[:-step] |= source[step:]
        if back:
            result[step:] |= source[:-step]
    return np.moveaxis(result, 0, axis)


def flags_of(rules):
    """For each terrain: whether it is solid, a door, and glass."""
    terrains = rules.table("Terrains")
    is_glass = terrains.index.isin(rules.table("Styles").Glass)
    return terrains.bSolid.to_numpy(bool), terrains.bDoor.to_numpy(bool), is_glass


class Furnished:
    """A town of one building, in which furniture is as solid as a wall."""

    def __init__(self, town, terrains, kinds):
        self.town, self.rooms, self.pieces = town, town.rooms, town.furniture
        self.boxes = boxes_of(self.pieces)
        self.mounts = kinds.Mount.reindex(self.pieces.furniture).to_numpy()
        self.facings, self.uses = WAYS[self.pieces.facing], self.pieces.use.to_numpy()
        building = town.buildings
        self.half, self.height = building.body_width[1] // 2, building.body_height[1]
        self.step = 2 if town.name == "GreatHall" else 1
        voxels = town.world.voxels()[:, :, : self.rooms["max.z"].max() + 3]
        self.solid, self.door, self.glass = (flags[voxels] for flags in terrains)
        self.taken = np.zeros(voxels.shape, np.uint8)
        self.standing = np.zeros(voxels.shape, bool)
        for box, mount in zip(self.boxes, self.mounts, strict=True):
            self.taken[cells(box)] += 1
            self.standing[cells(box)] |= mount == "Floor"
        self.reached = self._walk()

    def _widened(self, grid):
        return spread(spread(grid, self.half, 0), self.half, 1)

    def _walk(self):
        """The feet cells that a body gets to from the street, without touching a piece."""
        walls = spread(self._widened(self.solid), self.height - self.step - 1, 2, back=False)
        pieces = spread(self._widened(self.standing), self.height - 1, 2, back=False)
        borne = np.roll(self.solid, 1, axis=2) & ~self.solid
        areas, _ = ndimage.label(borne & ~np.roll(walls, -self.step, axis=2) & ~pieces, STEPS)
        return (areas == areas[self.town.centre]) & (areas > 0)

    def _is_reached_before(self, box, way):
        feet = beyond(box, way, self.half + 1)
        feet[1, 2] = feet[0, 2]
        return self.reached[cells(feet)].any()

    def _is_indoors(self):
        return self.pieces.room.to_numpy() > 0

    def faults(self):
        checks = (self._sites, self._doors, self._stairs, self._windows, self._approaches)
        return [fault for check in checks for fault in check()]

    def _sites(self):
        if (self.taken + (self.solid | self.door) > 1).any():
            yield "a piece is in a wall or in another piece"
        for box, mount, facing in zip(self.boxes, self.mounts, self.facings, strict=True):
            support = cells(beyond(box, {"Wall": -facing, "Ceiling": UP}.get(mount, -UP)))
            if not (self.solid[support] | self.standing[support] & (mount == "Loose")).all():
                yield f"nothing holds up the piece at {box[0]}"

    def _doors(self):
        doorways = self.town.doorways
        for box, out in zip(boxes_of(doorways), WAYS[doorways.facing], strict=True):
            for way in (out, -out):
                before = beyond(box, way, 1, 2 * self.half + 1)
                if self.taken[cells(before)].any() or not self._is_reached_before(box, way):
                    yield f"the door at {box[0]} is blocked"

    def _stairs(self):
        """Nothing is where a body on a step would be, or hangs in the way of a head."""
        for room in boxes_of(self.rooms):
            solid, taken = self.solid[cells(room)], self.taken[cells(room)]
            if taken[solid[:, :, 0]].any():
                yield f"something is on the stairs of the room at {room[0]}"
            if not self.reached[cells(room)][:, :, 0].any():
                yield f"the room at {room[0]} is cut off"
            inside = (slice(1, -1), slice(1, -1), slice(self.height))
            if taken[inside][~self.standing[cells(room)][inside].any(axis=2)].any():
                yield f"something hangs too low in the room at {room[0]}"

    def _windows(self):
        waist = 4 if self.half < 2 else 8
        for room in boxes_of(self.rooms):
            for way in WAYS:
                glazed = self.glass[cells(beyond(room, way))].any(axis=2)
                near = self.taken[cells(beyond(beyond(room, way), -way, 1, 2))]
                if (glazed & near[:, :, waist:].any(axis=2)).any():
                    yield f"a window of the room at {room[0]} is covered"

    def _approaches(self):
        hearths, anchors = self.town.hearths, self.town.anchors
        for box, way in zip(boxes_of(hearths), WAYS[hearths.facing], strict=True):
            if not self._is_reached_before(box, way):
                yield f"the hearth at {box[0]} is blocked"
        is_faced = np.isin(self.uses, list(FACED)) & self._is_indoors()
        for box, way in zip(self.boxes[is_faced], self.facings[is_faced], strict=True):
            if not self._is_reached_before(box, way):
                yield f"the front of the piece at {box[0]} is blocked"
        feet = np.stack([anchors[axis].to_numpy() for axis in "xyz"], axis=1)
        for cell, kind, piece in zip(feet, anchors.kind, anchors.fitting, strict=True):
            if kind in {"bed", "seat"}:
                box = self.boxes[piece - 1]
                is_on = (box[0] <= cell).all() and (cell <= box[1]).all()
                is_met = is_on and any(self._is_reached_before(box, way) for way in WAYS)
            else:
                is_met = self.reached[*cell]
            if not is_met:
                yield f"the {kind} anchor at {cell} is out of reach"
