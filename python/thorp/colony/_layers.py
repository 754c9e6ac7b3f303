"""Numbers for each column of a colony's map."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from thorp._arguments import c_text
from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray


class Layered(ColonyCore):
    """Reading layers."""

    @property
    def layers(self) -> pd.DataFrame:
        """The layers by name: `unit`, the range `low` to `high` of a picture, `description`."""
        return self.query("layers").set_index("name")

    def layer(self, name: str) -> NDArray[np.float32]:
        """Return a layer's value for each column [x, y]. NaN means that there is nothing there."""
        c_text(name, "the layer")
        values = np.asarray(self._query("layer", name=name)[0].values)
        return values.reshape(self._map().shape[:2])
