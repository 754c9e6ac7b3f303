"""Starting a mod, and checking one."""

import os
from pathlib import Path

from thorp import _rules_layers
from thorp._library import call, lib
from thorp._rules_layers import Mod, find_mod
from thorp.modding.installed import InstalledMods, Problem, encode_path


def new(folder: Mod, like: Mod | None = None) -> Path:
    """Make a mod in a new folder, with the data and meshes of the template or of another mod."""
    example = _rules_layers.BUNDLED_MODS / "template" if like is None else find_mod(like)
    call(lib.thorp_mod_create, encode_path(folder), os.fsencode(example))
    return Path(folder).expanduser()


def identify(mods: InstalledMods, mod: Mod) -> str:
    """Return the id of a mod that is given by its id, or by a folder, which is then added."""
    is_id = isinstance(mod, str) and mod.replace("_", "a").isalnum()
    if isinstance(mod, str) and is_id and not os.path.exists(mod):  # noqa: PTH110
        return mods[mod].id
    return mods.add(mod)


def check(*mods: Mod, home: Mod | None = None) -> list[Problem]:
    """List every problem of some mods, each a folder or an id.

    What they require is found among them, the installed mods and the bundled ones.
    """
    known = InstalledMods(home, choices=False)
    for mod in mods:
        identify(known, mod)
    # Each is added again, in case two of them have one id.
    problems = [problem for mod in mods for problem in known.check(identify(known, mod))]
    return list(dict.fromkeys(problems))
