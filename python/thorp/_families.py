"""Who has lived in a simulation, and who is whose kin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp._arguments import whole_number
from thorp._rules_layers import fold_name
from thorp.errors import ArgumentError
from thorp.simulation import Simulation

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Families(Simulation):
    """The record of everybody who ever lived. People are named by id or name, the dead too."""

    @property
    def family(self) -> pd.DataFrame:
        """Everybody who ever lived here, by id, with their parents, partner and generation.

        An id of 0 is nobody. `born`, `died` and `left` are days, the last two NaN until then.
        """
        return self.query("family").set_index("id")

    def kin(self, who: str | int) -> pd.DataFrame:
        """Return a person's partners and blood relatives by id, from the most closely related.

        `relation` is in words. `relatedness` is twice the coefficient of kinship, by all lines.
        """
        kin = self.query("kin", id=self._id_in_family(who)).set_index("id")
        return kin.sort_values("relatedness", ascending=False, kind="stable")

    def family_tree(
        self, who: str | int, *, up: int = 2, down: int = 2, ax: Axes | None = None
    ) -> Figure:
        """Draw a person with `up` generations of forebears and `down` of descendants.

        It draws into `ax`, or a new figure, and returns the figure.
        """
        from thorp.relations.tree_picture import draw_family_tree

        return draw_family_tree(self, self._id_in_family(who), up, down, ax)

    def _id_in_family(self, who: str | int) -> int:
        """Look a name up among those who are here, and then among the others from the latest."""
        import difflib

        family = self.family
        if not isinstance(who, str):
            if whole_number(who, "who") not in family.index:
                raise ArgumentError(f"nobody ever had the id {who}; the last is {len(family)}")
            return int(who)
        bearers = family[family["name"].map(fold_name) == fold_name(who)]
        if bearers.empty:
            nearest = difflib.get_close_matches(who, list(family["name"]), n=1, cutoff=0)
            hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
            raise ArgumentError(f"nobody was ever called {who!r}{hint}")
        here = bearers[bearers["died"].isna() & bearers["left"].isna()]
        return int((bearers if here.empty else here).index[-1])
