"""Mods: how they layer, files as people save them, folders, limits and export."""

import csv
import io
import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thorp import _rules_layers
from thorp.errors import LimitError, RulesError, ThorpWarning
from thorp.rules import Rules, find_mod

pytestmark = pytest.mark.filterwarnings("error::thorp.errors.ThorpWarning")

BIAS = "Social.HarmonyBias"
WARM = "Key,Value\nHarmonyBias,0.25\n"
INTERACTIONS = "Data/SocialInteractions.csv"
CLEAN = "Id,Label,Weight,MinOpinion\nHum,hummed to,2.5,-12\nWave,waved at,1200,0\n"


def test_a_mod_updates_rows_in_place_and_appends_new_ones(make_mod):
    base = Rules().table("SocialInteractions")
    first = base.index[0]
    rules = Rules(make_mod({INTERACTIONS: f"Id,Weight,MinMood\nHum,2,\n{first.upper()},77,\n"}))
    table = rules.table("SocialInteractions")
    assert list(table.index) == [*base.index, "Hum"]
    assert table.loc[first].to_dict() == base.loc[first].to_dict() | {"Weight": 77}
    defaults = rules.params.default.filter(like=".Hum.")
    assert table.loc["Hum", "MinMood"] == defaults["SocialInteractions.Hum.MinMood"] == 0
    assert table.loc["Hum", "Label"] == ""


def test_layers_apply_as_rules_then_mods_then_params(make_mod):
    warm = make_mod({"Data/Social.csv": WARM + "Tolerance,0.125\n"})
    cold = make_mod({"Data/Social.csv": "Key,Value\nHarmonyBias,-0.5\n"})
    assert Rules([warm, cold])[BIAS] == -0.5
    assert Rules([warm, cold])["Social.Tolerance"] == 0.125
    assert Rules([cold, str(warm)], rules=Rules(params={BIAS: 1}))[BIAS] == 0.25
    assert Rules(str(warm), {BIAS: 0.75})[BIAS] == 0.75
    with pytest.raises(RulesError, match="in the order"):
        Rules({warm, cold})


def test_a_key_may_hold_dots_spaces_and_accents(make_mod):
    mod = make_mod({"Data/Professions.csv": "Id\nSt. Ren\u00e9's clerk\n"})
    rules = Rules(mod, {"professions.ST. RENE\u0301'S CLERK.weight": 3})
    assert rules["Professions.St. Ren\u00e9's clerk.Weight"] == 3


@pytest.mark.parametrize("listed", [["Topics.csv"], ["topics"], "Topics.CSV"])
def test_replace_swaps_a_table_whole(make_mod, listed):
    rules = Rules(make_mod({"Data/Topics.csv": "Id\nRain\nGossip\n"}, replace=listed))
    assert rules.table("Topics").Kind.to_dict() == {"Rain": "Idea", "Gossip": "Idea"}


def test_replace_resets_the_keys_that_a_key_value_file_leaves_out(make_mod):
    mod = make_mod({"Data/Social.csv": WARM}, replace=["Social"])
    assert Rules(mod, rules=Rules(params={"Social.Tolerance": 1})) == Rules(params={BIAS: 0.25})


def test_references_are_checked_after_the_last_layer(make_mod):
    trait = make_mod({"Data/Traits.csv": "Id,Favours\nWit,jesters\n"})
    group = make_mod({"Data/Groups.csv": "Id\nJesters\n"})
    assert Rules([trait, group])["Traits.Wit.Favours"] == "Jesters"
    with pytest.raises(RulesError, match=r'Traits.csv, line 2 \(Wit\), column Favours: "jesters"'):
        Rules(trait)
    without = make_mod({"Data/Groups.csv": "Id\n"}, replace=["Groups"])
    with pytest.raises(RulesError, match=r"Favours.* is not a row of Groups"):
        Rules(without, rules=Rules([trait, group]))


def rewrite(text, change=lambda row: row, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(row) for row in csv.reader(text.splitlines()))
    return out.getvalue()


