"""A batch of conversations as NumPy arrays, for a rule that is written in Python."""

from __future__ import annotations

import functools
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from thorp._library import ffi
from thorp.errors import ArgumentError, CallbackError


@functools.cache
def record_of(struct: str) -> np.dtype[Any]:
    """Return the NumPy layout of a C struct of numbers and arrays of them."""
    numbers = {"int32_t": np.int32, "float": np.float32}
    fields: list[Any] = [
        (name, numbers[field.type.item.cname], field.type.length)
        if field.type.kind == "array"
        else (name, numbers[field.type.cname])
        for name, field in ffi.typeof(struct).fields
    ]
    return np.dtype(fields, align=True)


class Names(NamedTuple):
    """What the numbers in a batch stand for."""

    topics: tuple[str, ...]
    subjects: tuple[str, ...]
    traits: tuple[str, ...]


def _field(name: str, meaning: str) -> Any:
    def read(talks: Talks) -> NDArray[Any]:
        return talks._records[name].T.copy()

    return property(read, doc=meaning)


class Talks:
    """Conversations that are about to be held, with a column for each. Nobody is in two of them.

    An array of two rows has the one who starts the conversation first, so `[::-1]` gives each
    side's partner. Each array is a fresh copy, of int32 or float32.
    """

    ids = _field("id", "Two rows: each side's id.")
    districts = _field("district", "Two rows: where each side lives.")
    topic = _field("topic", "A place in `names.topics`.")
    subject = _field("subject", "A place in `names.subjects`, or -1 in gossip.")
    stances = _field("stance", "Two rows: on the subject, and 0 in gossip.")
    opinions = _field("opinion", "Two rows: what each side thinks of the other.")
    moods = _field("mood", "Two rows, from 0 to 100.")
    reputations = _field("reputation", "Two rows, from -100 to 100.")
    draws = _field("draw", "Four rows of numbers that are uniform in [0, 1).")

    def __init__(self, count: int, talks: Any, traits: Any, names: Names) -> None:
        record = record_of("thorp_talk")
        self._records = np.frombuffer(ffi.buffer(talks, count * record.itemsize)[:], record)
        self._traits = traits
        self.names = names

    def __len__(self) -> int:
        return len(self._records)

    def __repr__(self) -> str:
        return f"<Talks: {len(self)} conversations>"

    @property
    def who(self) -> NDArray[np.int32]:
        """The id of the one who starts each."""
        return np.asarray(self.ids[0])

    @property
    def other(self) -> NDArray[np.int32]:
        """The id of the one who is spoken to."""
        return np.asarray(self.ids[1])

    def trait(self, name: str) -> NDArray[np.float32]:
        """Return two rows: each side's value of a trait."""
        if name not in self.names.traits:
            known = ", ".join(self.names.traits)
            raise ArgumentError(f"there is no trait {name!r}; choose from {known}")
        places = self._records["first_trait"].T + self.names.traits.index(name)
        if self._traits is None:
            raise ArgumentError(
                "traits can be read only while the rule runs; keep the array instead"
            )
        size = (int(places.max()) + 1) * ffi.sizeof("float")
        return np.asarray(np.frombuffer(ffi.buffer(self._traits, size), np.float32)[places])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # A traceback or the rule may keep the batch for longer than C keeps the traits.
        self._traits = None


def as_changes(answer: object, count: int) -> NDArray[Any]:
    """Check what a rule returned, and return it as `thorp_change` records."""
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise CallbackError(
            f"a rule returned a {type(answer).__name__}; return two things, the changes of opinion "
            "and those of stance"
        )
    changes = np.empty(count, record_of("thorp_change"))
    for field, given in zip(("opinion", "stance"), answer, strict=True):
        values = np.asarray(given)
        if values.dtype.kind not in "fiu" or values.shape not in ((), (2, count)):
            raise CallbackError(
                f"a rule's changes of {field} are {values.dtype} of shape {values.shape}; give "
                f"numbers of shape (2, {count}), with a row for each side, or one number"
            )
        changes[field].T[...] = values
    return changes
