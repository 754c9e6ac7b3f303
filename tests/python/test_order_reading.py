"""Reading typed orders: what is understood, what is refused, and the words in the rules."""

import random
from pathlib import Path

import numpy as np
import pytest
from flatland import PALETTE, plain
from outside_orders import is_counted, read_rows, verdict

import thorp

PEOPLE = ["Ada", "Bram", "Cass"]


def colony_of(people, **options):
    world = thorp.World.from_array(plain(), PALETTE)
    return thorp.Colony(world=world, people=people, threads=1, **options)


@pytest.fixture(scope="module")
def colony():
    return colony_of(PEOPLE)


def read_as(colony, text):
    return colony._query("reading", text=text, selected=1)[1].values[0]


def mine(**stated):
    return {"verb": "Mine", **stated}


def test_a_reading_has_the_documented_shape(colony):
    assert colony.parse_order("Ada: dig 7 by 5 here 3 down then go to 120 96") == {
        "who": ["Ada"],
        "queue": False,
        "steps": [
            mine(width=7, length=5, depth=3, place="here"),
            {"verb": "Goto", "place": [120, 96]},
        ],
    }


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("mine an area 15 squares deep", [mine(depth=15)]),
        ("dig 5 × 6 × 3", [mine(width=5, length=6, depth=3)]),
        ("dig depth 15 width 9", [mine(width=9, depth=15)]),
        ("dig down 5 wide", [mine(width=5)]),
        ("dig twenty-one by forty nine", [mine(width=21, length=49)]),
        ("dig 2 by 3 metres, 50 cm deep", [mine(width=8, length=12, depth=2)]),
        ("dig 10 feet wide and 3 deep", [mine(width=12, depth=4)]),
        ("dig 9 by 9, 1 metre deep", [mine(width=9, length=9, depth=4)]),
        ("dig 1000 by 1000 at -4 9999", [mine(width=1000, length=1000, place=[-4, 9999])]),
        ("dig at 100 100 5 deep", [mine(depth=5, place=[100, 100])]),
        ("dig a big pit 9 by 9", [mine(width=9, length=9)]),
        ("dig a round pit by the tree", [mine(place="by the tree", details="round")]),
        ("dig here by the tree", [mine(place="here", details="by the tree")]),
        ("dig at bram", [mine(place="Bram")]),
        ("dig at Bram's house", [mine(place="at Bram's house")]),
        ("go mine", [mine()]),
        ("go to sleep", [{"verb": "Sleep"}]),
        ("eat, nap and stargaze", [{"verb": verb} for verb in ("Eat", "Sleep", "Stargaze")]),
        ("eat. After that, take a break!", [{"verb": "Eat"}, {"verb": "Relax"}]),
    ],
)
def test_steps_hold_what_was_stated(colony, text, steps):
    assert colony.parse_order(text, selected="Cass")["steps"] == steps


def test_every_personal_job_is_a_verb(colony):
    jobs = colony.rules.table("Jobs")
    personal = jobs.index[(jobs.WorkType == "") & ~jobs.Effect.isin(["Goto", "Held", "Stay"])]
    assert len(personal) >= 12
    for job in personal:
        assert colony.parse_order(f"Ada {job.upper()}")["steps"] == [{"verb": job}]


def test_every_listed_phrase_means_its_verb(colony):
    objects = {"Goto": "3 4", "Cut": "trees", "Build": "a hut", "Schedule": "holiday"}
    objects |= dict.fromkeys(["Mark", "Unmark"], "a pasture")
    objects |= dict.fromkeys(["Craft", "Cook", "Smelt", "Smith", "Keep", "Wear", "Drop"], "a pie")
    objects["Join"] = colony.districts.name[0]
    objects |= dict.fromkeys(["Rescue", "Tend", "Fit", "Kill"], "Ada")
    for phrase, verb in colony.rules.table("CommandWords").Verb.items():
        text = f"{phrase} {objects.get(verb, '')}"
        assert [step["verb"] for step in colony.parse_order(text, "Ada")["steps"]] == [verb]


