"""Partners, rivals, births and grief in a society."""

import pickle

import numpy as np
import pandas as pd
import pytest
from households import bear, feel, id_of, let_die, village

import thorp

EAGER = {"Families.CourtsPerYear": 1000, "Families.SameSexShare": 0}
QUARRELSOME = {"Families.QuarrelsPerYear": 1000}


def ties(sim, column="partner"):
    people = sim.people
    tied = people[people[column] > 0]
    return dict(zip(tied["name"], people["name"][tied[column]], strict=True))


def test_the_fondest_pair_become_partners_if_both_feel_it():
    sim = village(EAGER)
    feel(sim, "Ada", "Bram", 90, back=20)
    feel(sim, "Ada", "Dov", 40)
    feel(sim, "Cleo", "Finn", 90, back=5)
    feel(sim, "Esme", "Gail", 90)
    assert ties(sim.run(days=1)) == {"Ada": "Dov", "Dov": "Ada"}
    assert sim.events.text.tolist() == ["Ada finds a partner: Dov"]
    assert sim.explain("Dov", "Ada").tie.tolist() == ["", "", "", "partners since day 1"]


def test_partners_part_when_either_sours():
    sim = village({"Families.PatienceDays": 0})
    sim.submit("Family.Partner", who="Ada", other="Bram")
    assert ties(sim.run(days=3))
    feel(sim, "Ada", "Bram", 80, back=-30)
    assert not ties(sim.run(days=1))
    assert sim.events.event.tolist() == ["Partnered", "Parted"]


def test_soured_partners_bear_with_each_other_for_a_while():
    women, men = ([f"{sex}{number}" for number in range(100)] for sex in "WM")
    sim = village({"Families.PartnerOpinionPerDay": 0}, women, men)
    for woman, man in zip(women, men, strict=True):
        sim.submit("Family.Partner", who=woman, other=man)
        feel(sim, woman, man, -50)
    couples = len(ties(sim.run(days=30))) / 2
    assert couples == pytest.approx(100 * (1 - 1 / 120) ** 30, abs=12)


def test_children_have_no_rivals_and_start_no_brawls():
    rowdy = QUARRELSOME | {"SocialEvents.Brawl.ChancePerDay": 1}
    sim = village(rowdy, ["Ada", "Cleo"], ["Bram"], age=[5, 30, 30])
    feel(sim, "Ada", "Cleo", -90)
    assert not ties(sim.run(days=3), "rival")
    assert set(sim.events.who) == {2, 3}


def test_rivals_come_of_mutual_dislike_and_go_with_it():
    sim = village(QUARRELSOME)
    feel(sim, "Ada", "Cleo", -60)
    feel(sim, "Bram", "Dov", -90, back=-40)
    assert ties(sim.run(days=1), "rival") == {"Ada": "Cleo", "Cleo": "Ada"}
    assert sim.explain("Ada", "Cleo").tie["events"] == "rivals since day 1"
    assert sim.explain("Ada", "Cleo").opinion.sum() < -60
    feel(sim, "Ada", "Cleo", -90, back=0)
    assert not ties(sim.run(days=1), "rival")


def test_no_rule_makes_a_partner_of_a_child_or_of_close_kin():
    reckless = {"Families.PartnerAbove": -100, "Families.PartBelow": -100}
    reckless |= {"Families.MaxAgeGap": 1000}
    sim = village(EAGER | reckless, women=["Ada"], men=["Bram", "Dov"], age=[25, 25, 17])
    kin = [bear(sim, "Ada", "Bram", f"Child {number}") for number in range(6)]
    sim.submit("People.Leave", who="Bram")
    assert set(sim.people.sex[kin]) == {"female", "male"}
    for who in sim.people.index:
        for other in sim.people.index[sim.people.index > who]:
            feel(sim, int(who), int(other), 100)
    assert not ties(sim.run(days=20))


def test_someone_who_is_made_a_child_again_is_no_partner_or_mother():
    sim = village()
    sim.submit("Family.Partner", who="Ada", other="Bram")
    sim.submit("Family.Conceive", who="Bram")
    assert sim.people.pregnant.sum() == 1
    sim.submit("People.SetAge", who="Ada", biological=17)
    assert not ties(sim)
    assert not sim.people.pregnant.any()


