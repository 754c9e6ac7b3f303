"""Each notebook runs in a real kernel without a warning, and what its text claims is true."""

import os
import re
from pathlib import Path
from types import SimpleNamespace

import cloudpickle
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from traitlets.config import Config

import thorp

FOLDER = Path(__file__).resolve().parents[2] / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))

STRICT = "import warnings; warnings.simplefilter('error')"
HAND_OVER = """
import pathlib, cloudpickle
pathlib.Path("variables").write_bytes(cloudpickle.dumps([{names}]))
warnings.resetwarnings()  # The kernel itself warns as it shuts down.
"""


@pytest.fixture
def run_notebook(tmp_path):
    """Runs a notebook in an empty folder, and returns those of its variables that are named."""

    def run(title, *names):
        notebook = nbformat.read(FOLDER / f"{title}.ipynb", as_version=4)
        first, last = map(
            nbformat.v4.new_code_cell, [STRICT, HAND_OVER.format(names=", ".join(names))]
        )
        notebook.cells = [first, *notebook.cells, last]
        sockets = Config({"KernelManager": {"transport": "ipc", "ip": str(tmp_path / "k")}})
        environment = os.environ | {
            "PYTHONPATH": str(Path(thorp.__file__).parents[1]),
            "IPYTHONDIR": str(tmp_path),
            "MPLBACKEND": "inline",
        }
        NotebookClient(notebook, timeout=300, config=sockets).execute(cwd=tmp_path, env=environment)
        for cell in notebook.cells:
            check_pictures(cell)
        values = cloudpickle.loads((tmp_path / "variables").read_bytes())
        return SimpleNamespace(**dict(zip(names, values, strict=True)))

    return run


