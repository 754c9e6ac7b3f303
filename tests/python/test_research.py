"""Studying and identifying species."""

import pickle

import numpy as np
import pytest
from flatland import (
    CONTENT,
    DEEP_WATER,
    GROUND,
    PALETTE,
    SOIL,
    STILL,
    cells,
    colony_on,
    mine,
    plain,
)

import thorp

CURIOUS = (
    STILL
    | CONTENT
    | {f"SocialEvents.{event}.ChancePerDay": 0 for event in ("GoodDeed", "Brawl", "Theft")}
    | {"Animals.HerdsPerHectare": 0, "Flora.Vigour": 0, "Social.ChatsPerDay": 0}
    | {"Species.MaxStudyJobs": 3, "Species.StudyRestSeconds": 5}
)
HOME = (96, 32)


def garden(plants, at=None, ids=None, **changes):
    """A flat colony with plants at given columns. `changes` are keys of Species.csv."""
    params = CURIOUS | {f"Species.{key}": value for key, value in changes.items()}
    ids = plain((192, 64), SOIL) if ids is None else ids
    colony = colony_on(ids, {"Ada": HOME} if at is None else at, params)
    for plant, column in plants:
        colony.submit("World.PlacePlant", plant=plant, column=column)
    return colony


def targets(colony):
    return set(zip(colony.jobs.x, colony.jobs.y, strict=True))


def known(colony):
    return set(colony.species.query("identified").index.get_level_values("function"))


def test_three_studies_identify_a_species_and_cheer_those_who_see_it():
    colony = garden([("Oak", (99, 32))], {"Ada": HOME, "Bram": (90, 40), "Cass": (160, 32)})
    for who in ("Bram", "Cass"):
        colony.submit("People.SetWorkList", who=who, work_list="Leisure")
    oak = colony.world.species.loc["plant", "Oak"]
    unknown = f"Unknown {oak.description}"
    shown = [colony.run(seconds=15).species.shown["plant", "Oak"] for _ in range(4)]
    assert shown == [
        unknown,
        f"{unknown} (studied 1/3)",
        f"{unknown} (studied 2/3)",
        f"{oak['name']} (Oak)",
    ]
    report = f"Ada identified the {oak.description}: {oak['name']}, a kind of oak"
    assert colony.discoveries.report.tolist() == [report]
    assert colony.events[["event", "witnesses"]].to_numpy().tolist() == [["Identified", 1]]
    ada, bram, cass = colony.people.mood - colony.fork().run(days=2).people.mood
    assert ada > bram > cass
    assert colony.tasks.empty
    assert colony.task_log.empty
    day = colony.run(days=1).metrics.iloc[0]
    assert (day.species_identified, day.tasks_done, day.jobs_done) == (1, 0, 0)


def test_one_task_has_the_nearest_specimen_of_each_of_the_nearest_unknown_species():
    plants = [("Fern", (102, 32)), ("Fern", (99, 32)), ("Daisy", (96, 40)), ("Moss", (80, 32))]
    plants += [("Poppy", (120, 32)), ("Wheat", (97, 32)), ("Clover", (95, 32)), ("Rush", (150, 32))]
    colony = garden(plants)
    colony.submit("Species.Identify", plant="Clover")
    colony.run(seconds=6)
    assert colony.tasks[["job", "automatic"]].to_numpy().tolist() == [["Study", True]]
    assert targets(colony) == {(99, 32), (96, 40), (80, 32)}
    assert colony.run(seconds=400).tasks.empty
    assert known(colony) == {"Clover", "Fern", "Daisy", "Moss", "Poppy"}
    assert not colony.species.met["plant", "Rush"]


@pytest.mark.parametrize("bridge", [None, 0, 90])
def test_nobody_sets_out_for_what_is_cut_off_or_a_long_way_round(bridge):
    ids = plain((192, 192), SOIL)
    ids[102:110, :, 4:GROUND] = DEEP_WATER
    if bridge is not None:
        ids[102:110, bridge : bridge + 6, 4:GROUND] = SOIL
    colony = garden([("Fern", (120, 96))], {"Ada": (96, 96)}, ids).run(seconds=6)
    assert len(colony.tasks) == (bridge == 90)


def test_a_traveller_does_not_call_the_others_far_from_home():
    colony = garden([("Fern", (180, 32))], {"Ada": (178, 32)}).run(seconds=60)
    assert colony.tasks.empty
    assert not colony.species.studies.any()


def test_the_players_work_comes_first_and_nothing_waits_for_study():
    colony = garden([("Fern", (99, 32)), ("Daisy", (96, 40))]).run(seconds=10)
    assert colony.run_until_done()
    assert colony.tick == 200
    dig = mine(colony, 90, 30)
    assert colony.tasks.job.tolist() == ["Mine", "Study"]
    assert colony.run_until_done(60)
    assert colony.task_log.task.tolist() == [dig]
    assert colony.species.studies.sum() == 1
    assert colony.tasks.job.tolist() == ["Study"]


