"""Parameters, tables, the fingerprint and packing. Base values are read from the data files."""

import copy
import csv
import json
import math
import pickle
import re
import sys
import tomllib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thorp._library import lib
from thorp.errors import RulesError, ThorpWarning
from thorp.rules import Rules, resolve

BIAS = "Social.HarmonyBias"
LABEL = "SocialInteractions.SmallTalk.Label"


def read_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def expected_parameters(checkout):
    """Yields the name, cell and schema row of each base parameter."""
    for path in sorted((checkout / "data/rules").glob("*.csv")):
        schema = read_rows(checkout / "data/schema" / path.name)
        rows = read_rows(path)
        key = next((column["Name"] for column in schema if column["Type"] == "key"), None)
        if key is None:
            named = {path.stem: {row["Key"]: row["Value"] for row in rows}}
        else:
            named = {f"{path.stem}.{row[key]}": row for row in rows}
        for prefix, row in named.items():
            for column in schema:
                if column["Type"] != "key" and not column["Type"].startswith("file:"):
                    cell = row.get(column["Name"]) or column["Default"]
                    yield f"{prefix}.{column['Name']}", cell, column


def meaning(value, kind):
    """Colours and lists read back in a standard spelling."""
    if kind == "colour" and value.startswith("#"):
        return [byte / 255 for byte in bytes.fromhex(value[1:].ljust(8, "F"))]
    if kind == "colour":
        return [*map(float, re.findall(r"=([\d.]+)", value)), 1.0][:4]
    if kind.startswith("odds:"):
        return [(name, float(odds or 1)) for name, odds in re.findall(r"(\w+):?([\d.]*)", value)]
    return re.findall(r"[^;,\s]+", value) if kind.startswith(("list", "pairs:")) else value


def test_the_base_rules_are_the_data_files(checkout):
    rules = Rules()
    params = rules.params
    expected = list(expected_parameters(checkout))
    assert list(params.index) == [name for name, _, _ in expected] == list(rules)
    assert list(params) == ["value", "default", "unit", "min", "max", "live", "description"]
    readers = {"number": float, "integer": int, "flag": lambda c: c.lower() in {"true", "yes", "1"}}
    for (name, cell, column), row in zip(expected, params.to_dict("records"), strict=True):
        value = readers.get(column["Type"], str)(cell)
        assert rules[name.upper()] == row["value"] == row["default"]
        assert meaning(row["value"], column["Type"]) == meaning(value, column["Type"])
        assert type(rules[name]) is type(value)
        assert (row["unit"], row["description"]) == (column["Unit"], column["Description"])
        assert row["live"] == (column["Live"] == "yes")
        bounds = [float(column["Min"] or "nan"), float(column["Max"] or "nan")]
        np.testing.assert_equal([row["min"], row["max"]], bounds)


def test_a_table_is_a_snapshot_indexed_by_its_key(checkout):
    rows = read_rows(checkout / "data/rules/SocialInteractions.csv")
    rules = Rules()
    table = rules.table("socialinteractions.CSV")
    assert table.index.name == "Id"
    assert list(table.index) == [row["Id"] for row in rows]
    assert list(table["Label"]) == [row["Label"] for row in rows]
    assert table["Weight"].dtype == np.float64
    table["Weight"] = -1.0
    assert list(rules.table("SocialInteractions").Weight) == [float(row["Weight"]) for row in rows]
    assert rules.table("Social").loc["ChatsPerDay", "Value"] == rules["Social.ChatsPerDay"]
    with pytest.raises(RulesError, match="did you mean Topics"):
        rules.table("Topic")


@pytest.mark.parametrize(
    "params",
    [
        {"SOCIAL.harmonybias": 0.2},
        {"Social": {"HarmonyBias": 0.2}},
        tomllib.loads("Social.HarmonyBias = 0.2"),
        {BIAS: np.float64(0.2)},
        {BIAS: np.float32(0.2)},
        {BIAS: np.array(0.2)},
        {np.str_(BIAS): 0.2},
    ],
)
def test_ways_to_give_a_parameter(params):
    assert Rules(params=params).changes(Rules()) == {BIAS: (0.2, Rules()[BIAS])}


@pytest.mark.parametrize("size", [12, 12.0, np.int8(12), np.uint64(12)])
def test_ways_to_give_an_integer(size):
    assert repr(Rules(params={"Social.DistrictSize": size})["Social.DistrictSize"]) == "12"


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"Social.HarmonyBais": 0}, "did you mean Social.HarmonyBias"),
        ({"HarmonyBias": 0}, "did you mean Social.HarmonyBias"),
        ({"Socail.HarmonyBias": 0}, "did you mean Social.HarmonyBias"),
        ({"Social..HarmonyBias": 0}, "did you mean Social.HarmonyBias"),
        ({"Topics.Gosip.Wieght": 0}, "did you mean Topics.Gossip.Weight"),
        ({"Topics.Weight": 0}, r"did you mean Topics\.\w+\.Weight"),
        ({"": 0}, "no parameter"),
        ({BIAS: 1e9}, "Social.HarmonyBias: 1000000000 is out of range; give a number from"),
        ({BIAS: math.nan}, "nan is out of range"),
        ({BIAS: 10**400}, "inf is out of range"),
        ({BIAS: "0.2"}, "is text; give a number"),
        ({BIAS: True}, "is a flag; give a number"),
        ({BIAS: np.True_}, "is a flag; give a number"),
        ({BIAS: None}, "wrong type"),
        ({BIAS: [0.1, 0.2]}, "wrong type"),
        ({LABEL: 3}, "is a number; give text"),
        ({LABEL: "a\0b"}, "NUL"),
        ({LABEL: "\ud800"}, "UTF-8"),
        ({"Social.DistrictSize": 12.5}, "not a whole number"),
        ({"Topics.Gossip.Kind": "Rumour"}, "one of Idea"),
        ({"Groups.Keepers.Rival": "Nobody"}, 'Groups.Keepers.Rival: "Nobody" is not a row'),
        ({"Social.FriendAbove": -5, "Social.AvoidBelow": 5}, "may not be below Social.AvoidBelow"),
        ({BIAS: 0.1, "social": {"harmonybias": 0.2}}, "given twice"),
        ({3: 0.1}, "not a name"),
        ([BIAS], "give a dict"),
    ],
)
def test_a_refused_parameter_says_why(params, message):
    with pytest.raises(RulesError, match=message):
        Rules(params=params)


