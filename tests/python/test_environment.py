"""The PettingZoo environment."""

import copy
import pickle

import numpy as np
import pytest
from flatland import CONTENT, DEEP_WATER, GRANITE, GROUND, PALETTE, STILL, mine, plain
from pettingzoo.test import parallel_api_test, parallel_seed_test

import thorp
from thorp.env import ColonyEnv

pytestmark = pytest.mark.filterwarnings("error")

ADA, BRAM, CASS = AGENTS = ["colonist_1", "colonist_2", "colonist_3"]


def on_a_plain(setup=lambda _: None, ids=None, at=((20, 32), (60, 10), (60, 50)), **options):
    def arrange(colony):
        for who, column in enumerate(at, start=1):
            colony.submit("People.Place", who=who, at=column)
        setup(colony)

    world = thorp.World.from_array(plain() if ids is None else ids, palette=PALETTE)
    params = STILL | CONTENT | options.pop("params", {})
    env = ColonyEnv(world=world, people=len(at), params=params, setup=arrange, **options)
    return env, env.reset()[0]


def act(env, name, steps=1):
    for _ in range(steps):
        outcome = env.step({ADA: env.action_names.index(name)})
    return outcome


def ada(env):
    return env.colony.people.loc[1]


def test_it_passes_pettingzoos_api_test():
    parallel_api_test(ColonyEnv(size=64, people=4), num_cycles=200)


def test_it_passes_pettingzoos_seed_test():
    parallel_seed_test(lambda: ColonyEnv(size=64, people=4), num_cycles=20)


def test_a_random_episode_stays_in_its_spaces_ends_on_time_and_replays(tmp_path):
    def dig(colony):
        colony.order("everyone, dig 9 by 9 here 2 down")

    env = ColonyEnv(size=64, people=5, max_cycles=150, step_seconds=2, setup=dig)
    env.reset(seed=5)
    random = np.random.default_rng(1)
    while env.agents:
        actions = {agent: random.integers(len(env.action_names)) for agent in env.agents}
        seen, _, terminated, truncated, _ = env.step(actions)
        assert all(env.observation_space(agent).contains(seen[agent]) for agent in seen)
        assert not any(terminated.values())
    assert env.colony.tick == 150 * 2 * 20
    assert truncated == dict.fromkeys(env.possible_agents, True)
    assert len(env.colony.tasks) <= 1 + 5  # no errand is left behind
    env.colony.save_replay(tmp_path / "episode.replay")
    assert thorp.replay(tmp_path / "episode.replay").state_hash() == env.colony.state_hash()
    with pytest.raises(thorp.ArgumentError, match="episode is over"):
        env.step({})


def test_free_agents_live_as_a_plain_colony_does_and_a_seed_decides_later_episodes():
    env, seeds = ColonyEnv(size=64, step_seconds=30), []
    for _ in range(2):
        env.reset(seed=9)
        env.step(dict.fromkeys(AGENTS, env.action_names.index("free")))
        assert env.colony.state_hash() == thorp.Colony(9, 64).run(seconds=30).state_hash()
        env.reset()
        seeds.append(env.colony.seed)
    assert seeds[0] == seeds[1] != 9


@pytest.mark.parametrize(
    ("name", "heading"),
    [("north", [0, -1]), ("east", [1, 0]), ("south-west", [-1, 1]), ("stand", [0, 0])],
)
def test_an_agent_walks_where_it_is_steered(name, heading):
    env, _ = on_a_plain()
    act(env, name)
    assert np.sign([ada(env).x - 20, ada(env).y - 32]).tolist() == heading


def test_a_job_comes_before_orders_and_lasts_until_another_choice():
    def setup(colony):
        colony.submit("People.SetNeed", who=1, need="Food", level=0.4)
        colony.submit("Tasks.Force", task=mine(colony, 21, 31, side=5, who=1))

    without_food = {"Jobs.Eat.Effect": "RestoreNeed", "Jobs.Eat.WorkAmount": 5}
    env, _ = on_a_plain(setup, params=without_food)
    act(env, "stand")
    seen = act(env, "Eat", steps=4)[0][ADA]["self"]
    own = dict(zip(env.feature_names["self"], seen, strict=True))
    assert own["Food"] == pytest.approx(0.4 + 4 * 0.05, abs=0.02)
    assert (own["activity.Eat"], own["x"], own["y"]) == pytest.approx((1, 20 / 96, 0.5))
    assert list(env.colony.actions.action).count("Tasks.Errand") == 1
    act(env, "free")
    assert ada(env).activity == "Mine"


