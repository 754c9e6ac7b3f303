"""A study that is killed, sharded, too large for memory, or has a run that fails."""

import errno
import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import study_hazards
from study_hazards import ARMS, SIZES, hazardous, runs_begun
from test_manual import examples
from typer.testing import CliRunner

import thorp
from thorp.cli import app
from thorp.study import StudyError, merge, repeat

pytestmark = pytest.mark.usefixtures("no_report")
RUNS = 24


def plain(**settings):
    return thorp.Study(**{"arms": ARMS, **SIZES["society"], **settings})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def interrupted(folder):
    (folder / "interrupt-6").touch()
    with pytest.raises(KeyboardInterrupt):
        hazardous("society", folder).run(workers=1, out=folder / "out")
    runs_begun(folder)


@pytest.mark.parametrize(("kind", "seed"), [("society", 8), ("colony", 2)])
def test_a_killed_study_resumes_to_the_same_files(kind, seed, tmp_path, checkout):
    (tmp_path / f"kill-{seed}").touch()
    command = [sys.executable, study_hazards.__file__, kind, tmp_path]
    environment = {**os.environ, "PYTHONPATH": str(checkout / "python")}
    assert subprocess.run(command, env=environment, check=False).returncode == -signal.SIGKILL
    kept = sum(len(pd.read_parquet(part)) for part in tmp_path.rglob("*.parquet"))
    kept //= SIZES[kind]["days"]
    assert 0 < kept < runs_begun(tmp_path)

    resumed = hazardous(kind, tmp_path).run(out=tmp_path / "out")
    tried_again = 1
    assert runs_begun(tmp_path) == len(resumed.runs) - kept + tried_again
    assert resumed == hazardous(kind, tmp_path).run(workers=1)
    hazardous(kind, tmp_path).run(out=tmp_path / "whole")
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")


def test_ctrl_c_keeps_every_finished_run(tmp_path):
    interrupted(tmp_path)
    resumed = hazardous("society", tmp_path).run(out=tmp_path / "out", trust_functions=True)
    assert runs_begun(tmp_path) <= RUNS - 5
    assert resumed == hazardous("society", tmp_path).run()


def test_a_study_resumes_whichever_write_finds_the_disk_full(tmp_path, monkeypatch):
    study = plain(seeds=2, arms={"base": {}})
    study.run(out=tmp_path / "whole")
    rename, allowed, messages = Path.replace, 0, set()

    def rename_until_full(source, target):
        nonlocal left
        left -= 1
        if left < 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        return rename(source, target)

    while True:
        out, left = tmp_path / str(allowed), allowed
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", rename_until_full)
            try:
                study.run(workers=1, out=out)
                break
            except thorp.SaveError as error:
                messages.add(str(error).replace(str(out), "OUT"))
                allowed += 1
        study.run(out=out)
        assert contents(out) == contents(tmp_path / "whole")
    assert allowed == 8  # The plan, two jobs and the result's five files.
    (message,) = messages
    assert re.match("cannot write to OUT: No space left.*make room.*resumes", message)


@pytest.mark.parametrize("go_on", [lambda out: plain().run(out=out), merge])
def test_what_a_kill_left_after_the_result_was_in_place_is_removed(go_on, tmp_path):
    plain().run(out=tmp_path)
    whole = sorted(tmp_path.iterdir())
    (tmp_path / ".thorp-writing-x/thorp-parts").mkdir(parents=True)
    go_on(tmp_path)
    assert sorted(tmp_path.iterdir()) == whole


def test_a_part_that_was_cut_short_is_made_again(tmp_path):
    plain().run(out=tmp_path, shard="1/2")
    part = next(tmp_path.rglob("*.parquet"))
    part.write_bytes(part.read_bytes()[:-20])
    assert plain().run(out=tmp_path) == plain().run()


def test_a_finished_study_is_run_again_only_if_asked_or_its_functions_may_have_changed(tmp_path):
    first = hazardous("society", tmp_path).run(out=tmp_path / "out")
    runs_begun(tmp_path)
    assert hazardous("society", tmp_path).run(out=tmp_path / "out") == first
    assert runs_begun(tmp_path) == 1 + RUNS
    hazardous("society", tmp_path, title="New").run(out=tmp_path / "out", trust_functions=True)
    assert runs_begun(tmp_path) == 0
    assert thorp.load_result(tmp_path / "out").summary().startswith("New")
    hazardous("society", tmp_path).run(out=tmp_path / "out", overwrite=True)
    assert runs_begun(tmp_path) == RUNS


