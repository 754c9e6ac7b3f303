"""Keeping a colony's run for a replay."""

from thorp._arguments import PathLike, c_path
from thorp._library import call, lib
from thorp.colony._core import ColonyCore
from thorp.world import World


class Recording(ColonyCore):
    """Saving replays."""

    def save_replay(self, path: PathLike) -> None:
        """Write the start, the actions since and hashes of the run, for `thorp.replay`.

        The start is where the colony was made, loaded, or forked with other rules or another seed.
        """
        call(lib.thorp_colony_save_replay, self.handle, c_path(path))

    @property
    def start_world(self) -> World:
        """A copy of the map as it was where the replay starts."""
        return World._make(lib.thorp_colony_start_world, self.handle, 0)

    def hash_every_tick(self, on: bool = True) -> None:
        """Record a hash of each tick from now on, to find the very one where a replay differs."""
        call(lib.thorp_colony_hash_every_tick, self.handle, bool(on))
