"""Small buildings on level ground, for the tests of rooms, heat and spans."""

from flatland import GROUND


def fill(colony, low, high, terrain):
    corners = {"min": [int(at) for at in low], "max": [int(at) for at in high]}
    colony.submit("World.SetTerrain", **corners, terrain=terrain)


def house(colony, x=30, y=24, size=(15, 15), wall="WoodWall", door=True, ground=GROUND):
    """Walls 9 high under a flat roof, with a door in the west. Gives a cell of the floor."""
    far_x, far_y = x + size[0] - 1, y + size[1] - 1
    fill(colony, (x, y, ground), (far_x, far_y, ground + 9), wall)
    fill(colony, (x + 1, y + 1, ground), (far_x - 1, far_y - 1, ground + 8), "Air")
    if door:
        fill(colony, (x, y + 5, ground), (x, y + 7, ground + 6), "Door")
    return (x + 4, y + 4, ground)


def hold_weather(colony, temperature, spell="Clear"):
    colony.submit("Weather.Set", spell=spell, temperature=temperature, hours=1000)
