"""A colony in which everyone has work, on the default rules."""

import contextlib

import thorp

PIT = {"width": 22, "length": 22, "depth": 6}
OFFSETS = [(dx, dy) for dx in (-14, 14) for dy in (-14, 14)]


def found(seed, size, people):
    """Four pits are designated around each district's home, where the ground allows."""
    colony = thorp.Colony(seed, size, people, threads=1)
    for x, y, _ in colony.view("homes", "cell").tolist():
        for dx, dy in OFFSETS:
            with contextlib.suppress(thorp.ThorpError):
                colony.submit("Tasks.DigPit", column=(x + dx, y + dy), **PIT)
    return colony
