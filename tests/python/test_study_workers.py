"""One study on threads, processes and a Dask cluster, also when workers die."""

import multiprocessing
import os
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pandas as pd
import pytest
from distributed import Client, LocalCluster
from study_hazards import ARMS, SIZES, hazardous, runs_begun
from typer.testing import CliRunner

import thorp
from thorp.cli import app
from thorp.study import StudyError

pytestmark = pytest.mark.usefixtures("no_report")
either_kind = pytest.mark.parametrize("kind", SIZES)


@pytest.fixture(scope="module")
def on_one_thread(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    return {kind: hazardous(kind, folder).run(workers=1) for kind in SIZES}


@pytest.fixture(scope="module")
def client():
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    # Its pages of status are served even without a dashboard.
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as up:
        yield up


def assert_same(result, expected):
    pd.testing.assert_frame_equal(result.metrics, expected.metrics, check_exact=True)
    pd.testing.assert_frame_equal(result.runs, expected.runs)
    assert result == expected


def pool(method, workers=2, **options):
    return ProcessPoolExecutor(workers, multiprocessing.get_context(method), **options)


@pytest.mark.parametrize(
    "executor", [lambda: ThreadPoolExecutor(3), lambda: pool("fork"), lambda: pool("spawn", 1)]
)
def test_any_executor_gives_the_same_tables(executor, on_one_thread, tmp_path):
    with executor() as workers:
        for kind, expected in on_one_thread.items():
            study = hazardous(kind, tmp_path)
            assert_same(study.run(executor=workers, out=tmp_path / kind), expected)


@either_kind
def test_a_cluster_gives_the_same_tables_though_a_worker_is_killed(
    kind, client, on_one_thread, tmp_path
):
    study, expected = hazardous(kind, tmp_path), on_one_thread[kind]
    assert_same(study.run(executor=client.get_executor(pure=False)), expected)
    assert runs_begun(tmp_path) == len(expected.runs)
    (tmp_path / "kill-2").touch()
    assert_same(study.run(executor=client, out=tmp_path / "out"), expected)
    assert runs_begun(tmp_path) > len(expected.runs)


def test_the_command_uses_a_cluster_that_has_none_of_the_files(client, make_mod, tmp_path):
    mod = make_mod({"Data/Social.csv": "Key,Value\nChatsPerDay,3\n"})
    path = tmp_path / "mine.toml"
    path.write_text(f'people = 9\ndays = 3\nseeds = 2\nmods = ["{mod}"]\n[arms.only]\n')
    expected = thorp.Study.from_file(path).run(out=tmp_path / "here")
    (mod / "Data/Social.csv").unlink()
    tasks_before = client.cluster.scheduler.n_tasks
    arguments = [tmp_path / "here/manifest.json", "--out", tmp_path / "there"]
    arguments += ["--scheduler", client.scheduler.address]
    ending = CliRunner().invoke(app, ["study", *map(str, arguments)], catch_exceptions=False)
    assert "every state hash matches" in ending.output
    assert client.cluster.scheduler.n_tasks > tasks_before
    assert_same(thorp.load_result(tmp_path / "there"), expected)


def test_thorps_own_pool_outlives_a_killed_worker(on_one_thread, tmp_path):
    (tmp_path / "kill-2").touch()
    children = set(multiprocessing.active_children())
    assert_same(hazardous("colony", tmp_path).run(processes=1), on_one_thread["colony"])
    assert not (tmp_path / "kill-2").exists()
    assert set(multiprocessing.active_children()) <= children


def test_a_run_that_kills_every_worker_fails_alone(on_one_thread, tmp_path):
    (tmp_path / "kill-3-always").touch()
    with pytest.warns(thorp.ThorpWarning, match="'base', seed 3 failed: each worker .* died"):
        result = hazardous("society", tmp_path, arms={"base": {}}).run(processes=1)
    others = on_one_thread["society"].metrics.query("arm == 'base' and seed != 3")
    assert result.metrics.equals(others[result.metrics.columns].reset_index(drop=True))


@either_kind
def test_a_broken_pool_keeps_its_runs_and_says_how_to_resume(kind, on_one_thread, tmp_path):
    study, expected = hazardous(kind, tmp_path), on_one_thread[kind]
    (tmp_path / "kill-2").touch()
    with pool("fork", 1) as workers, pytest.raises(StudyError, match=r"keeps the 1 of .* again"):
        study.run(executor=workers, out=tmp_path / "out")
    runs_begun(tmp_path)
    assert_same(study.run(out=tmp_path / "out", trust_functions=True), expected)
    assert runs_begun(tmp_path) == len(expected.runs) - 1


def test_a_sweep_with_a_cast_and_an_intervention_is_sharded_and_repeated(tmp_path, monkeypatch):
    monkeypatch.setattr("thorp.study.sweeps.page.PagedResult._findings", lambda *_, **__: ({}, ""))
    sweep = thorp.Sweep(
        factors={"Social.HarmonyBias": [0, 0.1, 0.2]},
        people=pd.DataFrame({"name": ["Ada", "Bram", "Cass"]}),
        interventions=[{"day": 2, "params": {"Social.ChatsPerDay": 2}}],
        days=4,
        seeds=2,
    )
    expected = sweep.run(workers=1)
    with pool("fork") as workers:
        for shard in ("1/2", "2/2"):
            sweep.run(executor=workers, out=tmp_path, shard=shard)
        merged = thorp.study.merge(tmp_path)
        assert_same(thorp.study.repeat(tmp_path / "manifest.json", executor=workers), expected)
    assert_same(merged, expected)
    assert type(merged) is type(expected)


def test_a_worker_of_another_version_is_refused(tmp_path):
    other = {"initializer": setattr, "initargs": (thorp, "SIMULATION_VERSION", -1)}
    with pool("fork", 1, **other) as workers, pytest.raises(StudyError, match=r"has .*version -1"):
        hazardous("society", tmp_path).run(executor=workers)
    assert runs_begun(tmp_path) == 0


def test_an_error_that_cannot_be_pickled_fails_only_its_run():
    def picky(sim):
        if sim.seed == 2:
            raise ValueError(threading.Lock())
        return 0

    study = thorp.Study(people=5, days=1, seeds=3, metrics={"picky": picky})
    with pool("fork", 1) as workers, pytest.warns(thorp.ThorpWarning, match="seed 2 failed: Value"):
        assert list(study.run(executor=workers).runs.seed) == [1, 3]


class Watched(ThreadPoolExecutor):
    def __init__(self):
        super().__init__(2)
        self.jobs, self.most_in_flight = [], 0

    def submit(self, *job):
        self.jobs.append(super().submit(*job))
        self.most_in_flight = max(self.most_in_flight, sum(not job.done() for job in self.jobs))
        return self.jobs[-1]


def test_short_runs_go_in_few_jobs_with_few_in_flight():
    with Watched() as workers:
        result = thorp.Study(people=2, days=1, seeds=1000).run(executor=workers)
    assert list(result.runs.seed) == list(range(1, 1001))
    assert len(workers.jobs) < 200
    assert workers.most_in_flight <= 4


def test_by_default_there_is_a_thread_for_each_core_that_may_be_used():
    threads, cores = set(), os.sched_getaffinity(0)
    metrics = {"thread": lambda _: threads.add(threading.get_ident()) or 0}
    os.sched_setaffinity(0, {min(cores)})
    try:
        thorp.Study(people=50, days=20, seeds=8, metrics=metrics).run()
    finally:
        os.sched_setaffinity(0, cores)
    assert len(threads) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"executor": "dask"}, "give a concurrent.futures.Executor"),
        ({"workers": 1, "processes": 1}, "workers or processes, not both"),
        ({"processes": 0}, "processes is 0"),
    ],
)
def test_mistakes_about_workers_are_refused(options, message):
    with pytest.raises(StudyError, match=message):
        thorp.Study(people=2, days=1, seeds=2, arms=ARMS).run(**options)
