"""Thorp's pytest plugin: seeded fixtures, golden baselines, and the runs of failing tests.

pytest loads it at every start, so it lies outside `thorp` and imports that only when it is used.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, TypeVar

import pytest

if TYPE_CHECKING:
    import thorp
    from pytest_thorp.golden import Golden

_Kind = TypeVar("_Kind", bound="thorp.Simulation")

_DEFAULT_SEED = 1
_STUDY_SEEDS = 32
_MADE = pytest.StashKey[list["thorp.Simulation"]]()
WRITTEN = "thorp_baseline_written"
"""The property by which a test's report names a baseline that it wrote."""


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add the plugin's options."""
    group = parser.getgroup("thorp", "Thorp simulations")
    group.addoption(
        "--thorp-seed",
        type=int,
        default=_DEFAULT_SEED,
        metavar="N",
        help="The seed of the thorp_* fixtures. Default: %(default)s.",
    )
    group.addoption(
        "--thorp-update",
        action="store_true",
        help="Write the baselines of thorp_golden instead of checking them.",
    )
    group.addoption(
        "--thorp-failures",
        metavar="DIR",
        help="Where the simulations of failing tests are saved. Default: .thorp-failures.",
    )


def pytest_configure(config: pytest.Config) -> None:
    """Refuse options that cannot work."""
    seed = config.getoption("thorp_seed")
    if not 0 <= seed < 2**64:
        raise pytest.UsageError(f"--thorp-seed is {seed}; give 0 to 2**64 - 1")
    if seed != _DEFAULT_SEED and config.getoption("thorp_update"):
        raise pytest.UsageError(
            f"baselines of seed {seed} would fail every ordinary run; "
            "leave out --thorp-seed or --thorp-update"
        )


@pytest.fixture(scope="session")
def thorp_seed(pytestconfig: pytest.Config) -> int:
    """The seed from --thorp-seed. Override or parametrise it to seed the other fixtures."""
    return int(pytestconfig.getoption("thorp_seed"))


@pytest.fixture
def thorp_society(request: pytest.FixtureRequest, thorp_seed: int) -> Callable[..., thorp.Society]:
    """Makes societies from the keyword arguments of thorp.Society, on thorp_seed."""
    import thorp

    return _maker(thorp.Society, thorp_seed, request)


@pytest.fixture
def thorp_colony(request: pytest.FixtureRequest, thorp_seed: int) -> Callable[..., thorp.Colony]:
    """Makes colonies from the keyword arguments of thorp.Colony, on thorp_seed."""
    import thorp

    return _maker(thorp.Colony, thorp_seed, request)


def _maker(kind: type[_Kind], seed: int, request: pytest.FixtureRequest) -> Callable[..., _Kind]:
    made = request.node.stash.setdefault(_MADE, [])

    def make(**arguments: Any) -> _Kind:
        simulation = kind(**{"seed": seed, **arguments})
        made.append(simulation)
        return simulation

    return make


@pytest.fixture
def thorp_study(thorp_seed: int) -> Callable[..., thorp.Study]:
    """Makes studies from the arguments of thorp.Study. Each thorp_seed has seeds of its own."""
    import thorp
    from thorp.study.design import check_seeds

    def make(*kind: str, seeds: Any = _STUDY_SEEDS, **settings: Any) -> thorp.Study:
        if isinstance(seeds, int):
            skipped = (thorp_seed - 1) * seeds
            seeds = [(skipped + seed) % 2**64 for seed in check_seeds(seeds)]
        return thorp.Study(*kind, seeds=seeds, **settings)

    return make


@pytest.fixture
def thorp_golden(request: pytest.FixtureRequest) -> Golden:
    """Checks a simulation's state against the test's baseline, which --thorp-update writes."""
    from pytest_thorp.golden import Golden

    seed = request.config.getoption("thorp_seed")
    return Golden(request.node, reseeded=seed != _DEFAULT_SEED)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)  # outermost, so that xfail has had its say
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, Any, None]:
    """Save the simulations of a failing test, and say in its report how to open them."""
    report = (yield).get_result()
    made = item.stash.get(_MADE, [])
    if report.failed and call.excinfo is not None and "thorp" in sys.modules:
        from pytest_thorp.failures import save_runs

        if lines := save_runs(item, made, call.excinfo.tb):
            _add_section(report, "\n".join(lines))
    if call.when == "teardown":
        made.clear()  # pytest keeps every item to the end


def _add_section(report: Any, text: str) -> None:
    title = "Thorp: the runs of this test"
    if hasattr(report.longrepr, "addsection"):
        report.longrepr.addsection(title, text)
    else:
        report.sections.append((title, text))


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    """List the baselines that were written, by whichever worker."""
    if not config.getoption("thorp_update"):
        return
    written = {
        path
        for reports in terminalreporter.stats.values()
        for report in reports
        for name, path in getattr(report, "user_properties", ())
        if name == WRITTEN
    }
    terminalreporter.section(f"Thorp baselines written: {len(written)}")
    for path in sorted(written):
        terminalreporter.line(path)
