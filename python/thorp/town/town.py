"""`Town`, put together from its parts."""

from thorp.town._building import Building
from thorp.town._generating import Generating


class Town(Building, Generating):
    """A settlement, in a world of its own. `Colony(town=...)` moves into it.

    Its tables are snapshots, and corners in them are included.
    """
