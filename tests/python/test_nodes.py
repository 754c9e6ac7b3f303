"""A colony lives off the resource nodes of a painted map."""

import pytest
from flatland import CONTENT, STILL, ticks_until_done
from workshops import ledger

import thorp


@pytest.fixture(scope="module")
def valley(checkout):
    return thorp.World.from_image(checkout / "data/maps/valley.png", scale=3)


@pytest.mark.parametrize(
    ("resource", "order", "cause", "gain"),
    [
        ("Timber", "cut 1 tree here", "cut", {"WoodLog": 8}),
        ("Timber", "gather wood within 1 here", "cut", {"WoodLog": 8}),
        ("Berries", "pick berries within 1 here", "foraged", {"Berries": 4}),
    ],
)
def test_a_node_gives_its_row_and_grows_back(valley, resource, order, cause, gain):
    params = STILL | CONTENT | {"Flora.Vigour": 0}
    colony = thorp.Colony(world=valley, people=1, params=params)
    node = valley.nodes[valley.nodes.resource == resource].iloc[10]
    colony.order(order, here=(node.x, node.y))
    ticks_until_done(colony)
    assert ledger(colony, cause) == gain
    assert len(colony.world.nodes) == len(valley.nodes) - 1
    assert len(colony.run(seconds=3).world.nodes) == len(valley.nodes)


def test_ore_comes_with_the_voxel_under_it(valley):
    params = STILL | CONTENT | {"MiningYields.Granite.Items": ""}
    colony = thorp.Colony(world=valley, people=1, params=params)
    node = (
        valley.nodes.query("resource == 'Ore' and 20 < x < 360 and 20 < y < 360")
        .sort_values("z")
        .iloc[0]
    )
    under = (node.x, node.y, node.z - 1)
    colony.submit("Tasks.Mine", min=under, max=under)
    ticks_until_done(colony)
    assert ledger(colony, "mined") == {"IronOre": 10}


def test_left_alone_it_houses_itself_and_forks_midway(valley):
    colony = thorp.Colony(world=valley, people=3).run(days=2.3)
    twin = colony.fork()
    assert colony.run(days=6).people.housed.all()
    assert twin.run(days=6).state_hash() == colony.state_hash()
