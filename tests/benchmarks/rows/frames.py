"""What a frame costs a host in C calls: the clock, and asking what has changed."""

from report import Figure, duration
from timing import best_of, require, timed

import thorp
from thorp import ffi, lib

CALLS = 50


def repeatedly(call):
    def run():
        for _ in range(CALLS):
            call()

    return timed(run)


def poses_of(colony):
    frame = ffi.new("thorp_frame **")
    lib.thorp_sim_query(colony.handle, b"poses", ffi.NULL, frame, ffi.NULL)
    lib.thorp_frame_release(frame[0])


def follower(moments):
    """Each call turns to the other moment, so whoever walks has changed."""
    tracker = thorp.Tracker("poses", columns=["position", "heading", "motion", "activity"])
    tracker.update(moments[0])
    require(len(tracker.update(moments[1]).changed) > 0, "somebody moves")
    changes = ffi.new("thorp_changes *")

    def follow():
        moments.reverse()
        lib.thorp_tracker_update(tracker._handle, moments[1].handle, changes, ffi.NULL)
        lib.thorp_changes_release(changes)

    return follow


def measure(seed):
    colony = thorp.Colony(seed, people=1000, threads=1).run(seconds=10)
    clock, land = thorp.Clock()._state, thorp.MapTracker(colony).world
    calls = {
        "The clock, no tick due": lambda: lib.thorp_colony_advance(
            colony.handle, clock, 0, ffi.NULL
        ),
        "An unchanged map": lambda: lib.thorp_colony_refresh_world(
            colony.handle, 0, land.handle, ffi.NULL
        ),
        "All poses": lambda: poses_of(colony),
        "Changed poses": follower([colony, colony.fork().run(seconds=1)]),
    }
    times = best_of(15, *map(repeatedly, calls.values()))
    for column, seconds in zip(calls, times, strict=True):
        yield Figure("A frame with 1,000 people", column, duration(seconds / CALLS))
