"""Short runs that between them exercise all of the rules."""

from . import chores, colonies, controls, makings, mishaps, occasions, sights, sounds, townsfolk


def every_scene():
    for module in (makings, colonies, occasions, mishaps, chores, townsfolk):
        yield from module.scenes()
    for module in (sounds, controls, sights):
        yield from module.scenes()
