"""The `thorp` command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import thorp

SMALL = ("--seeds", "3", "--days", "5", "--people", "10")


def test_the_module_prints_its_version_without_heavy_imports():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "thorp", "--version"],
        cwd=Path(thorp.__file__).parents[1],
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.startswith(f"thorp {thorp.__version__} ")
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert not imported & {"pandas", "scipy", "matplotlib"}


def test_study_alone_lists_the_presets(command):
    ending = command("study")
    assert ending.status == 0
    assert "What does a little more harmony do" in ending.out
    assert "gossip" in ending.out


def test_a_preset_runs_and_its_manifest_repeats(command):
    ending = command("study", "harmony", *SMALL, "--workers", "2")
    assert ending.status == 0
    assert "10 people, 5 days, 3 paired seeds" in ending.out
    assert "average_opinion" in ending.out
    assert "results/harmony/report.html" in ending.out

    ending = command("study", "results/harmony/manifest.json")
    assert "Repeated 6 runs; every state hash matches" in ending.out
    for name in ("metrics.csv", "compare.csv", "report.html", "manifest.json"):
        again = Path("results/harmony-repeat", name).read_bytes()
        assert Path("results/harmony", name).read_bytes() == again

    record = json.loads(Path("results/harmony/manifest.json").read_text())
    Path("edited.json").write_text(json.dumps({**record, "days": 6}))
    ending = command("study", "edited.json", "--out", "again")
    assert ending.status == 2
    assert "not the recorded" in ending.err


def test_a_warning_is_one_line(command):
    Path("mod/Data").mkdir(parents=True)
    Path("mod/Data/Groups.csv").write_text("Id,Apeal\nChoir,0.2\n")
    Path("mine.toml").write_text('[arms.only]\nmods = ["mod"]\n')
    ending = command("study", "mine.toml", *SMALL, "--out", "here")
    assert ending.status == 0
    (line,) = [line for line in ending.err.splitlines() if "Apeal" in line]
    assert line.startswith("Warning: ")
    assert "power_choir" in thorp.load_result("here").metrics


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["study", "harmoney"], "did you mean 'harmony'"),
        (["study", "gone.toml"], "no study file 'gone.toml'"),
        (["study", "."], "is a folder"),
        (["study", "gone.json"], "gone.json: No such file"),
        (["study", "gone.json", "--seeds", "4"], "leave out --seeds"),
        (["study", "taken"], "taken: not valid TOML"),
        (["study", "harmony", "--seeds", "1"], "at least two seeds"),
        (["study", "harmony", "--days", "999999999"], "fewer days"),
        (["study", "harmony", "--out", "taken"], "taken is a file"),
        (["diff", "taken", "taken"], "taken"),
    ],
)
def test_bad_input_gets_one_message(command, arguments, words):
    Path("taken").write_text("not for Thorp")
    ending = command(*arguments)
    assert (ending.status, ending.out) == (2, "")
    (line,) = ending.err.splitlines()
    assert line.startswith("Error: ")
    assert words in line
    assert not Path("results").exists()


def test_diff_tells_rules_from_state(command):
    society = thorp.Society(seed=1, people=["Ada", "Bram"])
    society.save("a")
    society.fork(params={"Social.HarmonyBias": 0.25}).save("warmer")
    society.submit("Social.SetOpinion", who="Ada", other="Bram", opinion=-80)
    society.save("b")

    assert command("diff", "a", "a") == (0, "The saves are equal.\n", "")
    ending = command("diff", "a", "warmer")
    assert ending.status == 1
    assert "Social.HarmonyBias" in ending.out
    assert "state" not in ending.out
    ending = command("diff", "a", "b", "--limit", "1")
    assert ending.status == 1
    assert ending.out.startswith("Differences in the state")
    assert len(ending.out.splitlines()) == 3
