"""Sobol's and Morris's indices from SALib, and the part of each that is only seed noise."""

import itertools
import math
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from thorp._extras import import_extra
from thorp.study.checks import StudyError, check_count, listing
from thorp.study.design import check_size
from thorp.study.statistics import CONFIDENCE, Floats, describe
from thorp.study.sweeps.measures import Measures
from thorp.study.sweeps.points import check_power_of_two

_LEAST_SAMPLES = 4
_BOOTSTRAP: dict[str, Any] = {"num_resamples": 400, "conf_level": CONFIDENCE, "seed": 1}
_MUCH_NOISE = 0.25  # Of the largest index.
_MINOR = 0.1  # Of the largest index. The order of factors below this is of no interest.


def sample(method: str, factors: int, samples: object, seed: int) -> Floats:
    """The places [point, factor] in the unit cube that a method needs."""
    count = (check_power_of_two if method == "sobol" else check_count)("samples", samples)
    if count < _LEAST_SAMPLES:
        raise StudyError(f"samples is {count}; give {_LEAST_SAMPLES} or more")
    check_size(arms=count * (factors + 1), seeds=1, days=1)
    options = {"calc_second_order": False} if method == "sobol" else {}
    draw = _salib(f"sample.{method}").sample
    return np.asarray(draw(_problem(factors), count, seed=seed, **options))


def complete(measures: Measures) -> Measures:
    """Without the metrics that some run lacks."""
    whole = {name: runs for name, runs in measures.values.items() if not np.isnan(runs).any()}
    return replace(measures, values=whole)


def estimate(measures: Measures) -> pd.DataFrame:
    """A row for each metric and factor, by rank."""
    tables = [_ranked(measures, metric) for metric in measures.values]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=["metric"])


def doubts(table: pd.DataFrame) -> list[str]:
    """Warnings for the metrics whose ranks need more samples or more seeds."""
    index = _main_index(table)
    found = []
    for metric, rows in table.groupby("metric", sort=False):
        largest = rows[index].max()
        if rows["noise"].max() > _MUCH_NOISE * largest:
            found.append(
                f"For {metric}, seed noise alone gives an index of up to "
                f"{rows['noise'].max():.2g}, where the largest is {largest:.2g}; run more seeds."
            )
        cleaned = rows.assign(signal=_beyond_noise(rows), reach=rows[f"{index}_high"] - rows[index])
        major = cleaned[cleaned["signal"] > _MINOR * largest].to_dict("records")
        close = [
            f"{above['factor']} against {below['factor']}"
            for above, below in itertools.pairwise(major)
            if above["signal"] - below["signal"] <= math.hypot(above["reach"], below["reach"])
        ]
        if close:
            found.append(
                f"For {metric}, the sample is too small to rank {listing(close, 3)}; four times "
                "the samples would about halve the intervals."
            )
    return found


def _beyond_noise(table: pd.DataFrame) -> pd.Series:
    """Noise adds to a variance, and so to `total`, but to the square of `mu_star`."""
    if "total" in table:
        return (table["total"] - table["noise"]).clip(lower=0)
    return (table["mu_star"] ** 2 - table["noise"] ** 2).clip(lower=0) ** 0.5


def _main_index(table: pd.DataFrame) -> str:
    return "total" if "total" in table else "mu_star"


def _ranked(measures: Measures, metric: str) -> pd.DataFrame:
    runs, plan = measures.values[metric], measures.plan
    if np.isnan(runs).any():
        raise StudyError(f"some runs have no value of {metric}, and its indices need every one")
    if plan.method == "sobol":
        table = pd.DataFrame(_sobol(runs, len(plan.factors)))
    else:
        table = pd.DataFrame(_morris(runs, np.array(plan.details["places"])))
    index = _main_index(table)
    cases = [table[index] == 0, table[f"{index}_low"] > table["noise"]]
    table["verdict"] = np.select(cases, ["no effect", "matters"], "unclear")
    table.insert(0, "factor", plan.names)
    table = table.iloc[np.lexsort((-table[index], -_beyond_noise(table)))]
    table.insert(0, "rank", range(1, len(table) + 1))
    table.insert(0, "metric", metric)
    return table


def _sobol(runs: Floats, factors: int) -> dict[str, Floats]:
    # Each sample is a point A, then A with each factor in turn from a point B, then B.
    blocks = runs.reshape(len(runs), -1, factors + 2)
    means = blocks.mean(axis=0)
    variance = describe(means[:, [0, -1]].ravel()).variance
    if variance == 0:
        nothing = np.zeros(factors)
        found, noise = dict.fromkeys(("S1", "S1_conf", "ST", "ST_conf"), nothing), nothing
    else:
        analyze = _salib("analyze.sobol").analyze
        found = analyze(_problem(factors), means.ravel(), calc_second_order=False, **_BOOTSTRAP)
        changes = blocks[:, :, 1:-1] - blocks[:, :, :1]
        noise = describe(changes).variance_of_mean.mean(axis=0) / (2 * variance)
    return {
        **_bounded("total", found["ST"], found["ST_conf"]),
        **_bounded("first_order", found["S1"], found["S1_conf"]),
        "noise": noise,
    }


def _morris(runs: Floats, places: Floats) -> dict[str, Floats]:
    factors = places.shape[1]
    analyze = _salib("analyze.morris").analyze
    found = analyze(_problem(factors), places, runs.mean(axis=0), **_BOOTSTRAP)
    # Each sample is a path that moves one factor at each step.
    steps = np.abs(np.diff(places.reshape(-1, factors + 1, factors), axis=1))
    changes = np.diff(runs.reshape(len(runs), -1, factors + 1), axis=2) / steps.max(axis=2)
    variances, moved = describe(changes).variance_of_mean, steps.argmax(axis=2)
    errors = np.sqrt([variances[moved == factor].mean() for factor in range(factors)])
    return {
        **_bounded("mu_star", found["mu_star"], found["mu_star_conf"]),
        "mu": np.asarray(found["mu"]),
        "sigma": np.asarray(found["sigma"]),
        "noise": errors * math.sqrt(2 / math.pi),  # The mean size of a normal error.
    }


def _bounded(name: str, values: Floats, reach: Floats) -> dict[str, Floats]:
    values = np.asarray(values)
    return {name: values, f"{name}_low": values - reach, f"{name}_high": values + reach}


def _problem(factors: int) -> dict[str, Any]:
    names = [str(number) for number in range(factors)]
    return {"num_vars": factors, "names": names, "bounds": [[0.0, 1.0]] * factors}


def _salib(module: str) -> Any:
    return import_extra(f"SALib.{module}", "sensitivity", "a sensitivity analysis")
