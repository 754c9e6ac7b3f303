"""Doors and hearths in the viewer."""

import numpy as np
from flatland import CONTENT, GROUND, STILL, colony_on
from houses import fill, house


def picture(colony):
    camera = {"at": (30, 30), "yaw": 90, "pitch": 15, "distance": 40}
    return np.asarray(colony.render((480, 270), quality="low", **camera)).astype(int)


def test_a_door_is_seen_and_opens_for_whoever_comes_near():
    gap = colony_on(at={"Ada": (60, 50)}, params=STILL | CONTENT | {"Look.RoofPitch": 0})
    house(gap, door=False)
    fill(gap, (30, 29, GROUND), (30, 31, GROUND + 6), "Air")
    changed = []
    for column in [(34, 35), (33, 30)]:
        gap.submit("People.Place", who="Ada", at=(*column, GROUND))
        door = gap.fork()
        fill(door, (30, 29, GROUND), (30, 31, GROUND + 6), "Door")
        changed.append(np.count_nonzero(np.abs(picture(door) - picture(gap)).sum(axis=2) > 12))
    shut, open_ = changed
    assert 0 < open_ < 0.85 * shut
