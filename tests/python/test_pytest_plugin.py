"""The pytest plugin, as the suites of users meet it."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

# pytester forgets the modules that a run imports, and compiled ones cannot be imported again.
import thorp.colony
import thorp.study.report

pytest_plugins = ["pytester"]

PLUGIN = ["-p", "pytest_thorp", "-p", "no:cacheprovider"]
VILLAGE = """
def test_village(thorp_society, thorp_golden):
    sim = thorp_society(people=12, {arguments}).run(days=10)
    {midway}
    thorp_golden(sim.run(days=10))
"""


@pytest.fixture
def suite(pytester, monkeypatch):
    """Runs pytest on a test file, which is written first if its text is given."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONPATH", str(Path(thorp.__file__).parents[1]))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(text=None, *options):
        if text is not None:
            pytester.makepyfile(test_it=f"import pytest, thorp\n{text}")
        return pytester.runpytest(*PLUGIN, *options)

    return run


def village(arguments="", midway=""):
    return VILLAGE.format(arguments=arguments, midway=midway)


@pytest.fixture
def recorded(suite, pytester):
    suite(village(), "--thorp-update").assert_outcomes(passed=1)
    return pytester.path / "thorp-baselines/test_it/test_village.json"


def failure(result):
    result.assert_outcomes(failed=1)
    return "\n".join(line[1:].strip() for line in result.outlines if line.startswith("E "))


def causes(message):
    return re.findall(
        r"^The (rules changed|engine changed|state changed|test ran)", message, re.MULTILINE
    )


