"""Opinions as a graph and as a picture."""

import sys

import networkx as nx
import numpy as np
import pytest
from matplotlib import pyplot as plt
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.patches import Circle, FancyArrowPatch
from scipy.spatial.distance import pdist, squareform

import thorp

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")


@pytest.fixture(scope="module", params=["society", "colony"])
def sim(request):
    if request.param == "society":
        sim = thorp.Society(seed=3, people=60).run(days=150)
    else:
        sim = thorp.Colony(seed=3, size=64, people=16).run(days=6, progress=False)
    sim.submit("People.Leave", who=2)  # so that ids are not rows
    return sim


@pytest.fixture
def trio():
    sim = thorp.Society(people=["Ada", "Bram", "$Cass_$"])
    for who, other, opinion in [(1, 2, 80), (2, 1, 40), (1, 3, 50), (3, 1, -60), (2, 3, 30)]:
        sim.submit("Social.SetOpinion", who=who, other=other, opinion=opinion)
    return sim


@pytest.mark.parametrize(
    ("options", "edges"),
    [
        ({}, {(1, 2): 80, (2, 1): 40, (1, 3): 50, (3, 1): -60, (2, 3): 30}),
        ({"friends": True}, {(1, 2): 80, (2, 1): 40, (1, 3): 50}),
        ({"mutual": True}, {(1, 2): 60, (1, 3): -5}),
        ({"friends": True, "mutual": True}, {(1, 2): 60}),
    ],
)
def test_the_options_choose_the_ties(trio, options, edges):
    graph = trio.to_networkx(**options)
    assert nx.get_edge_attributes(graph, "opinion") == edges
    assert graph.is_directed() == ("mutual" not in options)
    assert list(graph) == [1, 2, 3]


def test_the_graph_agrees_with_the_simulations_own_counts(sim):
    assert np.array_equal(nx.to_numpy_array(sim.to_networkx(), weight="opinion"), sim.opinions())
    assert sim.people.friends.any()
    assert dict(sim.to_networkx(friends=True).out_degree) == sim.people.friends.to_dict()


def test_the_graph_and_its_attributes_survive_graphml(sim, tmp_path):
    nx.write_graphml(sim.to_networkx(), tmp_path / "ties.graphml")
    graph = nx.read_graphml(tmp_path / "ties.graphml", node_type=int)
    for column, values in sim.people.items():
        assert nx.get_node_attributes(graph, column) == values.dropna().to_dict()


def test_without_networkx_the_message_names_the_extra(trio, monkeypatch):
    monkeypatch.setitem(sys.modules, "networkx", None)
    with pytest.raises(ImportError, match=r"thorp\[networks\]"):
        trio.to_networkx()


def drawn(figure, kind):
    return [artist for artist in figure.axes[0].get_children() if isinstance(artist, kind)]


def test_a_few_people_get_names_and_an_arrow_for_each_opinion(trio):
    figure = trio.plot_relations()
    figure.canvas.draw()
    axes = figure.axes[0]
    assert [text.get_text() for text in axes.texts] == ["Ada", "Bram", "$Cass_$"]
    assert len(drawn(figure, FancyArrowPatch)) == 5
    legend = [text.get_text() for text in axes.get_legend().get_texts()]
    assert legend == ["friend (3)", "foe (1)", "knows (1)"]


def test_each_friend_and_foe_is_a_line_and_friends_lie_near_each_other(sim):
    before = sim.state_hash()
    figure, people = sim.plot_relations(color="group"), sim.people
    lines = sum(len(lines.get_segments()) for lines in drawn(figure, LineCollection))
    assert lines == people.friends.sum() + people.foes.sum()

    places = drawn(figure, PathCollection)[0].get_offsets()
    centres = np.array([disc.center for disc in drawn(figure, Circle)])
    nearest = np.linalg.norm(places[:, None] - centres, axis=2).argmin(axis=1)
    assert nearest.tolist() == people.district.tolist()
    distances = squareform(pdist(places))
    neighbours = (nearest[:, None] == nearest) & (distances > 0)
    friends = sim.opinions() > 30
    assert distances[neighbours & friends].mean() < 0.9 * distances[neighbours & ~friends].mean()
    assert pdist(places).min() > 0.4
    assert sim.state_hash() == before


@pytest.mark.parametrize("people", [0, 1, 13])
def test_strangers_are_drawn_into_given_axes(people):
    figure, axes = plt.subplots()
    assert thorp.Society(people=people).plot_relations(ax=axes, names=False) is figure
    figure.canvas.draw()
    assert len(drawn(figure, PathCollection)[0].get_offsets()) == people
    assert not axes.texts


def test_an_unknown_colour_is_refused_before_a_figure_is_made(trio):
    with pytest.raises(thorp.ArgumentError, match=r"'red'; choose from .*mood.*clique"):
        trio.plot_relations(color="red")
    assert not plt.get_fignums()
