"""Reads a save as docs/saves.md describes it, without the library."""

import csv
import io
import json
import struct
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

TYPES = {1: "<i4", 2: "<i8", 3: "<u8", 4: "<f4", 5: "<f8", 7: "u1"}
SECTION = 16
MIXED = 255
PLANET_OF_OWN_RULES = 2


@dataclass
class Map:
    voxels: np.ndarray
    tables: dict


@dataclass
class Save:
    """Of a replay, its start. A table maps each column's name to its cells."""

    kind: str
    rules: dict
    maps: list = field(default_factory=list)
    tables: dict = field(default_factory=dict)
    planet: dict = field(default_factory=dict)


def versions(path):
    """The format and the simulation version."""
    return struct.unpack_from("<II", path.read_bytes(), 8)


def sheets(packed):
    """Each file of packed rules as a list of rows; a `Key,Value` file has one."""
    found = {}
    for name, text in json.loads(packed).items():
        if not name.startswith("$"):
            rows = list(csv.DictReader(io.StringIO(text)))
            is_table = not text.startswith("Key,Value\n")
            found[name] = rows if is_table else [{row["Key"]: row["Value"] for row in rows}]
    return found


def cells(values, labels):
    """Texts or labels as a list, and numbers as their bytes."""
    if labels:
        return [labels[value] if value >= 0 else None for value in values.ravel()]
    return values if isinstance(values, list) else values.tobytes()


class Body(io.BytesIO):
    def number(self):
        return int.from_bytes(self.read(8), "little")

    def text(self):
        return self.read(self.number()).decode()

    def column(self, rows):
        kind, width = self.number(), self.number()
        if kind in TYPES:
            dtype = np.dtype(TYPES[kind])
            values = np.frombuffer(self.read(rows * width * dtype.itemsize), dtype)
        else:
            values = [self.text() for _ in range(rows)]
        return cells(values, [self.text() for _ in range(self.number())])

    def table(self):
        rows = self.number()
        return {self.text(): self.column(rows) for _ in range(self.number())}

    def tables(self):
        return {self.text(): self.table() for _ in range(self.number())}

    def planet(self):
        form = self.number()
        if form == PLANET_OF_OWN_RULES:
            self.text()
        return self.tables() if form else {}

    def section(self):
        first = self.read(1)
        return self.read(SECTION**3) if first[0] == MIXED else first * SECTION**3

    def map(self):
        size = [self.number() for _ in range(3)]
        counts = [-(-side // SECTION) for side in size]
        sections = b"".join(self.section() for _ in range(np.prod(counts)))
        voxels = np.frombuffer(sections, "u1").reshape(*counts, SECTION, SECTION, SECTION)
        voxels = voxels.transpose(0, 3, 1, 4, 2, 5).reshape([count * SECTION for count in counts])
        return Map(voxels[: size[0], : size[1], : size[2]], self.tables())


def read(path):
    frame = pa.BufferReader(path.read_bytes()[16:-8])
    body = Body(pa.CompressedInputStream(frame, "zstd").read())
    kind = body.text()
    if kind in ("society", "colony", "replay"):
        body.number()  # the costly metrics
    save = Save(kind, sheets(body.text()))
    if kind in ("world", "colony", "replay"):
        save.planet = body.planet()
    if kind == "world":
        save.maps = [body.map()]
        return save
    if kind in ("colony", "replay"):
        save.maps = [body.map() for _ in range(body.number())]
    save.tables = body.tables()
    return save
