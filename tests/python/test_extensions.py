"""Extensions' actions, listeners and tables, and how they are saved, forked and replayed."""

import copy
import pickle
import re
from typing import Annotated

import numpy as np
import pytest
from flatland import colony_on, mine

import thorp
from thorp.extensions import (
    EVENTS,
    Between,
    People,
    Person,
    Place,
    RowOf,
    Table,
    action,
    draw,
    every,
    on,
    replaces,
)


class Bank(thorp.Extension):
    purses = Table(per_person=True, coins=int, is_new=bool)
    vault = Table(rows=1, coins=np.int64, rate=float)
    notes = Table(day=int, text=str)

    @on("start")
    def mint(self, sim):
        self.purses.coins = 10
        self.vault.coins = 2**62  # more than a built-in table may hold

    @on("joined")
    def welcome(self, sim, event):
        self.purses.set(self.purses.row_of(event.who), coins=3, is_new=True)

    @on("day")
    def gamble(self, sim):
        self.purses.coins += draw(sim, "dice", sim.view("people", "id")) < 0.5
        self.notes.append(day=sim.day, text=f"day {sim.day} ✓")
        self.notes.remove(self.notes.day < sim.day - 2)

    @action
    def pay(self, sim, who: Person, coins: Annotated[int, Between(1, 50)] = 1):
        """Takes coins from a purse."""
        row = self.purses.row_of(who)
        self.purses.coins[row] -= coins
        if self.purses.coins[row] < 0:
            raise thorp.ActionError("too poor")
        sim.submit("Social.SetOpinion", who=who, other=1 + who % 2, opinion=-coins)
        return 77


def bank(**options):
    return thorp.Society(people=["Ada", "Bram", "Cleo"], extensions=[Bank()], **options)


def coins(sim):
    return sim.table("bank.purses").coins.tolist()


def test_an_action_changes_tables_and_submits_and_is_logged_alone():
    sim = bank()
    assert sim.submit("bank.pay", who="Ada", coins=4) == 77
    assert coins(sim) == [6, 10, 10]
    assert sim.opinions()[0, 1] == -4
    assert sim.actions.to_numpy().tolist() == [[0, "Bank.Pay", {"who": "Ada", "coins": 4}]]
    listed = thorp.actions(sim).set_index(["action", "argument"]).loc["Bank.Pay"]
    assert listed.required.to_dict() == {"who": True, "coins": False}
    assert set(listed.purpose) == {"Takes coins from a purse."}


@pytest.mark.parametrize(
    ("name", "arguments", "reason"),
    [
        ("Bank.Pay", {"who": "Ada", "coins": 11}, "^too poor$"),
        ("Bank.Pay", {"who": "Ada", "coins": 51}, "from 1 to 50"),
        ("Bank.Pay", {"who": "Adda"}, "did you mean 'Ada'"),
        ("Bank.Pay", {}, "who is missing"),
        ("Bank.Pai", {}, "did you mean 'Bank.Pay'"),
    ],
)
def test_a_refusal_changes_nothing(name, arguments, reason):
    sim = bank()
    before = sim.state_hash()
    with pytest.raises(thorp.ActionError, match=reason):
        sim.submit(name, **arguments)
    assert sim.state_hash() == before
    assert sim.actions.empty


def test_arguments_arrive_checked_and_typed():
    got = []

    class Echo(thorp.Extension):
        @action("Say.It")
        def say(
            self,
            sim,
            crowd: People,
            at: Place,
            item: Annotated[str, RowOf("Items")],
            loud: bool,
            pitch: "float | None" = None,
            word: str = "hm",
        ):
            got.append((crowd, at, item, loud, pitch, word))

    sim = thorp.Society(people=["Ada", "Bram"], extensions=Echo())
    sim.submit("Say.It", crowd=["Bram", 1], at=(3, 4), item="woodlog", loud=True)
    sim.submit("Say.It", crowd="Bram", at=(3, 4, 5), item="Axe", loud=False, pitch=-0.5, word="é")
    assert got == [
        ([1, 2], (3, 4), "WoodLog", True, None, "hm"),
        ([2], (3, 4, 5), "Axe", False, -0.5, "é"),
    ]


def test_a_table_per_person_follows_the_people():
    sim = bank()
    sim.submit("Bank.Pay", who="Cleo", coins=2)
    sim.submit("People.Leave", who="Ada")
    sim.submit("People.Join", name="Dara")
    assert sim.table("bank.purses").to_numpy().tolist() == [[10, 0], [8, 0], [3, 1]]


