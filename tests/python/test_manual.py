"""The examples in the manual run, its links lead somewhere, and its tables list what there is."""

import re
import shlex
import shutil
from functools import cache
from io import StringIO
from pathlib import Path

import pandas as pd
import pytest
import typer

import thorp
from thorp.cli import app

CHECKOUT = Path(__file__).resolve().parents[2]
PAGES = {page.name: page for page in [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]}

# The pages whose Python needs more than an empty folder.
RUN_BY = {
    "clusters.md": "test_study_resumed.py",
    "language-model.md": "test_language_model.py",
    "painted-maps.md": "test_painted.py",
    "pytest.md": "test_pytest_plugin.py",
    "studies.md": "test_study_file.py",
    "sweeps.md": "test_sweep.py",
}

# The file that each of a page's CSV examples is.
CSV_FILES = {
    "combat.md": ["CombatMoves"],
    "items.md": ["Items"],
    "orders.md": ["CommandWords", "GrammarWords"],
    "painted-maps.md": ["MapColors"],
    "planet.md": ["Biomes", "LandFeatures"],
    "speech.md": ["Lines"],
    "viewer-look.md": ["Plants"],
    "zombies.md": ["Factions", "Xenotypes"],
}

# Those that use what a bundled mod has: each one's mod and file.
CSV_OVER_MODS = {
    "generation.md": [("red_desert", "SurfaceRules")],
    "mod-art.md": [("glimmerwood", "PlantParts"), ("template", "Credits")],
}

# What a C example that is no whole program takes for granted.
C_SETTING = """
#include <stdio.h>
#include <thorp/thorp.h>

static thorp_rules *rules;
static thorp_error error;
static thorp_planet *planet;
static int tile;

int main(void)
{
    thorp_rules_create(&rules, &error);
    freopen("errors.txt", "w", stderr);
    EXAMPLES
}
"""


def examples(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    assert found
    return found


def pages_with(language):
    return [name for name, page in PAGES.items() if f"\n```{language}\n" in page.read_text()]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("page", [it for it in pages_with("python") if it not in RUN_BY])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(examples(PAGES[page], "python")), {})


def test_the_other_pages_are_run_elsewhere():
    for page, test in RUN_BY.items():
        assert page in Path(__file__).with_name(test).read_text()


@pytest.mark.filterwarnings("error")
def test_the_csv_examples_add_their_rows(make_mod):
    texts = {
        file: text
        for page in pages_with("csv")
        if page not in CSV_OVER_MODS
        for file, text in zip(CSV_FILES[page], examples(PAGES[page], "csv"), strict=True)
    }
    mod = make_mod({f"Data/{file}.csv": text for file, text in texts.items()})
    rules = thorp.Colony(size=32, people=1, mods=[mod], threads=1).rules
    for file, text in texts.items():
        assert len(rules.table(file)) == len(thorp.Rules().table(file)) + text.count("\n") - 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("page", CSV_OVER_MODS)
def test_the_csv_examples_load_over_their_mods(page, make_mod):
    for (mod, file), text in zip(CSV_OVER_MODS[page], examples(PAGES[page], "csv"), strict=True):
        layers = [CHECKOUT / "mods" / mod, make_mod({f"Data/{file}.csv": text})]
        loaded = thorp.Rules(mods=layers).table(file)
        for (key, column), cell in pd.read_csv(StringIO(text), index_col=0).stack().items():
            assert pd.isna(cell) or loaded.loc[key, column] == cell


def test_the_json_examples_are_read(tmp_path):
    sim = thorp.Society(people=["Ada"])
    for page in pages_with("json"):
        (tmp_path / page).write_text(*examples(PAGES[page], "json"))
    sim.set_look("Ada", tmp_path / "appearance.md")
    sim.import_character(tmp_path / "characters.md")
    assert sim.look("Ada")["eyes"] == sim.look("Wren")["eyes"] == "GreenEyes"
    assert pages_with("json") == ["appearance.md", "characters.md"]


def test_the_study_files_of_what_if_are_read(tmp_path):
    (tmp_path / "people.csv").write_text("name\nAda\nBram\n")
    (tmp_path / "opinions.csv").write_text("who,other,opinion\nAda,Bram,-50\n")
    for text in examples(PAGES["what-if.md"], "toml"):
        (tmp_path / "mine.toml").write_text(text)
        assert len(thorp.Study.from_file(tmp_path / "mine.toml").rules) == 2


