"""Growth and ambience in the viewer."""

from flatland import AS_WRITTEN, SOIL, colony_on, plain
from test_viewer_props import MAGENTA, dyed
from viewing import view


def test_a_seedling_is_drawn_small_and_grows_without_any_edit(tmp_path):
    params = {"Plants.Oak.Color": MAGENTA, "Plants.Oak.GrowDays": 0.01, "Flora.Vigour": 0}
    colony = colony_on(
        plain((48, 48), SOIL), {}, params | {"Animals.HerdsPerHectare": 0}, looks=AS_WRITTEN
    )
    colony.submit("World.PlacePlant", plant="Oak", column=(24, 24), growth=0)
    script = """
        camera 24.5 24.5 0 20 90
        point column 24 24
        wait 0.3
        report
        screenshot young.png
        key 4
        wait 6
        screenshot grown.png
        key F1
        click Figures
        point Tick
        wheel -20
        wait 0.5
        report
    """
    seen = view(tmp_path, script, colony=colony, window="960x540")
    assert {"Growth", "0%"} <= set(seen.reports[0]["texts"])
    assert 0 < 10 * dyed(seen, "young.png").sum() < dyed(seen, "grown.png").sum()
    assert {"forest", "audience"} <= set(seen.reports[1]["texts"])