def test_a_repeat_never_takes_a_finished_result_for_its_own(tmp_path, monkeypatch):
    plain().run(out=tmp_path)
    monkeypatch.setattr(thorp.Society, "state_hash", lambda _: "another")
    with pytest.raises(StudyError, match="not the recorded"):
        repeat(tmp_path / "manifest.json", out=tmp_path)


@pytest.mark.parametrize("shard", [None, "1/2"])
def test_a_different_studys_folder_is_refused_with_the_difference(shard, tmp_path):
    plain().run(out=tmp_path, shard=shard)
    before = contents(tmp_path)
    later = [{"day": 1, "params": {"Social.HarmonyBias": 0.3}}]
    for settings, message in [
        ({"days": 4}, "days is 3 there and 4 here"),
        ({"seeds": 9}, "seeds is '1 to 8' there and '1 to 9' here"),
        ({"people": 13}, "people is 12 there and 13 here"),
        ({"people": pd.DataFrame({"name": ["Ada", "Bram"]})}, "people is 12 there"),
        ({"paired": False}, "paired is True there"),
        ({"metrics": ["clustering"]}, "clustering"),
        ({"arms": {"base": {}}}, "arms is .*'warm'"),
        ({"params": {"Social.ChatsPerDay": 3}}, r"'base', Social.ChatsPerDay is 8\S* there and 3"),
        ({"arms": ARMS | {"warm": {"Social.HarmonyBias": 0.3}}}, "'warm', .* 0.2 there and 0.3"),
        ({"interventions": later}, "interventions is"),
    ]:
        with pytest.raises(StudyError, match=f"different study: .*{message}.*overwrite"):
            plain(**settings).run(out=tmp_path)
    assert contents(tmp_path) == before
    assert plain(days=4).run(out=tmp_path, overwrite=True) == plain(days=4).run()


@pytest.mark.parametrize("shard", [None, "1/2"])
def test_runs_made_with_other_functions_are_not_mixed_in(shard, tmp_path):
    unseen = [1]

    def scaled(factor):
        return plain(metrics={"mine": lambda sim: factor * unseen[0] * sim.day})

    scaled(2).run(out=tmp_path, shard=shard)
    for changed in (scaled(3), plain(metrics={"mine": lambda sim: 2 * sim.day})):
        with pytest.raises(StudyError, match="the code of metric 'mine' has changed"):
            changed.run(out=tmp_path)
    unseen[0] = 5
    with pytest.raises(StudyError, match=r"other values of mine.*trust_functions"):
        scaled(2).run(out=tmp_path)
    assert scaled(2).run(out=tmp_path, trust_functions=True).metrics.mine[0] == 2


def test_a_change_that_shows_in_one_run_only_is_not_lost_to_a_finished_result(tmp_path):
    by_seed = {}
    study = plain(metrics={"mine": lambda sim: by_seed.get(sim.seed, 0)})
    study.run(out=tmp_path)
    by_seed[1] = 7
    assert study.run(out=tmp_path).metrics.mine[0] == 7


class Scaled:
    def __init__(self, factor):
        self.factor = factor

    def __call__(self, sim):
        return self.factor * sim.day


@pytest.mark.parametrize("form", [lambda scaled: scaled, lambda scaled: scaled.__call__])
def test_shards_are_not_merged_if_an_objects_settings_differ(form, tmp_path):
    for number in (1, 2):
        study = plain(metrics={"mine": form(Scaled(number))})
        study.run(out=tmp_path / str(number), shard=(number, 2))
    with pytest.raises(StudyError, match="the code of metric 'mine' has changed"):
        merge([tmp_path / "1", tmp_path / "2"], tmp_path / "merged")
    trusted = merge([tmp_path / "1", tmp_path / "2"], tmp_path / "merged", trust_functions=True)
    assert len(trusted.runs) == RUNS