def test_orders_read_as_people_type_them(colony):
    lines = Path(__file__).with_name("order_phrasings.txt").read_text().splitlines()[1:]
    expected = dict(line.split(" => ") for line in lines)
    assert len(expected) > 500
    assert {text: read_as(colony, text).removeprefix("Ada: ") for text in expected} == expected


def random_step(rng):
    """Returns a step's words, and what they were made from."""
    if rng.random() < 0.3:
        x, y = rng.randrange(-9, 500), rng.randrange(500)
        form = rng.choice(["go to {} {}", "walk to ({}, {})", "move {},{}", "head to x={} y={}"])
        return form.format(x, y), {"verb": "Goto", "place": [x, y]}
    step, parts = mine(), []
    for size, adjective in (("width", "wide"), ("length", "long"), ("depth", "deep")):
        if rng.random() < 0.6:
            step[size] = number = rng.randrange(1, 65)
            forms = [
                f"{number} {adjective}",
                f"{number} blocks in {size}",
                f"{number / 4} m {adjective}",
            ]
            parts.append(rng.choice(forms[1:] if parts else forms))
    if "width" in step and "length" in step and rng.random() < 0.5:
        parts[:2] = [
            rng.choice(["x", " by ", " × "]).join([str(step["width"]), str(step["length"])])
        ]
    if rng.random() < 0.5:
        step["place"] = place = rng.choice(["here", [rng.randrange(99), rng.randrange(99)]])
        parts.insert(
            rng.randrange(len(parts) + 1), "here" if place == "here" else "at {} {}".format(*place)
        )
    verb = rng.choice(["dig", "please excavate", "dig me a hole", "make a nice pit"])
    return f"{verb} {rng.choice([' ', ', ', ' and ']).join(parts)}", step


def test_random_orders_give_back_what_they_were_made_from(colony):
    rng = random.Random(1)
    for _ in range(1500):
        who, queue = rng.sample(PEOPLE, rng.randint(1, 3)), rng.random() < 0.3
        texts, steps = zip(*(random_step(rng) for _ in range(rng.randint(1, 3))), strict=True)
        address = rng.choice([", ", " and "]).join(who) + rng.choice([":", ",", ""])
        chain = rng.choice([" then ", ", ", " and ", ". After that ", " and then "]).join(texts)
        text = rng.choice([str, str.upper, str.lower])(f"{'also ' * queue}{address} {chain}")
        text = text.replace(" ", rng.choice([" ", "  ", "\t", "\N{NO-BREAK SPACE}"]))
        expected = {"who": who, "queue": queue, "steps": list(steps)}
        assert colony.parse_order(text) == expected, text
        assert colony.parse_order(read_as(colony, text)) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("Ada:", "no verb"),
        ("good morning", "'morning'|not an order"),
        ("I dig it", "not an order"),
        ("mine is bigger", "question"),
        ("did you dig here", "'did' starts a question"),
        ("dig here?", "is a question"),
        ("don't dig", "'don't' is a negation"),
        ("Ada, do n\N{RIGHT SINGLE QUOTATION MARK}t dig", "negation"),
        ("dig by the tree without a ramp", "'without' is a negation"),
        ("everyone except Ada stop", "'except'"),
        ("dig until you hit water", "'until' sets a condition"),
        ("dig by the tree if it rains", "'if' sets a condition"),
        ("sleep for 8 hours", "'hours'"),
        ("stop after ten steps", "'after'"),
        ("stop at the tree", "'at the tree' does not go with 'stop'"),
        ("stop Bram from digging", "'Bram' comes too late"),
        ("stop following Bram", "'Bram'"),
        ("dig by the tree for a minute", "'for a minute' sets"),
        ("stop and paint a house", "'paint'"),
        ("stop digging and bring wood", "'bring'"),
        ("stop what you are doing eat", "'eat' is a second verb"),
        ("dig a 5x5 hole and a 3 deep pit", "'and a 3 deep pit'"),
        ("stop digging 3 deep", "'3 deep'"),
        ("dig 3 holes", "'3' would be left unused"),
        ("dig 5 blocks away", "'5 blocks' would be left unused"),
        ("dig next to the 3 x 3 hole", "'3' would be left unused"),
        ("dig 5-10 deep", "'5-10'"),
        ("dig 1,000 deep", "'1'"),
        ("dig down - 5", "'- 5'"),
        ("dig 5 by 5 deep", "which size is which"),
        ("dig 4 x 4 x 4 x 4", "'x 4'"),
        ("dig 5 deep 6 deep", "depth a second time"),
        ("dig 2.5 deep", "'2.5' is no size"),
        ("dig 5x-5", "no size"),
        ("dig 1 cm deep", "no size"),
        ("dig 99999999999999999999 deep", "no size"),
        ("dig 5² deep", "'5²'"),
        ("dig at 100 5 deep", "'100'"),
        ("dig at 10 50 10", "three numbers"),
        ("dig at 10 10 at 20 20", "second place"),
        ("dig a hoel", "'hoel' is not a known word"),
        ("dig 5x5 with gusto 7", "'7'"),
        ("dig a hole and fill it", "'fill'"),
        ("digg here", "did you mean 'dig'"),
        ("dig sleep", "second verb"),
        ("dig then paint a wall", "'paint a wall' is not an order"),
        ("Ada dig then Bram sleep", "'Bram' comes too late"),
        ("go", "needs a place"),
        ("go to the house", "'the house' is no place"),
        ("go to 1.5 2", "no place"),
        ("move 5 blocks left", "no place"),
        ("dance at 10 10", "'at 10 10' does not go with 'dance'"),
        ("Adda: dig", "'Adda'; did you mean 'Ada'"),
        ("Ada and Brum dig", "'Brum'.*did you mean 'Bram'"),
        ("Bot: dig", "nobody is called 'Bot'"),
        ("Ada Bram dig", "two names"),
        ("dig\0", "NUL"),
    ],
)
def test_what_would_take_a_guess_is_refused_with_the_reason(colony, text, reason):
    with pytest.raises(thorp.OrderError, match=reason):
        colony.parse_order(text, selected="Ada")


