"""Changes each column and key of the rules, and looks for a scene in which that shows."""

import sys
import warnings
from collections import Counter

from data_columns import every_column
from effects import Trial
from report import Figure
from scenes import every_scene
from trials import UNSHOWABLE

import thorp


def measure(_seed):
    columns = every_column()
    left = [column for column in columns if str(column) not in UNSHOWABLE]
    counts, refused = Counter(), []
    with warnings.catch_warnings(action="ignore", category=thorp.ThorpWarning):
        for scene in every_scene():
            shown = Trial(scene, refused).effective(left) if any(map(scene.may_read, left)) else []
            left = [column for column in left if column not in shown]
            counts[scene.reader] += len(shown)
            print(f"  {len(shown)} more in {scene.name}", file=sys.stderr, flush=True)
    if left:
        raise SystemExit(
            f"no difference was seen for {', '.join(map(str, left))}. "
            "Delete what is dead, and give the rest a scene, or a value in trials.py"
        )
    yield Figure("Declared", "Columns and keys", f"{len(columns):,}")
    for reader, count in counts.items():
        yield Figure(f"Shown by a {reader}", "Columns and keys", f"{count:,}")
    yield Figure("Listed as beyond showing", "Columns and keys", f"{len(UNSHOWABLE):,}")
