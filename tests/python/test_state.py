"""Snapshots, views, forks, diffs and saves."""

import copy
import gc
import pickle
import resource
import shutil
import signal

import numpy as np
import pandas as pd
import pytest

import thorp


@pytest.fixture
def sim():
    return thorp.Society(seed=3, people=30).run(days=20)


def snapshots_of(sim):
    names = ["metrics", "people", "relations", "stances", "affiliations", "groups", "memories"]
    frames = [getattr(sim, name) for name in [*names, "events", "actions"]]
    return [*frames, *map(sim.table, sim.tables), pd.DataFrame(sim.opinions(), copy=False)]


def test_snapshots_never_change(sim):
    snapshots = snapshots_of(sim)
    copies = copy.deepcopy(snapshots)
    sim.step(5)
    sim.submit("People.Leave", who=1)
    for snapshot, before in zip(snapshots, copies, strict=True):
        pd.testing.assert_frame_equal(snapshot, before)


def test_writing_to_a_snapshot_leaves_the_simulation_alone(sim):
    before = sim.state_hash()
    for snapshot in snapshots_of(sim):
        snapshot.loc[:, snapshot.select_dtypes("number").columns] = 0
    sim.metric_arrays()["day"][:] = 0
    assert sim.state_hash() == before


def test_opinions_is_relations_in_the_order_of_people(sim):
    sim.submit("People.Leave", who=4)
    sim.submit("People.Join")
    ids = sim.people.index
    held = sim.relations.pivot_table("opinion", "who", "other")
    assert np.array_equal(sim.opinions(), held.reindex(index=ids, columns=ids).fillna(0))


def test_a_view_is_live_and_read_only(sim):
    mood = sim.view("people", "mood")
    yesterday, generation = mood.copy(), sim.generation("people")
    sim.step()
    assert np.array_equal(mood, sim.people.mood)
    assert not np.array_equal(mood, yesterday)
    assert np.shares_memory(mood, sim.view("people", "mood"))
    assert sim.generation("people") == generation
    with pytest.raises(ValueError, match="WRITEABLE"):
        mood.flags.writeable = True


def test_a_view_takes_the_names_that_the_table_shows(sim):
    hearsay = sim.view("acquaintances", "causes.hearsay")
    sim.step()
    assert np.array_equal(hearsay, sim.table("acquaintances")["causes.hearsay"])
    assert hearsay.any()
    assert not hearsay.flags.writeable
    assert np.array_equal(sim.view("stances", "Work.Farmer"), sim.stances["Work.Farmer"])
    with pytest.raises(thorp.ArgumentError, match=r"no column 'causes\.luck'"):
        sim.view("acquaintances", "causes.luck")


def test_a_society_takes_metrics_by_name_in_any_letter_case():
    assert "clustering" in thorp.Society(metrics=["Clustering", "Average_Mood"]).metrics
    with pytest.raises(thorp.ArgumentError, match="give functions to a Study"):
        thorp.Society(metrics={"mine": len})


@pytest.mark.parametrize(("table", "column"), [("people", "mood"), ("acquaintances", "causes")])
def test_a_view_freezes_when_its_table_grows_and_outlives_the_simulation(table, column):
    sim = thorp.Society(people=30).run(days=5)
    held = []
    for _ in range(40):
        view, generation = sim.view(table, column), sim.generation(table)
        held.append((view, view.copy()))
        sim.submit("People.Join")
        sim.step()
        assert sim.generation(table) != generation
    del sim
    gc.collect()
    thorp.Society(seed=2, people=70).run(days=5)
    assert all(np.array_equal(view, last_seen) for view, last_seen in held)


