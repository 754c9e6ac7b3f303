"""The viewer's frames over a busy colony: the processor's share, and drawing on software GL."""

import json
import subprocess
import tempfile
from pathlib import Path

import busy_colony
from report import Comparison, Figure, duration
from timing import best_of, require, timed

import thorp

SIZE, PEOPLE = 750, 200
FRAME = 1 / 60
DISTANCES = {"near": 72, "from furthest": 240}
PARTS = {"simulation": "Ticks", "scene": "Scene", "interface": "Panels", "cpu": "In all"}


def play(folder, script, quality):
    """The reports of a script, through the command that a user gives."""
    (folder / "script.txt").write_text("\n".join(script))
    command = [Path(thorp.__file__).with_name("thorp-viewer"), "colony.thorp", "--headless"]
    command += ["--home", ".", "--script", "script.txt", "--quality", quality, "--threads", "1"]
    done = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def touring(home, distance, measure):
    """Circles over the diggers at the third speed, with a colonist's panel and the tasks open."""
    x, y, _ = home
    opening = [
        "key Tab",
        "click Tasks",
        "key 3",
        f"camera {x} {y} 0 42 {distance}",
        "point 640 400",
    ]
    return [*opening, "key-down E", "key-down A", "measure 3", "report", measure, "report"]


def processor(folder, home):
    for label, distance in DISTANCES.items():
        script = touring(home, distance, "measure 1200 undrawn")
        _, before, costs, after = play(folder, script, "high")
        require(after["tick"] - before["tick"] >= 1199, "the colony keeps up with the frames")
        require(after["chunks_meshed"] > before["chunks_meshed"], "digs are meshed")
        work = f"A frame of {PEOPLE} diggers on {SIZE}², {label}, without drawing"
        mean = costs["cpu"]["mean"]
        yield Comparison(work, duration(mean), "A frame at 60 Hz", mean / FRAME, at_most=0.25)
        for part, column in PARTS.items():
            yield Figure(work, column, duration(costs[part]["mean"]))
        yield Figure(work, "99th percentile", duration(costs["cpu"]["p99"]))


def drawing(folder, home):
    for quality, frames in (("low", 60), ("medium", 10), ("high", 4)):
        for label, distance in DISTANCES.items():
            costs = play(folder, touring(home, distance, f"measure {frames}"), quality)[2]
            work = f"Drawing it {label}, 1280 x 720, on {costs['renderer'].split()[0]}"
            cell = f"{duration(costs['drawing']['mean'])}, {costs['triangles']:,} triangles"
            yield Figure(work, quality.title(), cell)


def measure(seed):
    colony = busy_colony.found(seed, SIZE, PEOPLE)
    colony.step(400)
    require((colony.people.activity == "Mine").mean() > 0.6, "most people are at work")
    home = colony.view("homes", "cell")[0].tolist()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        colony.save(folder / "colony.thorp")
        yield from processor(folder, home)
        yield from drawing(folder, home)
        small = thorp.Colony(seed, people=3)
        times = best_of(
            2, timed(lambda: play(folder, [], "high")), timed(colony.render), timed(small.render)
        )
    yield Figure("Opening a colony's save in the viewer", f"{SIZE}² columns", duration(times[0]))
    yield Figure("`colony.render()`", f"{SIZE}² columns", duration(times[1]))
    yield Figure("`colony.render()`", "256² columns", duration(times[2]))
