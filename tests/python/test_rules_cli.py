"""`thorp params`."""

import pytest
import typer
from typer.testing import CliRunner

from thorp.cli.params import params
from thorp.errors import RulesError
from thorp.rules import Rules


def run(*arguments):
    app = typer.Typer()
    app.command()(params)
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_the_overview_has_every_knob_and_table():
    rules = Rules()
    output = " ".join(run().split())
    for name, row in rules.params.iterrows():
        file, *_, column = name.split(".")
        assert column in output
        if name.count(".") == 1 and "society" in rules.read_by[file]:
            assert f"{name} = " in output
            assert row["description"] in output
    assert f"Topics ({len(rules.table('Topics'))} rows): Kind, " in output
    assert rules.fingerprint in output


def test_a_pattern_shows_only_what_matches():
    names = [line.split(" = ")[0] for line in run("topics.*.WEIGHT").splitlines() if " = " in line]
    assert names == [f"Topics.{key}.Weight" for key in Rules().table("Topics").index]
    with pytest.raises(RulesError, match=r"did you mean Social\.HarmonyBias"):
        run("HarmonyBais")


def test_an_exported_mod_can_be_edited_and_shown(tmp_path):
    run("--export", tmp_path)
    assert Rules(tmp_path) == Rules()
    (tmp_path / "Data/Social.csv").write_text("Key,Value\nHarmonyBias,0.25\n")
    assert "Social.HarmonyBias = 0.25 (default " in run("harmony", "--mod", tmp_path)