def test_orders_have_limits(colony):
    assert colony.parse_order("Ada stop".ljust(4096))["who"] == ["Ada"]
    with pytest.raises(thorp.LimitError, match="4097 bytes"):
        colony.parse_order("Ada stop".ljust(4097))
    assert len(colony.parse_order("Ada" + ", eat" * 32)["steps"]) == 32
    with pytest.raises(thorp.LimitError, match="32 steps"):
        colony.parse_order("Ada" + ", eat" * 33)


@pytest.fixture(scope="module")
def oddly_named():
    names = ["Ada", "Loose", "Loose Cannon", "Zoë", "Renée", "Renee", "Will", "Dance", "Never"]
    return colony_of([*names, "Mary-Ann", "O'Hare", "R2-D2", "Straße", "小林", "Bo 2"])


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("LOOSE  cannon stop", ["Loose Cannon"]),
        ("loose, Loose Cannon and Loose: stop", ["Loose", "Loose Cannon"]),
        ("zoe\N{COMBINING DIAERESIS} stop", ["Zoë"]),
        ("zoe stop", ["Zoë"]),
        ("RENÉE and renee stop", ["Renée", "Renee"]),
        ("Will dig here", ["Will"]),
        ("Will, will you dig?", ["Will"]),
        ("Never: stop", ["Never"]),
        ("dance", ["Ada"]),
        ("Dance dance", ["Dance"]),
        ("Dance: sleep", ["Dance"]),
        ("mary ann & o\N{RIGHT SINGLE QUOTATION MARK}hare stop", ["Mary-Ann", "O'Hare"]),
        ("r2-d2, STRASSE, 小林, bo 2 stop", ["R2-D2", "Straße", "小林", "Bo 2"]),
        ("tell Zoë to sleep", ["Zoë"]),
        ("dig here, Zoë and Loose, please", ["Zoë", "Loose"]),
        ("stop Zoë", ["Zoë"]),
    ],
)
def test_names_are_found(oddly_named, text, who):
    assert oddly_named.parse_order(text, selected="Ada")["who"] == who


