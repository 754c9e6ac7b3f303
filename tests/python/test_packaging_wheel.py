"""The wheel, built from the sdist and used from outside the checkout."""

import csv
import os
import re
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from PIL import Image

STUDY = """\
kind = "society"
people = 30
days = 10
seeds = 4

[arms.base]

[arms.spreadsheet]
mods = ["my mod"]

[arms.typed]
Social.HarmonyBias = 0.25
"""
SPREADSHEET = "\ufeffKey;Value\r\nHarmonyBias;0,25\r\n;\r\n"


@pytest.fixture(scope="module")
def wheel(checkout, output_of, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    output_of(checkout / "run", "wheel", folder, env={**os.environ, "THORP_VENV": sys.prefix})
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def home(wheel, output_of, tmp_path_factory):
    """A virtual environment that holds the wheel and borrows its dependencies from this one."""
    folder = tmp_path_factory.mktemp("user") / "venv"
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    output_of(*pip, "install", "--no-index", "--no-deps", "--ignore-installed", wheel)
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    return folder


@pytest.fixture
def installed(home, output_of, tmp_path):
    """Runs one of that environment's programs in an empty folder."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(program, *arguments):
        return output_of(home / "bin" / program, *arguments, cwd=tmp_path, env=environment)

    return run


def test_the_wheel_serves_every_python_from_3_11(wheel):
    assert "-cp311-abi3-manylinux" in wheel.name


@pytest.mark.parametrize(
    ("source", "packaged"),
    [
        ("python/thorp", "thorp"),
        ("python/pytest_thorp", "pytest_thorp"),
        ("data/studies", "thorp/studies"),
        ("mods", "thorp/mods"),
    ],
)
def test_the_wheel_holds_every_file(checkout, wheel, source, packaged):
    folder = checkout / source
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    wanted = {f"{packaged}/{path.relative_to(folder)}" for path in paths}
    assert wanted
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_both_bindings_share_one_library_which_needs_no_system_packages(home, installed):
    maps = installed(
        "python",
        "-c",
        "import thorp._native, thorp._library; print(open('/proc/self/maps').read())",
    )
    loaded = {Path(line[line.index("/") :]) for line in maps.splitlines() if "/" in line}
    for name in ["libthorp", "libcjson", "libcsv", "libutf8proc"]:
        (path,) = (path for path in loaded if path.name.startswith(name))
        assert path.is_relative_to(home)


def test_the_viewer_draws_with_the_wheels_library_and_the_systems_graphics(
    home, installed, output_of, tmp_path
):
    code = "import thorp; thorp.Colony(size=64).render((240, 160), quality='low').save('seen.png')"
    installed("python", "-c", code)
    with Image.open(tmp_path / "seen.png") as picture:
        assert picture.size == (240, 160)
        assert len(picture.getcolors(240 * 160)) > 500

    linked = output_of("ldd", next(home.rglob("thorp-viewer")))
    places = dict(re.findall(r"(lib[A-Za-z]+)\S* => (/\S+)", linked))
    bundled = {name for name, place in places.items() if Path(place).is_relative_to(home)}
    assert {"libthorp", "libcjson"} <= bundled
    assert {"libSDL", "libepoxy", "libstb"} <= set(places) - bundled


def test_pytest_finds_the_plugin(installed):
    assert "--thorp-update" in installed("python", "-m", "pytest", "--help")


def test_params_lists_the_base_rules(installed):
    assert "Social.HarmonyBias" in installed("thorp", "params")


def test_a_mod_from_a_spreadsheet_does_what_the_typed_parameter_does(installed, tmp_path):
    (tmp_path / "mine.toml").write_text(STUDY)
    (tmp_path / "my mod/Data").mkdir(parents=True)
    (tmp_path / "my mod/Data/Social.csv").write_bytes(SPREADSHEET.encode())

    assert "average_opinion" in installed("thorp", "study", "mine.toml", "--out", "out")

    with (tmp_path / "out/compare.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["metric"] == "average_opinion"]
    difference = {row["arm"]: float(row["difference"]) for row in rows}
    assert difference["spreadsheet"] == difference["typed"] > 0
    assert "spreadsheet" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
