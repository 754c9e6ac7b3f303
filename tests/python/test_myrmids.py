"""The bundled mod myrmids: a six-legged people with needs and genes of their own, in rows alone."""

import pandas as pd
import pytest
from flatland import BARE, PALETTE, STILL, plain, row_of
from households import ARRANGED

import thorp

OWN_GENES = {"Carapace", "SoldierCaste", "GlossyShell"}


def mixed_colony():
    world = thorp.World.from_array(plain(), palette=PALETTE, mods=["myrmids"])
    people = pd.DataFrame({"name": ["Ada", "Tik"], "xenotype": ["Human", "Myrmid"]})
    sated = {"Needs.Food.DecayPerDay": 0, "Needs.Rest.DecayPerDay": 0}
    return thorp.Colony(1, world=world, people=people, params=STILL | BARE | sated)


def test_each_of_six_legs_is_a_sixth_of_their_speed():
    colony = mixed_colony()
    legs = [part for part in colony.health("Tik").index if part.endswith("Leg")]
    speed = row_of(colony, "Tik").move_speed
    assert len(legs) == 6
    for lost, leg in enumerate(legs[:3], start=1):
        colony.submit("Health.Damage", who="Tik", part=leg, type="Cut", amount=500)
        assert row_of(colony, "Tik").move_speed == pytest.approx(speed * (6 - lost) / 6)


def test_only_they_preen_and_they_never_relax():
    colony = mixed_colony()
    seen = pd.concat([colony.run(seconds=8).people for _ in range(150)]).groupby("name")
    activities = seen.activity.agg(set)
    assert "Preen" in activities["Tik"] - activities["Ada"]
    assert "Relax" in activities["Ada"] - activities["Tik"]
    assert seen.Preening.min()["Ada"] == seen.Recreation.min()["Tik"] == 1


def test_they_bite():
    colony = mixed_colony()
    colony.submit("People.Place", who="Ada", at=(20, 20))
    colony.submit("People.Place", who="Tik", at=(23, 20))
    colony.submit("Combat.Attack", who="Tik", target="Ada")
    attacks = colony.run(seconds=5).attacks
    assert set(attacks.move[attacks.attacker == 2]) == {"MandibleBite"}


def test_they_breed_among_themselves_and_keep_their_genes():
    sim = thorp.Society(seed=2, people=120, mods=["myrmids"], params={"Life.AgingSpeed": 20})
    people = sim.run(days=150).people
    children = people[people.mother.isin(people.index)]
    assert set(children.xenotype) == {"Human", "Myrmid"}
    assert children.xenotype.tolist() == people.xenotype[children.mother].tolist()
    carriers = sim.genes.who[sim.genes.gene.isin(OWN_GENES)]
    assert set(people.xenotype[carriers]) == {"Myrmid"}
    assert children.index.isin(carriers).any()


def test_a_human_and_a_myrmid_have_no_child():
    couple = pd.DataFrame({"sex": ["female", "male"], "xenotype": ["Human", "Myrmid"]})
    sim = thorp.Society(1, couple, ARRANGED, mods=["myrmids"])
    with pytest.raises(thorp.ActionError, match="cannot have children together"):
        sim.submit("Family.Conceive", who=1, other=2)
