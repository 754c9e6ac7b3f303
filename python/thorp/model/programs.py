"""Finding llama.cpp's programs, or installing them."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

from thorp.errors import ModelError

if TYPE_CHECKING:
    from collections.abc import Callable

_INSTALLERS = ("micromamba", "mamba", "conda")
# The other builds bring gigabytes of CUDA.
_PACKAGE = "llama.cpp=*=cpu*"
_LINES_SHOWN = 6


def cache_folder() -> Path:
    """Return where programs and converted models are kept, having made it."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "thorp")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def find_program(name: str, say: Callable[[str], object]) -> Path:
    """Return the program on the PATH, or else conda-forge's, which the first call installs."""
    if found := shutil.which(name):
        return Path(found)
    prefix = cache_folder() / "llama.cpp"
    finished = prefix / "installed"
    if not finished.exists():
        installer = next(filter(None, map(shutil.which, _INSTALLERS)), None)
        if installer is None:
            raise ModelError(
                f"{name} was not found. Put llama.cpp's programs on the PATH, or one of "
                f"{', '.join(_INSTALLERS)}, which would then install them from conda-forge"
            )
        say(f"Installing llama.cpp from conda-forge in {prefix}")
        shutil.rmtree(prefix, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        run_program(installer, "create", "--yes", "--prefix", prefix, *channel, _PACKAGE)
        finished.touch()
    return prefix / "bin" / name


def run_program(*command: str | Path) -> None:
    """Run a program, and raise its last words if it fails."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode != 0:
        raise ModelError(f"{Path(command[0]).name} failed:\n{last_lines(done.stdout)}")


def last_lines(output: bytes) -> str:
    """Return the end of what a program wrote, where it says what went wrong."""
    return "\n".join(output.decode(errors="replace").splitlines()[-_LINES_SHOWN:])
