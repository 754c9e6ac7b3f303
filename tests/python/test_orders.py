"""Carrying typed orders out."""

import pickle

import numpy as np
import pytest
from flatland import GRANITE, GROUND, SOIL, cells, colony_on, plain, ticks_until_done

import thorp

AT = {"Ada": (20, 32), "Bram": (30, 32), "Cass": (40, 32)}


@pytest.fixture
def colony():
    return colony_on(plain(terrain=SOIL), at=AT)


def board(colony):
    return [(task.job, task.who) for task in colony.tasks.itertuples()]


def corners(colony, order):
    """Returns the least and the greatest column of the order's last task."""
    task = colony.tasks.loc[order.tasks[-1]]
    return (task["min.x"], task["min.y"]), (task["max.x"], task["max.y"])


def test_each_step_is_a_forced_task_and_they_are_done_in_turn(colony):
    order = colony.order("ada and bram, go to 60 20, dig 7x5 then go to 10 10 and dance")
    assert (
        order.read_as
        == "Ada, Bram: walk to 60 20, then mine 7 by 5, then walk to 10 10, then dance"
    )
    assert tuple(colony.tasks.index) == order.tasks
    assert board(colony) == [(job, "Ada, Bram") for job in ("Goto", "Mine", "Goto", "Dance")]
    assert colony.tasks.forced.all()
    ticks_until_done(colony)
    assert tuple(colony.task_log.task) == order.tasks
    assert (colony.task_log.outcome == "done").all()
    dug = np.argwhere(colony.world.surface() < GROUND)
    assert (len(dug), *dug.min(axis=0), *dug.max(axis=0)) == (35, 57, 18, 63, 22)
    assert np.abs(cells(colony)[:2, :2] - 10).max() <= 6
    assert tuple(cells(colony)[2, :2]) == AT["Cass"]


def test_an_order_replaces_its_peoples_earlier_ones_unless_it_queues(colony):
    colony.order("Ada and Bram: dance")
    colony.order("also, Ada sleep")
    colony.order("Ada: eat too")
    assert board(colony) == [("Dance", "Ada, Bram"), ("Sleep", "Ada"), ("Eat", "Ada")]
    colony.order("Ada: stargaze")
    assert sorted(board(colony)) == [("Dance", "Bram"), ("Stargaze", "Ada")]


def test_stopping_drops_orders_and_leaves_their_digging_for_anyone(colony):
    colony.order("Ada: dig then sleep")
    colony.order("Bram: dance")
    assert colony.order("also, everyone stop").tasks == ()
    assert len(colony.tasks) == 3
    assert colony.order("everyone stop").tasks == ()
    assert board(colony) == [("Mine", "")]
    assert not colony.tasks.forced.any()


@pytest.mark.parametrize(
    ("text", "here", "middle"),
    [
        ("Bram and Ada: dig", None, (30, 32)),
        ("Bram and Ada: dig here", None, (30, 32)),
        ("dig", (70, 19), (70, 19)),
        ("dig here", np.array([70, 19, 12]), (70, 19)),
        ("dig over there", (70, 19), (70, 19)),
        ("dig at 50 45", (70, 19), (50, 45)),
        ("dig where you stand", (70, 19), (20, 32)),
        ("dig at Cass", (70, 19), (40, 32)),
        ("go to 50 45 then dig here", None, (50, 45)),
        ("go to 50 45 then dig here", (70, 19), (70, 19)),
        ("go to 50 45 then dig", (70, 19), (50, 45)),
        ("go to 50 45 and dig there", (70, 19), (50, 45)),
    ],
)
def test_a_pit_lies_where_it_was_meant(colony, text, here, middle):
    order = colony.order(text, selected="Ada", here=here)
    assert corners(colony, order) == (tuple(np.add(middle, -2)), tuple(np.add(middle, 2)))


@pytest.mark.parametrize(
    ("goal", "expected"), [("30 20", ((32, 17), (40, 23))), ("20 30", ((16, 32), (24, 38)))]
)
def test_in_front_of_you_is_clear_of_the_digger_on_the_side_they_face(goal, expected):
    colony = colony_on(at={"Ada": (20, 20)})
    colony.order(f"go to {goal}")
    ticks_until_done(colony)
    assert corners(colony, colony.order("dig 9 by 7 in front of you")) == expected


