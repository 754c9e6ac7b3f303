"""Fire in the viewer."""

import numpy as np
from fires import burning, field, ignite, scene
from viewing import view

STEADY = {"Fire.SpreadChance": 0, "Terrains.Soil.Fuel": 1000}
LOOK = "key Space\ninterface off\ncamera 48 48 0 40 70\nscreenshot {}.png\n"


def picture(folder, name, hour, alight=True, wind=0):
    colony = scene(field((96, 96)), params=STEADY | {"Simulation.DayStartsAtHour": hour}, wind=wind)
    if alight:
        ignite(colony, (48, 48), 4)
    return view(folder, LOOK.format(name), colony=colony.run(seconds=8)).picture(f"{name}.png")


def test_flames_show_and_light_the_land_at_night(tmp_path):
    dark, lit = picture(tmp_path, "dark", 0, alight=False), picture(tmp_path, "lit", 0)
    flames = [((image[..., 0] > 230) & (image[..., 2] < 130)).sum() for image in (dark, lit)]
    assert flames[0] == 0
    assert flames[1] > 500
    gain = (lit - dark)[..., 0]
    assert gain[215:235, 300:340].mean() > 20
    assert np.abs(gain[320:, :60]).max() <= 2


def test_smoke_drifts_with_the_wind(tmp_path):
    clear = picture(tmp_path, "clear", 12, alight=False, wind=8)
    smoke = np.abs(picture(tmp_path, "smoke", 12, wind=8) - clear).sum(axis=2)[:140] > 12
    assert smoke[:, 340:].sum() > 1000 + 10 * smoke[:, :300].sum()


def test_the_brushes_and_the_readout(tmp_path):
    script = """
        camera 48 48 0 60 60
        key F1
        click Ignite
        click column 48 48
        wait 0.5
        until "burning grass" 2
        report
        click Extinguish
        click column 48 48
        while "burning grass" 2
    """
    colony = scene(field((96, 96)), params=STEADY)
    assert burning(colony) == 0
    assert view(tmp_path, script, colony=colony, window="1280x720").reports