SAME_AS_CLEAN = {
    "byte-order mark": "\ufeff" + CLEAN,
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "semicolons": rewrite(CLEAN, delimiter=";"),
    "tabs": rewrite(CLEAN, delimiter="\t"),
    "all quoted": "\ufeff" + rewrite(CLEAN, delimiter=";", quoting=csv.QUOTE_ALL),
    "decimal commas": rewrite(CLEAN, delimiter=";").replace(".", ","),
    "tabs and decimal commas": rewrite(CLEAN, delimiter="\t").replace(".", ","),
    "quoted decimal comma": CLEAN.replace("2.5", '"2,5"'),
    "reversed": rewrite(CLEAN, reversed),
    "header case": CLEAN.replace("Id,Label,Weight", "ID,label,WEIGHT"),
    "spaces": rewrite(CLEAN, lambda row: [f" {cell}\u00a0" for cell in row]),
    "empty columns": rewrite(CLEAN, lambda row: ["", row[0], "", *row[1:], ""]),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n  \n"),
    "titles": 'sep=,\nMy mod; draft\nId,42\nVersion,2\n"Say ""hi""",,,\n\n' + CLEAN,
    "spellings": CLEAN.replace("2.5", "+25E-1").replace("-12", "\u221212.0"),
    "negative zero": CLEAN.replace(",0\n", ",-0\n"),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_as_the_clean_one(make_mod, form):
    rules = Rules(make_mod({INTERACTIONS: SAME_AS_CLEAN[form]}))
    assert rules == Rules(make_mod({INTERACTIONS: CLEAN}))
    assert list(rules.table("SocialInteractions").loc["Hum"])[:3] == ["hummed to", 2.5, -12]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("waved", "salu\u00e9").encode("cp1252"), "line 3: .* save as CSV UTF-8"),
        (CLEAN.encode("utf-16"), "save as CSV UTF-8"),
        (CLEAN.encode("utf-16-le"), "save as CSV UTF-8"),
        ("", "the file is empty"),
        ("Hum,hummed to,2.5,-12\n", "found no header.* key column Id"),
        (CLEAN.replace("2.5", "NaN"), r'line 2 \(Hum\), column Weight: "NaN" is not a number'),
        (CLEAN.replace("2.5", "-inf"), "not a number"),
        (CLEAN.replace("2.5", "1e999"), "not a number"),
        (CLEAN.replace("2.5", "0x10"), "not a number"),
        (CLEAN.replace("2.5", "#REF!"), "spreadsheet's error"),
        (CLEAN.replace("hummed to", "#REF!"), "column Label: .* spreadsheet's error"),
        (CLEAN.replace("2.5", "=A1"), "formula"),
        (CLEAN.replace("2.5", "25%"), "percentage"),
        (CLEAN.replace("1200", '"1,200.5"'), "between thousands"),
        (CLEAN.replace("1200", "1 200"), "between thousands"),
        (CLEAN.replace("-12", "-120"), "column MinOpinion: -120 is out of range; .* -100 to 100"),
        (CLEAN.replace("Wave,", "HUM,"), 'line 3, column Id: "HUM" is a duplicate .* line 2'),
        (CLEAN.replace("Wave,", ","), "line 3, column Id: .* has no key"),
        (CLEAN.replace("hummed", '"hummed'), "line 2, column 2: a quote .* not closed"),
        (CLEAN.replace("Label", '"Label'), "line 1, .* quote"),
        (CLEAN.replace("hummed", '5" hummed'), "line 2, column 2: a quote .* inside a cell"),
        (CLEAN.replace("hummed", "\x1b[1m"), "control character 0x1B"),
        (CLEAN.replace("2.5", "2,5"), "line 2: .* column 5, which the header does not name"),
        ("Id,Weight,\nHum,2,5\n", "line 2: .* column 3, which the header does not name"),
        (CLEAN.replace("2.5,", ""), "line 2: .* ends before the column MinOpinion"),
        ("Id,Label\nHum,hummed to\n", 'line 2: the new row "Hum" has no .*required'),
        (CLEAN.replace("Label", "weight"), "the column Weight appears twice"),
        ("\n".join(sorted(CLEAN.splitlines())), 'line 1: the row "Hum" stands above the header'),
        (CLEAN + "Total,,1202.5,\n", "line 4 .* remove the row of totals"),
        (
            "Id,Weight,MinMood,MaxMood\nHum,1,60,40\n",
            "line 2 .*Hum.MaxMood is 40, but may not be below",
        ),
    ],
)
def test_a_refused_table_names_the_place_and_the_cause(make_mod, text, message):
    with pytest.raises(RulesError, match=f"SocialInteractions.csv.*{message}"):
        Rules(make_mod({INTERACTIONS: text}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WARM + "harmonybias,0\n", "line 3, column Key: .* duplicate of the key on line 2"),
        ("Key,Value\nHarmonyBias,\n", "the value is empty"),
        ("Key,Value\nHarmonyBias,0,25\n", "write numbers like 1234.5"),
        ('Key,Value\nDistrictSize,"1,200"\n', '"1,200" reads as 1.2; write 1200'),
        ("HarmonyBias,0.25\n", "start it with the row Key,Value"),
        ("ChatsPerDay,3\n" + WARM, "stands above the header"),
    ],
)
def test_a_refused_key_value_file_names_the_cause(make_mod, text, message):
    with pytest.raises(RulesError, match=message):
        Rules(make_mod({"Data/Social.csv": text}))


