"""Each column and key in data/ is named by code that also names its file.

That catches one that was never wired up. `./run bench parameters` shows that they matter.
"""

import re
from collections import defaultdict

import pytest
from data_columns import chosen_for, every_column
from effects import Trial
from scenes.chores import SPARES
from scenes.makings import society
from scenes.scene import Scene
from trials import CHOSEN, UNSHOWABLE

import thorp

PARTS = ["runtime/src/*/", "bindings/viewer/", "python/thorp/"]
# The code puts these names together, from this text and a word or a number.
PUT_TOGETHER = {
    r"Animals\.\w+Flight": "Flight",
    r"Animals\.\w+voreMeat": "Meat",
    r"Combat\.HitRegion\w+": "HitRegion%s",
    r"Globe\.(Coastal|Water|Ruins)Color": "%sColor",
    r"Play\.Speed\d": "Speed%d",
    r"Schedules\.H\d\d": "H%02d",
}
HANDED_DOWN = {"Whims.Shaper", "Whims.Shaping"}  # to the floor that reads the same in Needs.csv


@pytest.fixture(scope="module")
def texts_by_part(checkout):
    """The words in quotes in each floor of the library, in the viewer and in the package."""
    texts = defaultdict(set)
    for part in (folder for pattern in PARTS for folder in checkout.glob(pattern)):
        for path in part.rglob("*"):
            if path.suffix in (".c", ".h", ".py") and path.name != "_ffi.py":
                texts[part].update(re.findall(r'"([\w%]+)"', path.read_text()))
    return list(texts.values())


def as_written(column):
    pieces = [text for names, text in PUT_TOGETHER.items() if re.fullmatch(names, str(column))]
    return pieces[0] if pieces else column.name


def test_every_column_is_named_beside_its_file(texts_by_part):
    unread = [
        str(column)
        for column in every_column()
        if column.type != "mesh"  # which is found by its type
        and not any({column.file, as_written(column)} <= texts for texts in texts_by_part)
    ]
    assert set(unread) == HANDED_DOWN


def test_the_chosen_values_are_for_columns_that_exist_and_are_not_the_usual_ones():
    rules, columns = thorp.Rules(mods=[SPARES]), every_column()
    assert set(UNSHOWABLE) <= set(map(str, columns))
    names = {(name.split(".")[0], name.split(".")[-1]) for name in CHOSEN}
    tried = [column for column in columns if (column.file, column.name) in names]
    assert len(tried) == len(names)
    for column in tried:
        assert any(rules[it] != value for it, value in chosen_for(column, rules).items()), column


def test_the_search_tells_what_makes_a_difference_from_what_does_not():
    felt = {"Social.HarmonyBias", "Topics.Weight", "Life.BaseMood"}
    unfelt = {"Simulation.ConversationRuleVersion"}
    columns = [column for column in every_column() if str(column) in felt | unfelt]
    trial = Trial(Scene("a society", society, "society"), refused=[])
    assert set(map(str, trial.effective(columns))) == felt
