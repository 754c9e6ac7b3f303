"""The same society by each vector width, on two threads, with costly metrics and by the C API."""

from functools import partial

from report import Figure, duration, processor_has
from timing import best_of, require, timed

import thorp
from thorp import ffi, lib
from thorp._library import call

DAYS = 50
FLAG_FOR_LANES = {8: "avx2", 16: "avx512f"}


def by_python(seed, people, **options):
    return thorp.Society(seed, people, **options).run(days=DAYS, progress=False)


def by_c_api(rules, seed, people):
    definition, out = ffi.new("thorp_sim_def *"), ffi.new("thorp_sim **")
    lib.thorp_sim_def_init(definition, ffi.sizeof("thorp_sim_def"))
    definition.seed, definition.people = seed, people
    call(lib.thorp_society_create, rules.handle, definition, out)
    handle = ffi.gc(out[0], lib.thorp_sim_destroy)
    call(lib.thorp_sim_step, handle, DAYS)
    return handle


def hash_of(made):
    if isinstance(made, thorp.Society):
        return made.state_hash()
    out = ffi.new("char[]", lib.THORP_HASH_SIZE)
    call(lib.thorp_sim_hash, made, out)
    return ffi.string(out).decode()


def ways_to_run(seed, people):
    run = partial(by_python, seed, people, threads=1)
    widths = [4] + [lanes for lanes, flag in FLAG_FOR_LANES.items() if processor_has(flag)]
    return {f"{lanes} lanes": partial(run, lanes=lanes) for lanes in widths} | {
        "2 threads": partial(run, threads=2),
        "through the C API by cffi": partial(by_c_api, thorp.Rules(), seed, people),
        "with `clustering`": partial(run, metrics="clustering"),
        "with `modularity`": partial(run, metrics="modularity"),
    }


def measure(seed):
    for people, repeats in ((100, 30), (10_000, 3)):
        ways = ways_to_run(seed, people)
        require(len({hash_of(way()) for way in ways.values()}) == 1, "all ways give one state")
        times = best_of(repeats, *map(timed, ways.values()))
        for name, seconds in zip(ways, times, strict=True):
            yield Figure(
                f"Founding and {DAYS} days, {name}", f"{people:,} people", duration(seconds)
            )
