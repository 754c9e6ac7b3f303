"""A community's opinions as a network."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pandas as pd

from thorp._extras import import_extra

if TYPE_CHECKING:
    from thorp.community import Community


def to_networkx(community: Community, *, friends: bool, mutual: bool) -> Any:
    """Return the graph that `Community.to_networkx` describes."""
    networkx = import_extra("networkx", "networks", "to_networkx()")
    with community._one_state():
        people, ties = community.people, community.relations
    if friends:
        ties = ties[ties["opinion"] > community.rules["Social.FriendAbove"]]
    if mutual:
        ties = _mutual(ties)
    kind = networkx.Graph if mutual else networkx.DiGraph
    graph = kind(seed=community.seed, day=community.day)
    # A missing value is left out, as file formats want one type for each attribute.
    graph.add_nodes_from(
        (who, {name: value for name, value in person.items() if pd.notna(value)})
        for who, person in people.to_dict("index").items()
    )
    edges = zip(*(ties[column].tolist() for column in ("who", "other", "opinion")), strict=True)
    graph.add_weighted_edges_from(edges, weight="opinion")
    return graph


def _mutual(ties: pd.DataFrame) -> pd.DataFrame:
    """Keep a row for each pair with a tie both ways, holding the mean of the two opinions."""
    back = ties.rename(columns={"who": "other", "other": "who", "opinion": "returned"})
    pairs = ties[ties["who"] < ties["other"]].merge(back, on=["who", "other"])
    return pairs.assign(opinion=(pairs["opinion"] + pairs["returned"]) / 2)
