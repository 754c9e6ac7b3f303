"""Sweeps: their points, tables, pictures and files."""

import json
import pickle
import re
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot as plt
from scipy import stats

import thorp
from thorp.study import StudyError, repeat
from thorp.study.study import from_file

HARMONY, CHATS, DISTRICT = "Social.HarmonyBias", "Social.ChatsPerDay", "Social.DistrictSize"
FLAG = "SocialEvents.Brawl.bReported"
SMALL = {"people": 12, "days": 4, "seeds": 3}
COLONY = {"kind": "colony", "size": 48}  # Only a colony reads FLAG.


def sweep(**settings):
    return thorp.Sweep(**SMALL | settings)


@pytest.fixture(scope="module")
def grid():
    return sweep(factors={HARMONY: [-0.2, 0, 0.2], "people": [8, 16]}).run()


def test_a_grid_has_every_combination_of_tidy_levels():
    factors = {
        "social.harmonybias": {"low": -0.1, "high": 0.2, "steps": 4},
        CHATS: {"low": 1, "high": 100, "log": True, "steps": 3},
        DISTRICT: (2, 4),
        FLAG: "all",
    }
    points = sweep(factors=factors, **COLONY).points
    assert len(points) == len(points.drop_duplicates()) == 4 * 3 * 3 * 2
    assert {name: list(points[name].unique()) for name in points} == {
        HARMONY: [-0.1, 0, 0.1, 0.2],
        CHATS: [1, 10, 100],
        DISTRICT: [2, 3, 4],
        FLAG: [False, True],
    }


@pytest.mark.parametrize("design", ["latin", "sobol"])
def test_a_sample_has_one_point_in_each_stretch_of_each_factor(design):
    factors = {
        HARMONY: (0, 1),
        CHATS: {"low": 0.01, "high": 100, "log": True},
        "people": (3, 18),
        FLAG: "all",
    }
    settings = {"factors": factors, "design": design, "points": 16, **COLONY}
    points = sweep(**settings).points
    assert sorted((points[HARMONY] * 16).astype(int)) == list(range(16))
    assert sorted(((np.log10(points[CHATS]) + 2) * 4).astype(int)) == list(range(16))
    assert sorted(points.people) == list(range(3, 19))
    assert points[FLAG].sum() == 8
    assert points.equals(sweep(**settings).points)
    assert not points.equals(sweep(**settings, sample_seed=1).points)


def test_each_row_is_that_simulation_made_alone(grid):
    table = grid.table()
    assert list(table.columns[:4]) == ["point", HARMONY, "people", "seed"]
    assert list(table.seed) == [1, 2, 3] * 6
    windows = grid.table("average_opinion", days=(2, 4)).average_opinion
    for row, window in zip(table.to_dict("records"), windows, strict=True):
        alone = thorp.Society(row["seed"], row["people"], params={HARMONY: row[HARMONY]}).run(
            days=4
        )
        assert row["average_opinion"] == alone.metrics.average_opinion.iloc[-1]
        assert window == pytest.approx(alone.metrics.average_opinion.iloc[1:].mean())
    assert grid.simulation(5, seed=3).state_hash() == alone.state_hash()


def test_means_have_t_intervals(grid):
    means = grid.means(["average_mood", "average_opinion"]).query("metric == 'average_opinion'")
    for (_, runs), row in zip(grid.table().groupby("point"), means.itertuples(), strict=True):
        expected = stats.ttest_1samp(runs.average_opinion, 0).confidence_interval()
        assert (row.ci_low, row.ci_high) == pytest.approx(expected)
        assert row.people == runs.people.iloc[0]


def test_unpaired_points_have_seeds_of_their_own():
    table = sweep(factors={HARMONY: [0, 0.1]}, paired=False).run().table()
    assert list(table.seed) == [1, 2, 3, 4, 5, 6]


def test_a_colony_sweeps_choices_and_sizes():
    factors = {"Needs.Rest.Shaper": ["charm", "Warmth"], "size": [48, 64]}
    result = thorp.Sweep("colony", factors=factors, people=2, days=1, seeds=1).run()
    assert list(result.points["Needs.Rest.Shaper"]) == ["Charm", "Charm", "Warmth", "Warmth"]
    params = {"Needs.Rest.Shaper": "Warmth"}
    alone = thorp.Colony(1, 64, 2, params=params).run(days=1)
    assert result.runs.state_hash.iloc[-1] == alone.state_hash()
    assert "With one seed" in result.summary()
    every = thorp.Sweep("colony", factors={"Needs.Rest.Shaper": "all"}, size=48, people=2)
    assert len(every.points) == 6