@pytest.mark.parametrize(
    ("separator", "weight", "other", "expected"),
    [
        (",", "1.234", "1", 1.234),
        (",", "1,234", "1", None),
        (",", "1.234", "0,5", None),
        (";", "1,234", "1", None),
        (";", "1.234", "1", None),
        (";", "1,234", "0,5", 1.234),
        (";", "1.234", "0.5", 1.234),
        (";", "1.234", "0,5", None),
        ("\t", "1,234", "0.5", None),
        (";", "0,234", "1", 0.234),
        (";", "1234,567", "1", 1234.567),
        (";", "1", "1,234", 1),  # 1234 would be out of range
    ],
)
def test_a_mark_before_three_digits_is_settled_by_the_file_or_refused(
    make_mod, separator, weight, other, expected
):
    text = rewrite(f'Id,Weight,MinOpinion\nHum,"{weight}","{other}"', delimiter=separator)
    mod = make_mod({INTERACTIONS: text})
    if expected is None:
        with pytest.raises(RulesError, match=f'"{weight}" is ambiguous.* write 1234 '):
            Rules(mod)
    else:
        assert Rules(mod)["SocialInteractions.Hum.Weight"] == expected


@given(
    labels=st.lists(st.text(st.sampled_from('a\u00e9 ",;\t\r\n'), max_size=6), max_size=4),
    separator=st.sampled_from(",;\t"),
)
def test_text_written_by_another_library_reads_back(make_mod, labels, separator):
    out = io.StringIO()
    rows = [(i, 1, label) for i, label in enumerate(labels)]
    csv.writer(out, delimiter=separator).writerows([("Id", "Weight", "Label"), *rows])
    rules = Rules(make_mod({INTERACTIONS: out.getvalue()}))
    read = [rules[f"SocialInteractions.{i}.Label"] for i in range(len(labels))]
    assert read == [label.strip() for label in labels]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"Data/Topics.csv": "Id,Wieght\nGossip,9\n"}, 'line 1: .*"Wieght".* is Weight'),
        ({"Data/Topics.csv": "Id,\nGossip,note\nWork,more\n"}, "line 2: column 2 has no name"),
        ({"Data/Life.csv": "Key,Value\nBaseMod,9\n"}, 'line 2: .*"BaseMod".* is BaseMood'),
        ({"Data/Topic.csv": "Id\n"}, '"Topic.csv".* is Topics.csv'),
        ({"Data/Topics.csv.txt": "Id\n"}, '"Topics.csv.txt".* is Topics.csv'),
        ({"mod.json": '{"name": "x", "replaces": []}'}, 'did you mean "replace"'),
    ],
)
def test_what_is_ignored_gives_one_warning(make_mod, files, message):
    with pytest.warns(ThorpWarning, match=message) as caught:
        rules = Rules(make_mod({"Data/Social.csv": WARM, **files}))
    assert [warning.filename for warning in caught] == [__file__]
    assert rules == Rules(params={BIAS: 0.25})


