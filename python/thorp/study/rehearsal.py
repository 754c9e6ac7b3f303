"""Trying an arm's interventions on a simulation that never steps, to refuse them before any run."""

import json

from thorp._arguments import c_text
from thorp._library import call, lib
from thorp.colony import Colony
from thorp.errors import ActionError
from thorp.rules import resolve
from thorp.society import Society
from thorp.study.arms import Arm
from thorp.study.checks import StudyError, located
from thorp.study.interventions import Effect, Intervention, show_moment, timeline
from thorp.study.orders import TICKS_PER_DAY

# Whether these are accepted depends on who is there, and not on the map, the board or the day.
_FORESEEABLE = ("social.", "people.join", "people.leave", "people.rename")


def rehearse(arm: Arm, probe: Society | Colony, days: int) -> None:
    """Refuses what no run could do. `probe` is the arm's start, and is changed."""
    for intervention in arm.interventions:
        with located(f"the intervention on {intervention.when}"):
            _check_times(intervention, probe, days)
            if intervention.effect.params:
                params = dict(intervention.effect.params)
                probe.fork(rules=resolve(probe.rules, (), params, kind=arm.kind, has_world=True))
    for tick, effect in timeline(arm.interventions, days):
        with located(f"the intervention on {show_moment(tick)}"):
            _try_action(effect, probe)
            _try_orders(effect, probe)


def _check_times(intervention: Intervention, probe: Society | Colony, days: int) -> None:
    if intervention.first >= days * TICKS_PER_DAY:
        raise StudyError(
            f"a run is over after {days} days, so nothing would follow; give a day below {days}, "
            "or more days"
        )
    if not isinstance(probe, Colony):
        if intervention.first % TICKS_PER_DAY or intervention.every % TICKS_PER_DAY:
            raise StudyError('a society steps in whole days; give days, or use the kind "colony"')
    elif 0 < intervention.first < probe.tick % TICKS_PER_DAY:
        raise StudyError(
            f"the start is already at {show_moment(probe.tick % TICKS_PER_DAY)}; give a later "
            "time, or day 0 alone for at once"
        )


def _try_action(effect: Effect, probe: Society | Colony) -> None:
    if effect.action:
        texts = (
            c_text(text, "the action", ActionError) for text in (effect.action, effect.arguments)
        )
        call(lib.thorp_sim_check_action, probe.handle, *texts)
    if effect.action.casefold().startswith(_FORESEEABLE):
        arguments = json.loads(effect.arguments)
        if isinstance(probe, Colony):
            arguments.pop("at", None)  # each seed has its own map
        probe.submit(effect.action, **arguments)


def _try_orders(effect: Effect, probe: Society | Colony) -> None:
    for order in effect.orders:
        if not isinstance(probe, Colony):
            raise StudyError('a society has no map, and so no orders; use the kind "colony"')
        probe.parse_order(order)
