"""Who talks to whom in a colony, and who sees what."""

import pickle
from fractions import Fraction

import numpy as np
import pytest
from flatland import CONTENT, DEEP_WATER, GRANITE, GROUND, NEEDS, STILL, colony_on, mine, plain

import thorp

HEAD = GROUND + 6
NO_CHANCE = {f"SocialEvents.{event}.ChancePerDay": 0 for event in ("GoodDeed", "Brawl", "Theft")}
CALM = STILL | CONTENT | NO_CHANCE
SILENT = CALM | {"Social.ChatsPerDay": 0}
CHATTY = CALM | {
    "Social.ChatsPerDay": 300,
    "Social.ExtroversionScaling": 0,
    "Social.PairCooldownSeconds": 0,
}
PAIR = {"Ada": (20, 32), "Bram": (30, 32)}
CIRCLE = {f"P{i}": (40 + 4 * (i % 4), 26 + 4 * (i // 4)) for i in range(12)}


def chats(colony):
    return list(colony.view("chats_today", "chats"))


def put_to_sleep(colony, who):
    colony.submit("People.SetNeed", who=who, need="Rest", level=0)
    assert colony.run(seconds=5).people.set_index("name").Rest[who] > 0
    assert colony.view("bodies", "asleep").any()


def witnesses_of(colony, event, who):
    look = colony.fork()
    look.submit("Social.ReportEvent", event=event, who=who)
    remembering = look.people.name[look.memories.query("kind == @event").who]
    assert look.events.witnesses.iloc[-1] == len(remembering) - 1
    return set(remembering) - {who}


@pytest.mark.parametrize(
    ("column", "talk"), [((40, 32), True), ((41, 32), False), ((32, 48), True), ((33, 48), False)]
)
def test_the_bubble_is_round(column, talk):
    colony = colony_on(at={"Ada": (20, 32), "Bram": column}, params=CHATTY)
    assert any(chats(colony.run(seconds=60))) == talk


@pytest.mark.parametrize(("rise", "talk"), [(8, True), (9, False)])
def test_the_bubble_has_a_height(rise, talk):
    ids = plain()
    ids[29:32, 31:34, : GROUND + rise] = GRANITE
    colony = colony_on(ids, PAIR, CHATTY)
    assert np.ptp(colony.people.z) == rise
    assert any(chats(colony.run(seconds=60))) == talk


@pytest.mark.parametrize(
    ("terrain", "top", "talk"),
    [(GRANITE, HEAD, True), (GRANITE, HEAD + 1, False), (DEEP_WATER, HEAD + 1, True)],
)
def test_only_something_solid_at_head_height_stops_talk(terrain, top, talk):
    ids = plain()
    ids[25, :, GROUND:top] = terrain
    assert any(chats(colony_on(ids, PAIR, CHATTY).run(seconds=60))) == talk


def test_a_thin_diagonal_wall_has_no_gaps():
    ids = plain()
    for x in range(64):
        ids[x, 63 - x, GROUND:] = GRANITE
    colony = colony_on(ids, {"Ada": (26, 26), "Bram": (37, 37), "Cass": (20, 20)}, SILENT)
    assert witnesses_of(colony, "Theft", "Ada") == {"Cass"}
    assert witnesses_of(colony, "Theft", "Bram") == set()


def depth_in(cell, start, end):
    """The share of a segment that lies in a cell: 0 if it only touches, and less if it misses."""
    enters, leaves = Fraction(0), Fraction(1)
    for middle, a, b in zip(cell, start, end, strict=True):
        if a != b:
            low, high = sorted(Fraction(2 * (middle - a) + side, 2 * (b - a)) for side in (-1, 1))
            enters, leaves = max(enters, low), min(leaves, high)
        elif a != middle:
            return -1
    return leaves - enters


def test_sight_is_mutual_and_agrees_with_exact_geometry():
    random = np.random.default_rng(4)
    ids = plain((64, 64))
    columns = [(8 + 15 * (i % 4) + i // 4, 8 + 15 * (i // 4)) for i in range(16)]
    ids[:, :, HEAD : HEAD + 6][random.random((64, 64, 6)) < 0.02] = GRANITE
    for x, y in columns:
        ids[x - 1 : x + 2, y - 1 : y + 2, GROUND:] = 0
        ids[x - 1 : x + 2, y - 1 : y + 2, : GROUND + random.integers(6)] = GRANITE
    colony = colony_on(ids, {f"P{i}": column for i, column in enumerate(columns)}, SILENT)
    people = colony.people
    heads = dict(
        zip(people.name, (people[["x", "y", "z"]] + [0, 0, 6]).values.tolist(), strict=True)
    )
    seen = {name: witnesses_of(colony, "Theft", name) for name in heads}
    solid = np.argwhere(ids)
    outcomes = []
    for a, b in ((a, b) for a in heads for b in heads if a < b):
        assert (a in seen[b]) == (b in seen[a])
        ends = np.array([heads[a], heads[b]])
        between = solid[((solid >= ends.min(0)) & (solid <= ends.max(0))).all(1)].tolist()
        deepest = max((depth_in(cell, heads[a], heads[b]) for cell in between), default=-1)
        if deepest != 0:
            assert (a in seen[b]) == (deepest < 0)
            outcomes.append(deepest < 0)
    assert 20 < sum(outcomes) < len(outcomes) - 20


@pytest.mark.parametrize("think_seconds", [0.05, 1, 7.5])
def test_each_starts_chats_per_day_as_scaled_by_extroversion(think_seconds):
    rules = {"Social.ChatsPerDay": 40, "Social.ThinkSeconds": think_seconds}
    rules |= {"Social.PairCooldownSeconds": 0, "Social.MaxChatMemories": 255}
    colony = colony_on(at=CIRCLE, params=CALM | rules).run(days=2)
    people, memories = colony.people, colony.memories
    started = memories.text.str.split().str[0] == people.name[memories.who].to_numpy()
    expected = 2 * 40 * (1 + 0.5 * people.Extroversion)
    assert started.sum() == colony.metrics.interactions.sum()
    assert started.sum() == pytest.approx(expected.sum(), rel=0.1)
    assert (abs(started.groupby(memories.who).sum() - expected) < 3.5 * np.sqrt(expected)).all()
    assert (people.acquaintances == 11).all()


def test_a_pair_waits_out_its_cooldown():
    rules = {"Social.PairCooldownSeconds": 45, "Social.ChatsPerDay": 500}
    colony = colony_on(at=PAIR, params=CHATTY | rules).run(seconds=1000)
    gaps = np.diff(colony.query("memories", who="Ada").second)
    assert gaps.min() == 45
    assert gaps.max() < 60


def test_sleepers_neither_talk_nor_notice():
    colony = colony_on(at=PAIR | {"Cass": (25, 36)}, params=SILENT)
    put_to_sleep(colony, "Cass")
    assert witnesses_of(colony, "Brawl", "Ada") == {"Bram"}
    ada, bram, cass = chats(colony.fork(CHATTY).run(seconds=100))
    assert ada == bram > 0 == cass


def test_a_higher_rate_keeps_the_conversations_of_a_lower_one():
    def held(rate):
        rules = {"Social.ChatsPerDay": rate, "Social.MaxChatMemories": 99}
        memories = colony_on(at=CIRCLE, params=CHATTY | rules).run(seconds=900).memories
        return set(memories[["who", "other", "second"]].itertuples(index=False))

    assert set() < held(8) < held(16)


def test_a_days_metrics_count_its_conversations():
    colony = colony_on(at=CIRCLE, params=CALM | {"Social.MaxChatMemories": 255})
    colony.run(days=1).run(days=1)
    metrics, memories = colony.metrics, colony.memories
    assert list(metrics)[:9] == list(thorp.Society().metrics)[:9]
    for day in (1, 2):
        each = memories[memories.day == day].groupby("who").size()
        assert metrics.interactions[day - 1] == each.sum() / 2
        assert metrics.chat_inequality[day - 1] == pytest.approx(each.std(ddof=0) / each.mean())
    assert (metrics.influence_character > 0).all()
    assert metrics.average_mood.iloc[-1] == pytest.approx(colony.people.mood.mean(), abs=1e-3)


def test_strangers_apart_have_only_the_night():
    colony = colony_on(at={"Ada": (10, 32), "Bram": (80, 32)}, params=CHATTY)
    colony.submit("Social.SetOpinion", who="Ada", other="Bram", opinion=50)
    assert colony.run(seconds=1499).opinions()[0, 1] == 50
    assert colony.run(seconds=1).opinions()[0, 1] == pytest.approx(49)
    assert list(colony.metrics.interactions) == [0]


def test_a_conversation_is_a_societys():
    colony, society = colony_on(at=PAIR, params=SILENT), thorp.Society(people=list(PAIR))
    colony.submit("People.SetNeed", who="Ada", need="Company", level=0.5)
    for sim in (colony, society):
        sim.submit("Social.Talk", who="Ada", other="Bram")
    assert colony.relations.equals(society.relations)
    assert colony.stances.equals(society.stances)
    assert colony.people.Company[1] == pytest.approx(0.53)


def test_talk_in_the_bubble_is_company():
    colony = colony_on(at=PAIR, params=CHATTY)
    colony.submit("People.SetNeed", who="Ada", need="Company", level=0.4)
    held = chats(colony.run(seconds=20))[0]
    assert held > 0
    assert colony.people.Company[1] == pytest.approx(0.4 + 0.03 * held)


def test_mood_follows_needs_and_fading_memories_within_a_second():
    at = {f"P{i}": (10 + 4 * (i % 20), 10 + 4 * (i // 20)) for i in range(40)}
    colony = colony_on(at=at, params=SILENT | {"Overlays.Filth.Mood": 0})
    resting = colony.people.mood
    colony.submit("Social.ReportEvent", event="Theft", who="P39")
    weights = colony.rules.table("Needs").MoodWeight
    for seconds in (1, 1000):
        people = colony.run(seconds=seconds).people
        remembered = colony.memories.groupby("who").moodlet.sum()
        expected = resting + (2 * people[NEEDS] - 1) @ weights + remembered
        assert list(people.mood) == pytest.approx(list(expected), abs=0.01)
    assert remembered[40] == pytest.approx(-15 * (1 - 1001 / 7500))


def test_an_event_is_seen_within_its_radius_and_logged_with_its_time():
    at = {"Ada": (10, 32), "Bram": (50, 32), "Cass": (51, 36)}
    colony = colony_on(at=at, params=SILENT)
    colony.step(30_010)
    colony.submit("Social.ReportEvent", event="Brawl", who="Ada")
    assert colony.events.values.tolist() == [[2, 30_010, "Brawl", 1, 0, 1, "Ada starts a brawl"]]
    assert colony.memories[["who", "day", "second"]].values.tolist() == [[1, 2, 1500], [2, 2, 1500]]
    assert colony.relations.values.tolist() == [[2, 1, pytest.approx(-12)]]


def test_finishing_a_task_and_arriving_are_seen():
    colony = colony_on(at={"Ada": (48, 32), "Bram": (52, 32)}, params=SILENT)
    mine(colony, 44, 36)
    assert colony.run_until_done(600)
    colony.submit("People.Join", name="Cass")
    events = colony.events
    assert list(events.event) == ["TaskDone", "NewColonist"]
    assert list(events.witnesses) == [1, 2]
    assert list(colony.relations.query("other == 3").opinion) == pytest.approx([3, 3])


def test_a_collapse_is_blamed_on_the_digger():
    ids = plain()
    ids[44, 32, GROUND : GROUND + 5] = GRANITE
    colony = colony_on(ids, {"Ada": (48, 32), "Bram": (70, 32)}, SILENT)
    colony.submit("People.Possess", who="Bram")
    colony.submit("Tasks.Mine", min=(44, 32, GROUND), max=(44, 32, GROUND))
    assert colony.run_until_done(600)
    collapses = colony.events.query("event == 'Collapse'")
    assert set(collapses.who) == set(collapses.witnesses) == {1}
    assert colony.opinions()[1, 0] < -5


def test_chance_brings_only_the_events_that_are_not_reported():
    chances = {f"SocialEvents.{event}.ChancePerDay": 1 for event in ("Brawl", "TaskDone")}
    rules = SILENT | chances | {"SocialEvents.Brawl.WarmthBias": 0}
    events = colony_on(at=CIRCLE, params=rules).run(days=10).events
    assert set(events.event) == {"Brawl"}
    assert len(events) == pytest.approx(120, abs=33)
    assert (events.witnesses == 11).all()


def test_nobody_brawls_alone():
    rules = SILENT | {"SocialEvents.Brawl.ChancePerDay": 1, "SocialEvents.Brawl.WarmthBias": 0}
    assert colony_on(at={"Ada": (48, 32)}, params=rules).run(days=6).events.empty


def test_an_enemys_death_moves_nobody():
    colony = colony_on(at={"Ada": (48, 32), "Bram": (52, 32), "Rolf": (56, 32)}, params=SILENT)
    colony.submit("Combat.SetFaction", who="Rolf", faction="Raiders")
    for who in ("Rolf", "Bram"):
        colony.submit("Health.Kill", who=who)
    deaths = colony.run(seconds=1).events.query("event == 'Death'")
    assert deaths.set_index("who").witnesses.to_dict() == {2: 1, 3: 0}


def test_visitors_prefer_friends_and_shun_foes():
    whims = {f"Whims.{whim}.Weight": 0 for whim in thorp.Rules().table("Whims").index}
    rules = SILENT | whims | {"Whims.Chat.Weight": 1, "Taskmaster.IdleWhimChance": 1}
    at = {"Ada": (48, 32), "Friend": (68, 32), "Foe": (28, 32), "Other": (48, 52)}
    colony = colony_on(at=at, params=rules)
    colony.submit("Social.SetOpinion", who="Ada", other="Friend", opinion=60)
    colony.submit("Social.SetOpinion", who="Ada", other="Foe", opinion=-60)
    futures = (colony.fork(seed=seed).run(seconds=1) for seed in range(400))
    visited = np.bincount([future.view("brains", "partner")[0] for future in futures], minlength=5)
    assert visited[3] == 0
    assert visited[2] + visited[4] > 350
    assert visited[2] / (visited[2] + visited[4]) == pytest.approx(0.75, abs=0.07)


def test_cold_caches_threads_and_lanes_change_nothing_in_the_middle_of_a_day():
    def start(**engine):
        params = {"Social.ChatsPerDay": 100, "SocialEvents.Brawl.ChancePerDay": 1}
        return thorp.Colony(3, size=96, people=40, params=params, **engine)

    def act(colony):
        colony.submit("Social.SetAffiliation", who=2, group="Seekers", affiliation=1)
        colony.submit("People.Leave", who=int(colony.people.index[-2]))
        colony.submit("Social.Move", who=colony.submit("People.Join"), district=0)

    warm, cold = start(), start(threads=1, lanes=4)
    for ticks in (7, 9001, 20_991, 1, 333):
        warm.step(ticks)
        cold = pickle.loads(pickle.dumps(cold))
        cold.step(ticks)
        assert cold.state_hash() == warm.state_hash()
        if ticks < 9000:
            act(warm)
            act(cold)


@pytest.mark.parametrize("people", [0, 1, 17])
def test_the_barest_rules_run_and_save(make_mod, people):
    files = {"Data/Topics.csv": "Id,Kind\nWeather,Idea\n", "Data/SocialEvents.csv": "Id\n"}
    mod = make_mod(files, replace=["Topics.csv", "SocialEvents.csv"])
    params = {"Social.MaxChatMemories": 1, "Social.ThinkSeconds": 60, "Social.ChatsPerDay": 500}
    colony = thorp.Colony(1, 64, people, params, [mod]).run(days=1.1)
    assert (colony.metrics.interactions[0] > 0) == (people > 1)
    assert colony.metrics.interactions[0] <= 25 * people
    colony.submit("People.Join")
    assert pickle.loads(pickle.dumps(colony)).society().run(days=1).day == 2


def test_a_default_colony_has_a_social_life():
    last = thorp.Colony(1, size=128, people=25).run(days=10).metrics.iloc[-2:].mean()
    assert 0.5 * 25 * 8 < last.interactions < 25 * 8
    assert last.average_friends > 1
    assert last.average_foes > 0.2
    assert 40 < last.average_mood < 80


@pytest.mark.parametrize("seconds", [0, 700, 3000, 3700])
def test_a_colonys_society_has_its_people_as_they_are(seconds):
    colony = thorp.Colony(5, size=96, people=12, metrics=["clustering"])
    colony.submit("People.Leave", who=3)
    colony.submit("People.Join", name="Zoë")
    before = colony.run(seconds=seconds).state_hash()
    society = colony.society()
    assert isinstance(society, thorp.Society)
    assert (society.day, society.seed, society.rules) == (seconds // 1500, 5, colony.rules)
    assert society.actions.empty
    for name in ("people", "relations", "stances", "affiliations", "groups", "events", "metrics"):
        table = getattr(society, name)
        assert table.equals(getattr(colony, name)[list(table)]), name
    undated = society.memories.drop(columns="day")
    assert undated.equals(colony.memories[list(undated)])

    reopened = pickle.loads(pickle.dumps(society))
    assert society.run(days=30).state_hash() == reopened.run(days=30).state_hash()
    assert list(society.metrics.day) == list(range(1, society.day + 1))
    assert society.submit("People.Join") == 14
    assert colony.state_hash() == before


def test_only_a_colony_has_a_society():
    society, out = thorp.Society(), thorp.ffi.new("thorp_sim **")
    status = thorp.lib.thorp_colony_society(society.handle, out, thorp.ffi.NULL)
    assert (status, out[0]) == (thorp.lib.THORP_ERR_ARGUMENT, thorp.ffi.NULL)
