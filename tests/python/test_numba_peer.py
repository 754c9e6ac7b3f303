"""The benchmark's Numba port is a second implementation of the default rules."""

import importlib

import numpy as np

import thorp


def test_the_port_gives_the_same_bits_in_every_metric():
    port = importlib.import_module("numba_peer")
    # Enough people to forget acquaintances, a short last district, and time to fold the fade.
    seed = 2**63 + 5
    theirs = port.run(port.found(thorp.Society(seed, people=240)), days=400)
    society = thorp.Society(seed, people=240, params=port.AGELESS)
    ours = port.social_metrics(society.run(days=400))

    assert ours["average_acquaintances"][-1] == society.rules["Social.MaxAcquaintances"]
    assert list(theirs) == list(ours)
    for name, values in ours.items():
        np.testing.assert_array_equal(theirs[name], values, err_msg=name)
