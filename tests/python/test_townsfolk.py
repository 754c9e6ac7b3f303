"""The people, doors and fires of the towns that a colony travels to."""

import pandas as pd
import pytest
from books import check_books, reloaded

import thorp

TICKS_AN_HOUR = 1250
PEOPLE = ["Ada", "Bram", "Cleo"]
MEASURES = ["clustering", "modularity"]
QUICK = {"Travel.HoursPerEffort": 0.01}
CALM = {f"WorldEvents.{event}.Chance": 0 for event in thorp.Rules().table("WorldEvents").index}


@pytest.fixture(scope="module")
def planet():
    return thorp.Planet.generate(seed=9, threads=1)


@pytest.fixture(scope="module")
def hamlets(planet):
    """Their tiles, the nearest first."""
    tiles = planet.settlements.query("size == 'hamlet' and style == 'castle'").index.tolist()
    return sorted(tiles, key=lambda tile: planet.distance(planet.start, tile))


def found(planet, world=None, params=None, **more):
    world = planet.district(planet.start, size=64, threads=1) if world is None else world
    params = QUICK | CALM | (params or {})
    return thorp.Colony(1, world=world, people=PEOPLE, params=params, threads=1, **more)


def journey(colony, who, tile):
    """Gives the number of the map that they arrive on."""
    colony.submit("Travel.Send", who=who, tile=tile)
    colony.step(int(colony.parties.arrives.max()) - colony.tick)
    return int(colony.explored["map"][tile])


@pytest.fixture(scope="module")
def arrival(planet, hamlets):
    colony = found(planet)
    return colony, journey(colony, "Ada", hamlets[0])


@pytest.fixture
def visit(arrival):
    """A colony whose Ada has just come to the first hamlet, and that hamlet's map."""
    return arrival[0].fork(), arrival[1]


def test_a_visited_town_has_people_who_are_not_the_colonys(visit, hamlets):
    colony, there = visit
    folk = colony.townsfolk(hamlets[0])
    beds = colony.query("furniture", map=there).query("use == 'bed'")
    assert 0.4 * len(beds) < len(folk) <= len(beds)
    assert folk.bed.is_unique
    assert set(folk.bed) <= set(beds.id)
    assert set(colony.people.faction[folk.index]) == {"Townsfolk"}
    assert colony.residents.empty
    assert colony.explored.people[hamlets[0]] == 1
    with pytest.raises(thorp.OrderError, match="takes no orders"):
        colony.order(f"{folk.name.iloc[0]}: go to 30 30")
    with pytest.raises(thorp.ArgumentError, match="nobody has been"):
        colony.townsfolk(hamlets[1])


@pytest.fixture(scope="module")
def destitute(planet, hamlets):
    """As `arrival`, with no food, and stewards who are quick."""
    params = {"Stewards.GraceDays": 0, "Stewards.SurveySeconds": 1, "Supplies.Rations.Count": 0}
    colony = found(planet, params=params)
    return colony, journey(colony, "Ada", hamlets[0])


def test_a_steward_leaves_a_towns_ground_alone_until_told_otherwise(destitute):
    colony, there = destitute[0].fork(), destitute[1]

    def is_at_work_on_the_land():
        colony.step(40)
        states = colony.wants.state[1][["Storage", "Fields", "Wood"]]
        return len(colony.query("zones", map=there)) > 0, "under way" in set(states)

    assert is_at_work_on_the_land() == (False, False)
    assert colony.wants.state[1]["Hunt"] == "under way"
    assert len(colony.query("zones")) > 0
    colony.submit("Districts.SetSteward", on=True, district=1)
    assert is_at_work_on_the_land() == (True, True)


def test_a_town_feeds_only_the_guests_who_are_out_of_food(destitute):
    colony, there = destitute[0].fork(), destitute[1]
    stocked = colony.fork()
    stocked.submit("Items.Spawn", item="Ration", count=9, column=(5, 5), map=there)
    for each in (colony, stocked):
        for name in PEOPLE:
            each.submit("People.SetNeed", who=name, need="Food", level=0.1)
        each.step(40)
    assert (colony.people.Food[[1, 2, 3]] > 0.9).tolist() == [True, False, False]
    assert stocked.people.Food[1] < 0.2


def test_only_a_newcomer_who_stays_is_welcomed(planet):
    colony = found(planet)
    for event in ("Traders", "Wanderer", "Bandits"):
        colony.submit("Travel.Happen", event=event)
    welcomed = colony.events.query("event == 'NewColonist'").who
    assert colony.people.faction[welcomed].tolist() == ["Colony"]