def test_variables_that_a_function_does_not_read_do_not_change_it(tmp_path, monkeypatch):
    study = plain(seeds=2, metrics={"mine": lambda sim: sim.day or not_yet_set})
    first = study.run(out=tmp_path)
    monkeypatch.setitem(globals(), "day", 7)
    assert study.run(out=tmp_path) == first
    not_yet_set = 0


def test_a_study_of_which_every_run_failed_can_be_mended_in_the_same_folder(tmp_path):
    with pytest.raises(AttributeError):
        plain(metrics={"mine": lambda sim: sim.dya}).run(out=tmp_path)
    assert len(plain(metrics={"mine": lambda sim: sim.day}).run(out=tmp_path).runs) == RUNS


def test_the_result_that_a_stopped_study_was_to_replace_loads_with_a_warning(tmp_path):
    earlier = plain(days=2).run(out=tmp_path / "out")
    (tmp_path / "interrupt-6").touch()
    with pytest.raises(KeyboardInterrupt):
        hazardous("society", tmp_path).run(workers=1, out=tmp_path / "out", overwrite=True)
    with pytest.warns(thorp.ThorpWarning, match="not its result: days is 2 there and 3"):
        assert thorp.load_result(tmp_path / "out") == earlier


def test_a_finished_study_with_hooks_is_not_written_again(tmp_path):
    study = plain(seeds=2, hooks=[Scaled(1)])
    study.run(out=tmp_path)
    written = (tmp_path / "manifest.json").stat().st_mtime_ns
    study.run(out=tmp_path, trust_functions=True)
    assert (tmp_path / "manifest.json").stat().st_mtime_ns == written


def test_each_arms_own_hooks_are_tried_again(tmp_path):
    unseen = {"opinion": 50}

    def nudge(sim):
        sim.submit("Social.SetOpinion", who="Ada", other="Bram", **unseen)

    study = plain(seeds=2, arms={"nudged": {"hooks": [nudge]}, "base": {}})
    assert study.run(out=tmp_path) == study.run(out=tmp_path)
    unseen["opinion"] = -50
    with pytest.raises(StudyError, match="'nudged', seed 2 now gives another final state"):
        study.run(out=tmp_path)


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_the_manuals_examples_run(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(examples(checkout / "docs" / "clusters.md", "python")), {})


@pytest.mark.parametrize("through_folder", [False, True])
def test_a_failed_run_is_named_and_loses_no_others(through_folder, tmp_path):
    study, out = hazardous("society", tmp_path), tmp_path / "out" if through_folder else None
    whole = study.run()
    (tmp_path / "fail-3").touch()
    with pytest.warns(thorp.ThorpWarning, match="arm 'base', seed 3 failed: ValueError: bad luck"):
        result = study.run(workers=1, out=out)
    assert result.failures[["arm", "seed"]].values.tolist() == [["base", 3]]
    with pytest.raises(StudyError, match=r"drop_incomplete=True.*'base', seed 3"):
        result.compare()
    assert "could not be compared" in result.summary()
    assert "seed 3 failed" in result.summary(drop_incomplete=True)
    without = hazardous("society", tmp_path, seeds=[1, 2, 4, 5, 6, 7, 8]).run()
    with pytest.warns(thorp.ThorpWarning):
        pd.testing.assert_frame_equal(result.compare(drop_incomplete=True), without.compare())
    others = whole.metrics.query("arm != 'base' or seed != 3").reset_index(drop=True)
    pd.testing.assert_frame_equal(result.metrics, others, check_exact=True)
    if through_folder:
        assert thorp.load_result(out) == result
        runs_begun(tmp_path)
        assert study.run(out=out, trust_functions=True) == whole
        assert runs_begun(tmp_path) == 1


@pytest.mark.parametrize("shared", [True, False])
def test_shards_merge_into_the_files_of_one_whole_run(shared, tmp_path):
    study = hazardous("society", tmp_path)
    folders = [tmp_path / ("shared" if shared else str(number)) for number in range(3)]
    for number, folder in enumerate(folders):
        assert study.run(out=folder, shard=(number, 3), trust_functions=True) is None
    assert runs_begun(tmp_path) == RUNS
    out = folders[0] if shared else tmp_path / "merged"
    assert merge(folders, out) == study.run(out=tmp_path / "whole")
    assert contents(out) == contents(tmp_path / "whole")


