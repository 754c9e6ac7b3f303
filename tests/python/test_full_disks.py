"""A full disk or a kill in the middle of a write leaves the earlier file whole."""

import contextlib
import os
import resource
import signal

import pytest
from matplotlib.figure import Figure

import thorp
from thorp._csv import write_csv
from thorp.cli.output import write_figure
from thorp.modding import pack

ROOM = 100


@contextlib.contextmanager
def little_room(on_overflow=signal.SIG_IGN):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, on_overflow)
    resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def colony():
    return thorp.Colony(people=["Ada"], world=thorp.World.generate(size=48, threads=1), threads=1)


WRITERS = {
    "save": lambda colony, folder: colony.save(folder / "file"),
    "replay": lambda colony, folder: colony.save_replay(folder / "file"),
    "look": lambda colony, folder: colony.export_look("Ada", folder / "file"),
    "character": lambda colony, folder: colony.export_character("Ada", folder / "file"),
    "rules": lambda colony, folder: colony.rules.export(folder, overwrite=True),
    "packed mod": lambda _, folder: pack("template", folder / "file.zip"),
    "picture": lambda _, folder: write_figure(Figure((1, 1)), folder / "file.png"),
    "table": lambda colony, folder: write_csv(colony.people, folder / "file.csv"),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_full_disk_is_reported_and_spoils_nothing(write, colony, tmp_path):
    write(colony, tmp_path)
    before = contents(tmp_path)
    with pytest.raises(thorp.ThorpError, match="too large"), little_room():
        write(colony, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_save_that_is_killed_midway_leaves_the_old_one(colony, tmp_path):
    path = tmp_path / "save"
    colony.save(path)
    if (child := os.fork()) == 0:
        try:
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            colony.step()
            with little_room(on_overflow=signal.SIG_DFL):
                colony.save(path)
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGXFSZ
    assert thorp.load(path).state_hash() == colony.state_hash()
    assert [part.stat().st_size for part in tmp_path.glob("save.*.tmp")] == [ROOM]