def test_the_tables_are_hashed_compared_forked_saved_and_pickled(tmp_path):
    sim = bank().run(days=5)
    assert sim.table("bank.notes").text.tolist() == ["day 3 ✓", "day 4 ✓", "day 5 ✓"]
    sim.save(tmp_path / "bank.thorp")
    loaded = thorp.load(tmp_path / "bank.thorp", extensions=[Bank()])
    twins = [sim.fork(), copy.deepcopy(sim), pickle.loads(pickle.dumps(sim)), loaded]
    other = sim.fork(seed=2).run(days=20)
    sim.run(days=20)
    assert {twin.run(days=20).state_hash() for twin in twins} == {sim.state_hash()}
    assert "bank.purses" in set(thorp.diff(sim, other).table)


def test_draws_are_uniform_and_differ_by_purpose_subject_and_time():
    sim, ids = thorp.Society(people=0), np.arange(20_000)
    first, other = draw(sim, "a", ids), draw(sim, "b", ids)
    assert draw(sim, "a", 7) == first[7]
    later = draw(sim.run(days=1), "a", ids)
    assert np.histogram(first, 10, (0, 1))[0] == pytest.approx(2000, abs=180)
    assert abs(np.corrcoef([first, other, later, np.roll(first, 1)]) - np.eye(4)).max() < 0.03


def test_a_save_says_which_extensions_it_needs_and_stays_whole(tmp_path):
    class Empty(thorp.Extension):
        version = "0.3"

    class Newer(Bank):
        version = 2

    path = tmp_path / "bank.thorp"
    sim = thorp.Society(people=3, extensions=[Bank(), Empty()]).run(days=2)
    sim.save(path)
    saved = path.read_bytes()
    with pytest.raises(
        thorp.SaveError, match=r"'bank', version '1', and .* 'empty', version '0.3'"
    ):
        thorp.load(path)
    with pytest.raises(thorp.SaveError, match=r"thorp needs .* version '1' \(not '2'\); give"):
        thorp.load(path, extensions=[Newer(), Empty()])
    with pytest.raises(thorp.RulesError, match="needs the extension 'bank'"):
        thorp.Society(rules=sim.rules)
    assert path.read_bytes() == saved
    loaded = thorp.load(path, extensions=[Empty(), Bank()])
    assert loaded.state_hash() == sim.state_hash()
    assert [it.name for it in loaded.extensions] == ["bank", "empty"]

    sim.fork(extensions=sim.extensions[0]).save(path)
    with pytest.warns(thorp.ThorpWarning, match="without the extension 'empty'"):
        assert coins(thorp.load(path, extensions=[Bank(), Empty()])) == coins(sim)


def test_an_extension_that_only_watches_changes_no_result():
    class Watcher(thorp.Extension):
        seen = Table(tick=int, x=int)

        @every(seconds=2)
        def look(self, sim):
            self.seen.append(tick=sim.tick)

        @on("map edited")
        def note(self, sim, event):
            self.seen.append(tick=-1, x=event.min[0])

    plain, watched = colony_on(), colony_on(extensions=[Watcher()])
    for colony in (plain, watched):
        mine(colony, 24, 30, side=1)
        colony.run(seconds=10)
    seen = watched.table("watcher.seen")
    assert seen.tick[seen.tick > 0].tolist() == [40, 80, 120, 160, 200]
    assert seen.x[seen.tick < 0].tolist() == [24]
    bare = watched.fork(extensions=())
    assert (bare.state_hash(), bare.rules.fingerprint) == (
        plain.state_hash(),
        plain.rules.fingerprint,
    )
    assert watched.society().state_hash() == plain.society().state_hash()


def test_replacements_nest_and_reach_the_original(tmp_path):
    class Shallow(thorp.Extension):
        @replaces("Tasks.Mine")
        def only_the_top(self, sim, original, **corners):
            original(min=(*corners["min"][:2], corners["max"][2]))

    class Licences(thorp.Extension):
        issued = Table(task=int)

        @replaces("tasks.mine")
        def license(self, sim, original, **_):
            if len(self.issued):
                raise thorp.ActionError("no more licences")
            self.issued.append(task=original())

    extensions = [Shallow(), Licences()]
    colony = colony_on(extensions=extensions)
    task = colony.submit("Tasks.Mine", min=(24, 30, 5), max=(25, 31, 11))
    assert colony.table("licences.issued").task.tolist() == [task] == colony.tasks.index.tolist()
    assert len(colony.jobs) == 4
    with pytest.raises(thorp.ActionError, match="no more licences"):
        mine(colony, 40, 30)

    colony.run(seconds=10).save_replay(tmp_path / "run.thorp")
    played = thorp.replay(tmp_path / "run.thorp", extensions=extensions)
    assert played.state_hash() == colony.state_hash()
    with pytest.raises(thorp.SaveError, match="needs the extension 'licences'"):
        thorp.replay(tmp_path / "run.thorp", extensions=Shallow())


