"""A result saved in a folder: reading it back, repeating it, and sparing other files."""

import csv
import json
import shutil

import pandas as pd
import pytest

import thorp
from thorp.study import StudyError, repeat

FILES = ["compare.csv", "manifest.json", "metrics.csv", "metrics.parquet", "report.html"]
pytestmark = pytest.mark.usefixtures("no_report")


def study(**settings):
    arms = {"base": {}, "warm": {"Social.HarmonyBias": 0.2}}
    return thorp.Study(**{"people": 10, "days": 4, "seeds": 2, "arms": arms, **settings})


def edit_manifest(folder, change):
    path = folder / "manifest.json"
    record = json.loads(path.read_text())
    change(record)
    path.write_text(json.dumps(record))
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("paired", [True, False])
def test_a_saved_result_reads_back_equal(tmp_path, paired):
    names = ["NA", "1", "=cmd|calc", "'quoted", " -1", 'a,"b"', "Åse 村", "null"]
    result = study(
        arms={name: {"mods": ["festivals"] if name == "1" else []} for name in names},
        seeds=[2**64 - 1, 2**53 + 1],
        people=["Ada", "Åse"],
        metrics={"@third": lambda sim: sim.day / 3},
        paired=paired,
    ).run(out=tmp_path / "new" / "result")
    folder = tmp_path / "new" / "result"
    assert sorted(contents(folder)) == FILES
    loaded = thorp.load_result(str(folder))
    pd.testing.assert_frame_equal(loaded.metrics, result.metrics, check_exact=True)
    assert loaded == result
    assert loaded.arms == names
    assert loaded.simulation("NA", 2**64 - 1).state_hash() == result.runs.state_hash[0]
    for name in ("metrics.csv", "compare.csv"):
        header, *rows = csv.reader((folder / name).read_text(encoding="utf-8").splitlines())
        texts = header + [cell for row in rows for cell in row[:2]]
        assert not [text for text in texts if text.lstrip().startswith(("=", "+", "-", "@"))]


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_compare_csv_is_the_comparison(tmp_path):
    result = study().run(out=tmp_path)
    written = pd.read_csv(tmp_path / "compare.csv")
    pd.testing.assert_frame_equal(written, result.compare(), rtol=1e-12)


def test_a_manifest_repeats_without_the_mods(tmp_path):
    data = tmp_path / "mod" / "Data"
    data.mkdir(parents=True)
    (data / "Social.csv").write_text("Key,Value\nChatsPerDay,3\n")
    result = study(mods=[data.parent], metrics=["clustering"]).run(out=tmp_path / "out")
    shutil.rmtree(data.parent)
    assert repeat(tmp_path / "out" / "manifest.json") == result
    record = json.loads((tmp_path / "out" / "manifest.json").read_text())
    assert record["seeds"] == ["1", "2"]
    assert record["arms"][1]["fingerprint"] == result.simulation("warm", 1).rules.fingerprint


def test_a_manifest_holds_shared_rules_once(tmp_path):
    arms = {f"arm {step}": {"social.harmonybias": step / 10} for step in range(3)}
    result = study(arms=arms | {"festive": {"mods": ["festivals"]}}).run(out=tmp_path)
    record = json.loads((tmp_path / "manifest.json").read_text())
    assert len(record["rules"]) == 2
    assert record["arms"][2]["params"] == {"Social.HarmonyBias": 0.2}
    assert thorp.load_result(tmp_path) == result


def test_a_repeat_says_which_functions_it_lacks(tmp_path):
    study(metrics={"mine": lambda _: 1}).run(out=tmp_path)
    with pytest.warns(thorp.ThorpWarning, match="lacks mine"):
        assert "mine" not in repeat(tmp_path / "manifest.json").metrics


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda record: record["arms"][1]["state_hashes"].update({"2": "0"}),
            "'warm', seed 2 ends",
        ),
        (lambda record: record.update(days=5), "'base', seed 1 ends"),
        (lambda record: record.update(simulation_version=-1), "simulation version -1"),
        (lambda record: record.update(format_version=99), "upgrade"),
        (lambda record: record.update(arms=[]), "arm"),
        (lambda record: record.pop("seeds"), "damaged"),
        (lambda record: record.clear(), "not the manifest of a study"),
    ],
)
def test_a_repeat_that_cannot_match_is_refused(tmp_path, change, message):
    study().run(out=tmp_path)
    with pytest.raises(StudyError, match=message):
        repeat(edit_manifest(tmp_path, change))


def test_another_versions_result_opens_but_is_not_rebuilt(tmp_path):
    result = study().run(out=tmp_path)
    edit_manifest(tmp_path, lambda record: record.update(simulation_version=-1))
    loaded = thorp.load_result(tmp_path)
    assert loaded.metrics.equals(result.metrics)
    with pytest.raises(StudyError, match="simulation version -1"):
        loaded.simulation("base", 1)


def test_an_earlier_result_is_replaced_and_other_files_stay(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    study().run(out=tmp_path)
    later = study(days=2).run(out=tmp_path, overwrite=True)
    assert thorp.load_result(tmp_path) == later
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("earlier_result", [False, True])
@pytest.mark.parametrize("name", FILES)
def test_a_users_own_file_is_refused_before_any_run(tmp_path, name, earlier_result):
    if earlier_result:
        study().run(out=tmp_path)
    (tmp_path / name).write_text('{"mine": true}')
    before = contents(tmp_path)
    with pytest.raises(StudyError, match=name):
        study(metrics={"never": lambda _: pytest.fail("a run began")}).run(out=tmp_path)
    assert contents(tmp_path) == before


def test_a_failed_write_leaves_the_earlier_result_whole(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    study().run(out=tmp_path)
    before = contents(tmp_path)
    monkeypatch.setattr("thorp.study.manifest.Manifest.to_json", full_disk)
    with pytest.raises(OSError, match="No space"):
        study(days=2).run(out=tmp_path, overwrite=True)
    assert contents(tmp_path) == before


def test_a_metric_with_gaps_is_saved_and_its_comparison_withheld(tmp_path):
    result = study(seeds=3).run()
    result.metrics["gappy"] = result.metrics.day.where(result.metrics.seed != 2)
    result.save(tmp_path)
    assert thorp.load_result(tmp_path) == result
    assert "gappy" not in (tmp_path / "compare.csv").read_text()
    assert "pairs are incomplete: gappy" in result.summary()


def test_edited_metrics_are_noticed(tmp_path):
    study().run(out=tmp_path)
    path = tmp_path / "metrics.csv"
    pd.read_csv(path).round(2).to_csv(path, index=False)
    with pytest.warns(thorp.ThorpWarning, match="has changed"):
        thorp.load_result(tmp_path)
    pd.read_csv(path).to_csv(path, index=False, sep=";")
    with pytest.warns(thorp.ThorpWarning), pytest.raises(StudyError, match="repeat the study"):
        thorp.load_result(tmp_path)


def test_a_folder_without_a_result_is_named(tmp_path):
    with pytest.raises(StudyError, match=r"holds no manifest\.json"):
        thorp.load_result(tmp_path)
