"""`import thorp`, which includes NumPy, against `import numpy` alone."""

import tempfile

from report import Comparison, duration
from timing import best_of, python_output, require

PROGRAM = (
    "{}; import time; start = time.perf_counter(); import {}; print(time.perf_counter() - start)"
)
# Installing compiled NumPy. A checkout has bytecode only if Python may write it.
COMPILED = "import sys; sys.pycache_prefix, sys.dont_write_bytecode = {!r}, False"


def importing(package, preamble):
    return lambda: float(python_output("-c", PROGRAM.format(preamble, package)))


def compare(work, preamble):
    ours, theirs = best_of(15, importing("thorp", preamble), importing("numpy", preamble))
    peer = f"`import numpy`: {duration(theirs)}"
    return Comparison(work, duration(ours), peer, ours / theirs, at_most=1.5)


def measure(_seed):
    day = python_output("-c", "import thorp; print(thorp.Society().run(days=1).day)")
    require(int(day) == 1, "the import is all that a society needs")
    with tempfile.TemporaryDirectory() as folder:
        yield compare(
            "`import thorp`, compiled as an installed package is", COMPILED.format(folder)
        )
    yield compare("`import thorp` from this checkout, as it is", "pass")