def test_a_merge_names_what_is_missing_or_foreign(tmp_path):
    plain().run(out=tmp_path / "a", shard="1/4")
    plain().run(out=tmp_path / "a", shard="3/4")
    plain(days=2).run(out=tmp_path / "b", shard="2/4")
    with pytest.raises(StudyError, match="12 of 24 runs are missing, from shards 2/4 and 4/4"):
        merge(tmp_path / "a")
    with pytest.raises(StudyError, match="b holds a different study: days is 2 there and 3"):
        merge([tmp_path / "a", tmp_path / "b"], tmp_path / "c")
    with pytest.raises(StudyError, match="gone holds no shard"):
        merge([tmp_path / "a", tmp_path / "gone"], tmp_path / "c")
    stray = next((tmp_path / "b").rglob("*.parquet"))
    shutil.copy(stray, tmp_path / "a" / stray.parent.name)
    with pytest.raises(StudyError, match=f"{stray.name} holds runs of a different study"):
        merge(tmp_path / "a")


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_a_merge_reports_a_shards_failed_run(tmp_path):
    (tmp_path / "fail-3").touch()
    with pytest.warns(thorp.ThorpWarning):
        hazardous("society", tmp_path).run(1, out=tmp_path / "out", shard="1/1")
    ending = CliRunner().invoke(app, ["merge", str(tmp_path / "out")])
    assert ending.exit_code == 1
    assert "'base', seed 3 failed" in ending.output


def test_the_commands_shard_and_merge(tmp_path):
    def command(*words):
        return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output

    study = ["study", "harmony", "--people", 9, "--days", 2, "--seeds", 3, "--out", tmp_path]
    for shard in ("1/2", "2/2"):
        assert "thorp merge" in command(*study, "--shard", shard)
    assert "3 paired seeds" in command("merge", tmp_path)
    assert command("merge", tmp_path) == command(*study)


@pytest.mark.parametrize("shard", ["3/2", "1/0", "1", "a/b", (1, 2, 3), (-1, 2), 2])
def test_a_shard_that_is_none_is_refused(shard, tmp_path):
    with pytest.raises(StudyError, match="give I/N"):
        plain().run(out=tmp_path, shard=shard)


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
@pytest.mark.parametrize("runs_in_a_block", [1, 5, 17])
def test_a_result_past_the_row_limit_answers_from_its_file(runs_in_a_block, tmp_path, monkeypatch):
    study = plain(days=20, paired=runs_in_a_block != 5)
    in_memory = study.run()
    table, summary = in_memory.compare(days=(5, 15)), in_memory.summary()
    monkeypatch.setattr("thorp.study.design.MAX_ROWS", 100)
    monkeypatch.setattr("thorp.study.folder._MOST_ROWS_AS_CSV", 100)
    monkeypatch.setattr("thorp.study.tables._DAYS_IN_A_BLOCK", 20 * runs_in_a_block)
    with pytest.raises(thorp.LimitError, match="out="):
        study.run()
    study.run(out=tmp_path / "out")
    stored = thorp.load_result(tmp_path / "out")
    assert not (tmp_path / "out/metrics.csv").exists()
    assert pd.read_parquet(tmp_path / "out/metrics.parquet").equals(in_memory.metrics)
    shutil.rmtree(tmp_path / "out")
    pd.testing.assert_frame_equal(stored.compare(days=(5, 15)), table, rtol=1e-12)
    assert stored.summary() == summary
    with pytest.raises(thorp.LimitError, match=r"metrics\.parquet"):
        _ = stored.metrics


def test_a_stored_result_can_be_saved_elsewhere_and_pickled(tmp_path):
    result = plain().run(out=tmp_path / "a")
    result.save(tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert pickle.loads(pickle.dumps(result)) == result


def test_of_many_arms_the_first_are_shown_and_all_compared(tmp_path):
    arms = {f"arm {i}": {"Social.HarmonyBias": i / 100} for i in range(30)}
    summary = plain(arms=arms, seeds=2).run(out=tmp_path).summary()
    assert "first 20 of 30 arms" in summary
    assert "arm 19 against" in summary
    assert "arm 20 against" not in summary
    assert pd.read_csv(tmp_path / "compare.csv").arm.nunique() == 29
