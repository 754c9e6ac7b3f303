"""Extensions' jobs, typed verbs and stages of generation."""

import itertools

import numpy as np
import pytest
from flatland import CONTENT, GROUND, STILL, colony_on, mine, ticks_until_done

import thorp
from thorp.extensions import Table, after_job, job, stage, verb


class Temple(thorp.Extension):
    done = Table(what=str, who=int, x=int, y=int, z=int)
    said = Table(text=str)

    def note(self, what, who, cell):
        self.done.append(what=what, who=who, x=cell[0], y=cell[1], z=cell[2])

    @job("praying", seconds=2, gesture="Sit", phrases=["say a prayer"])
    def pray(self, sim, who, cell):
        self.note("pray", who, cell)

    @job("sweeping", work_type="Hauling", seconds=2, phrases="brush")
    def sweep(self, sim, who, cell):
        self.note("sweep", who, cell)

    @after_job("Mine")
    def mined(self, sim, who, cell):
        self.note("mine", who, cell)

    @after_job("Haul")
    def hauled(self, sim, who, cell):
        self.note("haul", who, cell)

    @verb("lift up your voice")
    def chant(self, sim, who):
        self.said.append(text=repr(who))

    @verb
    def point(self, sim, who, at):
        self.said.append(text=repr((who, at)))

    @verb
    def hallow(self, sim, who, min, max):  # noqa: A002
        self.said.append(text=repr((who, min, max)))

    @verb
    def anoint(self, sim, who, target):
        self.said.append(text=repr((who, target)))
        if [target] == who:
            raise thorp.OrderError("nobody anoints themselves")
        sim.order("pray", selected=target)

    @verb
    def offer(self, sim, who, item, count):
        self.said.append(text=repr((who, item, count)))


@pytest.fixture
def colony():
    return colony_on(at={"Ada": (20, 32), "Bram": (28, 32)}, extensions=Temple())


def done(colony):
    return list(colony.table("temple.done").itertuples(index=False, name=None))


def test_own_jobs_are_steps_like_any_other(colony, tmp_path):
    read = colony.order("Ada: brush 2 by 2 at 40 20 then go to 50 30 then say a prayer")
    assert len(read.tasks) == 3
    assert colony.parse_order(read.read_as)["steps"][0]["verb"] == "Sweep"
    colony.run(seconds=4).save(tmp_path / "midway.thorp")
    assert colony.people.activity[1] == "Sweep"
    loaded = thorp.load(tmp_path / "midway.thorp", extensions=Temple())
    assert ticks_until_done(loaded) == ticks_until_done(colony)
    swept = [("sweep", 1, x, y, GROUND) for x, y in itertools.product((39, 40), (19, 20))]
    assert sorted(done(colony)[:4]) == swept
    assert done(colony)[4:] == [("pray", 1, 50, 30, GROUND)]
    assert loaded.state_hash() == colony.state_hash()


def test_a_jobs_row_is_a_parameter_and_anyone_takes_a_chore():
    ticks = []
    for params in ({}, {"Jobs.Sweep.WorkAmount": 7}):
        colony = colony_on(params=STILL | CONTENT | params, extensions=Temple())
        colony.submit("Tasks.Chore", job="Sweep", at=(21, 32))
        ticks.append(ticks_until_done(colony))
    assert ticks[1] - ticks[0] == 5 * 20