@pytest.fixture(scope="module")
def tangle():
    sim = village(xenotype=["Human"] * 7 + ["Zombie"])
    sim.submit("Family.Partner", who="Ada", other="Bram")
    sim.submit("Family.Rival", who="Cleo", other="Dov")
    sim.submit("People.Rename", who=bear(sim, "Ada", "Bram"), name="Tot")
    bear(sim, "Esme", "Finn", "Ivy")
    sim.submit("Family.Conceive", who="Ada")
    sim.submit("People.Cryosleep", who="Finn", on=True)
    return sim


@pytest.mark.parametrize(
    ("action", "people", "message"),
    [
        ("Partner", ["Gail", "Gail"], "both Gail"),
        ("Partner", ["Gail", "Tot"], "Tot is not an adult"),
        ("Partner", ["Ivy", "Esme"], "Ivy and Esme are close kin"),
        ("Partner", ["Gail", "Bram"], "Bram is the partner of Ada; use Family.Part"),
        ("Partner", ["Cleo", "Dov"], "Cleo is the rival of Dov; use Family.Reconcile"),
        ("Rival", ["Ada", "Bram"], "Ada is the partner of Bram"),
        ("Part", ["Gail"], "Gail has no partner"),
        ("Reconcile", ["Gail"], "Gail has no rival"),
        ("Conceive", ["Gail"], "Gail has no partner; give the other parent"),
        ("Conceive", ["Gail", "Tot"], "Tot is not an adult"),
        ("Conceive", ["Ivy", "Finn"], "close kin"),
        ("Conceive", ["Gail", "Cleo"], "both female"),
        ("Conceive", ["Bram"], "Ada is pregnant already"),
        ("Conceive", ["Gail", "Finn"], "Finn is in cryosleep"),
        ("Conceive", ["Gail", "Hugo"], "xenotypes of Gail and Hugo"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(tangle, action, people, message):
    before = tangle.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        tangle.submit(f"Family.{action}", **dict(zip(["who", "other"], people, strict=False)))
    assert tangle.state_hash() == before


def test_actions_end_ties(tangle):
    sim = tangle.fork()
    sim.submit("Family.Part", who="Bram")
    sim.submit("Family.Reconcile", who="Cleo")
    assert not ties(sim)
    assert not ties(sim, "rival")


@pytest.mark.parametrize(
    ("speed", "fathers_name", "days", "name"), [(1, False, 90, "Lark"), (3, True, 30, "Moss")]
)
def test_a_child_is_born_on_time_with_a_family_name_in_the_mothers_district(
    speed, fathers_name, days, name
):
    params = {"Life.AgingSpeed": speed, "Families.bFathersName": fathers_name}
    sim = village(params, ["Ada Lark 2", "Cleo"], ["Bram Moss"], district=[1, 1, 0])
    sim.submit("Family.Conceive", who=1, other=3)
    assert len(sim.run(days=days - 1).people) == 3
    child = sim.run(days=1).people.loc[4]
    assert (child.mother, child.father, child.district, child.life_stage) == (1, 3, 1, "Baby")
    assert child["name"].split()[1:] == [name]
    assert sim.events.text.tolist() == [f"Ada Lark 2 has a child: {child['name']}"]
    assert sim.memories.who.tolist() == [1, 3]
    assert sim.metrics.births.sum() == 1


def test_a_child_outlives_the_father_but_not_the_mother():
    sim = village()
    sim.submit("Family.Conceive", who="Ada", other="Bram")
    sim.submit("Family.Conceive", who="Cleo", other="Dov")
    let_die(sim, "Bram")
    let_die(sim, "Cleo")
    born = sim.run(days=100).family.query("generation == 1")
    assert born[["mother", "father"]].to_numpy().tolist() == [[1, id_of(sim, "Bram")]]


def test_a_couple_has_the_same_child_whenever_and_whatever_else_is_born():
    early, late = village(), village().run(days=7)
    bear(late, "Cleo", "Dov")
    columns = ["name", "sex", "profession", "Kindness", "Piety"]
    for _ in range(2):
        children = [bear(sim, "Ada", "Bram") for sim in (early, late)]
        assert children[0] != children[1]
        assert early.people.loc[children[0], columns].equals(late.people.loc[children[1], columns])
    assert early.people.Kindness.is_unique


@pytest.mark.parametrize("heritability", [0, 0.6])
def test_traits_regress_on_the_parents_by_the_heritability(heritability):
    couples = 400
    women, men = ([f"{sex}{number}" for number in range(couples)] for sex in "WM")
    sim = village({"Families.Heritability": heritability}, women, men)
    for mother in range(1, couples + 1):
        sim.submit("Family.Conceive", who=mother, other=mother + couples, progress=1)
    traits = sim.run(days=1).people[list(sim.rules.table("Traits").index)].to_numpy()
    mothers, fathers, children = traits.reshape(3, -1)
    (slope, _), covariance = np.polyfit((mothers + fathers) / 2, children, 1, cov=True)
    assert abs(slope - heritability) < 3.5 * covariance[0, 0] ** 0.5
    assert children.std() == pytest.approx(mothers.std(), rel=0.06)
    assert sim.people["name"].is_unique


def test_conception_follows_the_mothers_age():
    couples, ages = 300, [25, 40, 46]
    women, men = ([f"{sex}{number}" for number in range(3 * couples)] for sex in "WM")
    params = {"Families.ConceptionsPerYear": 48, "Families.Renewal": 100, "Life.GeneVariety": 0}
    sim = village(params, women, men, age=np.tile(np.repeat(ages, couples), 2))
    for woman in range(1, len(women) + 1):
        sim.submit("Family.Partner", who=woman, other=woman + len(women))
    shares = sim.run(days=1).people.pregnant[: len(women)].to_numpy().reshape(3, -1).mean(axis=1)
    assert shares[:2] == pytest.approx([0.4, 0.2], abs=0.09)
    assert shares[2] == 0


def test_kin_warm_to_each_other():
    sim = village({"Families.KinOpinionPerDay": 2})
    bear(sim, "Ada", "Bram", "Ivy")
    bear(sim, "Ada", "Dov", "Jo")
    for pair in (("Ivy", "Jo"), ("Ivy", "Bram"), ("Ivy", "Dov")):
        feel(sim, *pair, 0)
    sim.run(days=10)
    warmed = pytest.approx(100 * (1 - 0.98**10), abs=0.01)
    assert sim.explain("Jo", "Ivy").opinion["events"] == warmed
    assert sim.explain("Bram", "Ivy").opinion["events"] == warmed
    assert sim.explain("Ivy", "Bram").tie["events"] == "father"
    assert not sim.explain("Ivy", "Dov").opinion.any()


def test_grief_is_deepest_for_a_partner_and_fades():
    sim = village({f"SocialEvents.{it}.ActorMood": 0 for it in ("Partnered", "Birth")} | EAGER)
    sim.submit("Family.Partner", who="Ada", other="Bram")
    bear(sim, "Ada", "Bram", "Ivy")
    feel(sim, "Cleo", "Bram", 50, back=0)
    feel(sim, "Esme", "Bram", 10, back=90)
    sim.submit("Family.Rival", who="Dov", other="Bram")
    sim.run(days=30)
    calm = sim.people.set_index("name").mood.drop("Bram")
    let_die(sim, "Bram")

    def grief():
        return (sim.people.set_index("name").mood - calm).loc[lambda change: change < -0.01]

    assert grief().to_dict() == pytest.approx({"Ada": -25, "Ivy": -15, "Cleo": -6}, abs=0.3)
    assert "Cleo lost a friend: Bram" in set(sim.memories.text)
    assert not sim.people[["partner", "rival"]].to_numpy().any()
    assert sim.people.query("widowed")["name"].tolist() == ["Ada"]
    assert sim.kin("Ada").relation[id_of(sim, "Bram")] == "late partner"

    feel(sim, "Ada", "Finn", 90)
    sim.run(days=90)
    assert grief().to_dict() == pytest.approx({"Ada": -12.5}, abs=0.3)
    assert not ties(sim)
    assert ties(sim.run(days=31)) == {"Ada": "Finn", "Finn": "Ada"}


def test_nothing_happens_while_nobody_ages():
    sim = thorp.Society(people=60, params={"Life.AgingSpeed": 0}).run(days=400)
    assert not sim.people[["partner", "rival", "children"]].to_numpy().any()
    with pytest.raises(thorp.ActionError, match="AgingSpeed is 0"):
        sim.submit("Family.Conceive", who=1, other=2)


def test_a_copy_has_the_same_generations():
    sim = thorp.Society(people=60, params={"Life.AgingSpeed": 10}).run(days=500)
    while not sim.run(days=10).people.pregnant.any():
        assert sim.day < 2000
    copies = [sim.fork(), pickle.loads(pickle.dumps(sim))]
    assert len({it.run(days=300).state_hash() for it in (sim, *copies)}) == 1


@pytest.mark.parametrize(("people", "seed"), [(30, 1), (30, 2), (100, 4)])
def test_two_centuries_keep_a_plausible_population(people, seed):
    sim = thorp.Society(seed, people, threads=1).run(days=200 * 120, progress=False)
    room = max(people, sim.rules["Families.LeastRoom"])
    assert sim.metrics.population[2400:].between(0.6 * room, 1.35 * room).all()
    assert 0.08 < (sim.people.age < 18).mean() < 0.4
    assert 0.08 < (sim.people.age > 65).mean() < 0.4
    family = sim.family
    born = family.query("mother > 0")
    mothers_age = (born.born - family.born[born.mother].to_numpy()) / 120
    assert mothers_age[born.generation > 1].min() > 18
    assert 24 < mothers_age[born.generation > 1].mean() < 34
    assert 7 <= family.generation.max() <= 11


@pytest.mark.parametrize(("xenotype", "speed"), [("Elf", 5), ("Goblin", 0.45)])
def test_long_and_short_lives_renew_themselves_too(xenotype, speed):
    people = pd.DataFrame({"name": [f"No. {number}" for number in range(60)], "xenotype": xenotype})
    sim = thorp.Society(1, people, {"Life.AgingSpeed": 4 * speed}).run(days=4800)
    assert 45 < len(sim.people) < 80


def test_equal_rates_of_birth_and_death_give_no_drift():
    def growth(births):
        params = {"Aging.FlatDeathsPerYear": 0.02, "Families.FlatBirthsPerYear": births}
        params |= {"Life.AgingSpeed": 10, "Social.ChatsPerDay": 0}
        rules = thorp.Rules(params=params)
        runs = (thorp.Society(seed, 200, rules=rules).run(days=601) for seed in range(40))
        sizes = np.array([sim.metric_arrays()["population"][-1] for sim in runs]) / 200
        return sizes.mean(), sizes.std(ddof=1) / len(sizes) ** 0.5

    for births, expected in ((0.02, 1), (0.024, np.exp(0.004 * 50))):
        mean, error = growth(births)
        assert abs(mean - expected) < 3 * error < 0.06


def test_every_parameter_changes_something():
    def outcome(params):
        params = {"Life.AgingSpeed": 8, "Aging.ReckoningDays": 10} | params
        return thorp.Society(people=40, params=params).run(days=500).state_hash()

    values = thorp.Rules().params.value.filter(regex=r"^Families\.")
    changes = {name: value * 0.5 for name, value in values.items()}
    changes |= {"Families.BarrenFrom": 36, "Families.Room": 80, "Families.LeastRoom": 80}
    changes |= {"Families.FlatBirthsPerYear": 0.02, "Families.bFathersName": True}
    changes |= {"Families.SameSexShare": 0.5, "Families.MourningYears": 100}
    changes |= {"Families.ConceptionsPerYear": 0.01}  # crowding hides a smaller change
    usual = outcome({})
    assert [name for name, value in changes.items() if outcome({name: value}) == usual] == []
