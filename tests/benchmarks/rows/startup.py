"""`import thorp`, which includes NumPy, against `import numpy` alone."""

from report import Comparison, duration
from timing import best_of, python_output, require

PROGRAM = "import time; start = time.perf_counter(); import {}; print(time.perf_counter() - start)"


def importing(package):
    return lambda: float(python_output("-c", PROGRAM.format(package)))


def measure(_seed):
    day = python_output("-c", "import thorp; print(thorp.Society().run(days=1).day)")
    require(int(day) == 1, "the import is all that a society needs")
    ours, theirs = best_of(15, importing("thorp"), importing("numpy"))
    peer = f"`import numpy`: {duration(theirs)}"
    yield Comparison("`import thorp`", duration(ours), peer, ours / theirs, at_most=1.5)