def test_an_effect_follows_a_built_in_job(colony):
    colony.submit("Items.Spawn", item="WoodLog", count=2, column=(30, 40))
    colony.submit("Zones.Stockpile", min=(10, 10), max=(12, 12))
    colony.submit("Tasks.Haul")
    mine(colony, 40, 30, side=2)
    ticks_until_done(colony)
    dug = sorted(row[2:] for row in done(colony) if row[0] == "mine")
    assert dug == list(itertools.product((40, 41), (30, 31), [GROUND - 1]))
    assert ("haul", 30, 40) in [(row[0], *row[2:4]) for row in done(colony)]


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("everyone, please lift up your voice", [1, 2]),
        ("chant", []),
        ("Bram: point at 10 11", ([2], (10, 11, GROUND))),
        ("point here", ([], (5, 6, GROUND))),
        ("hallow 3 by 5 at 0 10", ([], (0, 8), (1, 12))),
        ("Ada: anoint Bram", ([1], 2)),
        ("Ada: offer three wood logs", ([1], "WoodLog", 3)),
        ("Ada: offer bread", ([1], "Bread", None)),
    ],
)
def test_a_verb_is_given_what_was_typed(colony, text, given):
    twin = colony.fork()
    twin.order(colony.order(text, here=(5, 6)).read_as, here=(5, 6))
    assert colony.table("temple.said").text.tolist() == [repr(given)]
    assert twin.state_hash() == colony.state_hash()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ada: anoint Ada", "nobody anoints themselves"),
        ("Ada: anoint", "does not say what"),
        ("Ada: chant then sleep", "give it by itself"),
        ("Ada: chant 3 by 3", "unused"),
        ("Ada: point at 999 5", "999"),
        ("Ada: sweep at 999 5", "999"),
        ("Ada: anont", "did you mean 'Anoint'"),
    ],
)
def test_a_refused_verb_changes_nothing(colony, text, reason):
    before = colony.state_hash()
    with pytest.raises(thorp.OrderError, match=reason):
        colony.order(text)
    assert colony.state_hash() == before
    assert colony.order_log.empty


def test_what_is_no_chore_and_a_verb_without_its_code_are_refused(colony):
    with pytest.raises(thorp.ActionError, match="Mine is no chore"):
        colony.submit("Tasks.Chore", job="Mine", at=(5, 5))
    with pytest.raises(thorp.OrderError, match="an extension that this colony lacks"):
        colony.fork(extensions=()).order("chant")


def generated(after, change):
    class Shaper(thorp.Extension):
        @stage(after=after)
        def shape(self, land):
            change(land)

    return thorp.World.generate(3, size=64, height=96, threads=1, extensions=Shaper())


def test_stages_shape_cover_and_edit_a_world():
    def raise_east(land):
        land.heights[:32], land.heights[32:] = 40, 70

    def pave(land):
        land.covers[:, :20] = land.terrain("Obsidian")

    plain = thorp.World.generate(3, size=64, height=96, threads=1)
    assert generated("cover", lambda land: None).state_hash() == plain.state_hash()

    surface = generated("relief", raise_east).surface()
    assert [np.median(surface[:16]), np.median(surface[48:])] == pytest.approx([40, 70], abs=3)

    paved = generated("cover", pave)
    tops = np.take_along_axis(paved.voxels(), paved.surface()[..., None] - 1, axis=2)
    is_paved = paved.terrains.Name.to_numpy()[tops] == "Obsidian"
    assert is_paved[:, :20].mean() > 0.9
    assert not is_paved[:, 20:].any()

    edited = generated("all", lambda land: land.world.set_terrain((5, 5, 90), "Marble"))
    plain.set_terrain((5, 5, 90), "Marble")
    assert edited.state_hash() == plain.state_hash()


@pytest.mark.parametrize(
    ("after", "change", "kind", "reason"),
    [
        ("relief", lambda land: land.heights.fill(np.nan), thorp.CallbackError, "not finite"),
        ("cover", lambda land: land.covers.fill(254), thorp.CallbackError, "terrain 254"),
        ("cover", lambda land: land.terrain("Gravle"), thorp.RulesError, "Gravel"),
        ("relief", lambda land: land.world, thorp.ArgumentError, "has a world"),
        ("all", lambda land: 1 / 0, ZeroDivisionError, "No world was made"),
    ],
)
def test_a_stage_that_fails_makes_no_world(after, change, kind, reason):
    with pytest.raises(kind, match=reason):
        generated(after, change)
