"""Mods in the viewer: the saved choices, credits, and the meshes of plants and animals."""

import numpy as np
from flatland import PALETTE, SOIL, plain
from viewing import view
from wildlife import ANY_LAND, NONE_WILD, ROOTED, spawn

import thorp


def test_new_games_have_the_chosen_mods_and_their_credits_show(tmp_path):
    thorp.InstalledMods(tmp_path / "home").on("template", "sugar_fair").save()
    script = "report\nclick Credits\npoint 640 400\nwheel -30\nwait 0.5\nreport"
    menu = view(tmp_path, script, window="1280x720")
    title, page = (" ".join(report["texts"]) for report in menu.reports)
    assert "sugar_fair cannot load" in title
    assert "sugar_fair cannot load" in menu.errors
    assert "mod: template 1.0" in page.lower()
    assert "Moonbell The Thorp project" in page

    (save,) = view(tmp_path, "key F5", "--size", 32, "--people", 0).home.glob("saves/*.thorp")
    assert [mod.id for mod in thorp.load(save).rules.mods] == ["template"]


def test_a_saved_colony_shows_its_mods_meshes_where_they_belong(tmp_path, make_mod):
    def picture(mods):
        world = thorp.World.from_array(plain((48, 48), SOIL), palette=PALETTE, mods=mods)
        colony = thorp.Colony(1, world=world, people=[], params=NONE_WILD | ANY_LAND | ROOTED)
        spawn(colony, "Grazer", (16, 24), age=4)
        colony.submit("World.PlacePlant", plant="Daisy", column=(32, 24))
        script = "key Space\ninterface off\ncamera 24 24 90 15 40\nscreenshot a.png"
        return view(tmp_path, script, colony=colony).picture("a.png")

    mast = "v -.3 0 -.2\nv .3 0 -.2\nv 0 0 .4\nv 0 2 0\nusemtl Dark\nf 2 1 4\nf 3 2 4\nf 1 3 4\n"
    files = {
        "Meshes/Mast.obj": mast,
        "Data/PlantParts.csv": "Name,Mesh,Slot,Plants,Size\nA,Mast,Extra,Daisy,4",
        "Data/CreatureParts.csv": "Name,Mesh,Slot,Animals,Size\nA,Mast,Back,Grazer,1",
    }
    changed = np.abs(picture([make_mod(files)]) - picture([])).max(axis=2) > 30
    left, right = np.split(changed[:150], 2, axis=1)  # above both, and above their shadows
    assert min(left.sum(), right.sum()) > 50
