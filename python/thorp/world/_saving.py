"""Saving and pickling a world."""

from thorp._arguments import PathLike, c_path
from thorp._library import call, ffi, lib
from thorp._saved_bytes import saved_bytes
from thorp.world._core import WorldCore


class Saving(WorldCore):
    """Saving and pickling a world."""

    def save(self, path: PathLike) -> None:
        """Write everything to a file, for `thorp.load`. A failure leaves an earlier save whole."""
        call(lib.thorp_world_save, self.handle, c_path(path))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (type(self), saved_bytes(lib.thorp_world_save_bytes, self.handle))


def _unpickle(kind: type[Saving], saved: bytes) -> Saving:
    return kind._make(lib.thorp_world_load_bytes, ffi.from_buffer(saved), len(saved))
