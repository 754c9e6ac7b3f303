"""Genes, xenotypes, and the stats and needs that they come to."""

import numpy as np
import pandas as pd
import pytest
from flatland import BARE, CONTENT, STILL, colony_on, row_of, send, ticks_until_done
from households import village
from scipy import stats as distributions

import thorp

FANTASY = ["Elf", "Dwarf", "Orc", "Goblin", "Giantkin"]
MIXED = {f"Xenotypes.{xenotype}.Weight": 1 for xenotype in FANTASY}
FIRST_FACTOR = "MoveSpeed"


def copies_of(sim, gene):
    carried = sim.genes[sim.genes.gene == gene].set_index("who").copies
    return carried.reindex(sim.people.index, fill_value=0)


def fits(counts, shares, tries=1):
    """Fails one time in a thousand by chance, over all of so many tries."""
    return (
        distributions.chisquare(counts, np.multiply(shares, np.sum(counts))).pvalue > 1e-3 / tries
    )


def test_founders_genes_are_in_hardy_weinberg_proportions():
    sim = thorp.Society(seed=3, people=4000)
    for gene, p in sim.rules.table("Genes").Frequency.items():
        counts = np.bincount(copies_of(sim, gene), minlength=3)
        if p == 0:
            assert counts[0] == 4000
        else:
            assert fits(counts, [(1 - p) ** 2, 2 * p * (1 - p), p**2], tries=12), gene


@pytest.fixture(scope="module")
def crosses():
    """2,000 children of 500 couples, who all carry the same genes."""
    women, men = ([f"{sex}{number}" for number in range(500)] for sex in "WM")
    sim = village({"Life.GeneVariety": 0}, women, men)
    mothers = {"Brawny": 1, "Stoic": 1, "Fleet": 1, "ThinBlood": 1, "Sturdy": 2}
    fathers = {"Brawny": 1, "Stoic": 1, "Fleet": 1}
    for parents, genes in ((range(1, 501), mothers), (range(501, 1001), fathers)):
        for who in parents:
            for gene, copies in genes.items():
                sim.submit("People.SetGene", who=who, gene=gene, copies=copies)
    for _ in range(4):
        for mother in range(1, 501):
            sim.submit("Family.Conceive", who=mother, other=mother + 500, progress=1)
        sim.run(days=1)
    children = sim.people.index[1000:]
    assert len(children) == 2000
    return pd.DataFrame({gene: copies_of(sim, gene) for gene in mothers}).join(sim.stats)[1000:]


def test_two_carriers_give_one_to_two_to_one(crosses):
    assert fits(np.bincount(crosses.Brawny), [1 / 4, 1 / 2, 1 / 4])
    speeds = crosses.MoveSpeed / crosses.MoveSpeed.min()
    assert fits((100 * speeds).round().value_counts()[[100, 110, 120]], [1 / 4, 1 / 2, 1 / 4])


def test_two_genes_show_as_nine_to_three_to_three_to_one(crosses):
    brawny = crosses.Strength > crosses.Strength.min()
    stoic = crosses.Pain < crosses.Pain.max()
    counts = [brawny & ~stoic, brawny & stoic, ~brawny & ~stoic, ~brawny & stoic]
    assert fits(np.sum(counts, axis=1), np.array([9, 3, 3, 1]) / 16)


def test_a_test_cross_gives_one_to_one_and_pure_lines_give_carriers(crosses):
    assert fits(np.bincount(crosses.ThinBlood), [1 / 2, 1 / 2])
    assert crosses.Bleeding.nunique() == 1
    assert (crosses.Sturdy == 1).all()


def test_sexes_and_xenotypes_follow_their_weights():
    params = {"Life.FemaleRatio": 0.7, "Xenotypes.Elf.Weight": 0.5, "Xenotypes.Orc.Weight": 2.5}
    people = thorp.Society(seed=4, people=4000, params=params).people
    assert fits(people.sex.value_counts()[["female", "male"]], [0.7, 0.3])
    assert fits(people.xenotype.value_counts()[["Human", "Elf", "Orc"]], [0.25, 0.125, 0.625])


def test_a_xenotype_has_frequencies_of_its_own():
    giants = {"Xenotypes.Human.Weight": 0, "Xenotypes.Giantkin.Weight": 1}
    sim = thorp.Society(seed=5, people=2000, params=giants)
    assert (copies_of(sim, "Brawny") == 2).all()
    assert fits(np.bincount(copies_of(sim, "ThickHide")), [0.09, 0.42, 0.49])


def test_another_gene_moves_nobodys_old_ones(make_mod):
    mod = make_mod({"Data/Genes.csv": "Id,Frequency\nFreckled,0.5\n"})
    plain, modded = (thorp.Society(seed=6, people=200, mods=mods) for mods in ([], [mod]))
    old = modded.genes[modded.genes.gene != "Freckled"]
    assert old.astype(str).to_numpy().tolist() == plain.genes.astype(str).to_numpy().tolist()