@pytest.mark.parametrize(("typo", "meant"), [("Gosip", "Gossip"), ("wrok", "Work")])
def test_a_new_key_close_to_a_known_one_gives_a_warning(make_mod, typo, meant):
    with pytest.warns(ThorpWarning, match=f'line 3: "{typo}" .* new row.* mean "{meant}"'):
        rules = Rules(make_mod({"Data/Topics.csv": f"Id,Weight\nHome,2\n{typo},3\n"}))
    assert rules[f"Topics.{typo}.Weight"] == 3


@pytest.mark.parametrize(
    ("name", "keys", "replace"),
    [
        ("Topics", ["Weather", "War", "Rome"], None),
        ("Topics", ["Rain1", "Rain2"], None),
        ("Topics", ["Hope", "Home"], None),
        ("Topics", ["Gosip"], ["Topics"]),
        ("ColonistNames", ["Adda"], None),
    ],
    ids=["far", "both new", "both listed", "replaced", "names"],
)
def test_other_new_keys_give_no_warning(make_mod, name, keys, replace):
    header = Rules().table(name).index.name
    rules = Rules(make_mod({f"Data/{name}.csv": "\n".join([header, *keys])}, replace))
    assert set(keys) <= set(rules.table(name).index)


def test_warnings_are_bounded(make_mod):
    text = WARM + "".join(f"Unknown{i},1\n" for i in range(500))
    with pytest.warns(ThorpWarning) as caught:
        Rules(make_mod({"Data/Social.csv": text}))
    assert len(caught) == 100
    assert "more warnings" in str(caught[-1].message)


def test_names_in_any_case_litter_and_workbooks_beside_their_csv_are_fine(make_mod):
    litter = [".DS_Store", "._Social.csv", "~$Social.xlsx", ".~lock.Social.csv#", "Thumbs.db"]
    files = {f"DATA/{name}": b"\xff" for name in [*litter, "Social.xlsx"]}
    files |= {"DATA/social.CSV": WARM, "MOD.JSON": '\ufeff{"id": "x"}', "README.md": ""}
    assert Rules(make_mod(files))[BIAS] == 0.25


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "no known data file"),
        ({"Data/Socal.csv": WARM}, 'no known data file.*"Socal.csv".* Social.csv'),
        ({"Social.csv": WARM}, "move it into a folder named Data"),
        ({"Data/Social.xlsx": b"PK"}, "workbook.* save as CSV UTF-8"),
        ({"Data/Social.csv": WARM, "Data/social.csv": WARM}, "differ only in letter case"),
        ({"Data/Social.csv": WARM, "data/Life.csv": ""}, "differ only in letter case"),
        ({"Data/Social.csv": WARM, "mod.json": "{\n'id': 1}"}, "mod.json, line 2: .* JSON"),
        ({"Data/Social.csv": WARM, "mod.json": '{"replace": ["Topic"]}'}, "mean Topics.csv"),
        ({"Data/Social.csv": WARM, "mod.json": '{"replace": ["Topics"]}'}, "no such file"),
        ({"Data/Social.csv": WARM, "mod.json": '{"replace": true}'}, "must list file names"),
        ({"Data/Topics.csv": "Id\n", "mod.json": '{"replace": ["Topics"]}'}, "at least 1"),
    ],
)
def test_a_refused_folder_names_the_cause(make_mod, files, message):
    with pytest.raises(RulesError, match=message):
        Rules(make_mod(files))


@pytest.mark.parametrize("linked", ["Data", "Data/Social.csv", "mod.json"])
def test_a_link_may_not_lead_out_of_the_mod(make_mod, linked):
    mod = make_mod({"Data/Social.csv": WARM, "mod.json": "{}"})
    inside = (mod / linked).rename(mod / "moved")
    (mod / linked).symlink_to(inside)
    assert Rules(mod)[BIAS] == 0.25
    (mod / linked).unlink()
    (mod / linked).symlink_to(inside.rename(f"{mod}-outside"))
    with pytest.raises(RulesError, match="outside the mod's folder"):
        Rules(mod)


