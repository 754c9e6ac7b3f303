"""The record of who has lived, relatedness, its words and the family tree."""

import functools
import itertools

import pytest
from households import bear, id_of, let_die, village
from matplotlib.figure import Figure

import thorp


@pytest.fixture(scope="module")
def isolated():
    """So few for so long that everybody is related by many lines."""
    return thorp.Society(3, 30, {"Life.AgingSpeed": 5, "Aging.ReckoningDays": 6}).run(days=6000)


def test_relatedness_is_twice_the_kinship_of_the_textbook_recursion(isolated):
    family = isolated.family
    mother, father = family.mother.to_dict(), family.father.to_dict()

    @functools.cache
    def kinship(one, other):
        older, younger = sorted((one, other))
        if older == 0:
            return 0
        if older == younger:
            return (1 + kinship(mother[older], father[older])) / 2
        return (kinship(older, mother[younger]) + kinship(older, father[younger])) / 2

    assert max(kinship(mother[it], father[it]) for it in family.index) > 0.02
    for who in family.index[::9].tolist():
        expected = [2 * kinship(who, other) for other in family.index.drop(who)]
        found = isolated.kin(who).relatedness.reindex(family.index.drop(who), fill_value=0)
        assert found.tolist() == pytest.approx(expected, abs=1e-12)


def test_no_child_has_parents_who_are_cousins_or_nearer(isolated):
    family = isolated.family

    def forebears(who):
        steps, level, step = {}, {who}, 0
        while level:
            steps = dict.fromkeys(level, step) | steps
            level = set(family.loc[list(level), ["mother", "father"]].to_numpy().ravel()) - {0}
            step += 1
        return steps

    for couple in set(family.query("mother > 0")[["mother", "father"]].itertuples(index=False)):
        hers, his = map(forebears, couple)
        assert all(hers[it] + his[it] > 4 for it in hers.keys() & his.keys())


@pytest.fixture(scope="module")
def clan():
    """Only daughters, each by a founder."""
    sim = village({"Life.FemaleRatio": 1}, ["Ada"], [f"Man {number}" for number in range(8)])
    for child, mother, father in [
        *[("Bea", "Ada", 0), ("Cleo", "Ada", 0), ("Dot", "Ada", 1)],
        *[("Eve", "Bea", 2), ("Fay", "Cleo", 3), ("Gia", "Dot", 4)],
        *[("Hal", "Eve", 5), ("Ida", "Fay", 6), ("Joy", "Hal", 7)],
    ]:
        bear(sim, mother, f"Man {father}", child)
    let_die(sim, "Ada")
    sim.submit("People.Leave", who="Man 0")
    return sim


@pytest.mark.parametrize(
    ("who", "other", "relation", "relatedness"),
    [
        ("Bea", "Man 0", "father", 1 / 2),
        ("Bea", "Cleo", "sister", 1 / 2),
        ("Bea", "Dot", "half-sister", 1 / 4),
        ("Eve", "Cleo", "aunt", 1 / 4),
        ("Dot", "Eve", "half-niece", 1 / 8),
        ("Cleo", "Hal", "great-niece", 1 / 8),
        ("Eve", "Fay", "first cousin", 1 / 8),
        ("Eve", "Gia", "half first cousin", 1 / 16),
        ("Hal", "Fay", "first cousin once removed", 1 / 16),
        ("Fay", "Joy", "first cousin twice removed", 1 / 32),
        ("Hal", "Ida", "second cousin", 1 / 32),
        ("ada", "Eve", "granddaughter", 1 / 4),
        ("Joy", "Ada", "great-great-grandmother", 1 / 16),
    ],
)
def test_kin_have_their_usual_names(clan, who, other, relation, relatedness):
    kin = clan.kin(who).loc[id_of(clan, other)]
    assert (kin.relation, kin.relatedness) == (relation, relatedness)


def test_first_cousins_are_the_last_who_are_too_close(clan):
    for other in ("Fay", "Gia"):
        with pytest.raises(thorp.ActionError, match="close kin"):
            clan.fork().submit("Family.Partner", who="Eve", other=other)
    sim = clan.fork()
    sim.submit("Family.Partner", who="Hal", other="Fay")
    assert sim.explain("Hal", "Fay").tie["events"].startswith("first cousin once removed; partners")


def test_the_record_keeps_those_who_are_gone(clan):
    family = clan.family.set_index("name")
    assert family.died.dropna().to_dict() == {"Ada": clan.day - 1}
    assert family.left.dropna().to_dict() == {"Man 0": clan.day}
    assert family.generation[["Ada", "Bea", "Eve", "Hal", "Joy"]].tolist() == [0, 1, 2, 3, 4]
    assert set(clan.kin("Bea").set_index("name").fate[["Ada", "Man 0"]]) == {"died", "left"}


@pytest.mark.parametrize(("who", "message"), [("Adda", "mean 'Ada'"), (99, "the last is 18")])
def test_someone_unknown_is_refused(clan, who, message):
    with pytest.raises(thorp.ThorpError, match=message):
        clan.kin(who)


def labels(sim, who, **depth):
    axes = Figure().add_subplot()
    sim.family_tree(who, ax=axes, **depth)
    return [(text.get_text().replace("\n", " "), *text.get_position()) for text in axes.texts[::2]]


def test_a_tree_has_each_generation_on_its_row(clan):
    rows = {name: round(row) for name, _, row in labels(clan, "Eve", up=2, down=1)}
    assert rows == {"Ada": -2, "Man 0": -2, "Bea": -1, "Man 2": -1, "Eve": 0, "Man 5": 0, "Hal": 1}


def test_nobody_in_a_tree_covers_another(isolated):
    for who in isolated.family.query("generation == 4").index[:4].tolist():
        places = sorted((row, column) for _, column, row in labels(isolated, who, up=3, down=2))
        assert all(a[0] != b[0] or b[1] - a[1] >= 1 for a, b in itertools.pairwise(places))