def test_they_keep_their_day_and_cost_the_colony_nothing(visit, hamlets):
    colony, there = visit
    folk = colony.townsfolk(hamlets[0])
    colony.submit("People.Possess", who="Ada")
    ada = colony.people.loc[1]
    colony.submit("Items.Spawn", item="Bread", count=20, column=(ada.x, ada.y), map=there)
    colony.step(4 * TICKS_AN_HOUR)
    keepers = folk[folk.role.isin(["Merchant", "Innkeeper"])]
    people = colony.people.loc[keepers.index]
    assert (people.activity == "KeepShop").any()
    assert ((people.x - keepers["workplace.x"]).abs() <= 1)[people.activity == "KeepShop"].any()
    assert colony.query("Lights.List", map=there).lit.any()
    assert not colony.query("Doors.List", map=there).locked.any()

    colony.step(16 * TICKS_AN_HOUR)  # to about 02:00
    assert (colony.people.activity[folk.index] == "Sleep").mean() > 0.7
    assert colony.query("Doors.List", map=there).locked.any()
    assert not colony.query("Hearths.List", map=there).lit.any()

    colony.step(4 * TICKS_AN_HOUR)
    assert colony.query("cargo", tile=hamlets[0]).set_index("item")["count"]["Bread"] == 20
    assert colony.people.Food[folk.index].min() > 0.9
    day, own = colony.metrics.iloc[-1], colony.people.loc[[1, 2, 3]]
    assert day.population == len(PEOPLE)
    assert day.average_mood == pytest.approx(own.mood.mean(), abs=3)
    assert day.average_age == pytest.approx(own.age.mean(), abs=0.01)


def test_a_colony_that_only_looked_in_has_the_numbers_of_one_that_found_nobody(planet, hamlets):
    """A guest who is gone at once meets nobody, so the twins' own people live alike."""
    twins = []
    for most in (2000, 0):
        colony = found(planet, params={"Travel.MostTownsfolk": most}, metrics=MEASURES)
        journey(colony, "Ada", hamlets[0])
        colony.submit("People.Leave", who="Ada")
        twins.append(colony.run(days=1))
    peopled, empty = twins
    assert len(peopled.people) > len(empty.people) + 10
    for table in ("metrics", "groups", "items", "districts"):
        ours, theirs = (getattr(each, table).reset_index(drop=True) for each in twins)
        pd.testing.assert_frame_equal(ours, theirs, atol=1e-4)
    assert peopled.stock.equals(empty.stock)
    assert repr(peopled) == repr(empty)
    assert peopled._repr_html_().count("<tr") == empty._repr_html_().count("<tr")
    ahead = [each.society().run(days=3) for each in twins]
    pd.testing.assert_frame_equal(*(each.metrics for each in ahead), atol=1e-4)
    assert ahead[0].table("migration").equals(ahead[1].table("migration"))
    assert reloaded(ahead[0]).state_hash() == ahead[0].state_hash()


def test_what_they_do_among_themselves_is_not_counted(visit, hamlets):
    colony, _ = visit
    folk = colony.townsfolk(hamlets[0]).index
    for who in (2, 3):
        colony.submit("People.Leave", who=who)
    colony.submit("People.Possess", who="Ada")
    colony.submit("People.Place", who="Ada", at=(12, 12))
    colony.submit("Combat.SetFaction", who=folk[:2].tolist(), faction="Raiders")
    colony.step(3 * TICKS_AN_HOUR)
    assert len(colony.attacks) > 0
    assert len(colony.relations) > 0
    assert len(colony.inventory(int(colony.people.index[-1]))) > 0
    assert 1 not in {*colony.attacks.attacker, *colony.attacks.target, *colony.relations.who}
    counts = colony.table("today").filter(regex="interactions|influence|attacks|damage|down|^death")
    assert not counts.to_numpy().any()


def test_they_listen_to_a_lesson_without_being_the_colonys_pupils(visit, hamlets):
    colony, there = visit
    colony.submit("People.SetSkill", who="Ada", skill="Cooking", level=20)
    x, y = colony.people.loc[1, ["x", "y"]]
    colony.submit("Furniture.Place", kind="Desk", at=(x - 5, y), map=there)
    journey(colony, "Bram", hamlets[0])
    colony.submit("People.Possess", who="Bram")  # for whom it is held, but who does not come
    colony.step(12 * TICKS_AN_HOUR)  # to their leisure
    colony.submit("Tasks.Teach", skill="Cooking", who="Ada", forced=True)
    before = colony.skills.Cooking.drop(PEOPLE)
    colony.step(2 * TICKS_AN_HOUR)
    assert (colony.skills.Cooking[before.index] > before).any()
    assert colony.table("today").pupil_seconds[0] == 0


def test_an_agent_sees_nothing_of_another_map(planet, hamlets):
    from thorp.env import ColonyEnv

    def set_out(colony):
        journey(colony, "Ada", hamlets[0])

    world = planet.district(planet.start, size=64, threads=1)
    settings = {"world": world, "people": PEOPLE, "params": QUICK | CALM}
    env = ColonyEnv(setup=set_out, view=128, neighbours=50, **settings)
    env.reset()
    seen = env.step({})[0]
    assert list(seen) == ["colonist_1", "colonist_2", "colonist_3"]
    assert all(env.observation_space(agent).contains(seen[agent]) for agent in seen)
    assert seen["colonist_2"]["people"][:, 0].sum() == 1
    assert seen["colonist_1"]["ground"][-1].all()


