"""Reading orders about things: the phrasings, the nouns from the rules, and what is refused."""

from pathlib import Path

import pytest
from flatland import colony_on

import thorp

AT = {"Ada": (20, 32), "Bram": (30, 32)}


@pytest.fixture(scope="module")
def colony():
    colony = colony_on(at=AT)
    colony.submit("Zones.Stockpile", min=(1, 1), max=(3, 3), name="Pantry")
    colony.submit("Zones.Area", min=(11, 1), max=(13, 3), name="North Wood")
    colony.submit("Districts.Rename", district=0, name="Ashford")
    return colony


def read_as(colony, text):
    return colony._query("reading", text=text, selected=1)[1].values[0]


def step_of(colony, text):
    (step,) = colony.parse_order(text, selected="Ada")["steps"]
    return step


def test_orders_read_as_people_type_them_and_so_do_their_readings(colony):
    lines = Path(__file__).with_name("economy_phrasings.txt").read_text().splitlines()[1:]
    expected = dict(line.split(" => ") for line in lines)
    assert {text: read_as(colony, text).removeprefix("Ada: ") for text in expected} == expected
    for text, line in expected.items():
        assert colony.parse_order(line, "Ada") == colony.parse_order(text, "Ada")


def test_a_reading_holds_what_was_stated(colony):
    assert colony.parse_order("Bram, cut the trees here then build a 9 by 9 wooden hut") == {
        "who": ["Bram"],
        "queue": False,
        "steps": [
            {"verb": "Cut", "what": "Tree", "place": "here"},
            {"verb": "Build", "what": "WoodenHut", "width": 9, "length": 9},
        ],
    }
    assert colony.parse_order("make a stockpile from 1 2 to 3 4 for eggs called “A, B”") == {
        "who": [],
        "queue": False,
        "steps": [
            {"verb": "Stockpile", "for": ["Eggs"], "place": [1, 2], "to": [3, 4], "name": "A, B"}
        ],
    }
    assert step_of(colony, "smith 2 steel knives") == {
        "verb": "Smith",
        "count": 2,
        "what": "Knife",
        "material": "Steel",
    }
    assert step_of(colony, "forage within 2 m of here") == {
        "verb": "Forage",
        "radius": 8,
        "place": "here",
    }


@pytest.mark.parametrize(
    ("verb", "file"),
    [
        ("drop", "Items"),
        ("build", "Designs"),
        ("build", "Structures"),
        ("build", "Furniture"),
        ("cut", "Plants"),
        ("hunt", "Fauna"),
        ("teach", "Skills"),
        ("perform", "Rituals"),
        ("follow", "Schedules"),
    ],
)
def test_every_row_can_be_named_by_its_key_and_by_what_it_is_read_as(colony, verb, file):
    for key in colony.rules.table(file).index:
        assert step_of(colony, f"{verb} the {key}")["what"] == key
        assert step_of(colony, read_as(colony, f"{verb} the {key}"))["what"] == key


def test_a_species_can_be_named_as_this_world_calls_it(colony):
    colony = colony.fork()
    colony.submit("Species.Identify")
    name = colony.species.shown.xs("Grazer", level="function").item().partition(" (")[0]
    assert step_of(colony, f"hunt two {name}") == {"verb": "Hunt", "count": 2, "what": "Grazer"}


def test_the_rows_of_a_mod_need_no_words():
    colony = thorp.Colony(size=64, people=1, mods=["sugar"], threads=1)
    text = "build a sugar pan, sow sugar beets, confect 6 nut brittles and keep 9 toffees"
    assert [(step["verb"], step["what"]) for step in colony.parse_order(text)["steps"]] == [
        ("Build", "SugarPan"),
        ("Sow", "SugarBeet"),
        ("Confect", "NutBrittle"),
        ("Keep", "Toffee"),
    ]


def test_people_and_zones_may_be_named_like_nouns():
    colony = colony_on(at={"Ada": (20, 32), "Rowan": (30, 32), "Cook": (40, 32)})
    for x, name in enumerate(["Rowan", "Hut", "Stockpile 5"]):
        colony.submit("Zones.Area", min=(x, 1), max=(x, 1), name=name)
    reading = colony.parse_order("Rowan, cut the rowans at Rowan then go to the Rowan")
    assert reading["who"] == ["Rowan"]
    assert reading["steps"] == [
        {"verb": "Cut", "what": "Rowan", "place": "Rowan"},
        {"verb": "Goto", "zone": "Rowan"},
    ]
    assert colony.parse_order("cook 2 meals")["who"] == []
    assert colony.parse_order("Cook, cook 2 meals")["who"] == ["Cook"]
    assert step_of(colony, "build a hut in the Hut") == {
        "verb": "Build",
        "what": "WoodenHut",
        "zone": "Hut",
    }
    assert step_of(colony, "make a stockpile 5 by 5")["width"] == 5
    assert step_of(colony, "delete Hut") == {"verb": "Unmark", "zone": "Hut"}
    with pytest.raises(thorp.OrderError, match="could be a zone or"):
        colony.parse_order("remove the hut")
    colony.submit("Zones.Rename", zone="Hut", name="Yard")
    assert step_of(colony, "go to the yard") == {"verb": "Goto", "zone": "Yard"}


@pytest.mark.parametrize("text", ["make a hole", "build a pit", "cut a trench", "clear an area"])
def test_words_for_digging_still_dig(colony, text):
    assert step_of(colony, text)["verb"] == "Mine"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("don't cut the trees", "negation"),
        ("cut the trees but not the oaks", "'but'"),
        ("build a hut?", "is a question"),
        ("cook meals until dawn", "'until'"),
        ("build", "does not say what"),
        ("build a huut", "did you mean 'hut'"),
        ("build a big hut", "'big hut' does not go"),
        ("build a granite hut", "'granite' does not go with 'hut'"),
        ("build a stone bed", "'stone' does not go with 'bed'"),
        ("build a hut and a bed", "'bed' is a second thing"),
        ("build a hut by the river", "'by the river' is no place"),
        ("build a hut 3 deep", "'3 deep' would be left unused"),
        ("build a hut 7", "'7' would be left unused"),
        ("cook a hut", "'hut' does not go with 'cook'"),
        ("cook 0 meals", "'0' is no count"),
        ("cook 10 meals here", "'here' does not go"),
        ("cook 10 meals 5 by 5", "'5 by 5' would be left unused"),
        ("fish 5 fish", "'5' would be left unused"),
        ("make 2 stockpiles", "'2' would be left unused"),
        ("make a stockpile called", "no clear name"),
        ("make a stockpile for everything except meat", "'except'"),
        ("haul the wood", "'wood' does not go"),
        ("haul everything to the Pantry", "'to the Pantry' cannot be chosen"),
        ("cut the trees in South Wood", "'in South Wood' is no place"),
        ("plant a tree", "'tree' does not go with 'sow'"),
        ("wear a coat", "names nobody"),
        ("Ada: join Nowhere Town", "'Nowhere'"),
    ],
)
def test_what_would_take_a_guess_is_refused_with_the_reason(colony, text, reason):
    with pytest.raises(thorp.OrderError, match=reason):
        colony.parse_order(text)