def check_pictures(cell):
    """A cell that plots shows exactly one picture."""
    if cell.cell_type == "code":
        pictures = sum("image/png" in output.get("data", {}) for output in cell.outputs)
        assert pictures == bool(re.search(r"\.(plot\w*|heat_map|imshow|render)\(", cell.source)), (
            cell.source
        )


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_clean_listed_tested_and_links_to_what_exists(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert f"({path.name})" in (FOLDER / "README.md").read_text()
    assert f'"{path.stem}"' in Path(__file__).read_text()

    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\((.*?)\)", text)
    assert links
    assert [link for link in links if not (FOLDER / link).exists()] == []


def test_harmony_gives_friends_and_pairing_shows_it(run_notebook):
    seen = run_notebook("1-first-study", "by_hand", "table")
    assert (seen.by_hand.warm > seen.by_hand.base).all()
    assert seen.by_hand.warm.min() < seen.by_hand.base.max()

    table = seen.table.set_index("metric")
    assert table.ci_low["average_friends"] > 0 > table.ci_high["average_foes"]
    assert (table.variance_ratio < 0.25).all()

    rules = thorp.Rules()
    quoted = {"Social.FriendAbove": 30, "Social.AvoidBelow": -30, "Social.HarmonyBias": 0}
    assert {name: rules[name] for name in quoted} == quoted


def test_maps_dry_out_and_the_chosen_site_has_its_river(run_notebook):
    seen = run_notebook("2-worlds", "water", "dry_offset", "home")
    assert (seen.water.diff().dropna() >= 0).all(axis=None)
    assert seen.water.loc[seen.dry_offset].max() < 1 < seen.water.loc[0].min()
    assert seen.home.statistics().terrains.surface_share["MovingWater"] > 0.01


def test_the_pit_is_dug_despite_hunger_and_replays(run_notebook):
    names = "order", "at_work", "choice", "hungry", "colony", "dug", "replayed", "earlier"
    seen = run_notebook("3-orders", *names)
    assert seen.order.read_as == "Ada, Bram: mine 9 by 9, 4 deep"
    assert list(seen.at_work.rung == "order") == [True, True, False]

    assert list(seen.choice.query("verdict == 'chosen'").option) == ["Food"]
    assert seen.hungry.people.jobs_done[1] > seen.at_work.jobs_done["Ada"]
    assert list(seen.hungry.task_log.outcome) == list(seen.colony.task_log.outcome) == ["done"]

    assert np.count_nonzero(seen.dug) == 9 * 9
    assert set(seen.dug.flat) == {0, 1, 2, 3, 4}
    assert seen.replayed.state_hash() == seen.colony.state_hash()
    assert seen.earlier.people.set_index("name").equals(seen.at_work)


def test_only_lasting_goodwill_lasts(run_notebook):
    seen = run_notebook("4-what-if", "result", "late", "truce")
    foes = seen.result.metrics.pivot_table("average_foes", "day", "arm", observed=True)
    effect = foes["a month"] - foes["untouched"]
    assert (effect.loc[:20] == 0).all()
    assert foes["a month"].loc[:50].equals(foes["for good"].loc[:50])
    assert effect[50] < -0.5

    late = seen.late.set_index("arm")
    assert abs(late.difference["a month"]) < abs(effect[50]) / 10
    assert late.ci_high["for good"] < effect[50] / 2

    opinion = seen.truce.metrics.query("arm == 'peace'").groupby("day").their_opinion.mean()
    assert opinion[21] > 0 > opinion.iloc[-1]


def test_the_two_strong_levers_meet_the_targets_in_many_ways(run_notebook):
    seen = run_notebook("5-sensitivity-and-calibration", "usual", "ranking", "levers", "found")
    assert seen.usual.average_friends < 8.1
    assert seen.usual.isolated_villagers > 0.05 * 50

    strong = seen.ranking.head(2)
    assert set(strong.factor) == set(seen.levers)
    assert (strong.mu > 3 * seen.ranking.mu_star.iloc[2]).all()
    assert seen.found.met
    assert any("do not pin the answer down" in doubt for doubt in seen.found.doubts())


def test_the_published_models_end_in_the_published_camps(run_notebook):
    seen = run_notebook("6-published-models", "camps", "sizes")
    assert seen.camps["mean"][0.55] == 1
    assert seen.camps["mean"].is_monotonic_decreasing
    assert (abs(seen.camps["mean"] - 1 / (2 * seen.camps.index)) < 1.25).all()

    assert len(seen.sizes) > 3
    for people, sizes in seen.sizes.items():
        side, middle = [3] * (people // 6), [people % 6] if people % 6 else []
        assert sizes == side + middle + side


def test_more_land_feeds_a_colony_on_half_the_yields(run_notebook):
    seen = run_notebook("7-food-economy", "result", "totals", "outcome", "report")
    winter = seen.result.metrics.query("day > 90").groupby("arm", observed=True)
    least = winter.food_in_store.min()
    assert least["lean"] < 1 < 50 < min(least["usual"], least["more land"])
    assert (seen.outcome.alive[["usual", "more land"]] >= 10).all()
    assert (seen.outcome.at_work["more land"] > seen.outcome.at_work["usual"]).all()

    wild = seen.totals[["food_foraged", "food_fished", "food_hunted"]].sum(axis=1)
    harvest = seen.totals.food_harvested
    assert wild["lean"] < harvest["usual"] - harvest["lean"]
    assert seen.totals.food_eaten["usual"] > harvest["usual"] + wild["usual"]
    assert "LandPerHead" in seen.report


def test_a_mace_that_matches_a_sword_beats_it_in_mail(run_notebook):
    seen = run_notebook("8-weapons", "bare", "mailed", "attacks")
    assert seen.bare.ci_low["mace 10"] > 0 > seen.bare.ci_high["mace 32"]
    assert seen.bare.ci_low["mace 19"] < 0 < seen.bare.ci_high["mace 19"]
    assert seen.mailed.ci_low["damage_dealt"] > 0 > seen.mailed.ci_high["damage_taken"]
    assert set(seen.attacks.weapon.dropna()) >= {"Mace", "Shortsword"}