def test_the_ground_shows_heights_water_work_and_the_edge_as_they_change():
    ids = plain()
    ids[14, 30, GROUND : GROUND + 2] = GRANITE
    ids[15, 35, GROUND - 1] = DEEP_WATER
    env, seen = on_a_plain(lambda colony: mine(colony, 14, 33, side=1), ids, [(8, 32)])
    expected = np.zeros((4, 21, 21))  # she is at [10, 10]
    height, fluid, work, outside = expected
    height[16, 8], height[17, 13], fluid[17, 13] = 2 / 8, -1 / 8, 1
    work[16, 11], outside[:2] = 1, 1
    assert np.array_equal(seen[ADA]["ground"], expected)

    env.colony.submit("Tasks.Cancel", task=1)
    env.colony.submit("World.Dig", cell=(14, 30, GROUND + 1))
    later = act(env, "stand")[0]
    assert np.array_equal(seen[ADA]["ground"], expected)  # an observation is the agent's to keep
    height[16, 8], work[16, 11] = 1 / 8, 0
    assert np.array_equal(later[ADA]["ground"], expected)


def test_the_people_in_view_come_nearest_first():
    def setup(colony):
        colony.submit("Social.SetOpinion", who=1, other=2, opinion=-50)

    env, seen = on_a_plain(setup, at=[(20, 32), (30, 27), (16, 32), (20, 43)], neighbours=3)
    moods = env.colony.people.mood / 100
    expected = [[1, -0.4, 0, 0, moods[3]], [1, 1, -0.5, -0.5, moods[2]], [0] * 5]
    assert seen[ADA]["people"] == pytest.approx(np.array(expected))


def test_the_default_reward_is_mood_and_a_tenth_for_each_job():
    env, _ = on_a_plain(lambda colony: mine(colony, 21, 31, who=1), step_seconds=60)
    rewards = act(env, "free")[1]
    moods = env.colony.people.mood / 100
    assert rewards == pytest.approx({ADA: moods[1] + 0.9, BRAM: moods[2], CASS: moods[3]})


def test_the_reward_can_be_replaced():
    env, _ = on_a_plain(reward=lambda step: step.after["x"] - step.before["x"])
    assert act(env, "east")[1] == {ADA: ada(env).x - 20, BRAM: 0, CASS: 0}
    env, _ = on_a_plain(reward=lambda step: step.colony.tick)
    assert act(env, "east")[1] == dict.fromkeys(AGENTS, 20)
    env, _ = on_a_plain(reward=lambda _: [1, 2])
    with pytest.raises(thorp.ArgumentError, match="one for each of the 3 agents"):
        act(env, "east")


def test_one_who_leaves_is_terminated_and_a_newcomer_is_no_agent():
    env, _ = on_a_plain()
    env.colony.submit("People.Leave", who=1)
    env.colony.submit("People.Join")
    seen, rewards, terminated, _, _ = act(env, "east")
    assert terminated == {ADA: True, BRAM: False, CASS: False}
    assert env.agents == [BRAM, CASS]
    assert rewards[ADA] == 0
    assert env.observation_space(ADA).contains(seen[ADA])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does(duplicate):
    env = ColonyEnv(size=64, step_seconds=5)
    env.reset()
    env.colony.order("everyone, dig 9 by 9 here 2 down")
    act(env, "Eat")
    twin = duplicate(env)
    seen, twin_seen = (act(each, "east", steps=3)[0] for each in (env, twin))
    np.testing.assert_equal(twin_seen, seen)
    assert twin.colony is not env.colony
    assert twin.colony.state_hash() == env.colony.state_hash()


def test_rendering_shows_the_same_map_with_the_walker_moved():
    env, _ = on_a_plain(render_mode="rgb_array")
    first = env.render()
    assert (first.dtype, first.shape[2]) == (np.uint8, 3)
    assert np.array_equal(env.render(), first)
    assert copy.deepcopy(env).render().shape == first.shape
    act(env, "east")
    assert 0 < (env.render() != first).mean() < 0.01


@pytest.mark.parametrize(
    ("actions", "message"),
    [({BRAM: 14}, "give 0 to 13"), ({BRAM: 0.5}, "whole number"), ({"Ada": 0}, "no agent 'Ada'")],
)
def test_a_bad_action_changes_nothing(actions, message):
    env, _ = on_a_plain()
    before = env.colony.state_hash()
    with pytest.raises(thorp.ArgumentError, match=message):
        env.step({ADA: 3, **actions})
    assert env.colony.state_hash() == before


@pytest.mark.parametrize(
    "options",
    [
        {"step_seconds": 0},
        {"max_cycles": 0},
        {"view": 0},
        {"actions": ["fly"]},
        {"reward": 1},
        {"setup": "dig"},
        {"render_mode": "human"},
        {"people": 0},
    ],
    ids=str,
)
def test_bad_settings_are_refused_by_name(options):
    with pytest.raises(thorp.ArgumentError, match=next(iter(options))):
        ColonyEnv(size=64, **options)
