"""Small groups in which nobody pairs off, conceives or dies unless a test says so."""

import pandas as pd

import thorp

BANDS = list(thorp.Rules().table("Mortality").index)
FATAL_AGE = 500
ARRANGED = {f"Mortality.{band}.DeathsPerYear": 0 for band in BANDS}
ARRANGED |= {f"Mortality.{BANDS[-1]}.DeathsPerYear": 1000, "Aging.CryoChance": 0}
ARRANGED |= {f"Families.{it}PerYear": 0 for it in ("Courts", "Quarrels", "Conceptions")}
MUTE = {"Social.ChatsPerDay": 0, "Social.OpinionDecayPerDay": 0, "Aging.ReckoningDays": 1}
MUTE |= {f"SocialEvents.{it}.ChancePerDay": 0 for it in thorp.Rules().table("SocialEvents").index}
WOMEN, MEN = ["Ada", "Cleo", "Esme", "Gail"], ["Bram", "Dov", "Finn", "Hugo"]


def village(params=None, women=WOMEN, men=MEN, seed=1, **columns):
    """Silent people of 25, whose lives are reckoned every day."""
    sexes = ["female"] * len(women) + ["male"] * len(men)
    people = pd.DataFrame({"name": [*women, *men], "sex": sexes, "age": 25} | columns)
    return thorp.Society(seed, people, ARRANGED | MUTE | (params or {})).run(days=1)


def id_of(sim, name):
    family = sim.family
    return int(family.index[family["name"] == name][-1])


def feel(sim, who, other, opinion, back=None):
    sim.submit("Social.SetOpinion", who=who, other=other, opinion=opinion)
    sim.submit("Social.SetOpinion", who=other, other=who, opinion=opinion if back is None else back)


def bear(sim, mother, father, name=None):
    """A child who is born at the next dawn. With a name, they get it and are grown up at once."""
    sim.submit("Family.Conceive", who=mother, other=father, progress=1)
    child = int(sim.run(days=1).people.index[-1])
    if name is not None:
        sim.submit("People.Rename", who=child, name=name)
        sim.submit("People.SetAge", who=child, biological=20)
    return child


def let_die(sim, who):
    sim.submit("People.SetAge", who=who, biological=FATAL_AGE)
    before = len(sim.people)
    while len(sim.run(days=1).people) == before:
        assert sim.day < 1000