def test_a_pipe_is_refused_instead_of_waited_for(make_mod):
    mod = make_mod({"Data/Social.csv": WARM})
    os.mkfifo(mod / "Data/Life.csv")
    with pytest.raises(RulesError, match="not an ordinary file"):
        Rules(mod)


def test_limits(make_mod):
    huge = make_mod({"Data/Social.csv": WARM})
    os.truncate(huge / "Data/Social.csv", 64 * 2**20 + 1)
    rows = "Id\n" + "".join(f"Group{i}\n" for i in range(5000))
    for mod, message in [
        (huge, "64 MiB"),
        (make_mod({"Data/Groups.csv": rows}), "one row too many"),
        (make_mod({"Data/Terrains.csv": rows.replace("Id", "Name")}), "255"),
        (make_mod({"Data/Social.csv": WARM + "," * 20_000}), "20001 cells"),
        (make_mod({"Data/Social.csv": WARM, "mod.json": '{"a":' * 65}), "64 levels"),
    ]:
        with pytest.raises(LimitError, match=message):
            Rules(mod)


def test_finding_mods(make_mod, monkeypatch, tmp_path):
    bundled = make_mod({"Data/Social.csv": WARM})
    (tmp_path / "bundled").mkdir()
    bundled = bundled.rename(tmp_path / "bundled/sunny")
    monkeypatch.setattr(_rules_layers, "BUNDLED_MODS", bundled.parent)
    monkeypatch.chdir(tmp_path)
    assert Rules("Sunny")[BIAS] == 0.25
    assert find_mod("sunny") == find_mod(Path("bundled/sunny")) == bundled
    (tmp_path / "study/sunny").mkdir(parents=True)
    assert find_mod("sunny", relative_to="study") == tmp_path / "study/sunny"
    for name, message in [
        ("suny", 'did you mean "sunny"'),
        ("study/suny", 'did you mean "study/sunny"'),
        ("no/where", r"bundled mod \(sunny\)"),
        ("bundled/sunny/Data/Social.csv", "is a file"),
        ("", "not a mod"),
    ]:
        with pytest.raises(RulesError, match=message):
            find_mod(name)


def test_an_export_gives_the_same_rules(make_mod, tmp_path):
    files = {INTERACTIONS: CLEAN, "Data/Topics.csv": "Id\nRain\nGOSSIP\n"}
    params = {BIAS: 0.1 + 0.2, "Topics.Rain.Weight": 1.234, "Groups.Keepers.Rival": ""}
    rules = Rules(make_mod(files, replace=["Topics"]), params)
    assert Rules(rules.export(tmp_path)) == rules
    assert json.loads((tmp_path / "mod.json").read_text()) == {"replace": ["Topics.csv"]}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "'=1", "'tis", "a;=1", "caf\u00e9"])
def test_exported_text_is_never_a_formula(tmp_path, text):
    name = "SocialInteractions.SmallTalk.Label"
    Rules(params={name: text}).export(tmp_path)
    written = (tmp_path / INTERACTIONS).read_text(encoding="utf-8-sig")
    cell = next(row for row in csv.reader(written.splitlines()) if row[0] == "SmallTalk")[1]
    assert not re.match("[-=+@]", cell)
    assert Rules(tmp_path)[name] == text


def test_an_export_does_not_overwrite_edits_unless_asked(tmp_path):
    Rules().export(tmp_path)
    Rules().export(tmp_path)
    (tmp_path / "Data/Social.csv").write_text(WARM)
    (tmp_path / "Data/Life.csv").unlink()
    with pytest.raises(RulesError, match=r"Social\.csv exists"):
        Rules().export(tmp_path)
    assert not (tmp_path / "Data/Life.csv").exists()
    assert Rules(tmp_path)[BIAS] == 0.25
    assert Rules(Rules().export(tmp_path, overwrite=True)) == Rules()
