"""Finding the columns whose values make a difference to a scene.

Columns are changed many at a time, and the group is halved while it makes a difference. A column
counts only once it has made one alone. Being refused does not count.
"""

from itertools import zip_longest

from data_columns import ATTEMPTS, change_of

import thorp

REFUSALS = (thorp.RulesError, thorp.LimitError, thorp.ArgumentError, thorp.ViewerError)
SMALL_GROUP = 3


class Trial:
    def __init__(self, scene, refused):
        """`refused` lists the changes that earlier scenes refused, and gains more."""
        self.refused = refused
        self.scene, self.rules = scene, thorp.Rules(mods=scene.mods, params=scene.params)
        self.expected = list(scene.play(self.rules))
        assert self.differs({}) is False, f"{scene.name} is the same each time"

    def differs(self, params):
        """None if the parameters are refused. The scene stops at its first difference."""
        try:
            seen = self.scene.play(thorp.Rules(params=params, rules=self.rules))
            return any(ours != theirs for ours, theirs in zip_longest(seen, self.expected))
        except REFUSALS:
            return None

    def search(self, changes):
        """Takes pairs of a column and its parameters, and yields columns."""
        differs = self.differs({name: it for _, params in changes for name, it in params.items()})
        if len(changes) == 1 and differs:
            yield changes[0][0]
        elif len(changes) == 1 and differs is None:
            self.refused.append(changes[0][1])
        elif len(changes) > 1 and differs is not False:
            size = 1 if len(changes) <= SMALL_GROUP else (len(changes) + 1) // 2
            for first in range(0, len(changes), size):
                yield from self.search(changes[first : first + size])

    def effective(self, columns):
        """Those of the columns that make a difference."""
        found = set()
        for attempt in range(ATTEMPTS):
            left = [it for it in columns if it not in found and self.scene.may_read(it)]
            changes = [(it, change_of(it, self.rules, attempt)) for it in left]
            changes = [pair for pair in changes if pair[1] and pair[1] not in self.refused]
            # Most of what a scene aims at shows, so groups would only be more plays.
            for group in [[pair] for pair in changes] if self.scene.aims else [changes]:
                found.update(self.search(group) if group else [])
        return found