def expected_stats(sim):
    """From the files, as the manual tells it."""
    limits, people, genes = sim.rules.table("Stats"), sim.people, sim.genes
    factors = limits.index[limits.index.get_loc(FIRST_FACTOR) :]
    result = pd.DataFrame(0.0, people.index, limits.index)
    result[factors] = 1.0

    def apply(file, key, degrees):
        for effect in filter(None, sim.rules.table(file).Effects[key].split(";")):
            stat, value = effect.split("=")
            if stat in factors:
                result[stat] *= np.maximum(1 + (float(value) - 1) * degrees, 0)
            else:
                result[stat] += float(value) * degrees

    for trait, row in sim.rules.table("Traits").iterrows():
        apply("Traits", trait, people[trait])
        for stat in limits.index.intersection(row.index):
            result[stat] += row[stat] * people[trait]
    shows = {"Dominant": [0, 1, 1], "Recessive": [0, 0, 1], "Additive": [0, 0.5, 1]}
    for gene, way in sim.rules.table("Genes").Inheritance.items():
        copies = genes[genes.gene == gene].set_index("who").copies.reindex(people.index).fillna(0)
        apply("Genes", gene, np.take(shows[way], copies.astype(int)))
    columns = {"Xenotypes": "xenotype", "Professions": "profession", "LifeStages": "life_stage"}
    for file, column in columns.items():
        for key in sim.rules.table(file).index:
            apply(file, key, (people[column] == key) * 1.0)
    return result.clip(limits.Least, limits.Most, axis=1)


def test_stats_are_what_the_files_say():
    params = MIXED | {
        "Traits.Diligence.Effects": "WorkSpeed=1.5;Accuracy=-2",
        "Professions.Farmer.Effects": "Strength=1.1;Cheer=-3",
        "Stats.Lifespan.Most": 3,
    }
    sim = thorp.Society(seed=7, people=300, params=params)
    for age in (1, 8, 15, 70):
        sim.submit("People.Join", age=age)
    sim.submit("People.SetGene", who=1, gene="Winsome", copies=2)
    np.testing.assert_allclose(sim.stats, expected_stats(sim), rtol=1e-5, atol=1e-5)
    assert sim.stats.Lifespan.max() == 3


def test_a_fork_with_other_effects_has_other_stats():
    sim = thorp.Society(seed=8, people=100)
    twin = sim.fork(params={"Genes.Tall.Effects": "Height=2"})
    np.testing.assert_allclose(twin.stats, expected_stats(twin), rtol=1e-5, atol=1e-5)
    assert (twin.stats.Height > sim.stats.Height).any()


def test_a_changed_gene_reaches_conversations_as_if_it_had_always_been_there(tmp_path):
    sim = thorp.Society(seed=9, people=30).run(days=2)
    unchanged = sim.fork()
    for who in sim.people.index:
        sim.submit("People.SetGene", who=who, gene="Winsome", copies=2)
    sim.save(tmp_path / "save")
    loaded = thorp.load(tmp_path / "save")
    assert sim.run(days=10).state_hash() == loaded.run(days=10).state_hash()
    warmth = [one.metrics.average_opinion.iloc[-1] for one in (unchanged.run(days=10), sim)]
    assert warmth[1] > warmth[0]


def test_a_fleet_colonist_arrives_sooner_by_their_stat():
    def walk(copies):
        colony = colony_on(at={"Ada": (4, 32)})
        colony.submit("People.SetGene", who="Ada", gene="Fleet", copies=copies)
        send(colony, "Ada", (88, 32))
        return ticks_until_done(colony)

    assert walk(0) / walk(2) == pytest.approx(1.2, rel=0.03)


def test_equipment_counts_while_it_is_worn():
    colony = colony_on(params=STILL | CONTENT | {"Items.Coat.Effects": "MoveSpeed=0.5"})
    free = row_of(colony, "Ada").move_speed
    colony.submit("Items.Spawn", item="Coat", count=1, column=(21, 32))
    colony.submit("People.Equip", who="Ada", item="Coat")
    colony.run(seconds=20)
    assert row_of(colony, "Ada").move_speed == pytest.approx(free / 2)
    colony.submit("People.Unequip", who="Ada", item="Coat")
    assert row_of(colony, "Ada").move_speed == free


def drained(colony, seconds):
    before = colony.people[["Food", "Rest", "Recreation"]]
    return before - colony.run(seconds=seconds).people[before.columns]


def test_needs_drain_by_biology():
    params = STILL | BARE | {"Needs.Recreation.bUniversal": False}
    params |= {"Genes.BigAppetite.NeedFactors": "Food=2;Rest=0;Recreation=1"}
    colony = colony_on(params=params)
    assert row_of(colony, "Ada").Recreation == 1
    usual = drained(colony, 30).iloc[0]
    assert usual.Recreation == 0
    colony.submit("People.SetGene", who="Ada", gene="BigAppetite", copies=2)
    changed = drained(colony, 30).iloc[0]
    assert changed.Food == pytest.approx(2 * usual.Food)
    assert row_of(colony, "Ada").Rest == 1
    assert changed.Recreation > 0


def test_a_cast_settles_sex_xenotype_and_age():
    cast = pd.DataFrame({"sex": ["F", "Male"], "xenotype": ["elf", None], "age": [300, 9.5]})
    people = thorp.Society(seed=1, people=cast).people
    assert people[["sex", "xenotype", "age"]].to_numpy().tolist() == [
        ["female", "Elf", 300],
        ["male", "Human", 9.5],
    ]


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"Genes.Tall.Effects": "MoveSpeed=-0.2"}, "Genes.Tall.Effects: MoveSpeed is -0.2.*factor"),
        ({"Genes.Tall.Effects": "Sped=2"}, "not a row of Stats"),
        ({"Xenotypes.Human.Weight": 0}, "every Weight is 0"),
        ({"Stats.MoveSpeed.Least": 0}, "Stats.MoveSpeed.Least is too low"),
    ],
)
def test_senseless_rules_are_refused(params, message):
    with pytest.raises(thorp.RulesError, match=message):
        thorp.Society(params=params)


def test_an_unknown_sex_is_refused():
    sim = thorp.Society(people=2)
    before = sim.state_hash()
    with pytest.raises(thorp.ActionError, match="sex is 'yes'; give 'female' or 'male'"):
        sim.submit("People.Join", sex="yes")
    assert sim.state_hash() == before
