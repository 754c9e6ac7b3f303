"""Scenes in the viewer. Each is a few takes: scripts that end in something to compare."""

import functools
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import thorp

from .scene import Scene

VIEWER = Path(thorp.__file__).with_name("thorp-viewer")
REFUSED = 2  # its exit status


class Take(NamedTuple):
    """Its lines are parted by semicolons. It ends in a report, and may write FILE."""

    script: str
    keeps: Callable = dict  # of the report, where the rest is by chance

    def lines(self, file):
        return [line.strip() for line in f"{self.script}; report".replace("FILE", file).split(";")]


def reported(script):
    return Take(script)


def seen(script="wait 0"):
    return Take(f"{script}; screenshot FILE")


def heard(script):
    return Take(f"capture FILE; {script}; capture off")


def watch(folder, takes, arguments):
    """Yields each take as the viewer ends it, so that it can be stopped at the first difference."""
    files = [folder / f"take {number}" for number in range(len(takes))]
    lines = [it for n, take in enumerate(takes) for it in take.lines(f'"{files[n].name}"')]
    (folder / "script.txt").write_text("\n".join(lines))
    command = [VIEWER, "--headless", "--script=script.txt", "--home=.", "--threads=1", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as viewer:
        try:
            for take, file, report in zip(takes, files, viewer.stdout, strict=False):
                yield take.keeps(json.loads(report)), file.exists() and file.read_bytes()
            said, status = viewer.stderr.read(), viewer.wait()
        finally:
            viewer.kill()
    if status == REFUSED:
        raise thorp.ViewerError(said)
    assert status == 0, f"the viewer ended with {status}: {said}"


def in_the_viewer(name, aims, takes, found=None, arguments=(), home=None, **options):
    """It opens the colony of `found(rules)`, or else what the arguments start.

    `home` has the player's options, and `voices` a folder of recordings. The rest is the Scene's.
    """
    voices = options.pop("voices", None)

    def play(rules):
        with tempfile.TemporaryDirectory() as path:
            folder = Path(path)
            (folder / "options.json").write_text(json.dumps({"quality": "low"} | (home or {})))
            if voices:
                shutil.copytree(voices, folder / "voices")
            if found:
                found(rules).save(folder / "start")
            else:
                (folder / "start").write_text(rules.pack(), encoding="utf-8")
            start = "start" if found else "--rules=start"
            yield from watch(folder, takes, ["--window=320x180", *arguments, start])

    return Scene(name, play, "viewer", aims=aims, **options)


def staged(name, aims, takes, stage, params=None, **options):
    """`stage(rules)` gives a colony once, and other rules get a fork of it."""
    colony = functools.cache(lambda: stage(thorp.Rules(params=params)))
    return in_the_viewer(
        name, aims, takes, lambda rules: colony().fork(rules=rules), params=params, **options
    )
