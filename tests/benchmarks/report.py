"""What a row of the speed table is, and how the table is printed: as Markdown."""

import platform
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import thorp
from thorp._engine import available_cores

PACKAGES = [
    "numpy",
    "cffi",
    "mesa",
    "numba",
    "llvmlite",
    "vtk",
    "connected-components-3d",
    "w9-pathfinding",
]


class Comparison(NamedTuple):
    """A ratio that has one of the two bounds as its target."""

    work: str
    thorp: str
    peer: str
    ratio: float
    at_least: float | None = None
    at_most: float | None = None

    def cells(self):
        if self.at_least is not None:
            target, met = f"≥ {self.at_least:g}×", self.ratio >= self.at_least
        else:
            target, met = f"≤ {self.at_most:g}×", self.ratio <= self.at_most
        ratio = f"{self.ratio:.2f}×" if self.ratio < 100 else f"{self.ratio:.0f}×"
        return [self.work, self.thorp, self.peer, ratio, target, "met" if met else "missed"]


class Figure(NamedTuple):
    """One cell of the table without targets."""

    work: str
    column: str
    value: str


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= 0.9995 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def rate(count, seconds):
    return f"{count / seconds / 1e6:.3g} M/s"


def megabytes(size):
    return f"{size / 1e6:,.0f} MB"


def markdown(header, rows):
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def comparison_table(comparisons):
    header = ["Work", "Thorp", "Peer", "Ratio", "Target", "Result"]
    return markdown(header, [comparison.cells() for comparison in comparisons])


def figure_tables(figures):
    """One table for each set of columns that no work reaches beyond."""
    groups = []
    for work in dict.fromkeys(figure.work for figure in figures):
        columns = {figure.column for figure in figures if figure.work == work}
        joined = columns.union(*(group for group in groups if group & columns))
        groups = [*(group for group in groups if not group & columns), joined]
    return "\n\n".join(figure_table([f for f in figures if f.column in group]) for group in groups)


def figure_table(figures):
    values = {(figure.work, figure.column): figure.value for figure in figures}
    works = dict.fromkeys(figure.work for figure in figures)
    columns = dict.fromkeys(figure.column for figure in figures)
    rows = [[work, *(values.get((work, column), "") for column in columns)] for work in works]
    return markdown(["Work", *columns], rows)


def processor_has(flag):
    return flag in Path("/proc/cpuinfo").read_text().split()


def setting(seed):
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    parts = [named[1] if named else platform.machine(), f"usable cores: {available_cores()}"]
    parts += [flag for flag in ("avx2", "avx512f") if processor_has(flag)]
    versions = [f"Thorp {thorp.__version__}", f"Python {platform.python_version()}"]
    versions += [f"{package} {metadata.version(package)}" for package in PACKAGES]
    return f"{', '.join(parts)}.\n{', '.join(versions)}. Seed {seed}."


def render(results, seed):
    parts = [setting(seed)]
    for kind, table in ((Comparison, comparison_table), (Figure, figure_tables)):
        if chosen := [result for result in results if isinstance(result, kind)]:
            parts.append(table(chosen))
    return "\n\n".join(parts)
