"""`World`, put together from its parts."""

from thorp.world._generating import Generating
from thorp.world._measuring import Measuring
from thorp.world._meshing import Meshing
from thorp.world._painting import Painting
from thorp.world._picturing import Picturing
from thorp.world._pointing import Pointing
from thorp.world._saving import Saving
from thorp.world._species import Cataloguing
from thorp.world._walking import Walking


class World(
    Generating, Painting, Measuring, Meshing, Picturing, Pointing, Saving, Walking, Cataloguing
):
    """A map of voxels 25 cm wide, indexed [x, y, z] with z up.

    Make one with `generate`, `from_image` or `from_array`, from a `Planet`, or with `thorp.load`.
    Its tables and arrays are snapshots.
    """
