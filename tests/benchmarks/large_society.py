"""Runs one society in a process of its own: large_society.py SEED PEOPLE DAY...

It prints a JSON list with the time and memory so far on each of the days.
"""

import json
import re
import sys
import time
from pathlib import Path

import thorp


def peak_bytes():
    """getrusage would include the peak of the parent process."""
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])


def readings(seed, people, *days):
    before, start = peak_bytes(), time.perf_counter()
    society = thorp.Society(seed, people, threads=1)
    for day in days:
        metrics = society.run(days=day - society.day, progress=False).metric_arrays()
        yield {
            "seconds": time.perf_counter() - start,
            "peak": peak_bytes(),
            "added": peak_bytes() - before,
            "chats": metrics["interactions"].mean() / people,
            "acquaintances": metrics["average_acquaintances"][-1],
        }


if __name__ == "__main__":
    print(json.dumps(list(readings(*map(int, sys.argv[1:])))))
