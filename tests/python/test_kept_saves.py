"""The files of every released format, in tests/saves, open whole.

If a change to the tables or the schemas fails these, see "Adding a migration" in docs/saves.md.
"""

import csv
import json
from pathlib import Path

import layout
import numpy as np
import pytest
from facts import facts_of
from viewing import view

import thorp
from thorp._frames import fetch
from thorp._library import lib

FOLDERS = sorted((Path(__file__).parents[1] / "saves").glob("format-*"))
SAVES = [path for folder in FOLDERS for path in sorted(folder.glob("*.thorp"))]
REPLAYS = [path for folder in FOLDERS for path in sorted(folder.glob("*.replay"))]

# Where migrations have put things, as "table.column": "table.column", or None if converted or gone.
MOVED = {}
# Columns of the rules that these files hold, and that have since been deleted.
DELETED = {}

ROAD_MAP = 1  # a bare floor where travellers wait, which cannot be looked at
TABLE_READERS = {thorp.World: lib.thorp_world_table, thorp.Planet: lib.thorp_planet_table}


def each(name, paths):
    return pytest.mark.parametrize(name, paths, ids=lambda path: "/".join(path.parts[-2:]))


def recorded(folder, name):
    return json.loads((folder / "facts.json").read_text(encoding="utf-8"))[name]


def assert_facts(thing, path):
    wanted, found = recorded(path.parent, path.name), facts_of(thing)
    assert {name: found[name] for name in wanted} == wanted


def assert_tables(holder, saved):
    read = TABLE_READERS.get(type(holder), lib.thorp_sim_table)
    found = {}
    for table, columns in saved.items():
        for column, cells in columns.items():
            name = MOVED.get(f"{table}.{column}", f"{table}.{column}")
            if name is not None and name not in found:
                home = name.partition(".")[0]
                for now in fetch(read, holder.handle, home.encode()):
                    found[f"{home}.{now.name}"] = layout.cells(now.values, now.labels)
            assert name is None or found[name] == cells, name


def worlds_of(thing):
    """By the number of their map."""
    if not isinstance(thing, thorp.Colony):
        return {0: thing} if isinstance(thing, thorp.World) else {}
    others = thing.explored.query("map > 0")["map"]
    return {0: thing.world} | {number: thing.district(tile) for tile, number in others.items()}


def assert_every_cell(thing, saved):
    now = layout.sheets(thing.rules.pack())
    for file, rows in saved.rules.items():
        assert len(now[file]) >= len(rows), file
        for old, new in zip(rows, now[file], strict=False):
            assert {column for column, _ in old.items() - new.items()} <= DELETED.get(file, set())
    assert_tables(thing, saved.tables)
    if saved.planet:
        del saved.planet["tiles"]["state"]  # the colony's own tables say what it knows
        assert_tables(thing.planet, saved.planet)
    worlds = worlds_of(thing)
    assert set(worlds) == set(range(len(saved.maps))) - {ROAD_MAP}
    for number, world in worlds.items():
        assert np.array_equal(world.voxels(), saved.maps[number].voxels)
        assert_tables(world, saved.maps[number].tables)


def start_of(replay):
    with pytest.warns(thorp.ThorpWarning, match="its start"):
        return thorp.load(replay, threads=1)


def test_every_format_up_to_todays_is_kept(tmp_path):
    thorp.Society(people=2).save(tmp_path / "new.thorp")
    latest, _ = layout.versions(tmp_path / "new.thorp")
    assert {layout.versions(path)[0] for path in SAVES} == set(range(1, latest + 1))


@pytest.mark.filterwarnings("error")
@each("path", SAVES)
def test_a_save_opens_whole_and_goes_on(path, tmp_path):
    thing = thorp.load(path, threads=1)
    assert_facts(thing, path)
    assert_every_cell(thing, layout.read(path))
    if isinstance(thing, thorp.Simulation):
        thing.step(100)
        thing.save(tmp_path / "again.thorp")
        twin = thorp.load(tmp_path / "again.thorp", threads=1)
        twin.step(20)
        thing.step(20)
        assert twin.state_hash() == thing.state_hash()


@each("path", REPLAYS)
def test_a_replay_plays_to_its_save_or_gives_only_its_start(path):
    start = start_of(path)
    assert_facts(start, path)
    assert_every_cell(start, layout.read(path))
    if layout.versions(path)[1] == thorp.SIMULATION_VERSION:
        assert_facts(thorp.replay(path, threads=1), path.with_suffix(".thorp"))
    else:
        with pytest.raises(thorp.SaveError, match="simulation version"):
            thorp.replay(path)


@each("folder", FOLDERS)
def test_a_column_added_since_has_a_default_for_the_rows_of_mods(checkout, folder):
    for file, rows in layout.read(folder / "society.thorp").rules.items():
        with (checkout / f"data/schema/{file}.csv").open(encoding="utf-8") as schema:
            columns = list(csv.DictReader(schema))
        if rows and any(column["Type"] == "key" for column in columns):
            kinds = ("number", "integer", "flag", "choice", "colour")
            required = {
                c["Name"] for c in columns if c["Type"].startswith(kinds) and not c["Default"]
            }
            assert required <= set(rows[0]), file


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
@each("folder", FOLDERS)
def test_a_studys_result_is_read_and_compared(folder):
    assert_facts(thorp.load_result(folder / "study"), folder / "study")


@each("folder", FOLDERS)
def test_a_look_is_worn_again(folder, tmp_path):
    society = thorp.load(folder / "society.thorp")
    society.set_look(3, folder / "look.json")
    society.export_look(3, tmp_path / "look.json")
    kept, now = (json.loads((place / "look.json").read_text()) for place in (folder, tmp_path))
    assert_within(kept, now)


def assert_within(kept, now):
    for name, value in kept.items():
        if isinstance(value, dict):
            assert_within(value, now[name])
        else:
            assert now[name] == value, name


@each("folder", FOLDERS)
def test_the_viewer_looks_where_it_did(folder, tmp_path):
    (report,) = view(tmp_path, "report", folder / "viewer.thorp", window="320x180").reports
    assert_within(recorded(folder, "camera"), report["camera"])