def test_the_players_work_in_another_district_comes_before_study_at_home():
    world = thorp.World.from_array(plain((256, 256), SOIL), palette=PALETTE)
    colony = thorp.Colony(world=world, people=6, params=CURIOUS | {"Social.DistrictSize": 3})
    homes = colony.view("homes", "cell").tolist()
    for x, y, _ in homes:
        colony.submit("World.PlacePlant", plant="Fern", column=(x + 5, y))
    colony.run(seconds=5.05)
    (study,) = colony.tasks.index
    colony.submit("Tasks.Pause", task=study)
    x, y, _ = homes[1 - colony.tasks.district[study]]
    dig = mine(colony, x - 20, y - 20, side=15)
    colony.submit("Tasks.SetWorkers", task=dig, workers=6)
    colony.submit("Tasks.Pause", task=study, paused=False)
    assert colony.run(seconds=5).tasks.workers.to_dict() == {dig: 6, study: 0}


def test_a_forced_study_is_waited_for_and_logged():
    colony = garden([("Fern", (99, 32))]).run(seconds=6)
    (study,) = colony.tasks.index
    colony.submit("Tasks.Assign", task=study, who="Ada")
    colony.submit("Tasks.Force", task=study)
    assert colony.run_until_done(60)
    assert known(colony) == {"Fern"}
    assert colony.task_log.task.tolist() == [study]


def test_a_task_of_study_can_be_moved_paused_and_cancelled():
    colony = garden([("Fern", (99, 32))], CancelledRestSeconds=300).run(seconds=6)
    (study,) = colony.tasks.index
    mine(colony, 80, 26, side=12)
    colony.submit("Tasks.Move", task=study, priority=0)
    assert known(colony.fork().run(seconds=50)) == {"Fern"}

    colony.submit("Tasks.Pause", task=study)
    assert not colony.run(seconds=300).species.studies.any()
    assert colony.tasks.index.tolist() == [study]
    colony.submit("Tasks.Cancel", task=study)
    assert colony.run(seconds=295).tasks.empty
    assert colony.run(seconds=10).tasks.job.tolist() == ["Study"]


@pytest.mark.parametrize("first_is_cancelled", [False, True])
def test_the_next_task_of_study_keeps_the_place_that_the_player_gave(first_is_cancelled):
    colony = garden([("Fern", (99, 32)), ("Daisy", (96, 40))], MaxStudyJobs=1).run(seconds=6)
    (study,) = colony.tasks.index
    digs = [mine(colony, x, 20) for x in (60, 70, 80)]
    for dig in digs:
        colony.submit("Tasks.Pause", task=dig)
    unmoved = colony.fork()
    colony.submit("Tasks.Move", task=study, priority=1)
    while study in colony.tasks.index:
        colony.run(seconds=1)
    if first_is_cancelled:
        colony.submit("Tasks.Cancel", task=digs[0])
    jobs = colony.run(seconds=10).tasks.job.tolist()
    assert jobs == ["Mine", "Study", "Mine", "Mine"][first_is_cancelled:]
    assert unmoved.run(seconds=65).tasks.job.tolist() == ["Mine", "Mine", "Mine", "Study"]
    assert study not in unmoved.tasks.index


def test_only_a_share_of_the_people_study_and_the_others_do_not_wait_for_them():
    plants = [("Fern", (99, 32)), ("Daisy", (96, 36)), ("Moss", (92, 32))]
    six = {f"P{i}": (90 + 3 * i, 28) for i in range(6)}
    colony = garden(plants, six).run(seconds=10)
    assert (colony.people.activity == "Study").sum() == 2
    assert colony.run(seconds=60).tasks.workers.tolist() == [1]


def test_a_specimen_that_is_gone_is_given_up_for_the_next():
    colony = garden([("Fern", (99, 32)), ("Fern", (110, 32))]).run(seconds=10)
    colony.submit("World.RemovePlants", min=(99, 32), max=(99, 32))
    assert targets(colony.run(seconds=20)) == {(110, 32)}
    assert not colony.species.studies.any()


def test_a_skittish_animal_is_studied_from_where_it_does_not_flee():
    colony = garden([])
    colony.submit("Animals.Spawn", kind="Nibbler", at=(170, 32), count=1)
    gaps = []
    while not known(colony) and colony.tick < 20 * 600:
        animal = colony.run(seconds=5).animals.iloc[0]
        if colony.people.activity.iloc[0] == "Study":
            gaps.append(np.hypot(*(cells(colony)[0, :2] - [animal.x, animal.y]).astype(float)))
    assert known(colony) == {"Nibbler"}
    assert np.median(gaps) > 4 * colony.rules["Animals.SkittishFlight"]
    assert colony.discoveries.report.iloc[0].endswith("a tamable kind of meadow nibbler")


def test_identifying_by_action_ends_the_study_without_an_event():
    colony = garden([("Fern", (99, 32))]).run(seconds=10)
    colony.submit("Species.Identify", kind="Giant")
    assert known(colony) == {"Giant"}
    colony.submit("Species.Identify")
    assert colony.run(seconds=3).species.identified.all()
    assert colony.tasks.empty
    assert colony.events.empty
    assert colony.discoveries.empty


def test_three_colonists_identify_species_in_minutes_and_it_saves_forks_and_replays(tmp_path):
    colony = thorp.Colony(4, 96).run(seconds=85)
    assert colony.species.studies.sum() == 1
    assert (colony.people.activity == "Study").sum() == 1
    twins = [colony.fork(), pickle.loads(pickle.dumps(colony))]
    colony.run(seconds=215)
    assert len(colony.discoveries) >= 3
    assert {twin.run(seconds=215).state_hash() for twin in twins} == {colony.state_hash()}
    colony.save_replay(tmp_path / "run.replay")
    assert thorp.replay(tmp_path / "run.replay").state_hash() == colony.state_hash()