@pytest.mark.parametrize(
    ("table", "column", "message"),
    [
        ("peple", "id", "mean 'people'"),
        ("people", "mod", "mean 'mood'"),
        ("people", "name", "text"),
    ],
)
def test_a_view_that_cannot_be_had_is_explained(sim, table, column, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        sim.view(table, column)


def test_a_fork_is_independent(sim):
    twin = sim.fork()
    before = twin.state_hash()
    sim.submit("People.Leave", who=2)
    sim.step()
    assert twin.state_hash() == before
    assert twin.actions.empty


def test_a_fork_with_live_parameters_runs_as_if_it_had_started_so():
    changes = {"Social.HarmonyBias": 0.3, "Social.ChatsPerDay": 2, "Traits.Piety.Charm": 0.5}
    twin = thorp.Society().fork(changes)
    assert twin.rules == thorp.Rules(params=changes)
    assert twin.run(days=9).state_hash() == thorp.Society(params=changes).run(days=9).state_hash()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"params": {"Social.MaxAcquaintances": 5}}, "Social.MaxAcquaintances"),
        ({"params": {"Traits.Piety.Mean": 0.5}}, "Traits.Piety.Mean"),
        ({"mods": ["festivals"]}, "row"),
    ],
)
def test_a_fork_refuses_start_only_changes(sim, options, message):
    with pytest.raises(thorp.RulesError, match=message):
        sim.fork(**options)


def test_a_new_seed_keeps_the_past_and_gives_another_future(sim):
    twin = sim.fork(seed=2**64 - 1)
    assert thorp.diff(sim, twin).to_numpy().tolist() == [["clock", "seed", 0, 3, 2**64 - 1]]
    assert not twin.run(days=1).relations.equals(sim.run(days=1).relations)


def test_diff_names_the_cell_and_both_values(sim):
    twin = sim.fork()
    assert thorp.diff(sim, twin).empty
    assert thorp.diff(sim, sim).empty
    twin.submit("Social.SetStance", who=5, subject="Home", stance=0.125)
    assert thorp.diff(sim, twin).to_numpy().tolist() == [
        ["stances", "Home", 4, sim.stances.Home[5], 0.125],
        ["convictions", "Home", 4, sim.table("convictions").Home[4], 0.125],
    ]


def test_diff_shows_rows_and_columns_that_one_side_lacks(sim):
    twin = sim.fork()
    twin.submit("People.Join", name="Zed")
    assert ["people", "name", 30, None, "Zed"] in thorp.diff(sim, twin).to_numpy().tolist()
    music = thorp.diff(thorp.Society(people=2), thorp.Society(people=2, mods=["festivals"]))
    assert music.query("column == 'Music'").left.tolist() == [None] * 4


def test_diff_says_when_it_is_cut_short(sim):
    with pytest.warns(thorp.ThorpWarning, match="first 10 "):
        assert len(thorp.diff(sim, sim.fork().run(days=1), limit=10)) == 10


def test_a_save_carries_its_rules_log_and_costly_metrics(make_mod, tmp_path):
    mod = make_mod({"Data/Topics.csv": "Id,Weight\nM\u00e9t\u00e9o,0.1\n"})
    sim = thorp.Society(people=["Ada", "\u674e"], mods=[mod], metrics="modularity").run(days=3)
    sim.submit("Social.Talk", who="\u674e", other="Ada")
    sim.save(tmp_path / "sav\u00e9")
    shutil.rmtree(mod)
    twin = thorp.load(tmp_path / "sav\u00e9")
    assert (twin.rules, twin.day, twin.seed) == (sim.rules, 3, 1)
    for left, right in zip(*(snapshots_of(side.run(days=2)) for side in (sim, twin)), strict=True):
        pd.testing.assert_frame_equal(left, right)


def test_a_save_that_runs_out_of_disk_leaves_the_old_one_whole(sim, tmp_path):
    path = tmp_path / "save"
    sim.save(path)
    old = path.read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(thorp.SaveError, match="too large"):
            sim.run(days=1).save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert path.read_bytes() == old
    assert list(tmp_path.iterdir()) == [path]


def test_saving_again_keeps_links_and_permissions(sim, tmp_path):
    path, link = tmp_path / "save", tmp_path / "link"
    sim.save(path)
    path.chmod(0o600)
    link.symlink_to(path)
    sim.run(days=1).save(link)
    assert (thorp.load(path).day, path.stat().st_mode & 0o777) == (21, 0o600)


def test_paths_that_hold_no_save_are_named(sim, tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "pickle").write_bytes(pickle.dumps(sim))
    causes = {"empty": "empty", "pickle": "not a Thorp save", "absent": "No such", "": "directory"}
    for name, cause in causes.items():
        with pytest.raises(thorp.SaveError, match=f"{tmp_path / name}.*{cause}"):
            thorp.load(tmp_path / name)
    for path in (tmp_path, tmp_path / "absent/save"):
        with pytest.raises(thorp.SaveError, match=f"cannot save to {path}"):
            sim.save(path)