def test_a_listener_to_load_can_refuse_a_save_but_not_change_it(tmp_path):
    class Auditing(Bank):
        @on("load")
        def audit(self, sim):
            assert not self.purses.coins.flags.writeable
            with pytest.raises(thorp.ArgumentError, match="may only read"):
                sim.submit("People.Leave", who=1)
            if self.purses.coins.sum() != 30:
                raise thorp.SaveError("coins are missing")

    sim = bank()
    sim.save(tmp_path / "sound.thorp")
    sim.submit("Bank.Pay", who="Ada")
    sim.save(tmp_path / "short.thorp")
    assert coins(thorp.load(tmp_path / "sound.thorp", extensions=Auditing())) == [10] * 3
    with pytest.raises(thorp.SaveError, match="coins are missing"):
        thorp.load(tmp_path / "short.thorp", extensions=Auditing())


def test_what_a_call_was_lent_is_of_no_use_afterwards():
    kept = []

    class Hoarder(Bank):
        @on("start")
        def keep(self, sim):
            kept.extend([sim, self.purses, self.purses.coins])

    extension = Hoarder()
    thorp.Society(people=2, extensions=extension)
    sim, rows, column = kept
    for misuse in (sim.state_hash, lambda: rows.coins, lambda: extension.purses):
        with pytest.raises(thorp.ArgumentError):
            misuse()
    with pytest.raises(ValueError, match="read-only"):
        column[0] = 1


@pytest.mark.usefixtures("no_report")
@pytest.mark.parametrize("has_start", [False, True])
def test_a_study_runs_and_repeats_with_extensions(tmp_path, has_start):
    paying = {"interventions": [{"day": 1, "action": "Bank.Pay", "who": 1, "coins": 5}]}
    if has_start:
        setting = {"start": bank(), "arms": {"base": {}, "paid": paying}}
    else:
        setting = {"people": 3, "arms": {"base": {}, "paid": {"extensions": Bank(), **paying}}}
    result = thorp.Study(days=3, seeds=2, **setting).run(workers=1, out=tmp_path)
    paid = result.simulation("paid", seed=2)
    assert coins(paid)[0] <= 8 < min(coins(paid)[1:])
    thorp.study.repeat(tmp_path, workers=1, extensions=[Bank()])
    with pytest.raises(thorp.ThorpError, match="needs the extension 'bank'"):
        thorp.study.repeat(tmp_path, workers=1)


def untyped(self, sim, count):
    pass


def bare(self, sim):
    pass


def marked(decorator, function=bare):
    return {"method": decorator(type(function)(function.__code__, {}))}


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ({"name": "My Mod"}, "small letters"),
        ({"version": "1;2"}, "has the version '1;2'"),
        ({"empty": Table()}, "no columns"),
        ({"both": Table(per_person=True, rows=2, x=int)}, "none if it is per person"),
        (marked(on("dead")), "did you mean 'd"),
        (marked(action, untyped), "does not say what count takes"),
        (marked(action("People.Leave")), "there is one already"),
        (marked(replaces("People.Leaf")), "did you mean 'People.Leave'"),
        (marked(replaces("Tasks.Mine")), "needs a map"),
        (marked(every(seconds=1)), "needs a map"),
    ],
)
def test_a_faulty_extension_is_refused_with_the_cause(members, reason):
    with pytest.raises(thorp.ArgumentError, match=reason):
        thorp.Society(people=1, extensions=type("Faulty", (thorp.Extension,), members)())


def test_a_class_or_a_double_is_refused():
    with pytest.raises(thorp.ArgumentError, match="give objects"):
        thorp.Society(extensions=[Bank])
    with pytest.raises(thorp.ArgumentError, match="given twice"):
        thorp.Society(extensions=[Bank(), Bank()])


def test_the_manual_lists_every_event(checkout):
    page = (checkout / "docs/extensions.md").read_text()
    assert set(EVENTS) <= set(re.findall(r"`([a-z ]+)`", page))
