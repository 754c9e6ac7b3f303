"""Placing furniture, and what ends it."""

import pytest
from fires import burn_out, field, ignite, scene
from flatland import GROUND, colony_on, plain

import thorp


def place(colony, kind="Bed", at=(40, 30), **options):
    return colony.submit("Furniture.Place", kind=kind, at=at, **options)


def test_a_piece_turns_with_its_facing_and_takes_after_its_quality():
    colony = colony_on()
    along_y = place(colony)
    along_x = place(colony, at=(60, 30), facing=0, quality="Good")
    pieces = colony.furniture
    corners = ["min.x", "min.y", "min.z", "max.x", "max.y"]
    assert pieces.loc[along_y, corners].tolist() == [39, 27, GROUND, 41, 33]
    assert pieces.loc[along_x, corners].tolist() == [57, 29, GROUND, 63, 31]
    assert pieces.factor.tolist() == pytest.approx([1, 1.1])
    assert pieces.material.tolist() == ["WoodLog", "WoodLog"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"at": (42, 36)}, "the bed 1 is in the way"),
        ({"at": (0, 30)}, "beyond the map"),
        ({"at": (60, 30, GROUND + 1)}, "no floor"),
        ({"at": (60, 30, GROUND - 1)}, "there is Granite"),
        ({"at": (60, 30), "material": "Steel"}, "not made of Steel"),
    ],
)
def test_a_bad_site_is_refused(options, reason):
    colony = colony_on()
    place(colony)
    with pytest.raises(thorp.ActionError, match=reason):
        place(colony, **options)
    assert place(colony, at=(43, 30)) == 2


@pytest.mark.parametrize(
    ("cell", "terrain", "left"),
    [
        ((41, 33, GROUND - 1), "Air", [2]),
        ((39, 27, GROUND), "Soil", [2]),
        ((42, 33, GROUND - 1), "Air", [1, 2]),
        ((40, 30, GROUND - 1), "Soil", [1, 2]),
    ],
)
def test_a_piece_goes_with_its_floor_or_when_buried(cell, terrain, left, tmp_path):
    colony = colony_on()
    place(colony)
    place(colony, "Campfire", (50, 30))
    colony.save(tmp_path / "furnished")
    for copy in (colony.fork(), thorp.load(tmp_path / "furnished"), colony):
        copy.submit("World.SetTerrain", cell=cell, terrain=terrain)
        assert copy.furniture.index.tolist() == left


def test_a_fire_takes_what_is_flammable():
    colony = scene(field(), params={"Furniture.Chair.Flammability": 0})
    place(colony, "Chair", (28, 24))
    place(colony, "Table", (20, 24))
    burn_out(ignite(colony, (24, 24), 8))
    assert colony.furniture.kind.tolist() == ["Chair"]


def test_undergrowth_is_cleared_and_trunks_are_in_the_way():
    colony = colony_on()
    for plant, x in {"TallGrass": 40, "Oak": 60}.items():
        colony.submit("World.PlacePlant", plant=plant, column=(x, 31))
    place(colony)
    assert colony.plants.plant.tolist() == ["Oak"]
    with pytest.raises(thorp.ActionError, match="there is a trunk"):
        place(colony, at=(60, 30))


def test_removing_a_piece_frees_its_site():
    colony = colony_on()
    colony.submit("Furniture.Remove", piece=place(colony))
    with pytest.raises(thorp.ActionError, match="no piece has the id 1"):
        colony.submit("Furniture.Remove", piece=1)
    assert place(colony) == 2


@pytest.mark.parametrize(
    ("kind", "holder", "reason"),
    [("Sconce", (40, 29, 1), "no wall behind"), ("HangingLantern", (40, 30, 2), "no ceiling over")],
)
def test_a_mounted_piece_needs_what_holds_it(kind, holder, reason):
    colony = colony_on()
    at, holder = (40, 30, GROUND + 5), (*holder[:2], GROUND + 5 + holder[2])
    with pytest.raises(thorp.ActionError, match=reason):
        place(colony, kind, at, facing=2)
    for z in range(GROUND, holder[2] + 1):
        colony.submit("World.SetTerrain", cell=(40, 29, z), terrain="Granite")
    colony.submit("World.SetTerrain", cell=holder, terrain="Granite")
    place(colony, kind, at, facing=2)
    colony.submit("World.SetTerrain", cell=(41, 30, GROUND), terrain="Granite")
    assert len(colony.furniture) == 1
    colony.submit("World.SetTerrain", cell=holder, terrain="Air")
    assert colony.furniture.empty


def test_a_sconce_is_built_on_its_wall():
    ground = plain()
    ground[38:43, 29, : GROUND + 9] = ground[40, 29, 0]
    colony = colony_on(ground)
    for item in ("Steel", "Tallow"):
        colony.submit("Items.Spawn", item=item, count=1, column=(44, 34))
    colony.submit("Build.Furniture", furniture="Sconce", at=(40, 30, GROUND + 5), facing=2)
    assert colony.run_until_done(120, progress=False)
    assert colony.furniture["min.z"].tolist() == [GROUND + 5]
    assert colony.world.surface()[40, 30] == GROUND


def test_a_loose_piece_goes_with_the_table_under_it():
    colony = colony_on()
    with pytest.raises(thorp.ActionError, match="no floor or furniture under"):
        place(colony, "OilLamp", (40, 30, GROUND + 3))
    table = place(colony, "Table")
    place(colony, "OilLamp", (40, 30, GROUND + 3))
    on_the_floor = place(colony, "OilLamp", (50, 30))
    colony.submit("Furniture.Remove", piece=table)
    assert colony.furniture.index.tolist() == [on_the_floor]
