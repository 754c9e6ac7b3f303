"""A large district with every stage: the time, the memory and the gain from threads."""

import cc3d
from report import Comparison, duration, megabytes, rate
from timing import best_of, python_output, require, timed

import thorp
from thorp._engine import available_cores

SIDE, HEIGHT = 975, 192
VOXELS = SIDE * SIDE * HEIGHT
MINETEST_VOXELS_PER_SECOND = 12.8e6  # version 5.6, v7 with caves, on one EPYC core
FEATURES = ["River", "Ruins", "LavaLake", "LavaFlow", "LavaCaves"]

# The high-water mark of a fresh process, which ru_maxrss would inherit from this one.
PEAK = f"""
import re, sys, thorp

def memory(name):
    return 1024 * int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])

thorp.World.generate(size=16)
before = memory("VmRSS")
thorp.World.generate(int(sys.argv[1]), {SIDE}, {HEIGHT}, 1, features={FEATURES}, progress=False)
print(memory("VmHWM") - before)
"""


def measure(seed):
    def generate(threads):
        return thorp.World.generate(seed, SIDE, HEIGHT, threads, features=FEATURES, progress=False)

    def label():
        return cc3d.connected_components(solid, connectivity=6, return_N=True)[1]

    world = generate(1)
    solid = world.terrains.bSolid.to_numpy()[world.voxels()]
    require(label() == 1, "all that is solid is of one piece")
    require(0.24 < 1 - solid.sum() / world.surface().sum() < 0.3, "caves are about 27%")
    require(len(world.plants) > 0 and len(world.rocks) > 0, "it has plants and rocks")
    require(generate(2).state_hash() == world.state_hash(), "threads give the same world")
    one, two, labelling = best_of(
        3, timed(lambda: generate(1)), timed(lambda: generate(2)), timed(label)
    )

    work = f"Generating {SIDE} x {SIDE} x {HEIGHT} voxels"
    minetest = f"Minetest, as recorded: {rate(MINETEST_VOXELS_PER_SECOND, 1)}"
    lead = VOXELS / one / MINETEST_VOXELS_PER_SECOND
    yield Comparison(work, rate(VOXELS, one), minetest, lead, at_least=20)
    peer = f"cc3d labelling them: {duration(labelling)}"
    yield Comparison(work, duration(one), peer, one / labelling, at_most=2)
    if available_cores() > 1:
        peer = f"1 thread: {duration(one)}"
        yield Comparison(f"{work} on 2 threads", duration(two), peer, one / two, at_least=1)
    peak = int(python_output("-c", PEAK, seed))
    peer = f"A byte a voxel: {megabytes(VOXELS)}"
    yield Comparison(f"{work}: peak memory", megabytes(peak), peer, peak / VOXELS, at_most=1.5)
