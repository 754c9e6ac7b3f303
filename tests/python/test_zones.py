"""Marking zones, and their cells."""

import random

import numpy as np
import pytest
from flatland import GRANITE, GROUND, colony_on, plain

import thorp


@pytest.fixture
def colony():
    return colony_on()


def columns(frame):
    return list(zip(frame["cell.x"], frame["cell.y"], strict=True))


def drawn(colony, **mark):
    """The rows of a picture of a mark, from the top, cut to its bounds."""
    marked = set(columns(colony.query("zone_shape", **mark)))
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*marked, strict=True))
    return " ".join("".join(".#"[(x, y) in marked] for x in xs) for y in ys)


@pytest.mark.parametrize(
    ("corner", "options", "picture"),
    [
        ((12, 11), {}, "### ###"),
        ((7, 8), {"outline": True}, "#### #..# ####"),
        ((14, 14), {"shape": "ellipse"}, ".###. ##### ##### ##### .###."),
        ((16, 14), {"shape": "Ellipse", "outline": True}, ".#####. " + "#.....# " * 3 + ".#####."),
        ((14, 14), {"shape": "diamond"}, "..#.. .###. ##### .###. ..#.."),
        ((11, 11), {"shape": "diamond", "from_centre": True, "outline": True}, ".#. #.# .#."),
        ((15, 12), {"shape": "line", "outline": True}, "##.... ..##.. ....##"),
        ((9, 11), {"shape": "line", "from_centre": True}, "..# .#. #.."),
        ((10, 10), {"shape": "line"}, "#"),
    ],
)
def test_shapes(colony, corner, options, picture):
    assert drawn(colony, min=(10, 10), max=corner, **options) == picture


def test_a_shape_from_its_centre_is_cut_at_the_edge(colony):
    assert drawn(colony, min=(0, 1), max=(2, 3), from_centre=True) == "### ### ### ###"


def test_random_marks_and_removals_match_a_dictionary(colony):
    draw, owners = random.Random(1), {}
    for _ in range(150):
        mark = {
            "min": (draw.randrange(16), draw.randrange(16)),
            "max": (draw.randrange(16), draw.randrange(16)),
            "shape": draw.choice(["rectangle", "ellipse", "diamond", "line"]),
            "outline": draw.random() < 0.3,
        }
        covered, name = columns(colony.query("zone_shape", **mark)), draw.choice("ABCDE")
        if draw.random() < 0.6:
            colony.submit("Zones.Area", **mark, name=name)
            owners |= dict.fromkeys(covered, name)
        else:
            only = name if name in owners.values() else None
            colony.submit("Zones.Remove", **mark, zone=only)
            for column in covered:
                if only in (None, owners.get(column)):
                    owners.pop(column, None)
        cells, names = colony.query("zone_cells"), colony.zones.name
        assert dict(zip(columns(cells), names[cells.zone], strict=True)) == owners
        assert set(names) == set(owners.values())
    for name in names:
        own = sorted(column for column in owners if owners[column] == name)
        assert columns(colony.query("zone_cells", zone=name)) == own
    assert np.argwhere(colony.layer("zones") > 0).tolist() == sorted(map(list, owners))


def test_names(colony, tmp_path):
    first = colony.submit("Zones.Area", min=(1, 1), max=(2, 2), name="Große Wiese %s")
    assert colony.submit("Zones.Area", min=(5, 5), max=(5, 5), name="GROSSE wiese %S") == first
    colony.submit("Zones.Area", min=(8, 8), max=(9, 8))
    colony.submit("Zones.Rename", zone="area 2", name="Area 3")
    colony.submit("Zones.Area", min=(20, 8), max=(20, 8))
    expected = [["Große Wiese %s", 5], ["Area 3", 2], ["Area 4", 1]]
    assert colony.zones[["name", "size"]].to_numpy().tolist() == expected
    colony.submit("Zones.Remove", zone="Area 3")
    colony.save(tmp_path / "zones.thorp")
    for copy in (thorp.load(tmp_path / "zones.thorp"), colony.fork()):
        assert copy.zones.name.tolist() == ["Große Wiese %s", "Area 4"]
        assert copy.layer("zones")[5, 5] == first


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("Area", {"min": (0, 0), "max": (121, 3)}, "122 by 4 columns.*121 by 121"),
        ("Area", {"min": (70, 9), "max": (9, 9), "from_centre": True}, "123 by 1"),
        ("Area", {"min": (0, 0), "max": (3, 16)}, "y is 16; keep it from 0 to 15"),
        ("Area", {"min": (0, 0), "max": (3, 3), "shape": "star"}, "no shape 'star'"),
        ("Area", {"min": (0, 0), "max": (3, 3), "name": " "}, "name is empty"),
        ("Area", {"min": (0, 0), "max": (3, 3), "name": "x" * 999}, "bytes"),
        ("Rename", {"zone": "Yard", "name": "Two\nlines"}, "control character"),
        ("Rename", {"zone": "Yard", "name": "GREEN"}, "called 'Green' already"),
        ("Remove", {"zone": "Yerd"}, "did you mean 'Yard'"),
        ("Remove", {"min": (0, 0)}, "both min and max"),
        ("Remove", {}, "or a zone"),
    ],
)
def test_refusals_change_nothing(action, arguments, message):
    colony = colony_on(plain((128, 16)), {"Ada": (8, 8)})
    colony.submit("Zones.Area", min=(0, 0), max=(120, 1), name="Yard")
    colony.submit("Zones.Area", min=(0, 4), max=(1, 5), name="Green")
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        colony.submit(f"Zones.{action}", **arguments)
    assert colony.state_hash() == before


def test_cells_follow_the_ground(colony):
    colony.submit("Zones.Area", min=(40, 40), max=(42, 40))
    colony.submit("World.SetTerrain", cell=(40, 40, GROUND - 1), terrain="Air")
    colony.submit("World.SetTerrain", cell=(42, 40, GROUND), terrain="WoodFloor")
    assert colony.query("zone_cells")["cell.z"].tolist() == [GROUND - 1, GROUND, GROUND + 1]
    assert colony.zones[["min.z", "max.z"]].to_numpy().tolist() == [[GROUND - 1, GROUND + 1]]


def test_a_zone_in_a_hut_lies_on_its_floor_unless_its_roof_is_meant():
    ids = plain()
    ids[40:51, 20:31, GROUND : GROUND + 9] = GRANITE
    ids[40:50, 21:30, GROUND : GROUND + 8] = 0
    colony = colony_on(ids)
    for corner, height in (((43, 23), GROUND), ((43, 23, GROUND + 9), GROUND + 9)):
        colony.submit("Zones.Area", min=corner, max=(49, 29))
        assert set(colony.query("zone_cells")["cell.z"]) == {height}
