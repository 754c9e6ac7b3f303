"""The C library as an embedder meets it: configured, installed, included and linked."""

import os
import re
import shlex
import shutil
import subprocess
import tomllib

import pytest

import thorp

CMAKE = shutil.which("cmake", path="/usr/bin") or "cmake"


@pytest.fixture(scope="module")
def version(checkout):
    return tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["version"]


@pytest.fixture(scope="module")
def game():
    """The game of the example hosts, played in Python."""
    colony = thorp.Colony(seed=7, size=128, people=3, threads=1)
    before = colony.world.voxels()
    colony.order("everyone: dig 5 by 5 here")
    assert (colony.run(seconds=60).world.voxels() != before).any()
    return colony


@pytest.fixture(scope="module")
def check_hosts(version, game, output_of):
    """Checks that the two hosts in a folder reach Python's state, and draw Python's people."""

    def check(folder, **options):
        report = f"Thorp {version}: {game.state_hash()}"
        places = game.query("poses")[["id", "position.x", "position.y", "position.z"]]
        scene = ["{} is at {:.2f} {:.2f} {:.2f}".format(*row) for _, *row in places.itertuples()]
        assert output_of(folder / "c_host", **options).splitlines() == [report]
        assert output_of(folder / "cpp_host", **options).splitlines()[:-1] == [report, *scene]

    return check


@pytest.fixture(scope="module")
def prefix(checkout, output_of, tmp_path_factory):
    build = checkout / "build/dev"
    if not (build / "libthorp.a").exists():
        pytest.skip("needs the libraries that ./run build makes")
    folder = tmp_path_factory.mktemp("installed") / "with spaces"
    output_of(CMAKE, "--install", build, "--prefix", folder)
    return folder


@pytest.fixture(scope="module")
def libraries(prefix):
    return next(prefix.rglob("libthorp.a")).parent


@pytest.mark.parametrize(
    "compiler", [["cc", "-xc", "-std=c11"], ["c++", "-xc++", "-std=c++17"]], ids=["C", "C++"]
)
def test_each_header_compiles_alone(prefix, output_of, compiler):
    headers = sorted((prefix / "include/thorp").glob("*.h"))
    assert headers
    strict = ["-pedantic", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    output_of(*compiler, *strict, *headers)


@pytest.mark.parametrize(("name", "table"), [("libthorp.so", "-D"), ("libthorp.a", "-g")])
def test_exports_are_exactly_what_the_headers_declare(prefix, libraries, output_of, name, table):
    headers = "".join(path.read_text() for path in (prefix / "include/thorp").glob("*.h"))
    declared = set(re.findall(r"^THORP_API\b[^(;]*?\b(thorp_\w+)\(", headers, re.MULTILINE))
    symbols = output_of("nm", table, "--defined-only", libraries / name)
    assert "thorp_version" in declared
    assert set(re.findall(r"^[0-9a-f]+ \w (\S+)$", symbols, re.MULTILINE)) == declared


def test_the_hosts_build_with_cmake(checkout, prefix, output_of, check_hosts, tmp_path):
    output_of(CMAKE, checkout / "examples/hosts", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    output_of(CMAKE, "--build", tmp_path)
    check_hosts(tmp_path)
    assert "libthorp" in output_of("readelf", "--dynamic", tmp_path / "c_host")
    assert "libthorp" not in output_of("readelf", "--dynamic", tmp_path / "cpp_host")


def test_the_hosts_build_with_pkg_config(
    checkout, libraries, output_of, version, check_hosts, tmp_path
):
    """Each is linked the other way than with CMake."""
    environment = {**os.environ, "PKG_CONFIG_PATH": str(libraries / "pkgconfig")}
    query = ["pkg-config", "--cflags", "--libs", f"thorp = {version}"]
    static = output_of(*query, "--static", env=environment).replace("-lthorp", "-l:libthorp.a")
    shared = output_of(*query, env=environment)
    for compiler, source, host, flags in [
        (["cc", "-std=c11"], "host.c", "c_host", static),
        (["c++", "-std=c++17"], "host.cpp", "cpp_host", shared),
    ]:
        files = [checkout / "examples/hosts" / source, "-o", tmp_path / host]
        output_of(
            *compiler, "-pedantic", "-Wall", "-Wextra", "-Werror", *files, *shlex.split(flags)
        )
    check_hosts(tmp_path, env={**environment, "LD_LIBRARY_PATH": str(libraries)})


def test_the_c_host_is_short(checkout):
    assert len((checkout / "examples/hosts/host.c").read_text().splitlines()) <= 40


def test_missing_libraries_are_named_by_their_packages(checkout, tmp_path):
    hide_headers = [
        f"-DCMAKE_FIND_ROOT_PATH={tmp_path}",
        "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
    ]
    command = [CMAKE, "-S", checkout, "-B", tmp_path, *hide_headers]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    named = set(re.search(r"apt install (.*)", done.stderr)[1].split())
    assert "libcsv-dev" in named
    assert named <= set((checkout / "apt-packages.txt").read_text().split())
