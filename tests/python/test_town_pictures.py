"""A town's map, its floor plans and its model."""

import json
import struct

import numpy as np
import pytest
from furnished import WAYS, boxes_of
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

import thorp

COMPONENTS = {5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}


@pytest.fixture(scope="module")
def hamlet():
    return thorp.Town.generate(3, "castle", "hamlet", threads=1, progress=False)


@pytest.fixture(scope="module")
def inn():
    return thorp.Town.building("castle", "Tavern", facing=0)


def drawn(draw, *arguments):
    axes = Figure().add_subplot()
    assert draw(*arguments, ax=axes) is axes.figure
    legend = axes.get_legend()
    marks = zip(legend.get_texts(), legend.legend_handles, strict=True)
    return axes, {text.get_text(): mark.get_markerfacecolor() for text, mark in marks}


def patches_at(axes, x, y):
    return [to_rgb(box.get_facecolor()) for box in axes.patches if box.get_bbox().contains(x, y)]


def pixel_at(axes, x, y):
    left, _, _, top = axes.images[0].get_extent()
    return np.asarray(axes.images[0].get_array())[int(y - top), int(x - left), :3] / 255


def test_a_map_colours_each_building_by_its_use(hamlet):
    axes, colours = drawn(hamlet.plot)
    assert {"main street", "square", "lot"} <= set(colours)
    rooms = hamlet.rooms.query("floor == 0")
    for use, (low, _) in zip(hamlet.buildings.use[rooms.building], boxes_of(rooms), strict=True):
        assert patches_at(axes, *low[:2])[-1] == to_rgb(colours[use])
    assert {str(building) for building in hamlet.buildings.index} <= {
        text.get_text() for text in axes.texts
    }


def test_the_seats_on_a_square_face_its_fire(hamlet):
    fire = hamlet.furniture.query("furniture == 'Campfire' and building == 0").iloc[0]
    seats = hamlet.anchors.query("kind == 'seat' and building == 0")
    towards = fire[["x", "y", "z"]].to_numpy(int) - seats[["x", "y", "z"]].to_numpy()
    near = np.abs(towards).max(axis=1) <= 6
    assert near.sum() >= 4
    assert ((towards * WAYS[seats.facing]).sum(axis=1)[near] > 2).all()


@pytest.mark.parametrize("floor", [0, 1])
def test_a_plan_shows_its_own_floor(inn, floor):
    axes, colours = drawn(inn.plan, 1, floor)
    rooms = inn.rooms[inn.rooms.floor == floor]
    assert set(rooms.role) <= {text.get_text() for text in axes.texts}
    for low, _ in boxes_of(inn.doorways[inn.doorways.room.isin(rooms.index)]):
        assert pixel_at(axes, *low[:2]) == pytest.approx(to_rgb(colours["door"]), abs=0.01)
    for bed in inn.furniture.query("use == 'bed'").itertuples():
        assert (to_rgb(colours["bed"]) in patches_at(axes, bed.x, bed.y)) == (floor == 1)


@pytest.mark.parametrize(
    ("arguments", "message"), [((2,), "give an id from 1 to 1"), ((1, 2), "give 0 to 1")]
)
def test_a_plan_of_what_is_not_there_is_refused(inn, arguments, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        inn.plan(*arguments)


def read_accessor(tree, data, index):
    accessor = tree["accessors"][index]
    view = tree["bufferViews"][accessor["bufferView"]]
    start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
    count, width = accessor["count"], WIDTHS[accessor["type"]]
    values = np.frombuffer(data, COMPONENTS[accessor["componentType"]], count * width, start)
    values = values.reshape(count, width)
    assert start % 4 == 0
    assert values.nbytes <= view["byteLength"]
    if "min" in accessor:
        assert [values.min(axis=0).tolist(), values.max(axis=0).tolist()] == [
            accessor["min"],
            accessor["max"],
        ]
    return values


def read_model(path):
    """Each part's triangles in voxels, read by the format's rules and not by what wrote them."""
    content = path.read_bytes()
    magic, version, size, length, kind = struct.unpack_from("<4sIII4s", content)
    assert (magic, version, size, kind) == (b"glTF", 2, len(content), b"JSON")
    tree, data = json.loads(content[20 : 20 + length]), content[28 + length :]
    parts = {}
    for mesh in tree["meshes"]:
        (primitive,) = mesh["primitives"]
        points, normals, colours = (
            read_accessor(tree, data, primitive["attributes"][name])
            for name in ("POSITION", "NORMAL", "COLOR_0")
        )
        assert np.linalg.norm(normals, axis=1) == pytest.approx(1, abs=1e-3)
        assert ((colours >= 0) & (colours <= 1)).all()
        corners = read_accessor(tree, data, primitive["indices"]).reshape(-1, 3)
        parts[mesh["name"]] = 4 * points.astype(float)[corners[:, ::-1]][:, :, [0, 2, 1]]
    return parts


def volume_of(triangles):
    return np.linalg.det(triangles).sum() / 6


@pytest.mark.parametrize("cutaway", [None, 14])
def test_a_model_encloses_what_is_built_and_has_every_piece(inn, cutaway, tmp_path):
    inn.export(tmp_path / "inn.glb", 1, cutaway=cutaway)
    parts = read_model(tmp_path / "inn.glb")
    names = inn.world.terrains.Name.to_numpy()[inn.world.voxels()[:, :, :cutaway]]
    built = np.isin(names, ["Air", "Soil"], invert=True)
    assert volume_of(parts["buildings"]) == pytest.approx(built.sum())
    assert parts["land"][..., 2].max() < inn.centre[2] + 0.5

    middles = parts["furniture"].mean(axis=1)[:, None]
    boxes = boxes_of(inn.furniture)
    within = ((boxes[:, 0] - 0.1 <= middles) & (middles <= boxes[:, 1] + 1.1)).all(axis=2)
    is_shown = boxes[:, 0, 2] < (cutaway or np.inf)
    assert within[:, is_shown].any(axis=0).all()
    assert within[:, is_shown].any(axis=1).all()
