"""Random histories of actions, steps, saves and forks."""

import pickle

import numpy as np
import pytest
from hypothesis import settings, stateful
from hypothesis import strategies as st

import thorp

PARAMS = {
    "Social.DistrictSize": 3,
    "Social.MaxAcquaintances": 4,
    "Social.MaxChatMemories": 3,
    "Social.MaxMemories": 2,
    "Social.OpinionDecayPerDay": 0.5,
    "Social.GossipShare": 0.5,
    "Simulation.EventLogSize": 5,
}
PEOPLE = st.integers(1, 12)  # some have left, and some have yet to come
UNITS = st.floats(-1, 1)
ACTIONS = {
    "People.Join": {},
    "People.Leave": {"who": PEOPLE},
    "Social.SetOpinion": {"who": PEOPLE, "other": PEOPLE, "opinion": st.floats(-100, 100)},
    "Social.SetStance": {"who": PEOPLE, "subject": st.just("Home"), "stance": UNITS},
    "Social.SetAffiliation": {"who": PEOPLE, "group": st.just("Keepers"), "affiliation": UNITS},
    "Social.Talk": {"who": PEOPLE, "other": PEOPLE},
    "Social.ReportEvent": {"who": PEOPLE, "event": st.just("Brawl")},
    "Social.Move": {"who": PEOPLE, "district": st.integers(0, 4)},
}
REQUESTS = st.one_of(
    st.tuples(st.just(name), st.fixed_dictionaries(shape)) for name, shape in ACTIONS.items()
)


class History(stateful.RuleBasedStateMachine):
    def __init__(self, replay):
        super().__init__()
        self.replay = replay

    @stateful.initialize(seed=st.integers(0, 2**64 - 1), people=st.sampled_from([10, 7, 1, 0]))
    def found(self, seed, people):
        self.sim = thorp.Society(seed, people, PARAMS)
        self.start = thorp.Society(seed, people, PARAMS, lanes=4)
        self.present = list(range(1, people + 1))
        self.last_id = people

    @stateful.rule(requests=st.lists(REQUESTS, min_size=1, max_size=5))
    def act(self, requests):
        for action, arguments in requests:
            named = [arguments[key] for key in ("who", "other") if key in arguments]
            districts = self.sim.view("people", "district").max(initial=0) + 1
            known = len(set(named) & set(self.present)) == len(named)
            if known and arguments.get("district", 0) <= districts:
                self.submit(action, arguments)
            else:
                with pytest.raises(thorp.ActionError):
                    self.sim.submit(action, **arguments)

    def submit(self, action, arguments):
        created = self.sim.submit(action, **arguments)
        if action == "People.Join":
            self.last_id += 1
            self.present.append(self.last_id)
        elif action == "People.Leave":
            self.present.remove(arguments["who"])
        assert created == (self.last_id if action == "People.Join" else None)

    @stateful.rule(days=st.integers(1, 6))
    def step(self, days):
        self.sim.step(days)

    @stateful.rule(saved=st.booleans())
    def carry_on_with_a_copy(self, saved):
        self.sim = pickle.loads(pickle.dumps(self.sim)) if saved else self.sim.fork()

    @stateful.invariant()
    def opinions_are_few_bounded_and_of_other_people_who_are_here(self):
        who, other, opinion = self.sim.relations.to_numpy().T
        assert self.sim.view("people", "id").tolist() == self.present
        assert {*who, *other} <= set(self.present)
        assert len(set(zip(who, other, strict=True))) == len(who)
        assert (who != other).all()
        assert (abs(opinion) <= 100).all()
        assert np.bincount(who.astype(int), minlength=1).max() <= PARAMS["Social.MaxAcquaintances"]

    @stateful.invariant()
    def memories_name_only_those_who_are_here(self):
        for table in ("chat_memories", "event_memories"):
            assert set(self.sim.view(table, "memory")[:, 1]) <= {0, *self.present}

    @stateful.invariant()
    def each_district_fills_its_first_seats(self):
        districts = self.sim.view("people", "district").copy()
        seats = self.sim.view("minds", "district_seat").copy()
        for district in set(districts):
            taken = sorted(seats[districts == district])
            assert taken == list(range(len(taken)))

    def teardown(self):
        if hasattr(self, "sim"):
            assert self.replay(self.start, self.sim).state_hash() == self.sim.state_hash()


def test_any_history_keeps_the_invariants_and_replays_from_its_log(replay):
    limits = settings(max_examples=60, stateful_step_count=20)
    stateful.run_state_machine_as_test(lambda: History(replay), settings=limits)
