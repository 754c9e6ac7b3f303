"""Two published models of bounded confidence, as a rule and a hook for the mod `deffuant`.

Stances run from -1 to 1, so a bound of d on the papers' scale of 0 to 1 is 2d here.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from thorp.community import Community
from thorp.talks import Talks


@dataclass(frozen=True)
class Deffuant:
    """A rule: two people who are within the bound each close a share of the gap.

    From Deffuant, Neau, Amblard and Weisbuch (2000), Mixing beliefs among interacting agents.
    """

    bound: float
    share: float = 0.5

    def __call__(self, talks: Talks) -> tuple[float, NDArray[np.float32]]:
        """Return the changes of opinion, which are none, and of stance."""
        stances = talks.stances
        gaps = stances[::-1] - stances
        return 0, np.where(abs(gaps) <= self.bound, self.share * gaps, 0)


@dataclass(frozen=True)
class HegselmannKrause:
    """A hook: all at once take the mean of the stances within the bound, with their own.

    From Hegselmann and Krause (2002), Opinion dynamics and bounded confidence.
    """

    bound: float
    subject: str = "Belief"

    def __call__(self, sim: Community) -> None:
        """Take one step."""
        stances = sim.view("stances", self.subject).astype(float)
        heard = abs(stances[:, None] - stances) <= self.bound
        means = (heard * stances).sum(axis=1) / heard.sum(axis=1)
        sim.submit("Social.SetStances", subject=self.subject, stances=means)


def cluster_sizes(stances: ArrayLike, gap: float = 0.02) -> NDArray[np.intp]:
    """Return the sizes of the clusters from left to right. More than `gap` lies between two."""
    ordered = np.sort(stances)
    starts = np.flatnonzero(np.diff(ordered, prepend=-np.inf) > gap)
    return np.diff(starts, append=len(ordered))


def major_clusters(sim: Community) -> int:
    """Count the clusters on the first subject that hold 5% of the people or more."""
    sizes = cluster_sizes(sim.stances.iloc[:, 0])
    return int((20 * sizes >= sizes.sum()).sum())
