import json
import os
import struct
import sys

import numpy as np
import pytest
import trimesh
from PIL import Image

import thorp
from thorp import World


@pytest.fixture
def block():
    """Soil 40 deep, with a tower in the south-west and a pond."""
    ids = np.zeros((80, 64, 48), np.uint8)
    ids[:, :, :40] = ids[4:8, 56:60, :46] = 1
    ids[30:40, 20:30, 37:40] = 2
    return World.from_array(ids, ["Air", "Soil", "ShallowWater"])


@pytest.fixture(scope="module")
def district():
    return World.generate(seed=5, size=64, height=128)


def exported(world, folder, **options):
    world.export(folder / "x.glb", **options)
    return trimesh.load(folder / "x.glb", process=False).geometry


def in_voxels(part):
    return part.vertices[:, [0, 2, 1]] * 4


def test_a_model_is_in_metres_with_y_up_and_is_not_mirrored(block, tmp_path):
    parts = exported(block, tmp_path, visible_only=False)
    assert set(parts) == {"land", "water"}
    land = parts["land"]
    np.testing.assert_allclose(land.bounds, [(0, 0, 0), (20, 11.5, 16)], atol=0.01)
    np.testing.assert_allclose(
        land.vertices[land.vertices[:, 1].argmax()], (1.5, 11.5, 14.5), atol=0.4
    )
    assert land.is_watertight
    assert land.volume == pytest.approx((block.voxels() == 1).sum() / 64, rel=0.01)
    assert (np.sum(land.vertex_normals[land.faces[:, 0]] * land.face_normals, axis=1) > 0).all()


def test_colours_are_linear_and_only_water_is_translucent(tmp_path):
    params = {"Terrains.Soil.TopColor": "#80FF08", "Terrains.ShallowWater.TopColor": "#0000FF80"}
    ids = np.ones((8, 8, 3), np.uint8)
    ids[:, :, 2] = 2
    world = World.from_array(ids, ["Air", "Soil", "ShallowWater"], params=params)
    world.export(tmp_path / "x.glb")
    content = (tmp_path / "x.glb").read_bytes()
    (length,) = struct.unpack_from("<I", content, 12)
    tree = json.loads(content[20 : 20 + length])
    found = {}
    for mesh in tree["meshes"]:
        (primitive,) = mesh["primitives"]
        accessor = tree["accessors"][primitive["attributes"]["COLOR_0"]]
        start = 28 + length + tree["bufferViews"][accessor["bufferView"]]["byteOffset"]
        colours = np.frombuffer(content, "<f4", 4 * accessor["count"], start).reshape(-1, 4)
        material = tree["materials"][primitive["material"]]
        assert material["pbrMetallicRoughness"]["metallicFactor"] == 0
        found[mesh["name"]] = (material["alphaMode"], colours[colours[:, 1].argmax()])
    assert found["land"][0] == "OPAQUE"
    np.testing.assert_allclose(found["land"][1], (0.21586, 1, 0.002428, 1), rtol=1e-3)
    assert found["water"][0] == "BLEND"
    np.testing.assert_allclose(found["water"][1], (0, 0, 1, 128 / 255), rtol=1e-5)


def test_the_default_model_has_walls_and_a_base_but_no_deep_caves(block, tmp_path):
    block.set_terrain(((36, 28, 5), (44, 36, 9)), "Air")
    parts = exported(block, tmp_path)
    x, y, z = in_voxels(parts["land"]).T
    deep = z < 15
    assert deep.sum() == 15 * 2 * (80 + 64) + (deep & (z > 14.5)).sum()
    assert (np.minimum(np.minimum(x, 80 - x), np.minimum(y, 64 - y))[deep] < 0.5).all()
    assert parts["base"].area == pytest.approx(20 * 16, rel=0.02)
    assert (parts["base"].face_normals == (0, -1, 0)).all()


def test_every_plant_has_a_shape_unless_it_is_cut_away(district, tmp_path):
    plants = district.plants
    tips = in_voxels(exported(district, tmp_path, visible_only=False)["plants"]) - (0.5, 0.5, 0)
    on_axis = tips[np.abs(tips[:, :2] - np.rint(tips[:, :2])).max(axis=1) < 1e-6]
    assert set(map(tuple, np.rint(on_axis[:, :2]))) == set(zip(plants.x, plants.y, strict=True))
    assert "plants" not in exported(district, tmp_path, cutaway=plants.z.min())
    assert not {"plants", "rocks"} & set(exported(district, tmp_path, props=False))


def test_rocks_cover_their_hidden_cores(district, tmp_path):
    rocks = exported(district, tmp_path, visible_only=False)["rocks"].split()
    assert len(rocks) == len(district.rocks)
    assert min(rock.volume for rock in rocks) > 0
    hidden = district.terrains.bHidden.to_numpy(bool)[district.voxels()]
    cores = (np.argwhere(hidden)[:, [0, 2, 1]] + 0.5) / 4
    covered = np.zeros(len(cores), bool)
    for rock in rocks:
        beyond = np.sum((cores[:, None] - rock.triangles[:, 0]) * rock.face_normals, axis=2)
        covered |= (beyond < 0).all(axis=1)
    assert len(cores) > 0
    assert covered.all()


def test_a_painted_map_has_its_decorations(tmp_path):
    Image.new("RGB", (16, 16), "#00FF00").save(tmp_path / "wood.png")
    world = World.from_image(tmp_path / "wood.png")
    vertices = in_voxels(exported(world, tmp_path)["decorations"])
    things = world.decorations
    assert len(things) > 10
    for spot in zip(things.x + things.offset_x, things.y + things.offset_y, strict=True):
        assert np.abs(vertices[:, :2] - spot).max(axis=1).min() < 1e-4


def test_a_failure_leaves_the_old_file_whole(block, tmp_path, monkeypatch):
    def fill_the_disk(_file):
        raise OSError(28, "No space left on device")

    (tmp_path / "x.glb").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(thorp.SaveError, match="No space left"):
        block.export(tmp_path / "x.glb")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_mistakes_are_named(block, tmp_path):
    with pytest.raises(thorp.ArgumentError, match=r"ends in \.glb"):
        block.export(tmp_path / "x.obj")
    with pytest.raises(thorp.SaveError, match="no folder"):
        block.export(tmp_path / "absent" / "x.glb")
    with pytest.raises(thorp.ArgumentError, match="nothing to export"):
        block.export(tmp_path / "x.glb", cutaway=0)
    assert not list(tmp_path.iterdir())


def test_a_missing_trimesh_names_the_extra(block, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "trimesh", None)
    monkeypatch.delitem(sys.modules, "thorp.world._exporting", raising=False)
    monkeypatch.delattr(thorp.world, "_exporting", raising=False)
    with pytest.raises(ImportError, match=r"thorp\[export\]"):
        block.export(tmp_path / "x.glb")