def test_a_pit_in_front_that_grows_for_its_ramp_stays_clear():
    ids = np.zeros((96, 96, 40), np.uint8)
    ids[:, :, :24] = SOIL
    colony = colony_on(ids, at={"Ada": (20, 48)})
    colony.order("go to 30 48")
    ticks_until_done(colony)
    (near, _), (far, _) = corners(colony, colony.order("dig 15 deep in front of you"))
    assert near == 32
    assert far - near > 5


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("dig by the tree", "'by the tree' is no place that can be found"),
        ("dig here, next to the tree", "'next to the tree' is no place"),
        ("dig over there", "'there' points at nothing"),
        ("go to 9 9 and dig in front of you", "which way Ada will face"),
        ("go straight ahead", "how far"),
        ("dig a big hole 3 deep", "'big' does not say how large"),
        ("dig a deep 9x9 hole", "'deep' does not say how deep"),
        ("dig a square hole 9 wide", "one side only"),
        ("dig a round hole 9 by 9", "'round' asks for more"),
        ("dig for gold", "'for gold' asks for more"),
        ("dance, dig 5x5 then go to 96 10", "96"),
        ("go to -1 10", "-1"),
        ("go to 85 10", "no route to 85 10"),
        ("go to 70 10", "(no route to|no room to stand at) 70 10"),
        ("Ada and Bram go to 9 9", "Bram has no route to 9 9"),
        ("dig 5 deep at 200 10", "200"),
        ("dig 3 by 3, 4 deep", "ramp"),
        ("dig 65 by 9", "64"),
        ("dig 65 deep", "64"),
        ("Ada: don't", "negation"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(text, reason):
    ids = plain(terrain=SOIL)
    ids[68:73, :, :30] = GRANITE
    colony = colony_on(ids, at={"Ada": (20, 32), "Bram": (85, 32)})
    colony.order("Ada: sleep")
    before = colony.state_hash(), len(colony.actions)
    with pytest.raises(thorp.OrderError, match=reason):
        colony.order(text, selected="Ada")
    assert (colony.state_hash(), len(colony.actions)) == before
    assert list(colony.order_log.text) == ["Ada: sleep"]


def test_the_log_keeps_the_words_but_the_state_does_not_depend_on_them(colony):
    twin = colony.fork()
    colony.run(seconds=1).order("Ada: dig 8x8")
    twin.run(seconds=1).order("could you excavate two metres by two, please?", selected="Ada")
    assert colony.state_hash() == twin.state_hash()
    loaded = pickle.loads(pickle.dumps(colony))
    assert loaded.order("Bram, nap").tasks == (2,)
    assert loaded.order_log.to_numpy().tolist() == [
        [20, "Ada: dig 8x8", "Ada: mine 8 by 8", 1, 1],
        [20, "Bram, nap", "Bram: sleep", 2, 1],
    ]


def test_orders_replay_from_the_action_log(colony):
    twin = colony.fork()
    colony.order("dig here then dance", selected="Bram", here=(50, 20))
    tick, action, arguments = colony.actions.iloc[-1]
    assert (tick, action) == (0, "Orders.Give")
    twin.submit(action, **arguments)
    assert twin.run(seconds=20).state_hash() == colony.run(seconds=20).state_hash()


def test_a_society_takes_no_orders():
    with pytest.raises(thorp.ActionError, match="use a colony"):
        thorp.Society().submit("Orders.Give", text="everyone stop")


@pytest.mark.parametrize(
    ("text", "depth", "jobs"),
    [
        ("Ada: mine an area 15 squares deep", 15, ["Mine"]),
        ("Bram and Cass, dig 7 by 5 here 3 down then go to 120 96", 3, ["Mine", "Goto"]),
        ("Ada and Bram, dig 9 by 9 here 4 down then go to 120 96", 4, ["Mine", "Goto"]),
        ("dig out a 9x9 pit fifteen deep at 100 100", 15, ["Mine"]),
        ("everyone stop", 0, []),
        ("also, Ada sleep", 0, ["Sleep"]),
    ],
)
def test_classic_orders_are_carried_out_to_the_end(text, depth, jobs):
    ids = np.zeros((128, 128, 40), np.uint8)
    ids[:, :, :24] = SOIL
    colony = colony_on(ids, at={"Ada": (80, 80), "Bram": (90, 80), "Cass": (80, 90)})
    colony.order(text, selected="Cass")
    ticks_until_done(colony, max_seconds=6000)
    assert [(task.job, task.outcome) for task in colony.task_log.itertuples()] == [
        (job, "done") for job in jobs
    ]
    assert colony.world.surface().min() == 24 - depth
    colony.order("everyone go to 60 60")
    ticks_until_done(colony)
    assert (cells(colony)[:, 2] == 24).all()
