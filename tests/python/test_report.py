"""The plots, the report and the printed summary."""

import base64
import io
import re
import xml.etree.ElementTree as ET
from html.parser import HTMLParser

import numpy as np
import pytest
from matplotlib import pyplot as plt

import thorp

pytestmark = pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")

ODD = r"<script>$\frac{$ & {{ 7*7 }}"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")


def run(arms=None, **settings):
    arms = arms or {"base": {}, "warm": {"Social.HarmonyBias": 0.25}}
    return thorp.Study(arms=arms, **{"people": 20, "days": 20, "seeds": 10, **settings}).run()


def keep(result, *metrics):
    result.metrics = result.metrics[["arm", "seed", "day", *metrics]]
    return result


def band_on(axes, index, day):
    corners = axes.collections[index].get_paths()[0].vertices
    heights = corners[corners[:, 0] == day, 1]
    return heights.min(), heights.max()


def test_plot_shows_each_metrics_mean_and_band():
    result = run()
    panels = {axes.get_title("left"): axes for axes in result.plot().axes}
    assert set(panels) == set(result.metrics.columns[3:])
    warm = result.metrics.query("arm == 'warm'").groupby("day").average_opinion
    axes = panels["average_opinion"]
    np.testing.assert_allclose(axes.lines[1].get_ydata(), warm.mean())
    assert band_on(axes, 1, day=15) == pytest.approx([warm.quantile(q)[15] for q in (0.1, 0.9)])


def test_the_difference_plot_agrees_with_compare():
    result = run()
    (axes,) = result.plot("average_opinion", difference=True).axes
    row = result.compare("average_opinion", days=15).iloc[0]
    assert axes.lines[-1].get_ydata()[14] == pytest.approx(row.difference)
    assert band_on(axes, 0, day=15) == pytest.approx((row.ci_low, row.ci_high))


def test_a_metric_that_one_arm_lacks_is_not_drawn_as_no_difference():
    result = run({"base": {}, "festive": {"mods": ["festivals"]}})
    (axes,) = result.plot("power_revellers", difference=True).axes
    assert not axes.lines
    assert [text.get_text() for text in axes.texts] == ["Nothing to compare"]


def test_the_report_stands_alone_and_opens_with_the_answer(tmp_path):
    result = run(question="Is it warmer?")
    page = Page(result.report(tmp_path / "new" / "report.html"))
    pictures = [address for address in page.addresses if not address.startswith("#")]
    assert len(pictures) == len(result.metrics.columns) - 3
    for picture in pictures:
        svg = base64.b64decode(picture.removeprefix("data:image/svg+xml;base64,"), validate=True)
        assert ET.fromstring(svg).tag.endswith("svg")
    assert not {"script", "link"} & page.tags
    assert not re.search(r"url\(|@import", page.text)

    answer = re.search(r"'warm' raises average opinion from (\S+) to ([-\d.]*\d)", page.text)
    means = result.metrics.query("day == 20").groupby("arm").average_opinion.mean()
    assert [float(figure) for figure in answer.groups()] == pytest.approx(
        list(means), abs=0.051 * (means.warm - means.base)
    )
    parts = ["Is it warmer?", answer[0], "Still trending", "Social.HarmonyBias", "manifest.json"]
    places = [page.text.index(part) for part in parts]
    assert places == sorted(places)


def test_users_text_stays_text(tmp_path):
    result = run({"_base": {}, ODD: {}}, title=ODD, question=ODD, metrics={ODD: lambda _: 1})
    page = Page(keep(result, ODD).report(tmp_path / "report.html"))
    assert "script" not in page.tags
    assert ODD in page.text
    picture = io.BytesIO()
    with plt.rc_context({"svg.fonttype": "none"}):
        result.plot().savefig(picture, format="svg")
    texts = list(ET.fromstring(picture.getvalue()).itertext())
    assert texts.count(ODD) == 3
    assert "_base" in texts


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"arms": {"base": {}, "twin": {}}}, "exactly the same as 'base'"),
        ({"arms": {"base": {}, "twin": {}}, "paired": False}, "does not differ clearly"),
        ({"arms": {"only": {}}, "seeds": 1}, "1 seed"),
        (
            {"arms": {str(n): {"people": n} for n in range(1, 10)}, "days": 1},
            "1 to 9 people, 1 day,",
        ),
    ],
)
def test_unusual_studies_are_reported(tmp_path, settings, words):
    result = keep(run(**settings), "average_opinion", "population")
    assert words in Page(result.report(tmp_path / "report.html")).text
    assert words in " ".join(result.summary().split())


def test_the_summary_shows_what_is_featured_or_clear():
    result = run(metrics=["population"])
    noise = np.random.default_rng(1).normal(size=len(result.metrics))
    result.metrics["noise"] = noise
    result.metrics["tiny"] = (result.metrics.arm == "warm") * -3e-7 + noise * 1e-9
    rows = {
        line.split()[0]: line.split() for line in result.summary().splitlines() if line[:2] == "  "
    }
    assert rows["population"][-1] == "same"
    assert rows["average_opinion"][-1] == "higher"
    assert float(rows["tiny"][3]) == pytest.approx(-3e-7, rel=0.01)
    assert "noise" not in rows


def test_the_summary_names_what_sets_each_arm_apart():
    arms = {"base": {"mods": ["festivals"]}, "plain": {}, "more": {"people": 21}}
    summary = " ".join(run(arms, days=2).summary().split())
    assert "plain against base: mods festivals -> none, no Groups.Revellers," in summary
    assert "more against base: people 20 -> 21, mods" in summary