@pytest.mark.parametrize(
    "text",
    [
        f"{HARMONY},people,{FLAG}\n0.1,8,true\n-0.25,10,false\n",
        f"\ufeff{HARMONY.lower()};People;{FLAG}\r\n0,1;8;TRUE\r\n\r\n-0,25;10;FALSE\r\n",
    ],
)
def test_own_rows_come_from_a_frame_a_list_or_a_file(tmp_path, text):
    frame = pd.DataFrame({HARMONY: [0.1, -0.25], "people": [8, 10], FLAG: [True, False]})
    (tmp_path / "rows.csv").write_bytes(text.encode())
    for rows in (frame, frame.rename_axis("point"), frame.to_dict("records"), "rows.csv"):
        points = sweep(rows=rows, relative_to=tmp_path, **COLONY).points
        pd.testing.assert_frame_equal(points, frame.rename_axis("point"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "no factors"),
        ({"factors": {HARMONY: (0, 2)}}, r"factor Social\.HarmonyBias.*2"),
        ({"factors": {"Social.Harmony": [0]}}, "HarmonyBias"),
        ({"factors": {"days": [1, 2]}}, "no factor 'days'"),
        ({"factors": {"Jobs.Mine.WorkAmount": [1, 2]}}, "never reads it"),
        ({"factors": {HARMONY: (0.2, 0.1)}}, "low must be the smaller"),
        ({"factors": {HARMONY: {"min": 0, "max": 1}}}, "no key 'min'"),
        ({"factors": {HARMONY: {"low": 0, "high": 1, "log": True}}}, "above 0"),
        ({"factors": {HARMONY: [0, 0.1, 0]}}, "only once"),
        ({"factors": {HARMONY: [0], HARMONY.lower(): [1]}}, "given twice"),
        ({"factors": {DISTRICT: (2.5, 9)}}, "whole number"),
        ({"factors": {FLAG: {"low": 0, "high": 1}}}, "not a number"),
        ({"factors": {HARMONY: [0, 0.1]}, "design": "latin"}, "a range or two values"),
        ({"factors": {HARMONY: (0, 1)}, "design": "sobol", "points": 100}, "64 or 128"),
        ({"factors": {HARMONY: (0, 1)}, "points": 10}, "every combination"),
        ({"factors": {HARMONY: (0, 1)}, "arms": {"a": {}}}, "leave out arms"),
        ({"factors": {HARMONY: (0, 1)}, "measure_days": 9}, "from 1 to 4"),
        ({"factors": {HARMONY: (0, 1)}, "rows": [{HARMONY: 0}]}, "the whole design"),
        ({"rows": [{HARMONY: 0}, {HARMONY: 7}]}, "row 1.*7"),
        ({"rows": pd.DataFrame({HARMONY: [0, np.nan]})}, "row 1.*is empty"),
        ({"factors": {"people": [4, 8]}, "people": ["Ada", "Bram"]}, "those that are named"),
        ({"rows": "nowhere.csv"}, "nowhere.csv"),
        (
            {"factors": {name: {"low": 0, "high": 1, "steps": 2000} for name in (HARMONY, CHATS)}},
            "at most 1,000,000 runs",
        ),
    ],
)
def test_a_bad_sweep_is_refused_before_any_run(settings, message):
    with pytest.raises(thorp.ThorpError, match=message):
        sweep(**settings)


def test_a_sweep_is_saved_loaded_and_repeated_anywhere(grid, tmp_path):
    same = sweep(factors={HARMONY: [-0.2, 0, 0.2], "people": [8, 16]})
    with ProcessPoolExecutor(1) as pool:
        assert same.run(executor=pool, out=tmp_path) == grid
    for again in (thorp.load_result(tmp_path), repeat(tmp_path / "manifest.json")):
        assert again.table().equals(grid.table())
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "means.csv"), grid.means())
    assert len(pd.read_csv(tmp_path / "table.csv")) == 18
    assert len(json.loads((tmp_path / "manifest.json").read_text())["rules"]) == 1