def test_they_are_dormant_between_visits(visit, planet, hamlets):
    colony, _ = visit
    colony.step(500)
    folk = colony.townsfolk(hamlets[0]).index
    journey(colony, "Ada", planet.start)
    left = colony.people.loc[folk, ["x", "y", "z", "Food", "Rest", "activity"]]
    assert set(left.activity) == {"Dormant"}
    with pytest.raises(thorp.ActionError, match="where no colonist is"):
        colony.submit("People.Possess", who=int(folk[0]))
    colony = reloaded(colony)
    colony.step(2000)
    assert colony.people.loc[folk, left.columns].equals(left)

    journey(colony, "Bram", hamlets[0])
    colony.step(500)
    assert colony.townsfolk(hamlets[0]).index.equals(folk)
    assert "Dormant" not in set(colony.people.activity)
    assert (colony.people.Rest[folk] < left.Rest).any()
    colony.submit("People.Leave", who="Bram")
    assert set(colony.people.activity[folk]) == {"Dormant"}

    colony.submit("Combat.SetFaction", who=int(folk[0]), faction="Colony")
    assert "Dormant" not in set(colony.people.activity)
    journey(colony, int(folk[0]), planet.start)
    assert colony.people.tile[folk[0]] == planet.start
    assert reloaded(colony).state_hash() == colony.state_hash()


def test_its_guard_answers_an_assault(visit, hamlets):
    colony, _ = visit
    folk = colony.townsfolk(hamlets[0])
    victim = int(folk.index[folk.role != "Guard"][0])
    colony.submit("People.Place", who="Ada", at=colony.people.loc[victim, ["x", "y", "z"]].tolist())
    colony.order(f"Ada: attack {folk.name[victim]}")
    colony.step(120 * 50)
    crime = colony.table("crimes").iloc[0]
    assert (crime.crime, crime.culprit) == ("Assault", 1)
    assert folk.role[crime.guard] == "Guard"


def test_a_colony_in_a_town_visits_two_others(planet, hamlets, tmp_path):
    home, first, second = hamlets[:3]
    colony = found(planet, planet.town(home, threads=1).world)
    own = colony.residents
    maps = [0, journey(colony, "Ada", first), journey(colony, "Bram", second)]
    folk = [own, colony.townsfolk(first), colony.townsfolk(second)]
    assert colony.residents.equals(own)
    assert sum(map(len, folk)) + len(PEOPLE) == len(colony.people)
    assert sum(each.household.nunique() for each in folk) == folk[2].household.max()

    for number in maps:
        door = int(colony.query("Doors.List", map=number).id[0])
        colony.submit("Doors.Use", door=door, open=True, map=number)
        propped = [colony.query("Doors.List", map=each).propped.sum() for each in maps]
        assert propped == [each <= number for each in maps]
    colony.submit("Keys.Give", building=1, who="Ada")
    assert colony.query("Keys.List", who="Ada").building.tolist() == [1]
    journey(colony, "Ada", second)
    assert colony.query("Keys.List", who="Ada").empty
    with pytest.raises(thorp.ActionError, match="not in the colony's town"):
        colony.submit("People.Settle", who="Ada")

    twins = [reloaded(colony), colony.fork()]
    for each in (colony, *twins):
        each.step(1000)
    colony.save_replay(tmp_path / "replay")
    twins.append(thorp.replay(tmp_path / "replay"))
    assert {each.state_hash() for each in twins} == {colony.state_hash()}
    check_books(colony)


def test_towns_reached_at_once_are_peopled_up_to_a_limit(planet, hamlets):
    colony = found(planet, params={"Travel.MostTownsfolk": 18, "Travel.HoursPerEffort": 0})
    far, near = hamlets[1], hamlets[0]
    colony.submit("Travel.Send", who="Cleo", tile=far)
    colony.step(len(colony.estimate_journey(far)) - len(colony.estimate_journey(near)))
    journey(colony, ["Ada", "Bram"], near)
    assert colony.world_events.query("kind == 'arrived'").tick.nunique() == 1
    sizes = [len(colony.townsfolk(tile)) for tile in (far, near)]
    assert sum(sizes) == 18
    assert min(sizes) > 0
    assert colony.world_events.text.str.contains("Travel.MostTownsfolk").sum() == 1
    assert reloaded(colony).state_hash() == colony.state_hash()


def test_townsfolk_cannot_be_of_the_colonys_faction(planet):
    with pytest.raises(thorp.RulesError, match="TownFaction"):
        found(planet, params={"Travel.TownFaction": "Colony"})


def test_a_child_born_abroad_has_no_bed_at_home(planet, hamlets):
    colony = found(planet, planet.town(hamlets[0], threads=1).world)
    couples = colony.family.query("partner != 0").index
    mother = colony.people.loc[couples].query("sex == 'female'").age.idxmin()
    colony.submit("Family.Conceive", who=mother, progress=0.995)
    there = journey(colony, int(mother), hamlets[1])
    colony.step(25 * TICKS_AN_HOUR)
    assert colony.people.age.iloc[-1] < 0.1
    assert colony.view("bodies", "map")[-1] == there
    assert reloaded(colony).state_hash() == colony.state_hash()
