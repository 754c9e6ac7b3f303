"""Study files, the presets and the example mod."""

import re

import pytest
from matplotlib import pyplot as plt

import thorp
from thorp.study import StudyError, presets

pytestmark = pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")

CLEAN = """\
kind = "society"
people = 12
days = 5
seeds = 2

[arms.base]

[arms.warm]
Social.HarmonyBias = 0.2
mods = ["festivals"]
"""


def read(tmp_path, text, encoding="utf-8", **overrides):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode(encoding))
    return thorp.Study.from_file(path, **overrides)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("kind", "\ufeffkind"),
        ("\n", "\r\n"),
        ("Social.HarmonyBias", '"Social.HarmonyBias"'),
        ("Social.HarmonyBias", "SOCIAL.harmonybias"),
        ("Social.HarmonyBias", "params.Social.HarmonyBias"),
        ('kind = "society"', 'KIND = "Society"'),
        ("[arms.", "[Arms."),
        ("days = 5", "Days = 5.0"),
        ("seeds = 2", "seeds = [1, 2]"),
        ('mods = ["festivals"]', 'Mods = "festivals"'),
    ],
)
def test_forms_of_one_study(tmp_path, old, new):
    arms = {"base": {}, "warm": {"Social.HarmonyBias": 0.2, "mods": ["festivals"]}}
    expected = thorp.Study("society", people=12, days=5, seeds=2, arms=arms, title="mine")
    assert read(tmp_path, CLEAN.replace(old, new)).run() == expected.run()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seeds", "seds", "no setting 'seds'; did you mean 'seeds'"),
        ("days = 5", "days = 5\nDAYS = 6", "days is given twice"),
        ("days = 5", "Social.Tolerance = 0.1", r"put a parameter under \[params\]"),
        ("0.2", "0,2", "not valid TOML.*line 9"),
        ("days = 5", "days =\xa05", r"line 3.*days =\\xa05"),
        ("0.2", '"warm"', "arm 'warm'.*HarmonyBias"),
        ("0.2", "0.2\nseeds = 4", "put it above the first"),
        ("[arms.base]", "[arms.0.5]", r'\[arms."0.5"\]'),
        ("[arms.warm]", "[arms.bias0.2]", r'\[arms."bias0.2"\]'),
        ("[arms.base]\n\n[arms.warm]", "[params]", "there are no arms"),
    ],
)
def test_mistakes_name_the_file_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(thorp.ThorpError, match=f"mine.toml: .*{message}"):
        read(tmp_path, CLEAN.replace(old, new))


def test_text_that_is_not_utf8_is_named(tmp_path):
    with pytest.raises(StudyError, match="save the file as UTF-8"):
        read(tmp_path, CLEAN, "utf-16")


def test_mods_are_found_beside_the_file(tmp_path):
    data = tmp_path / "my mod" / "Data"
    data.mkdir(parents=True)
    (data / "Social.csv").write_text("\ufeffKey;Value\r\nGossipShare;0,35\r\n")
    study = read(tmp_path, CLEAN.replace("festivals", "my mod"))
    assert study.rules["warm"]["Social.GossipShare"] == 0.35


def test_overrides_replace_the_files_settings(tmp_path):
    metrics = read(tmp_path, CLEAN, seeds=[8], days=1, people=3).run().metrics
    assert metrics[["seed", "day", "population"]].to_numpy().tolist() == [[8, 1, 3]] * 2


def test_a_missing_study_is_named():
    with pytest.raises(StudyError, match="did you mean 'harmony'"):
        thorp.Study.from_file("harmoney")
    with pytest.raises(StudyError, match=r"no study file 'harmony\.toml'"):
        thorp.Study.from_file("harmony.toml")


OTHER_PRESETS = {"kinds", "landscape", "layout", "levers", "neighbourly", "yields"}


@pytest.mark.parametrize("name", [name for name in presets() if name not in OTHER_PRESETS])
def test_every_arm_of_a_preset_changes_something(name):
    assert "100 people, 200 days, 32 paired seeds" in repr(thorp.Study.from_file(name))
    table = thorp.Study.from_file(name, seeds=8).run().compare()
    assert (table.groupby("arm").p_adjusted.min() < 0.05).all()


def test_each_arm_of_the_yields_preset_gathers_less():
    study = thorp.Study.from_file("yields", seeds=2, days=4, metrics=["food_in_store"])
    store = study.run().metrics.query("day == 4").groupby("arm", observed=True).food_in_store.mean()
    assert store["base"] > store["three quarters"] > store["half"]


def test_festivals_lift_moods_and_opinions():
    result = thorp.Study.from_file("festivals", seeds=8).run()
    result.assert_increases("average_mood", days=(100, 200))
    result.assert_increases("average_opinion")
    festive = result.metrics.query("arm == 'festive' and day == 200")
    assert festive.influence_music.min() > 0
    assert festive.power_revellers.mean() > 0
    memories = result.simulation("festive", seed=1).memories.to_string()
    for happening in ("threw a festival", "danced with", "drank a toast to"):
        assert happening in memories


def test_the_manuals_examples_run(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (checkout / "docs" / "studies.md").read_text(encoding="utf-8")
    (study_file,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert "warm and festive" in read(tmp_path, study_file).rules
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    plt.close("all")
    assert {"levels.png", "report.html"} <= {path.name for path in tmp_path.iterdir()}