def test_the_colony_script_plays():
    (text,) = examples(PAGES["running.md"], "text")
    colony = thorp.Colony(size=128, people=["Ada", "Bram"], threads=1)
    thorp.Script(text.splitlines()).play(colony)
    assert len(colony.order_log) == 2
    assert colony.day == 1


def commands_on(page):
    """The words after `thorp` or `./run`, in its blocks and in its prose."""
    blocks = examples(page, "sh") if "\n```sh\n" in page.read_text() else []
    for line in "".join(blocks).splitlines() + re.findall(r"`([^`]*)`", prose_of(page)):
        if re.match(r"(thorp|\./run) \w", line):
            yield shlex.split(line, comments=True)[1:]


def test_the_commands_have_those_options():
    thorp_command = typer.main.get_command(app)
    of_run = re.findall(r"^\./run ([a-z]+)", (CHECKOUT / "run").read_text(), re.MULTILINE)
    others = {"ARGS", *of_run} - set(thorp_command.commands)
    for words in (words for page in PAGES.values() for words in commands_on(page)):
        if words[0] in others:
            continue
        command = thorp_command
        while hasattr(command, "commands") and words:
            command = command.commands[words.pop(0)]
        known = {name for parameter in command.params for name in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= known, command.name


def build_c(source, output_of, tmp_path):
    (tmp_path / "host.c").write_text(source)
    package = Path(thorp.__file__).parent
    flags = [f"-I{CHECKOUT}/runtime/include", f"-L{package}", f"-Wl,-rpath,{package}", "-lthorp"]
    output_of("cc", "-std=c11", "-Wall", "-Werror", "host.c", *flags, cwd=tmp_path)


def test_the_c_client_has_the_hash_that_python_finds(output_of, tmp_path):
    build_c(*examples(PAGES["multiplayer.md"], "c"), output_of, tmp_path)
    colony = thorp.Colony(size=32, people=2, threads=1)
    colony.save(tmp_path / "colony.thorp")
    colony.step(200)
    assert output_of(tmp_path / "a.out", cwd=tmp_path).strip() == colony.state_hash()


def test_the_c_example_prints_what_python_finds(output_of, tmp_path):
    build_c(*examples(PAGES["c-api.md"], "c"), output_of, tmp_path)
    sim = thorp.Society(seed=7, people=5)
    sim.submit("Social.SetOpinion", who="Ada", other="Bram", opinion=-80)
    moods = sim.run(days=30).people.set_index("name").mood
    expected = [f"{name} {mood:.1f}" for name, mood in moods.items()]
    assert output_of(tmp_path / "a.out").splitlines() == expected


def test_the_c_fragments_run(output_of, tmp_path):
    pages = [PAGES[page] for page in pages_with("c") if page != "c-reference.md"]
    fragments = [text for page in pages for text in examples(page, "c") if "main(" not in text]
    blocks = "".join(f"{{\n{text}}}\n" for text in fragments)
    build_c(C_SETTING.replace("EXAMPLES", blocks), output_of, tmp_path)
    shutil.copy(CHECKOUT / "data/maps/valley.png", tmp_path)
    thorp.modding.new(tmp_path / "my_mod")
    output_of(tmp_path / "a.out", cwd=tmp_path)
    assert (tmp_path / "errors.txt").read_text() == ""


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


@cache
def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """The file and the anchor of each link within the checkout."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_somewhere():
    broken = [
        f"{name}: {file.name}#{anchor}"
        for name, page in PAGES.items()
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    listed = re.findall(
        r"^\| \[.*?\]\(docs/(.*?)\) \|", PAGES["README.md"].read_text(), re.MULTILINE
    )
    assert sorted([*listed, "README.md"]) == sorted(PAGES)


def first_cells(*pages):
    text = "".join(page.read_text() for page in pages)
    return set(re.findall(r"`(.*?)`", "".join(re.findall(r"^\| (.*?) \|", text, re.MULTILINE))))


def test_every_action_and_state_table_is_listed(checkout):
    actions = thorp.actions()
    for_all = {*actions.action[actions.only == ""], *thorp.Society().tables}
    assert for_all <= first_cells(checkout / "docs/simulations.md")
    assert set(actions.action) <= first_cells(*checkout.glob("docs/*.md"))
