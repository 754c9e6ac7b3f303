"""What a notebook shows of simulations, rules, studies and results."""

from xml.etree import ElementTree as ET

import pytest

import thorp

pytestmark = pytest.mark.filterwarnings("error")

MARKUP = '<img src="x"> & co'


def card(shown):
    """Parsing as XML also proves that every tag is closed."""
    root = ET.fromstring(shown._repr_html_())
    assert not {element.tag for element in root.iter()} & {"img", "script", "style", "link"}
    return root


def rows(root):
    return [[cell.text or "" for cell in row] for row in root.iter("tr")]


def words(root):
    return " ".join("".join(root.itertext()).split())


def test_a_society_shows_its_metrics_first_people_and_changed_rules():
    sim = thorp.Society(4, [MARKUP, *"BCDEFGHIJK"], {"Social.HarmonyBias": 0.25}).run(days=30)
    before, root, first = sim.state_hash(), card(sim), sim.people.iloc[0]
    assert "11 people · day 30 · seed 4" in words(root)
    assert f"average opinion {sim.metrics.average_opinion.iloc[-1]:.4g}" in words(root)
    figures = [f"{first[column]:.0f}" for column in ("mood", "friends", "foes")]
    assert [MARKUP, first.profession, *figures] in rows(root)
    assert "and 3 more" in words(root)
    assert ["Social.HarmonyBias", "0.0", "0.25"] in rows(root)
    assert {len(line.get("points").split()) for line in root.iter("polyline")} == {30}
    assert sim.state_hash() == before


def test_a_colony_shows_its_date_doings_and_tasks():
    colony = thorp.Colony(size=64, people=["Ada"])
    colony.submit("Tasks.Errand", who="Ada", job="Sleep")
    root = card(colony.run(seconds=1))
    assert f"1 person · {colony.calendar}" in words(root)
    assert "sleeping" in rows(root)[1]
    assert rows(root)[3][:2] == ["Sleep", "Ada"]


def test_a_card_stays_small_however_large_or_empty_the_simulation():
    assert "0 people" in words(card(thorp.Society(people=0).run(days=2)))
    assert len(thorp.Society(people=20_000)._repr_html_()) < 20_000
    assert len(thorp.Society(people=5).run(days=5000)._repr_html_()) < 20_000


def test_rules_show_what_they_change():
    assert "as in the base rules" in words(card(thorp.Rules()))
    rules = thorp.Rules(params={"Jobs.Eat.Label": MARKUP})
    assert rows(card(rules))[1:] == [["Jobs.Eat.Label", "eating", MARKUP]]


def test_a_study_shows_its_arms_and_its_result_their_intervals():
    arms = {"base": {}, MARKUP: {"Social.HarmonyBias": 0.3}}
    study = thorp.Study(people=20, days=10, seeds=12, arms=arms, title=MARKUP, question=MARKUP)
    assert [MARKUP, "Social.HarmonyBias 0 -> 0.3"] in rows(card(study))

    result = study.run()
    root = card(result)
    with pytest.warns(thorp.ThorpWarning, match="Still trending"):
        found = result.compare("average_opinion").iloc[0]
    metric, verdict, *_, interval = rows(root)[1]
    assert (metric, verdict) == ("average_opinion", "▲ higher")
    low, high = map(float, interval.split(" to "))
    assert (low, high) == pytest.approx((found.ci_low, found.ci_high), abs=0.06)
    assert "Still trending" in words(root)


@pytest.mark.parametrize(("arms", "seeds"), [(1, 2), (2, 1), (12, 2)])
def test_a_result_without_a_short_answer_shows_where_its_arms_ended(arms, seeds):
    settings = {f"arm {n}": {"Social.HarmonyBias": n / 50} for n in range(arms)}
    result = thorp.Study(people=10, days=4, seeds=seeds, arms=settings).run()
    last = result.metrics.query("arm == 'arm 0' and day == 4")
    table = rows(card(result))
    assert table[1][:2] == ["arm 0", f"{last.average_opinion.mean():.4g}"]
    assert len(table) == 1 + min(arms, 8)
