"""Taking down gives back a share of what went in."""

from flatland import GROUND, ticks_until_done
from houses import fill
from workshops import ledger, workshop


def take_down(colony, x=40):
    colony.submit("Build.Deconstruct", min=(x, 30), max=(x, 34))
    ticks_until_done(colony)
    return ledger(colony, "salvaged")


def test_each_wall_gives_back_its_own_stone():
    colony = workshop()
    for x, stone in [(40, "MarbleBlocks"), (50, "SlateBlocks")]:
        colony.submit("Items.Spawn", item=stone, count=16, column=(28, 30))
        colony.submit("Build.Wall", min=(x, 30), max=(x, 34), structure="StoneWall")
        ticks_until_done(colony)
    assert take_down(colony) == {"MarbleBlocks": 8}
    assert take_down(colony, x=50) == {"MarbleBlocks": 8, "SlateBlocks": 8}
    assert colony.table("makings").empty


def test_a_wall_and_a_statue_of_mixed_stone_give_back_the_mixture():
    wall, statue = (
        workshop(MarbleBlocks=6, SlateBlocks=10),
        workshop(MarbleBlocks=4, SlateBlocks=21),
    )
    wall.submit("Build.Wall", min=(40, 30), max=(40, 34), structure="StoneWall")
    statue.submit("Build.Furniture", furniture="Statue", at=(40, 30))
    for colony in (wall, statue):
        ticks_until_done(colony)
    assert statue.table("furniture").material.tolist() == ["SlateBlocks"]
    assert take_down(wall) == {"MarbleBlocks": 3, "SlateBlocks": 5}
    assert take_down(statue) == {"MarbleBlocks": 2, "SlateBlocks": 10}


def test_stonework_that_nobody_laid_gives_nothing():
    colony = workshop()
    fill(colony, (40, 30, GROUND), (40, 34, GROUND + 7), "StoneWall")
    assert take_down(colony) == {}