@pytest.mark.parametrize("text", ["will you dig", "Dance, sleep", "go to Dance", "Rénee stop"])
def test_a_name_that_could_be_something_else_is_refused(oddly_named, text):
    with pytest.raises(thorp.OrderError, match="could be"):
        oddly_named.parse_order(text, selected="Ada")


def test_an_order_without_names_is_for_the_selected_or_only_person(colony):
    assert colony.parse_order("stop", selected=2)["who"] == ["Bram"]
    assert colony.parse_order("everyone stop", selected=2)["who"] == PEOPLE
    assert colony_of(["Cass"]).parse_order("stop")["who"] == ["Cass"]
    with pytest.raises(thorp.OrderError, match="nobody is selected"):
        colony.parse_order("stop")
    with pytest.raises(thorp.OrderError, match="nobody lives here"):
        colony_of(0).parse_order("everyone stop")


def test_names_follow_those_who_come_and_go():
    colony = colony_of(PEOPLE)
    assert colony.parse_order("Bram stop")["who"] == ["Bram"]
    colony.submit("People.Leave", who="Bram")
    colony.submit("People.Join", name="Dara")
    assert colony.parse_order("Cass, Dara stop")["who"] == ["Cass", "Dara"]
    with pytest.raises(thorp.OrderError, match="nobody is called"):
        colony.parse_order("Bram: stop")


def test_a_mod_adds_synonyms_and_verbs(make_mod):
    files = {
        "Data/CommandWords.csv": "Phrase,Verb\ndelve,Mine\nsing along,sing\n",
        "Data/Jobs.csv": "Id,Effect\nSing,None\nMarch,Goto\n",
    }
    colony = colony_of(PEOPLE, mods=[make_mod(files)])
    assert colony.parse_order("Ada: delve 5x5, sing along, then march to 3 4")["steps"] == [
        mine(width=5, length=5),
        {"verb": "Sing"},
        {"verb": "March", "place": [3, 4]},
    ]


def test_a_mod_replaces_the_language(make_mod):
    grammar = """Id,Role,Value,Phrases
        Mal,Times,,mal;x
        Tief,Depth,,tief
        Bei,At,,bei;nach
        Dann,Then,,dann
        Und,And,,und
        Fünf,Number,5,fünf
        Meter,Unit,100,Meter"""
    files = {
        "Data/CommandWords.csv": "Phrase,Verb\ngrabt,Mine\ngeht,Goto\n",
        "Data/GrammarWords.csv": grammar,
    }
    colony = colony_of(PEOPLE, mods=[make_mod(files, ["CommandWords.csv", "GrammarWords.csv"])])
    line = read_as(colony, "Ada und Bram, grabt FÜNF x 7, 1 Meter tief und geht nach 3 4")
    assert line == "Ada, Bram: grabt 5 mal 7, 4 tief, dann geht 3 4"
    with pytest.raises(thorp.OrderError):
        colony.parse_order("Ada: dig 5 deep")


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("CommandWords", "Phrase,Verb\npry,Study\n", "the Verb of 'pry' is 'Study'"),
        ("GrammarWords", "Id,Role,Phrases\nWalls,Product,wall\n", "the Verb of 'Walls' is ''"),
        ("GrammarWords", "Id,Role,Phrases\nEll,Unit,ell\n", "the Unit 'Ell' has no Value"),
        ("CommandVerbs", "Id,Takes,Job\nNest,Area,Sleep\n", "Nest takes Area"),
    ],
)
def test_words_that_cannot_mean_anything_are_refused(make_mod, name, text, reason):
    with pytest.raises(thorp.RulesError, match=f"{name}.csv: {reason}"):
        colony_of(PEOPLE, mods=[make_mod({f"Data/{name}.csv": text})])


def test_outside_orders_are_read_right_or_refused(colony, outside):
    rows = read_rows(outside("orders/commands.jsonl"))
    verdicts = [(row, verdict(row, colony.parse_order)) for row in rows]
    assert [row["text"] for row, result in verdicts if result == "wrong"] == []
    assert np.mean([result == "right" for row, result in verdicts if is_counted(row)]) >= 0.95
