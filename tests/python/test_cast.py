"""Starting from a designer's own people, opinions and stances."""

import pickle

import numpy as np
import pandas as pd
import pytest

import thorp
from thorp.study import repeat

PEOPLE = "name,profession,district,Kindness\nAda,Healer,1,0.5\nBram,,0,-0.25\nZoë,Farmer,1,\n"
OPINIONS = "who,other,opinion\nAda,Bram,-80.5\nZoë,Ada,15\n"
MATRIX = [[0, -80.5, 0], [0, 0, 0], [15, 0, 0]]


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


@pytest.fixture
def clean(write):
    return thorp.Cast(write("clean.csv", PEOPLE), write("clean-opinions.csv", OPINIONS))


@pytest.mark.parametrize("make", [thorp.Society, lambda **kw: thorp.Colony(size=48, **kw)])
def test_a_cast_is_what_the_actions_would_have_made(make):
    stances = pd.DataFrame({"name": ["bram"], "work.farmer": [0.75]})
    district = int(make is thorp.Society)  # A colony would found a home for a second one.
    people = pd.DataFrame({"name": ["Ada", "Bram", "Cass"], "district": [None, None, district]})
    sim = make(people=thorp.Cast(people, MATRIX, stances))
    by_hand = make(people=["Ada", "Bram", "Cass"])
    by_hand.submit("Social.Move", who="Cass", district=district)
    by_hand.submit("Social.SetOpinion", who="Ada", other="Bram", opinion=-80.5)
    by_hand.submit("Social.SetOpinion", who="Cass", other="Ada", opinion=15)
    by_hand.submit("Social.SetStance", who="Bram", subject="Work.Farmer", stance=0.75)
    assert sim.run(days=1).state_hash() == by_hand.run(days=1).state_hash()


@pytest.mark.parametrize("through_files", [False, True])
@pytest.mark.parametrize("kind", ["society", "colony"])
def test_what_a_simulation_shows_starts_another(kind, through_files, tmp_path):
    sim = (
        thorp.Society(people=60).run(20)
        if kind == "society"
        else thorp.Colony(size=48, people=8).run(1)
    )
    sim.submit("People.Leave", who=2)
    tables = [sim.people, sim.relations, sim.stances, sim.affiliations]
    if through_files:
        for number, table in enumerate(tables):
            tables[number] = tmp_path / f"{number}.csv"
            table.to_csv(tables[number])
    again = thorp.Society(seed=9, people=thorp.Cast(*tables))
    settled = ["name", "district", "profession", *sim.rules.table("Traits").index]
    assert np.array_equal(again.people[settled], sim.people[settled])
    assert np.array_equal(again.stances, sim.stances)
    assert np.array_equal(again.affiliations, sim.affiliations)
    assert sim.opinions().any()
    np.testing.assert_allclose(again.opinions(), sim.opinions(), atol=1e-4)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PEOPLE.replace("\n", "\r\n"),
        PEOPLE.replace(",", ";").replace(".", ","),
        PEOPLE.replace(",", "\t").replace("ë", "e\u0308"),
        "Our village,,,\n\n" + PEOPLE + ",,,\n",
        "".join(f",{line},\n" for line in PEOPLE.splitlines()),
        'KINDNESS, Name ,District,profession\n0.5,"Ada",1.0,healer\n-0.25,Bram,0,\n,Zoë,1,FARMER',
    ],
)
def test_people_as_spreadsheets_save_them(write, clean, text):
    assert thorp.Cast(write("people.csv", text), MATRIX) == clean


