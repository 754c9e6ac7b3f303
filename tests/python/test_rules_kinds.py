"""Which kind reads which file, and the colours and lists of the world's files."""

import pickle

import pytest

import thorp
from thorp.rules import resolve

MUD = {"terrains.mud.movespeed": 0.9}
RED_DESERT = (
    "Name,DisplayName,bSolid,MoveSpeed,TopColor\n"
    'RedSand,Red Sand,True,0.76,"(R=0.62,G=0.30,B=0.18,A=1.00)"\n'
)


def test_every_file_says_what_reads_it():
    assert [name for name, kinds in thorp.Rules().read_by.items() if len(kinds) >= 4] == []


@pytest.mark.parametrize(
    "use",
    [
        lambda: thorp.Society(params=MUD),
        lambda: thorp.Society().fork(params={"Terrains": {"Mud.MoveSpeed": 0.9}}),
        lambda: thorp.Study(arms={"a": {}, "b": MUD}),
        lambda: thorp.Study(arms={"a": {}, "b": {}}, params=MUD),
    ],
)
def test_a_society_refuses_a_parameter_of_worlds(use):
    with pytest.raises(thorp.ThorpError, match=r"a society never reads it.*thorp\.World"):
        use()


def test_a_world_refuses_a_parameter_of_societies_and_a_planet_takes_a_worlds():
    with pytest.raises(thorp.RulesError, match=r"HarmonyBias .* a world never reads"):
        thorp.World.from_array([[[0]]], ["Air"], params={"Social.HarmonyBias": 0.2})
    assert resolve(params=MUD, kind="planet")["Terrains.Mud.MoveSpeed"] == 0.9


def test_a_colony_carries_the_viewers_parameters_and_runs_the_same():
    gesture = {"Jobs.Idle.Gesture": "Dance"}
    plain, dancing = thorp.Colony(size=32), thorp.Colony(size=32, params=gesture)
    assert plain.rules.readers("Jobs.Idle.Gesture") == ("viewer",)
    for colony in (dancing, plain.fork(gesture), pickle.loads(pickle.dumps(dancing))):
        assert colony.rules["Jobs.Idle.Gesture"] == "Dance"
        assert colony.run(seconds=5).state_hash() == plain.fork().run(seconds=5).state_hash()


@pytest.mark.parametrize(
    "use",
    [
        lambda params: thorp.Society(params=params),
        lambda params: thorp.Society().fork(params),
        lambda params: thorp.World.generate(1, 32, params=params),
        lambda params: thorp.Planet.generate(1, params=params),
        lambda params: thorp.Study(arms={"a": {}, "b": params}, kind="colony"),
        lambda params: thorp.Study(arms={"a": {}, "b": {}}, params=params, kind="both"),
        lambda params: thorp.Study(
            arms={"a": {}, "b": {"interventions": [{"day": 1, **params}]}}, kind="colony", size=32
        ),
        lambda params: thorp.Sweep("colony", rows=[params, dict.fromkeys(params, "Sit")]),
    ],
)
def test_whatever_is_never_viewed_refuses_the_viewers_parameters(use):
    with pytest.raises(thorp.ThorpError, match=r"Gesture would change nothing.*only the viewer"):
        use({"Jobs.Idle.Gesture": "Dance"})


def test_a_key_may_have_other_readers_than_its_file():
    rules = thorp.Rules()
    trait = rules.table("Traits").index[0]
    assert rules.readers("social.harmonybias") == ("society", "colony")
    assert rules.readers(f"Traits.{trait}.Industry") == ("colony",)
    with pytest.raises(thorp.RulesError, match=r"Industry .* a society never reads it.*Colony"):
        thorp.Society(params={f"Traits.{trait}.Industry": 0.5})
    with pytest.raises(thorp.RulesError, match=r"a colony never reads it.*Society"):
        thorp.Colony(size=32, params={"Social.CrossDistrictShare": 0.5})


def test_how_worlds_are_made_stops_mattering_once_there_is_one():
    bare = {"MapColors.Plains.Roughness": 0.123}
    colony = thorp.Colony(size=32, params=bare)
    world = thorp.World.generate(1, 32)
    for use in (lambda: thorp.Colony(world=world, params=bare), lambda: colony.fork(bare)):
        with pytest.raises(thorp.RulesError, match=r"Roughness .* world is already made"):
            use()
    other = thorp.Colony(world=world, rules=thorp.Rules(params=bare))
    assert other.state_hash() == thorp.Colony(world=world).state_hash()
    assert colony.fork(rules=thorp.Rules()).state_hash() == colony.state_hash()
    with pytest.raises(thorp.RulesError, match=r"Terrains\.Mud\.bSolid is start-only"):
        thorp.Colony(world=world, params={"Terrains.Mud.bSolid": False})


def test_the_check_of_live_rules_goes_by_its_reader():
    base, changed = thorp.Rules(), thorp.Rules(params={"Walking.AgentHeight": 5})
    lib, check = thorp.lib, thorp.lib.thorp_rules_check_live
    readers = (lib.THORP_READER_SOCIETY, lib.THORP_READER_COLONY, 0)
    statuses = [check(base.handle, changed.handle, reader, thorp.ffi.NULL) for reader in readers]
    assert statuses == [lib.THORP_OK, lib.THORP_ERR_RULES, lib.THORP_ERR_ARGUMENT]


def test_mods_and_rules_may_hold_anything(make_mod):
    mod = make_mod({"Data/Terrains.csv": RED_DESERT})
    plain = thorp.Society().run(days=3).state_hash()
    assert thorp.Society().fork(mods=[mod]).run(days=3).state_hash() == plain
    assert thorp.Society(rules=thorp.Rules(params=MUD)).run(days=3).state_hash() == plain


def test_colours_last_through_export_and_pickling(make_mod, tmp_path):
    mod = make_mod({"Data/Terrains.csv": RED_DESERT})
    rules = thorp.Rules(mod, {"Terrains.Mud.TopColor": "(R=0.2;G=0.4;B=1)"})
    assert rules["Terrains.Mud.TopColor"] == "#3366FF"
    assert rules["Terrains.RedSand.SideColor"] == "#808080"
    assert thorp.Rules(rules.export(tmp_path / "out")) == pickle.loads(pickle.dumps(rules)) == rules
    with pytest.raises(thorp.RulesError, match=r'Terrains\.Mud\.TopColor: "brown" is not a colour'):
        thorp.Rules(params={"Terrains.Mud.TopColor": "brown"})
