"""`Town`, put together from its parts."""

from thorp.town._building import Building
from thorp.town._generating import Generating
from thorp.town._outskirts import Outskirts
from thorp.town._picturing import Picturing
from thorp.town._saving import Saving


class Town(Building, Generating, Outskirts, Picturing, Saving):
    """A settlement, in a world of its own. `Colony(town=...)` moves into it.

    Its tables are snapshots, and corners in them are included.
    """