def test_bounds_between_parameters_are_checked_after_the_last():
    rules = Rules(params={"Social.FriendAbove": -99, "Social.AvoidBelow": -100})
    assert rules["Social.FriendAbove"] == -99


def test_layering_keeps_the_starting_rules_and_the_defaults():
    start = Rules(params={BIAS: 0.25})
    rules = Rules(params={"Social.ChatsPerDay": 1.5}, rules=start)
    assert rules[BIAS] == 0.25
    assert rules.params.loc[BIAS, "default"] == Rules()[BIAS]
    assert list(rules.changes(start)) == ["Social.ChatsPerDay"]
    assert BIAS in rules
    assert "Social.Nothing" not in rules
    assert "Social.HarmonyBias=0.25" in repr(start)


def test_resolve_builds_only_when_there_is_something_to_layer():
    rules = Rules(params={BIAS: 0.25})
    assert resolve() is resolve(None, [], {})
    assert resolve(rules) is rules
    assert resolve(rules, params={BIAS: 0.5})[BIAS] == 0.5
    with pytest.raises(RulesError, match=r"give a thorp\.Rules"):
        resolve({BIAS: 0.5})


def test_the_fingerprint_follows_values_alone():
    zero = Rules(params={BIAS: 0})
    assert Rules(params={BIAS: -0.0}) == zero
    assert hash(Rules(params={BIAS: 0.0})) == hash(zero)
    assert Rules(params={BIAS: 5e-324}) != zero
    assert Rules(params={LABEL: "caf\u00e9"}) == Rules(params={LABEL: " cafe\u0301 "})
    rival = "Groups.Keepers.Rival"
    assert Rules(params={rival: "KEEPERS"}) == Rules(params={rival: "Keepers"})


def test_every_number_is_in_the_fingerprint():
    params = Rules().params.dropna(subset=["min"])
    params = params[[not isinstance(value, str) for value in params["value"]]]
    # One cell of each column, and a step away from a bound that another column may set.
    params = params[~params.index.str.replace(r"\..*\.", ".", regex=True).duplicated()]
    fingerprints = [Rules().fingerprint]
    for name, row in params.iterrows():
        value = row["value"]
        towards = row["max"] if value < row["max"] else row["min"]
        step = math.copysign(1 if isinstance(value, int) else 1e-6, towards - value)
        try:
            fingerprints.append(Rules(params={name: value + step}).fingerprint)
        except RulesError:
            fingerprints.append(Rules(params={name: value - step}).fingerprint)
    assert len(set(fingerprints)) == len(params) + 1


@given(
    bias=st.floats(-1, 1),
    label=st.text(st.sampled_from("a\u00e9\u82ac =+-@'\",;\t\r\n\\%1."), max_size=8),
)
def test_packing_keeps_every_value(bias, label):
    rules = Rules(params={BIAS: bias, LABEL: label})
    twin = Rules.unpack(rules.pack())
    assert (twin[BIAS], twin[LABEL]) == (bias, label.strip())
    assert twin == rules


def test_pickle_and_copy():
    rules = Rules(params={BIAS: 0.1 + 0.2})
    assert pickle.loads(pickle.dumps(rules))[BIAS] == 0.1 + 0.2
    assert copy.copy(rules) == copy.deepcopy(rules) == rules


def test_what_packed_rules_lack_comes_from_the_base():
    base = Rules(params={BIAS: 0.5})
    older = {"Social": "Key,Value\nHarmonyBias,0.5\n", "Topics": "Id,Weight\nGossip,7\nRain,2\n"}
    rules = Rules.unpack(json.dumps(older))
    assert all(name.startswith("Topics.") for name in rules.changes(base))
    assert rules.table("Topics").Weight.to_dict() == {"Gossip": 7, "Rain": 2}
    assert rules["Topics.Gossip.Kind"] == base["Topics.Gossip.Kind"]
    assert rules["Topics.Rain.Kind"] == "Idea"


def test_packed_rules_are_checked():
    with pytest.warns(ThorpWarning, match="Dragons"):
        assert Rules.unpack('{"Dragons": ""}') == Rules()
    for damaged in [Rules().pack()[:-9], '{"Social": 1}', '{"Social": "Key,Value\\nTolerance,9"}']:
        with pytest.raises(RulesError, match="packed rules"):
            Rules.unpack(damaged)


def test_a_handle_is_shared_with_the_c_api():
    rules = Rules(params={BIAS: 0.5})
    adopted = Rules.from_handle(lib.thorp_rules_retain(rules.handle))
    del rules
    assert adopted[BIAS] == 0.5


def test_building_rules_does_not_import_pandas(output_of):
    code = "import sys, thorp.rules; thorp.rules.Rules(params={'Social.Tolerance': 0}).pack()"
    assert output_of(sys.executable, "-c", f"{code}; print('pandas' in sys.modules)") == "False\n"
