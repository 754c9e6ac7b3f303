"""A metric that logs each run and can bring disaster on one, and a study to run as a program."""

import os
import signal
import sys
import time
from pathlib import Path

import thorp

ARMS = {"base": {}, "warm": {"Social.HarmonyBias": 0.2}, "festive": {"mods": ["festivals"]}}
SIZES = {
    "society": {"people": 12, "days": 3, "seeds": 8},
    "colony": {"people": 3, "days": 1, "seeds": 2, "size": 64},
}


def hazard(folder):
    """A file `ACTION-SEED` there strikes one run of that seed; `ACTION-SEED-always`, all."""
    place = str(folder)

    def measure(sim):
        if sim.day == 1:
            with Path(place, "log").open("a") as log:
                log.write(f"{sim.seed}\n")
            for order in Path(place).glob(f"*-{sim.seed}*"):
                try:
                    if not order.name.endswith("always"):
                        order.unlink()
                except FileNotFoundError:
                    continue
                if order.name.startswith("fail"):
                    raise ValueError("bad luck")
                time.sleep(0.1)  # For the runs before this one to be kept.
                os.kill(os.getpid(), signal.SIGKILL if "kill" in order.name else signal.SIGINT)
                time.sleep(0.1)
        return float(sim.view("people", "id").sum() * sim.seed + sim.day) / 7

    return measure


def runs_begun(folder):
    """Since the last time that this was asked."""
    log = Path(folder, "log")
    count = len(log.read_text().split()) if log.exists() else 0
    log.unlink(missing_ok=True)
    return count


def hazardous(kind, folder, **settings):
    metrics = {"mine": hazard(folder)}
    return thorp.Study(kind, **{"arms": ARMS, "metrics": metrics, **SIZES[kind], **settings})


if __name__ == "__main__":
    hazardous(sys.argv[1], sys.argv[2]).run(workers=1, out=Path(sys.argv[2], "out"))
