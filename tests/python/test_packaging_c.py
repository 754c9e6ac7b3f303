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
def report(version):
    """What the host prints: the state that Python reaches too."""
    return f"{version} day 10 {thorp.Society(seed=7, people=50).run(days=10).state_hash()}\n"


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


def test_a_host_builds_with_cmake(checkout, prefix, output_of, report, tmp_path):
    output_of(CMAKE, checkout / "tests/c/host", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    output_of(CMAKE, "--build", tmp_path)
    assert output_of(tmp_path / "host_shared") == report
    assert output_of(tmp_path / "host_static") == report
    assert "libthorp" not in output_of("readelf", "--dynamic", tmp_path / "host_static")


@pytest.mark.parametrize("static", [False, True])
def test_a_host_builds_with_pkg_config(
    checkout, libraries, output_of, version, report, tmp_path, static
):
    environment = {**os.environ, "PKG_CONFIG_PATH": str(libraries / "pkgconfig")}
    query = ["pkg-config", "--cflags", "--libs", f"thorp = {version}"]
    if static:
        flags = output_of(*query, "--static", env=environment).replace("-lthorp", "-l:libthorp.a")
    else:
        flags = output_of(*query, env=environment)
        environment["LD_LIBRARY_PATH"] = str(libraries)
    output_of("cc", checkout / "tests/c/host/main.c", *shlex.split(flags), cwd=tmp_path)
    assert output_of(tmp_path / "a.out", env=environment) == report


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
