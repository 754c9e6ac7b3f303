"""How personality goes with what becomes of people, over a study's seeds."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from thorp.study.statistics import describe, estimate_mean


def over_seeds(arm: str, tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Averages one table a seed, each with a row a trait and a column an outcome."""
    sample = describe(np.stack([table.to_numpy(np.float64).ravel() for table in tables]))
    estimate = estimate_mean(sample)
    cells = pd.MultiIndex.from_product(
        [[arm], tables[0].index, tables[0].columns], names=["arm", "trait", "outcome"]
    )
    return cells.to_frame(index=False).assign(
        correlation=estimate.value,
        ci_low=np.maximum(estimate.low, -1),
        ci_high=np.minimum(estimate.high, 1),
        n=sample.count.astype(np.int64),
    )
