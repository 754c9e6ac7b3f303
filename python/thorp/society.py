"""Society: people without a map, who meet by district."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp._extending import bind_extensions, extended
from thorp._founding import Metrics, founding
from thorp._library import lib
from thorp.community import Community
from thorp.own_rule import Rule, with_rule
from thorp.rules import Mods, Params, Rules, resolve

if TYPE_CHECKING:
    from thorp._extending import Extensions
    from thorp._founding import Founders
    from thorp._hooks import Hooks


class Society(Community):
    """People without a map. A step is a day, in which they talk, mostly within their districts.

    `people` is a count, a list of names, a `Cast`, or a cast's table of people as a DataFrame or
    a CSV file. `rules`, `mods` and `params` are layered in that order.
    `metrics` names costly daily metrics to add. `threads` (every core by default) and `lanes` (the
    vector width: 4, 8 or 16) change the speed and never a result. `rule` is a conversation rule of
    the user's own, and each of `hooks` is called with the society after each day. `extensions`
    add actions, listeners and tables.

    >>> village = Society(seed=1, people=100).run(days=200)
    >>> len(village.metrics)
    200
    """

    _kind = "society"

    def __init__(
        self,
        seed: int = 1,
        people: Founders = 100,
        params: Params = None,
        mods: Mods = (),
        threads: int | None = None,
        *,
        rules: Rules | None = None,
        metrics: Metrics = (),
        lanes: int | None = None,
        rule: Rule | None = None,
        hooks: Hooks = (),
        extensions: Extensions = (),
    ) -> None:
        bound = bind_extensions(extensions)
        layered = resolve(extended(rules, bound), mods, params, kind="society")
        layered = with_rule(layered, rule)
        plan = founding(seed, people, layered, metrics, threads, lanes, rule, hooks, bound)
        self._found(plan, lib.thorp_society_create, layered.handle)
