"""Animals in the viewer: where and how large they are drawn, pointing at them, and adding one."""

import numpy as np
from flatland import GROUND
from viewing import view
from wildlife import DOCILE, ROOTED, paddock, spawn

PAUSED = "key Space\ninterface off\ncamera 64.5 48.5 0 60 60\npoint 5 5\n"


def test_an_animal_shows_at_its_size_until_it_is_cut_away(tmp_path):
    def pictures(**options):
        colony = paddock(ROOTED)
        if options:
            spawn(colony, "Giant", (64, 48), **options)
        script = f"{PAUSED}screenshot whole.png\ncutaway {GROUND - 1}\nscreenshot cut.png"
        done = view(tmp_path, script, colony=colony)
        return np.array([done.picture("whole.png"), done.picture("cut.png")])

    empty = pictures()
    adult, young = (np.abs(pictures(age=age) - empty).max(axis=3) > 25 for age in (5, 0))
    assert np.abs(np.mean(np.nonzero(adult[0]), axis=1) - (180, 320)).max() < 35
    assert 0.15 < young[0].sum() / adult[0].sum() < 0.35
    assert not adult[1].any()


def test_an_animal_glows_and_is_described_under_the_pointer(tmp_path):
    colony = paddock(ROOTED | {"Figures.GlowColor": "#00FFFF", "Figures.HoveredGlow": 8})
    spawn(colony, DOCILE, (64, 48), age=0.5)
    script = f"""{PAUSED}
        screenshot plain.png
        point column 64 47
        screenshot hovered.png
        interface on
        report
        """
    done = view(tmp_path, script, colony=colony)
    plain, hovered = (
        (np.abs(done.picture(name) - (0, 255, 255)).max(axis=2) < 40).sum()
        for name in ("plain.png", "hovered.png")
    )
    assert plain == 0
    assert hovered > 60
    description = colony.world.table("fauna_species").set_index("animal").description[DOCILE]
    assert {f"Unknown {description}", "Idle", "0.5 years, young"} <= set(done.reports[0]["texts"])


def test_the_dev_panel_spawns_an_animal(tmp_path):
    script = """
        key Space
        camera 64.5 48.5 0 60 60
        key F1
        click "Spawn animal"
        click "Herd grazer"
        click column 70 48
        key F5
        """
    done = view(tmp_path, script, colony=paddock(ROOTED), window="1280x720")
    (save,) = (done.home / "saves").glob("*.thorp")
    assert done.saved(save.stem).animals[["kind", "x", "y"]].values.tolist() == [["Grazer", 70, 48]]
