"""What a world's plants and animals look like, and what they are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from thorp.world._core import WorldCore

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

_CHANNELS = ("r", "g", "b")


def _channels(table: pd.DataFrame, colour: str) -> NDArray[np.uint8]:
    return table[[f"{colour}.{channel}" for channel in _CHANNELS]].to_numpy(np.uint8)


def with_hex_colours(table: pd.DataFrame) -> pd.DataFrame:
    """Return a table in which the three columns of each colour are one of `#RRGGBB`."""
    for colour in [name.removesuffix(".r") for name in table.columns if name.endswith(".r")]:
        texts = [f"#{bytes(row).hex().upper()}" for row in _channels(table, colour)]
        table = table.drop(columns=[f"{colour}.g", f"{colour}.b"])
        table = table.rename(columns={f"{colour}.r": colour}).assign(**{colour: texts})
    return table


def plant_colours(world: WorldCore, plants: pd.Series[str]) -> NDArray[np.float32]:
    """Return the colour and opacity, from 0 to 1, of each of the named rows of `Plants.csv`."""
    flora = world.table("flora_species").set_index("plant")
    colours = np.array(world.rules.colors("Plants", "Color"), np.float32)
    varies = flora["varies"].to_numpy() != 0
    colours[varies, :3] = _channels(flora, "color")[varies] / 255
    return colours[flora.index.get_indexer(plants.to_frame("plant").set_index("plant").index)]


class Cataloguing(WorldCore):
    """Listing the species."""

    @property
    def species(self) -> pd.DataFrame:
        """The plants and animals that are new for this seed, by `kingdom` and `function`."""
        import pandas as pd

        flora = self.table("flora_species").query("varies != 0").drop(columns="varies")
        tables = {"plant": flora, "animal": self.table("fauna_species")}
        listed = {key: with_hex_colours(table).set_index(key) for key, table in tables.items()}
        return pd.concat(listed, names=["kingdom", "function"]).astype({"eyes": "Int64"})
