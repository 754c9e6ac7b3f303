"""Arguments and sizes that a simulation refuses."""

import numpy as np
import pandas as pd
import pytest

import thorp
from thorp import ArgumentError, LimitError


@pytest.mark.parametrize(
    ("options", "refusal", "message"),
    [
        ({"people": 1_000_001}, LimitError, "at most 1,000,000"),
        ({"people": 10**30}, LimitError, "at most 1,000,000"),
        ({"people": 10**6, "params": {"Social.MaxAcquaintances": 4096}}, LimitError, "MaxAcq"),
        ({"people": ["x" * 257]}, LimitError, "256 bytes"),
        ({"threads": 1025}, LimitError, "1024"),
        ({"people": -1}, ArgumentError, "0 or more"),
        ({"people": 2.5}, ArgumentError, "whole number"),
        ({"people": True}, ArgumentError, "whole number"),
        ({"people": "Ada"}, ArgumentError, "list of names"),
        ({"people": {"Ada", "Bram"}}, ArgumentError, "list of names"),
        ({"people": pd.DataFrame({"nam": ["Ada"]})}, ArgumentError, "mean 'name'"),
        ({"people": ["Ada", 2]}, ArgumentError, "as text"),
        ({"people": ["Zo\u00eb", "ZOE\u0308"]}, ArgumentError, "two people are called"),
        ({"people": ["Ada\x1b[2J"]}, ArgumentError, r"control character \(0x1B\)"),
        ({"people": pd.DataFrame({"name": ["Ada\nReed"]})}, ArgumentError, "a line end"),
        ({"people": [""]}, ArgumentError, "empty"),
        ({"seed": 2**64}, ArgumentError, "64 bits"),
        ({"seed": "1"}, ArgumentError, "whole number"),
        ({"threads": 0}, ArgumentError, "at least 1"),
        ({"lanes": 5}, ArgumentError, "4, 8, 16"),
        ({"metrics": ["clusterin"]}, ArgumentError, "mean 'clustering'"),
    ],
)
def test_a_society_that_cannot_be_made_is_explained(options, refusal, message):
    with pytest.raises(refusal, match=message):
        thorp.Society(**options)


def test_numpy_and_pandas_values_are_as_good_as_plain_ones():
    sim = thorp.Society(np.uint64(7), pd.Series(["Ada", "Bram"]), threads=np.int8(2))
    sim.step(np.int32(2))
    assert sim.run(days=1.0).state_hash() == thorp.Society(7, 2).run(days=3).state_hash()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda sim: sim.step(-1), "from 0 to"),
        (lambda sim: sim.step(2**63), "from 0 to"),
        (lambda sim: sim.run(), "either days= or seconds="),
        (lambda sim: sim.run(days=1, seconds=1500), "either days= or seconds="),
        (lambda sim: sim.run(days=0.5), "whole number"),
        (lambda sim: sim.run(seconds=100), "multiple of 1500"),
        (lambda sim: sim.explain("Ada"), "other is missing"),
        (lambda sim: sim.explain("Ada", "Brom"), "mean 'Bram'"),
        (lambda sim: sim.query("memorys"), "mean 'memories'"),
        (lambda sim: sim.query("groups", who=1), "no arguments"),
        (lambda sim: thorp.diff(sim, None), "two simulations"),
    ],
)
def test_a_call_that_makes_no_sense_is_explained(call, message):
    sim = thorp.Society(people=2)
    with pytest.raises(ArgumentError, match=message):
        call(sim)
    assert sim.day == 0


def test_a_dense_matrix_is_refused_above_20000_people():
    with pytest.raises(LimitError, match=r"20,000 .* use relations"):
        thorp.Society(people=20_001).opinions()


def test_arguments_nested_too_deeply_are_refused():
    traits = {}
    for _ in range(64):
        traits = {"Piety": traits}
    with pytest.raises(LimitError, match="64 levels"):
        thorp.Society(people=2).submit("People.Join", traits=traits)


@pytest.mark.parametrize("read", [thorp.Script.from_file, thorp.Study.from_file])
def test_a_file_without_an_end_is_refused(read):
    with pytest.raises(LimitError, match=r"/dev/zero: .* at most 64 MiB"):
        read("/dev/zero")


def test_too_many_subjects_are_refused(make_mod):
    trades = "Id\n" + "".join(f"Trade {i}\n" for i in range(240))
    topics = "Id,Kind\nWages,Profession\nTools,Profession\n"
    mod = make_mod({"Data/Professions.csv": trades, "Data/Topics.csv": topics})
    with pytest.raises(LimitError, match="limit is 512"):
        thorp.Society(mods=[mod])