def edit(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def test_loading_it_imports_nothing_heavy(suite, pytester):
    pytester.makepyfile(
        "import sys\ndef test_light(): assert not {'thorp', 'numpy', 'pandas'} & set(sys.modules)"
    )
    pytester.runpytest_subprocess(*PLUGIN).assert_outcomes(passed=1)
    assert suite(None, "--help").stdout.str().count("--thorp-failures") == 1


def test_the_manuals_example_passes(suite, checkout):
    example = re.search(
        r"```python\n(.*?)```", (checkout / "docs/pytest.md").read_text(), re.DOTALL
    )[1]
    suite(example, "--thorp-update").assert_outcomes(passed=3)


def test_the_fixtures_follow_the_seed(suite):
    text = """
def test_seed(thorp_society, thorp_colony, thorp_study):
    assert thorp_society(people=5).state_hash() == thorp.Society(3, 5).state_hash()
    assert (thorp_colony(size=64).seed, thorp_society(seed=8).seed) == (3, 8)
    assert list(thorp_study(people=5, days=1, seeds=2).run().runs.seed) == [5, 6]
    assert list(thorp_study("society", days=1, seeds=[9]).run().runs.seed) == [9]

@pytest.mark.parametrize("thorp_seed", [11, 12])
def test_own_seeds(thorp_seed, thorp_society):
    assert thorp_society().seed == thorp_seed
"""
    suite(text, "--thorp-seed=3").assert_outcomes(passed=3)


@pytest.mark.parametrize("options", [["--thorp-seed=-1"], ["--thorp-seed=2", "--thorp-update"]])
def test_options_that_cannot_work_are_refused(suite, options):
    assert suite(village(), *options).ret == pytest.ExitCode.USAGE_ERROR


def test_a_missing_baseline_fails_and_is_not_written(suite, pytester):
    message = failure(suite(village()))
    assert "no baseline thorp-baselines/test_it/test_village.json" in message
    assert "--thorp-update" in message
    assert not (pytester.path / "thorp-baselines").exists()


def test_a_baseline_is_small_passes_and_is_rewritten_only_when_it_changes(suite, recorded):
    expected = thorp.Society(1, 12).run(days=20)
    assert json.loads(recorded.read_text())["state_hash"] == expected.state_hash()
    assert recorded.stat().st_size < 5000
    suite().assert_outcomes(passed=1)
    suite(None, "--thorp-seed=2").assert_outcomes(skipped=1)
    suite(None, "--thorp-update").stdout.fnmatch_lines(["*baselines written: 0*"])
    updated = suite(village("seed=2"), "--thorp-update")
    updated.stdout.fnmatch_lines(["*baselines written: 1*", "*/test_village.json"])
    suite().assert_outcomes(passed=1)


@pytest.mark.usefixtures("recorded")
def test_changed_parameters_are_named_with_both_values(suite):
    message = failure(suite(village("params={'Social.HarmonyBias': 0.2}")))
    assert causes(message) == ["rules changed"]
    assert "The rules changed:\nSocial.HarmonyBias: 0 -> 0.2\nTables" in message


def test_changed_base_rules_are_named_too(suite, recorded):
    folder = recorded.parents[1]
    old_rules = json.loads(next(folder.glob("society-rules-*.json")).read_text())
    columns, values = old_rules["Social"].values()
    values[columns.index("FriendAbove")] = 25
    columns.append("Retired")
    values.append(1)
    (folder / "old.json").write_text(json.dumps(old_rules))
    edit(recorded, lambda content: content.update(base_rules="old.json", state_hash="other"))
    message = failure(suite())
    assert "changed:\nSocial.FriendAbove: 25 -> 30\nSocial.Retired: 1 -> None\nIf that" in message

    (folder / "old.json").unlink()
    assert "old list is missing" in failure(suite())


def test_a_changed_engine_is_told_by_its_version_if_the_state_changed(suite, recorded):
    version = thorp.SIMULATION_VERSION
    edit(recorded, lambda content: content.update(simulation_version=version - 1))
    suite().assert_outcomes(passed=1)
    edit(recorded, lambda content: content.update(state_hash="other"))
    message = failure(suite())
    assert causes(message) == ["engine changed"]
    assert f"simulation version {version - 1} -> {version}" in message


@pytest.mark.usefixtures("recorded")
def test_a_changed_state_names_the_tables_the_days_and_the_values(suite):
    # The rules end as they began, so nothing but the state tells of this.
    detour = "sim = sim.fork({'Social.HarmonyBias': 0.5}).run(days=1).fork(rules=sim.rules)"
    text = village(midway=detour).replace("(sim.run(days=10))", "(sim.run(days=9))")
    message = failure(suite(text))

    old, start = thorp.Society(1, 12).run(days=20), thorp.Society(1, 12).run(days=10)
    new = start.fork({"Social.HarmonyBias": 0.5}).run(days=1).fork(rules=start.rules).run(days=9)
    assert causes(message) == ["state changed"]
    tables = re.search(r"Tables that differ: (.*)", message)[1].split(", ")
    assert set(tables) == set(thorp.diff(old, new).table)
    assert "first differ between days 11 and 12" in message
    opinions = [f"{sim.metrics.average_opinion.iloc[-1]:.6g}" for sim in (old, new)]
    assert f"average_opinion: {' -> '.join(opinions)}" in message
    who = (old.people.mood != new.people.mood).idxmax()
    moods = [f"{sim.people.mood[who]:.6g}" for sim in (old, new)]
    assert f"people[{who}].mood: {' -> '.join(moods)}" in message


@pytest.mark.usefixtures("recorded")
def test_another_seed_length_or_action_is_not_blamed_on_thorp(suite):
    message = failure(suite(village("seed=2", "sim.step(); sim.submit('People.Join')")))
    assert causes(message) == ["test ran"]
    assert "seed: 1 -> 2\ntick: 20 -> 21\nits actions or orders differ" in message


def test_a_colonys_map_is_part_of_its_state(suite):
    text = """
def test_map(thorp_colony, thorp_golden):
    world = thorp.World.generate(1, 64)
    {}
    thorp_golden(thorp_colony(world=world).run(seconds=1))
"""
    suite(text.format(""), "--thorp-update").assert_outcomes(passed=1)
    message = failure(suite(text.format("world.set_terrain((0, 0, 5), 'Air')")))
    assert "Tables that differ: world\n" in message


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", "[]", '{"kind": "society"}'])
def test_a_damaged_baseline_fails_and_can_be_written_again(suite, recorded, text):
    recorded.write_text(text)
    assert "is damaged" in failure(suite())
    suite(None, "--thorp-update")
    suite().assert_outcomes(passed=1)


def test_misuse_of_the_check_is_explained(suite):
    text = """
def test_twice(thorp_society, thorp_golden):
    thorp_golden(thorp_society(people=2))
    with pytest.raises(ValueError, match="its own name"):
        thorp_golden(thorp_society(people=2))
    with pytest.raises(TypeError, match="a society or a colony"):
        thorp_golden(thorp.Rules())
"""
    suite(text, "--thorp-update").assert_outcomes(passed=1)


ODD_NAMES = """
NAMES = ["a/b", "a-b", "A-b", "..", "", "é 村", "x" * 400, "x" * 401, "it's $HOME", "a::b"]

@pytest.mark.parametrize("name", NAMES)
def test_odd(name, thorp_society, thorp_golden):
    sim = thorp_society(people=2, seed=NAMES.index(name))
    thorp_golden(sim)
    thorp_golden(sim.run(days=1), name + "!")

class TestInside:
    def test_odd(self, thorp_society, thorp_golden):
        thorp_golden(thorp_society(people=3))
"""


def test_odd_names_get_files_of_their_own_from_writers_that_race(suite, pytester):
    suite(ODD_NAMES, "--collect-only")
    command = [sys.executable, "-m", "pytest", *PLUGIN, "--thorp-update"]
    writers = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]

    names = [path.name for path in (pytester.path / "thorp-baselines/test_it").iterdir()]
    assert len(names) == 21
    assert all(re.fullmatch(r"[a-z0-9_-]{1,100}\.json", name) for name in names)
    suite().assert_outcomes(passed=11)