@pytest.mark.parametrize(
    "text",
    [
        "opinion;other;who\n15;1;3\n-80,5;BRAM;ada\n",
        ",who,other,opinion\n0,1,2,-80.5\n1,3,1,15\n",
        ",Ada,Bram,Zoë\nAda,,-80.5,\nBram,0,0,0\nZoë,15,,\n",
        "Opinions\nwho;Bram;Ada\nZoë;;15\nAda;-80,5;\n",
        "id,1,2,3\n1,0,-80.5,0\n3,15,0,0\n",
    ],
)
def test_opinions_as_rows_or_as_a_matrix(write, clean, text):
    assert thorp.Cast(write("people.csv", PEOPLE), write("opinions.csv", text)) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.5", "5", r"people.csv, line 2, column Kindness: 5 is out of range; .* -1 to 1"),
        ("0.5", "#REF!", r'line 2, column Kindness: "#REF!" is not a number; .*formula'),
        ("0.5", "0,5", r'line 2: "5" is in column 5, .* like 1234.5'),
        ("Healer", "Heeler", "line 2, column profession: 'Heeler' .* mean 'Healer'"),
        ("Bram,,0", "ADA,,0", "line 3, column name: 'ADA' repeats the name on line 2"),
        ("Bram,,0", ",,0", "line 3, column name: the cell is empty"),
        ("Bram,,0,", "Bram,0,", "line 3: .* ends before the column Kindness"),
        (",0,", ",0.5,", "line 3, column district: 0.5 has a fraction"),
        ("name,", "Al,Healer,1,0\nname,", 'line 1: the row "Al" stands above the header'),
        ("Farmer,1,\n", "Farmer,1,\nTotal,,2,0.25\n", "line 5, column district: 2 is the total"),
        (PEOPLE, "", "the file is empty"),
        ("Ada,Bram", "Ada,Brum", "opinions.csv, line 2, column other: .*'Brum'.* mean 'Bram'"),
        ("Ada,Bram", "Ada,4", "line 2, column other: nobody in the cast has the id 4"),
        ("Ada,Bram", "Ada,ada", "line 2, column other: 'ada' is who too"),
        ("Zoë,Ada", "1,2", "line 3, column other: '2' repeats the pair of people on line 2"),
        (",15", ",", "line 3, column opinion: the cell is empty"),
        (OPINIONS, ",0,1,2\n0,0,5,0\n", "line 2, column 1: nobody in the cast has the id 0"),
        (OPINIONS, ",Ada,Brum\nAda,,5\n", "in the header: .* mean 'Bram'"),
        (OPINIONS, ",Ada,Bram\nAda,7,5\n", "line 2, column Ada: 7 is an opinion of oneself"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(write, old, new, message):
    people = write("people.csv", PEOPLE.replace(old, new) if old in PEOPLE else PEOPLE)
    opinions = write("opinions.csv", OPINIONS if old in PEOPLE else OPINIONS.replace(old, new))
    with pytest.raises(thorp.ArgumentError, match=message):
        thorp.Cast(people, opinions)


def test_an_unknown_column_of_a_file_is_a_warning(write):
    with pytest.warns(thorp.ThorpWarning, match="'Kindnes', which is ignored; .* 'Kindness'"):
        sim = thorp.Society(people=str(write("cast.csv", "name,Kindnes\nAda,1\n")))
    assert sim.state_hash() == thorp.Society(people=["Ada"]).state_hash()


def test_what_the_rules_cannot_hold_is_refused():
    everyone = thorp.Cast(20, 1 - np.eye(20))
    with pytest.raises(thorp.ArgumentError, match=r"more opinions than Social\.MaxAcquaintances"):
        thorp.Society(people=everyone, params={"Social.MaxAcquaintances": 18})
    with pytest.raises(thorp.ArgumentError, match="is 2 by 2, for 3 people"):
        thorp.Cast(3, np.zeros((2, 2)))
    trait = thorp.Rules(mods="festivals").table("Traits").index[-1]
    with pytest.raises(thorp.ArgumentError, match=f"the trait {trait}, which these rules lack"):
        thorp.Society(people=thorp.Cast(pd.DataFrame({trait: [1]}), mods="festivals"))


def test_a_study_file_finds_its_cast_and_the_manifest_keeps_it(write, clean, tmp_path):
    files = [write("people.csv", PEOPLE), write("opinions.csv", OPINIONS)]
    text = """
        days = 3
        seeds = 2
        people = "people.csv"
        [arms.strangers]
        [arms.feud]
        people = { people = "people.csv", opinions = "opinions.csv" }
    """
    result = thorp.Study.from_file(write("study.toml", text)).run()
    alone = thorp.Society(seed=2, people=pickle.loads(pickle.dumps(clean))).run(3)
    assert result.simulation("feud", seed=2).state_hash() == alone.state_hash()
    result.save(tmp_path / "out")
    for file in files:
        file.unlink()
    assert repeat(tmp_path / "out" / "manifest.json") == result
