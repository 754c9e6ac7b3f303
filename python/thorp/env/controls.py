"""An agent's choices, as the colony's own actions."""

import numpy as np

from thorp.colony import Colony

FREE = "free"
DIRECTIONS = {
    "stand": (0, 0),
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


class Controls:
    """Submits what it takes to get each person from their last choice to their next."""

    def __init__(self, colony: Colony) -> None:
        self._colony = colony
        self._choices: dict[int, str] = {}
        self._errands: dict[int, int | None] = {}

    def choose(self, who: int, choice: str) -> None:
        """Apply `FREE`, a direction or a personal job. Choosing the same again carries it on."""
        previous = self._choices.get(who, FREE)
        under_way = self._has_errand(who)
        if choice == previous and (under_way or choice == FREE or choice in DIRECTIONS):
            return
        submit = self._colony.submit
        if under_way:
            submit("Tasks.Cancel", task=self._errands[who])
        self._errands[who] = None
        if (choice in DIRECTIONS) != (previous in DIRECTIONS):
            submit("People.Possess" if choice in DIRECTIONS else "People.Release", who=who)
        self._choices[who] = choice
        if choice in DIRECTIONS:
            x, y = DIRECTIONS[choice]
            submit("People.Steer", who=who, x=x, y=y)
        elif choice != FREE:
            task = self._errands[who] = submit("Tasks.Errand", who=who, job=choice)
            submit("Tasks.Move", task=task, priority=0)  # ahead of any other orders

    def _has_errand(self, who: int) -> bool:
        task = self._errands.get(who)
        return task is not None and bool(np.any(self._colony.view("tasks", "id") == task))