def commands(result):
    lines = [line for line in result.outlines if line.startswith(("  python ", "  thorp "))]
    return [shlex.split(line, comments=True) for line in lines]


def opened_by(command):
    variables = {}
    exec(command[-1], variables)
    return variables


def test_each_simulation_of_a_failing_test_is_saved_with_its_command(suite, pytester):
    text = """
@pytest.mark.parametrize("odd", ["it's a/b"])
def test_fails(odd, thorp_society, thorp_colony):
    colony = thorp_colony(size=64).run(seconds=5)
    fork = thorp_society(people=4).fork().run(days=3)
    assert not odd

def test_passes(thorp_society):
    thorp_society()

@pytest.mark.xfail
def test_is_known_to_fail(thorp_society):
    assert not thorp_society()
"""
    result = suite(text, "--thorp-failures", "my 'runs'")
    result.assert_outcomes(failed=1, passed=1, xfailed=1)
    result.stdout.fnmatch_lines(["colony = <Colony of 3 people*", "fork = <Society of 4 people*"])
    colony, fork, made = commands(result)
    assert len(list((pytester.path / "my 'runs'").iterdir())) == 3
    assert colony[:2] == ["thorp", "replay"]
    assert thorp.replay(colony[2]).state_hash() == thorp.Colony(1, 64).run(seconds=5).state_hash()
    assert opened_by(fork)["sim"].state_hash() == thorp.Society(1, 4).run(days=3).state_hash()
    assert opened_by(made)["sim"].day == 0


def test_a_run_with_its_own_rule_is_opened_with_that_rule(suite):
    text = """
def test_fails(thorp_society):
    assert not thorp_society(people=4, rule=thorp.Rule(lambda talks: (0, 0), "mute")).run(days=2)
"""
    found = re.search(r'thorp.load\("(.*)", rule=...\).*mute', suite(text).stdout.str())
    assert thorp.load(found[1], rule=thorp.Rule(lambda _: (0, 0), "mute")).day == 2


def test_a_run_that_cannot_be_saved_does_not_hide_the_failure(suite):
    result = suite(village(), "--thorp-failures=test_it.py")
    assert "no baseline" in failure(result)
    result.stdout.fnmatch_lines(["*could not be saved*"])


def test_a_failed_claim_shows_the_interval_and_saves_the_result(suite):
    text = """
def test_claim(thorp_study):
    arms = {"base": {}, "warm": {"Social.HarmonyBias": 0.3}}
    thorp_study(people=10, days=3, seeds=4, arms=arms).run().assert_decreases("average_opinion")
"""
    result = suite(text, "-Wignore")
    (command,) = commands(result)
    metrics = opened_by(command)["result"].metrics.query("day == 3")
    means = metrics.groupby("arm").average_opinion.mean()
    expected = f"by {means['warm'] - means['base']:+.4g}, and its 95% interval over 4 seeds"
    assert expected in failure(result)
