"""Starting `thorp-viewer`, or saying what it lacks."""

import re
import signal
import subprocess
from pathlib import Path

from thorp.errors import ViewerError

_PROGRAM = Path(__file__).with_name("thorp-viewer")
_NEEDS = Path(__file__).with_name("viewer-needs.txt")

_TO_RUN = (
    "libsdl2-2.0-0 libepoxy0 libstb0 libcurl4 libegl1 libgl1 libgl1-mesa-dri fonts-dejavu-core"
)
_REBUILD = "./run view in a checkout, or else pip install --force-reinstall --no-deps ."


def find_viewer() -> Path:
    """Return the program, having seen that it can start."""
    if _NEEDS.exists() and (packages := _NEEDS.read_text()):
        raise ViewerError(
            "the viewer was not built, since some system packages were missing. Install them "
            f"with:\n  apt install {packages}\nThen build it with {_REBUILD}"
        )
    if not _PROGRAM.exists():
        raise ViewerError(f"the viewer has not been built yet. Build it with {_REBUILD}")
    said = subprocess.run([_PROGRAM, "--help"], capture_output=True, check=False).stderr
    if lacking := re.search(rb"error while loading shared libraries: ([^:]+)", said):
        raise ViewerError(
            f"the viewer needs {lacking[1].decode(errors='replace')}, which could not be loaded. "
            f"On Debian or Ubuntu, this installs all that it needs:\n  apt install {_TO_RUN}"
        )
    return _PROGRAM


def run_viewer(arguments: list[str]) -> int:
    """Run the viewer to its end on this process's own streams, and return its exit status."""
    with subprocess.Popen([find_viewer(), *arguments]) as viewer:
        try:
            status = viewer.wait()
        except KeyboardInterrupt:
            # This asks it to close, so that it keeps an unsaved game. To kill it would lose that.
            viewer.terminate()
            viewer.wait()
            raise
    if status < 0:
        raise _ended_by(status)
    return status


def run_viewer_quietly(arguments: list[str], folder: Path) -> None:
    """Run the viewer in `folder`, and raise its message if it fails."""
    done = subprocess.run([find_viewer(), *arguments], cwd=folder, capture_output=True, check=False)
    if done.returncode < 0:
        raise _ended_by(done.returncode)
    if done.returncode > 0:
        raise ViewerError(done.stderr.decode(errors="replace").rpartition("Error: ")[2].strip())


def _ended_by(status: int) -> ViewerError:
    return ViewerError(f"the viewer was ended by a signal: {signal.strsignal(-status)}")
