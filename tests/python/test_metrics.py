"""The daily metrics and the queries, recomputed from the tables with other libraries."""

import networkx as nx
import numpy as np
import pytest

import thorp


@pytest.fixture(scope="module")
def sim():
    params = {"Social.MaxAcquaintances": 40, "Social.MaxChatMemories": 100}
    sim = thorp.Society(4, 300, params, metrics=["clustering", "modularity"]).run(days=60)
    sim.submit("People.Leave", who=17)
    sim.submit("People.Join")
    return sim.run(days=2)


@pytest.fixture(scope="module")
def today(sim):
    return sim.metrics.iloc[-1]


@pytest.fixture(scope="module")
def friendships(sim):
    friends = sim.relations[sim.relations.opinion > sim.rules["Social.FriendAbove"]]
    graph = nx.from_pandas_edgelist(friends, "who", "other", create_using=nx.DiGraph)
    graph.add_nodes_from(sim.people.index)
    return graph.to_undirected(reciprocal=True)


def test_the_documented_columns_come_first(sim):
    assert sim.metrics.day.tolist() == list(range(1, 63))
    assert list(sim.metrics)[:8] == [
        "day",
        "interactions",
        "average_opinion",
        "average_friends",
        "average_foes",
        "positive_group_memberships",
        "negative_group_memberships",
        "isolated_villagers",
    ]


def test_opinions_and_people(sim, today):
    people, opinions = sim.people, sim.relations.set_index("who").opinion
    friends, foes = (
        held.groupby("who").sum().reindex(people.index, fill_value=0)
        for held in (
            opinions > sim.rules["Social.FriendAbove"],
            opinions < sim.rules["Social.AvoidBelow"],
        )
    )
    assert people.friends.tolist() == friends.tolist()
    assert people.foes.tolist() == foes.tolist()
    expected = {
        "average_opinion": opinions.mean(),
        "average_friends": friends.mean(),
        "average_foes": foes.mean(),
        "isolated_villagers": (friends == 0).sum(),
        "population": len(people),
        "average_acquaintances": len(opinions) / len(people),
        "average_mood": people.mood.mean(),
        "opinion_spread": opinions.std(ddof=0),
        "stance_spread": sim.stances.std(ddof=0).mean(),
    }
    assert all(expected.values())
    assert today[list(expected)].to_dict() == pytest.approx(expected, rel=1e-5)


def test_conversations(sim, today):
    chats = sim.memories.query("day == 62 and topic != ''").who.value_counts()
    chats = chats.reindex(sim.people.index, fill_value=0)
    assert today.interactions == chats.sum() / 2
    assert today.chat_inequality == pytest.approx(chats.std(ddof=0) / chats.mean())


def test_groups(sim, today):
    affiliations, groups = sim.affiliations, sim.groups
    members = affiliations[affiliations > sim.rules["Social.MemberAbove"]]
    opponents = affiliations[affiliations < -sim.rules["Social.MemberAbove"]]
    power = members.mul(1 + sim.people.reputation / 100, axis=0).sum() / len(members)
    assert groups.positive_members.to_dict() == members.count().to_dict()
    assert groups.negative_members.to_dict() == opponents.count().to_dict()
    assert today.positive_group_memberships == members.count().sum()
    assert today.negative_group_memberships == opponents.count().sum()
    assert today.average_fervour == pytest.approx(np.nanmean(members), rel=1e-5)
    for name, expected in (("power", power), ("fervour", members.mean())):
        assert groups[name].to_dict() == pytest.approx(expected.to_dict(), rel=1e-5)
        assert today.filter(like=f"{name}_").tolist() == groups[name].tolist()
    joined = members.dropna(how="all")
    assert sim.people.group.dropna().to_dict() == joined.idxmax(axis=1).to_dict()


def test_influence_is_the_size_of_the_changes_that_a_topic_makes(make_mod):
    mod = make_mod(
        {"Data/Topics.csv": "Id,Stakes,Spread\nRain,1,0\nSun,0,0\n", "Data/Traits.csv": "Id\n"},
        replace=["Topics", "Traits"],
    )
    knobs = {"AgreementLuck": 0, "HarmonyBias": 0, "AgreementStrength": 10, "MaxChatMemories": 99}
    sim = thorp.Society(people=20, mods=[mod], params={"Social": knobs}).run(days=1)
    sides = (sim.memories.topic == "Rain").sum()
    assert sim.metrics.filter(like="influence_").iloc[0].tolist() == [10 * sides / 20, 0]


def test_clustering(today, friendships):
    assert today.clustering > 0
    assert today.clustering == pytest.approx(nx.average_clustering(friendships))


def test_modularity_is_that_of_the_cliques_and_as_good_as_networkx_finds(sim, today, friendships):
    cliques = [set(members.index) for _, members in sim.cliques().groupby(sim.cliques())]
    assert today.modularity == pytest.approx(nx.community.modularity(friendships, cliques))
    found = nx.community.louvain_communities(friendships, seed=1)
    assert today.modularity > nx.community.modularity(friendships, found) - 0.01


def test_correlations(sim):
    expected = np.corrcoef(sim.people.Kindness, sim.people.friends)[0, 1]
    assert sim.correlations().loc["Kindness", "friends"] == pytest.approx(expected)


def test_the_causes_of_an_opinion_add_up_to_it(sim):
    used = set()
    for who, other, opinion in sim.relations.sample(300, random_state=1).itertuples(index=False):
        causes = sim.explain(who, other).opinion
        assert causes.sum() == pytest.approx(opinion, abs=1e-9)
        used |= set(causes.index[causes != 0])
    assert used == {"agreement", "manner", "hearsay", "events"}
    assert not thorp.Society().explain("Ada", "Bram").opinion.any()


def test_a_full_event_log_keeps_the_latest_and_counts_the_rest():
    whole = thorp.Society().run(days=50).events
    bounded = thorp.Society(params={"Simulation.EventLogSize": 7}).run(days=50).events
    assert (whole.attrs["dropped"], bounded.attrs["dropped"]) == (0, len(whole) - 7)
    assert bounded.equals(whole.tail(7))