def test_many_points_stay_small(tmp_path):
    factors = {HARMONY: (0, 0.5), CHATS: (2, 9)}
    many = sweep(factors=factors, design="latin", points=1000, seeds=1, metrics="average_opinion")
    assert len(pickle.dumps(many)) < 250_000
    result = many.run()
    assert len(result.summary().splitlines()) < 12
    assert result.report(tmp_path / "report.html").stat().st_size < 300_000


def test_the_summary_names_the_extremes(grid):
    means = grid.means("average_opinion").set_index("point")
    best = means.loc[means["mean"].idxmax()]
    assert f"with {HARMONY} 0.2 and people {best.people}." in " ".join(grid.summary().split())


def test_plots_show_the_means(grid):
    means = grid.table().groupby([HARMONY, "people"]).average_opinion.mean()
    against_harmony = grid.plot("average_opinion").axes[0].lines[0]
    assert against_harmony.get_ydata() == pytest.approx(means.groupby(HARMONY).mean())
    cells = grid.heat_map("average_opinion", x="people").axes[0].images[0].get_array()
    assert cells.data == pytest.approx(means.to_numpy().reshape(3, 2))
    plt.close("all")


def test_a_file_is_read_as_what_it_holds(grid, tmp_path):
    path = tmp_path / "mine.toml"
    text = f"days = 4\nseeds = 3\n[sweep.factors]\n{HARMONY} = [-0.2, 0, 0.2]\npeople = [8, 16]\n"
    path.write_text(text)
    assert thorp.Study.from_file(path).run().table().equals(grid.table())
    assert len(thorp.Sweep.from_file(path, factors={CHATS: [3]}).points) == 1
    with pytest.raises(StudyError, match=r"thorp\.Sweep\.from_file"):
        thorp.Calibration.from_file(path)
    path.write_text(f"[sweep]\ndays = 4\n[sweep.factors]\n{HARMONY} = [0]\n")
    with pytest.raises(StudyError, match="above the first"):
        thorp.Sweep.from_file(path)


def test_shards_of_a_sweep_merge_into_it(grid, tmp_path):
    same = sweep(factors={HARMONY: [-0.2, 0, 0.2], "people": [8, 16]})
    for shard in ("1/2", "2/2"):
        same.run(out=tmp_path, shard=shard)
    assert thorp.study.merge([tmp_path]).means().equals(grid.means())


def test_an_intervention_that_replaces_a_factor_is_warned_of():
    def summary(name):
        study = sweep(factors={HARMONY: [0, 0.1]}, interventions={"day": 0, name: 0.2})
        return " ".join(study.run().summary().split())

    assert f"(day 0) sets {HARMONY} to 0.2 at every point" in summary(HARMONY.lower())
    assert "An intervention" not in summary("Social.GossipShare")


def test_the_plan_of_an_unfinished_sweep_is_not_taken_for_a_record_to_repeat(tmp_path):
    sweep(factors={HARMONY: [0, 0.1]}).run(out=tmp_path, shard="1/2")
    with pytest.raises(StudyError, match="records no run to check"):
        repeat(tmp_path / "thorp-parts" / "plan.json")


def test_a_failed_run_is_named_and_left_out():
    def fussy(sim):
        return 1 / (sim.seed != 2 or sim.rules[HARMONY] == 0)

    with pytest.warns(thorp.ThorpWarning, match="'point 1', seed 2 failed"):
        result = sweep(factors={HARMONY: [0, 0.1]}, metrics={"fussy": fussy}).run()
    assert list(result.means("fussy").n) == [3, 2]
    assert "seed 2 failed" in result.summary()
    assert "seed 2 failed" in result._repr_html_()


@pytest.mark.parametrize(
    ("name", "smaller", "words"),
    [
        ("landscape", {}, "20 points"),
        ("levers", {"samples": 4}, "28 points"),
        ("neighbourly", {"points": 24, "fresh_seeds": 2}, "24 points tried"),
    ],
)
def test_the_presets_run(name, smaller, words):
    preset = from_file(None, name, {"people": 6, "days": 2, "seeds": 2, **smaller})
    assert words in preset.run().summary()


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_the_manuals_examples_run(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (checkout / "docs" / "sweeps.md").read_text(encoding="utf-8")
    for text in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL):
        (tmp_path / "mine.toml").write_text(text)
        assert HARMONY in repr(from_file(None, "mine.toml", {}))
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    plt.close("all")
    assert len(list(tmp_path.glob("*.png"))) == 4
