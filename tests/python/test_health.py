"""Wounds: bleeding, pain, going down, healing, scars and death, and the hazards that cause them."""

import numpy as np
import pytest
from flatland import AIR, DEEP_WATER, GRANITE, GROUND, plain, send
from houses import hold_weather
from patients import BLOODLESS, DAY, RULES, UNHEALING, ada, hurt, lost, ward
from scipy.stats import binomtest
from wildlife import events, paddock, places, spawn

import thorp

TYPES = RULES.table("DamageTypes")
LIMBS = ["LeftArm", "RightArm", "LeftShoulder", "RightShoulder"]


def test_there_are_47_types_and_each_leaves_the_wound_that_it_names():
    assert (len(TYPES), TYPES.Category.nunique()) == (47, 14)
    sound = ward()
    for name, row in TYPES.fillna({"Wound": ""}).iterrows():
        colony = hurt(sound.fork(), "Torso", 8, name)
        wounds = colony.query("wounds")[["part", "wound", "damage"]].to_numpy().tolist()
        assert wounds == ([["" if row.bWholeBody else "Torso", row.Wound, 8]] if row.Wound else [])
        condition = colony.query("conditions").iloc[0]
        assert condition.pain == pytest.approx(8 * 0.0125 * row.Pain)
        assert condition.bleeding == pytest.approx(2 * 8 * 0.012 * row.Bleeding * DAY / 500)


@pytest.mark.parametrize("check_seconds", [0.05, 5, 50])
def test_bleeding_dwindles_along_a_line_however_often_it_is_reckoned(check_seconds):
    colony = hurt(ward(UNHEALING | {"Health.CheckSeconds": check_seconds}), "Torso", 20)
    colony.step()
    for seconds in (100, 200, 300, 400, 500, 600):
        clotted = min(seconds / 500, 1)
        shed = 20 * 0.012 * (1 - (1 - clotted) ** 2)
        assert ada(colony.run(seconds=100)).blood == pytest.approx(1 - shed, abs=1e-6)


def test_one_who_loses_all_their_blood_dies_of_it_unless_tended():
    colony = hurt(hurt(ward(UNHEALING), "Neck", 20), "Torso", 20)
    tended = colony.fork()
    tended.submit("Health.Tend", who="Ada", count=1)
    assert tended.wounds.set_index("part").tended.to_dict() == {"Neck": True, "Torso": False}
    assert ada(tended.run(seconds=600)).blood == pytest.approx(1 - 20 * 0.012)
    death = colony.run(seconds=600).deaths.iloc[0]
    seconds = 500 * (1 - np.sqrt(1 - 1 / ((4 * 20 + 20) * 0.012)))
    assert death.cause == "BloodLoss"
    assert 0 <= death.tick / 20 - seconds <= 5


def course(colony, column, seconds, looks):
    """The column and whether Ada is down, at each look."""
    rows = [colony.run(seconds=seconds).query("conditions").iloc[0] for _ in range(looks)]
    return np.array([(row[column], row.downed) for row in rows]).T


def test_pain_brings_someone_down_at_one_level_and_lets_them_up_at_a_lower():
    colony = ward(BLOODLESS | {"Health.HealPerDay": 60})
    for limb in LIMBS:
        assert not ada(colony).downed
        hurt(colony, limb, 17)
    assert ada(colony)[["pain", "downed"]].tolist() == [pytest.approx(0.85), True]
    start = ada(colony.run(seconds=1)).x
    assert ada(colony).activity == "Downed"
    pain, down = course(colony, "pain", 5, 30)
    assert (down == (pain >= 0.6)).all()
    assert 0 < down.mean() < 1
    assert ada(colony).x == start
    send(colony, "Ada", (40, 32))
    assert colony.run_until_done(30)


def test_blood_loss_does_likewise():
    colony = hurt(ward({"Health.BloodPerDay": 1, "Health.HealPerDay": 0}), "Neck", 14)
    blood, down = course(colony, "blood", 20, 50)
    falling = np.arange(50) <= blood.argmin()
    assert (down == (blood <= np.where(falling, 0.4, 0.5))).all()
    assert down.any()
    assert not down[-1]


def test_someone_without_legs_stays_down_until_they_have_a_prosthesis():
    colony = hurt(hurt(ward(BLOODLESS | {"Health.PainPerDamage": 0}), "LeftLeg"), "RightLeg")
    assert ada(colony.run(seconds=10)).downed
    colony.submit("Health.Fit", who="Ada", item="PegLeg")
    assert not ada(colony).downed


def test_pain_lowers_the_mood():
    sound = ward(UNHEALING | BLOODLESS)
    aching = hurt(sound.fork(), "Torso", 20)
    moods = [ada(each.run(seconds=5)).mood for each in (sound, aching)]
    assert moods[0] - moods[1] == pytest.approx(30 * 20 * 0.0125, abs=0.01)


@pytest.mark.parametrize(
    ("parts", "dies"),
    [
        (["Head"], True),
        (["Heart"], True),
        (["Torso"], True),
        (["LeftLung", "LeftKidney"], False),
        (["LeftLung", "RightLung"], True),
        (["Skull", "Spine"], False),
        (["LeftArm", "RightArm", "LeftLeg", "RightLeg"], False),
        (["LeftArm", "RightArm", "LeftLeg", "RightLeg", "Ribcage"], True),
    ],
)
def test_what_kills_at_once(parts, dies):
    colony = ward(names=["Ada", "Bram"])
    for part in parts:
        hurt(colony, part)
    colony.step()
    assert colony.deaths.cause.tolist() == ["Wounds"] * dies
    assert [len(colony.table(name)) > 0 for name in ("patients", "wounds")] == [not dies] * 2


def test_a_bone_cracks_without_bleeding_and_knits_again():
    colony = ward({"Health.HealPerDay": 250})
    speed = ada(colony).move_speed
    femur = hurt(colony, "LeftFemur").health("Ada").loc["LeftFemur"]
    assert (femur.state, femur.wounds, ada(colony).bleeding) == ("broken", "crack", 0)
    assert ada(colony).move_speed == speed / 2
    assert ada(colony.run(seconds=160)).move_speed == speed
    assert colony.table("patients").empty


def test_a_sharp_blow_severs_only_what_is_severable():
    colony = hurt(hurt(ward(), "LeftEar", 1, severs=True), "Neck", 1, severs=True)
    assert lost(colony) == {"LeftEar"}


def test_a_share_of_hits_reaches_the_organs_and_bones_inside():
    only_torso = {f"Combat.HitRegion{name}": 0 for name in ward().health("Ada").region.unique()}
    colony = ward(only_torso | {"Combat.HitRegionTorso": 1})
    for _ in range(3000):
        hurt(colony, None, 2**-10, "Stab")
    body = colony.health("Ada")
    hits = ((body.max_health - body.health) * 2**10).round().astype(int)
    assert hits[body.region == "Torso"].sum() == 3000
    for tissue, chance in [("organ", 0.12), ("bone", 0.05)]:
        assert binomtest(hits[body.tissue == tissue].sum(), 3000, chance).pvalue > 1e-3


@pytest.mark.parametrize(
    ("effects", "quality", "lies", "factor"),
    [
        ("", None, None, 1),
        ("", 0.5, None, 1.5),
        ("Healing=3", None, None, 3),
        ("", None, "ground", 1.25),
        ("", 1, "bed", 2 * 2),
    ],
)
def test_healing_goes_by_care_rest_and_the_stat(effects, quality, lies, factor):
    down = {"Health.RisePain": 0.01, "Health.DownPain": 0.01} if lies else {}
    colony = ward({"Xenotypes.Human.Effects": effects} | down)
    if lies == "bed":
        colony.submit("Furniture.Place", kind="Bed", at=(20, 32))
    hurt(colony, "Torso", 20)
    if quality is not None:
        colony.submit("Health.Tend", who="Ada", quality=quality)
    healed = 20 - colony.run(seconds=300.05).wounds.damage.item()
    assert healed == pytest.approx(6 * factor * 300 / DAY, rel=1e-4)


def test_toughness_pain_and_bleeding_count():
    plain_one = ada(hurt(ward(), "Torso", 10))
    hardy = ward({"Xenotypes.Human.Effects": "Toughness=2;Pain=0.5;Bleeding=0.25"})
    torso = hurt(hardy, "Torso", 20).health("Ada").loc["Torso"]
    assert (torso.health, torso.max_health) == (60, 80)
    assert ada(hardy).pain == pytest.approx(plain_one.pain / 2)
    assert ada(hardy).bleeding == pytest.approx(plain_one.bleeding / 4)


@pytest.mark.parametrize(("tended", "chance"), [(False, 0.55), (True, 0.55 * 0.2)])
def test_wounds_scar_by_their_type_and_seldom_when_tended(tended, chance):
    names = [f"P{i}" for i in range(8)]
    colony = ward(BLOODLESS | {"Health.HealPerDay": 10_000, "Health.LethalDamage": 1e4}, names)
    flesh = colony.health("P0").query("tissue == 'flesh'").index
    for name in names:
        for part in flesh:
            hurt(colony, part, 4, "Stab", name)
        if tended:
            colony.submit("Health.Tend", who=name)
    scars = colony.run(seconds=6).wounds
    assert set(scars.wound) == {"old stab wound scar"}
    assert np.allclose(scars.damage, 4 * 0.15)
    assert binomtest(len(scars), 8 * len(flesh), chance).pvalue > 1e-3


def test_healing_by_action_restores_a_part_or_everything():
    sound = ward()
    colony = hurt(hurt(hurt(sound.fork(), "LeftLeg"), "RightHand"), None, 50, "Poison")
    colony.submit("Health.Heal", who="Ada", part="LeftLeg")
    assert colony.wounds.part.tolist() == ["RightHand", ""]
    colony.submit("Health.Heal", who="Ada")
    assert colony.table("patients").empty
    assert colony.stats.equals(sound.stats)


def test_the_slain_cannot_be_healed_and_leave_nothing_behind():
    colony = hurt(ward(names=["Ada", "Bram"]), None, 20, "Poison")
    colony.submit("Health.Kill", who="Ada")
    with pytest.raises(thorp.ActionError, match="has died"):
        colony.submit("Health.Heal", who="Ada")
    colony.step()
    assert colony.people.name.tolist() == ["Bram"]
    assert all(colony.table(name).empty for name in ("patients", "wounds", "ailments", "hurts"))


def test_bleeding_saves_forks_and_replays(tmp_path):
    colony = ward({"Health.OldScars": 3, "Health.HealPerDay": 40}, ["Ada", "Bram", "Cora"])
    beast = spawn(colony, "Bearer", (60, 32))
    for who in ["Ada"] * 14 + ["Bram", beast] * 6:
        hurt(colony, None, 6, "Bite", who).step(7)
    hurt(colony, "LeftHand", who="Cora").submit("Health.Fit", who="Cora", item="HookHand")
    assert colony.people.bleeding.max() > 0
    colony.save(tmp_path / "bleeding")
    twins = [colony.fork(), thorp.load(tmp_path / "bleeding", threads=3)]
    for each in (colony, *twins):
        hurt(each, None, 9, "Arrow", "Bram").run(seconds=700)
    colony.save_replay(tmp_path / "replay")
    twins.append(thorp.replay(tmp_path / "replay"))
    assert {each.state_hash() for each in twins} == {colony.state_hash()}


def tower(height, below=GRANITE):
    """Ada has just lost the pillar that she stood on."""
    ids = np.pad(plain(), [(0, 0), (0, 0), (0, 96)])
    ids[8:34, 20:46, GROUND - 6 : GROUND] = below
    ids[18:23, 30:35, : GROUND + height] = GRANITE
    colony = ward(UNHEALING, ids=ids)
    top = (22, 34, GROUND + height)
    colony.submit("World.SetTerrain", min=(18, 30, GROUND), max=top, terrain="Air")
    if below == DEEP_WATER:
        bed = (18, 30, GROUND - 6)
        colony.submit("World.SetTerrain", min=bed, max=(22, 34, GROUND - 1), terrain="DeepWater")
    return colony


@pytest.mark.parametrize(("height", "damage"), [(12, 0), (15, 6), (22, 20)])
def test_a_fall_hurts_by_its_height_even_when_saved_midway(height, damage, tmp_path):
    colony = tower(height)
    colony.step(5)
    colony.save(tmp_path / "falling")
    colony = thorp.load(tmp_path / "falling").run(seconds=3)
    assert (ada(colony).z, colony.harm.Fall.item()) == (GROUND, damage)
    assert colony.wounds.damage.sum() == pytest.approx(damage)


def test_a_great_fall_kills_unless_it_ends_in_deep_water():
    assert tower(105).run(seconds=8).deaths.cause.tolist() == ["Fall"]
    assert tower(105, DEEP_WATER).run(seconds=8).harm.Fall.tolist() == [0]


def test_a_falling_slab_crushes_only_those_under_it():
    ids = plain()
    ids[14:24, 28:36, GROUND + 10 : GROUND + 12] = GRANITE
    ids[14, 28, GROUND : GROUND + 10] = GRANITE
    colony = ward(UNHEALING, ["Ada", "Bram"], ids)
    colony.submit("People.Place", who="Ada", at=(20, 32, GROUND))
    colony.submit("World.SetTerrain", min=(14, 28, GROUND), max=(14, 28, GROUND + 9), terrain="Air")
    assert colony.wounds.empty, "it waits for the resolve phase"
    colony.step()
    assert colony.harm.Crush.tolist() == [2 * 8, 0]
    assert set(zip(colony.wounds.who, colony.wounds.type, strict=True)) == {(1, "Crush")}


def test_lava_burns_and_deep_water_drowns_those_who_cannot_get_out():
    ids = plain()
    ids[17:24, 29:36, 2:10] = AIR
    for terrain, cause in [("Lava", "Burn"), ("DeepWater", "Drowning")]:
        colony = ward({"Escape.LastResortSeconds": 100}, ids=ids)
        colony.submit("People.Place", who="Ada", at=(20, 32, 2))
        colony.submit("World.SetTerrain", min=(17, 29, 2), max=(23, 35, 9), terrain=terrain)
        assert cause in set(colony.run(seconds=1).wounds.type)
        assert colony.run(seconds=30).deaths.cause.tolist() == [cause]


def test_cold_builds_up_until_it_kills_and_passes_in_the_warm():
    colony = ward()
    hold_weather(colony, -80)
    chill = colony.run(seconds=300).wounds.set_index("wound").damage.hypothermia
    assert chill == pytest.approx(300 * (50 * 0.005 - 6 * 16 / DAY), rel=0.1)
    saved = colony.fork()
    hold_weather(saved, 15)
    assert saved.run(seconds=1000).wounds.empty
    assert colony.run(seconds=400).deaths.cause.tolist() == ["Cold"]


def test_malnutrition_is_an_ailment_like_the_others():
    colony = ward()
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0)
    assert colony.run(days=1).wounds.set_index("wound").damage.malnutrition == pytest.approx(20)
    assert ada(colony)[["malnutrition", "health"]].tolist() == pytest.approx([0.2, 0.8], abs=1e-3)
    colony.submit("Health.Heal", who="Ada")
    assert ada(colony).malnutrition == 0


def flight(colony):
    """How far the only animal gets from Ada in a second and a half."""
    start = places(colony)[0]
    colony.submit("People.Place", who="Ada", at=(start[0] - 3, start[1]))
    return np.linalg.norm(places(colony.run(seconds=1.5))[0] - start)


def test_an_animal_limps_lies_still_and_dies_of_its_wounds():
    colony = paddock({"Fauna.Browser.BodyPlan": "Biped"} | BLOODLESS, people=["Ada"])
    colony.submit("People.Place", who="Ada", at=(5, 5))
    deer = spawn(colony, "Browser", (70, 48))
    lame = hurt(colony.fork(), "LeftLeg", who=deer)
    down = hurt(lame.fork(), "RightLeg", who=deer)
    assert flight(lame) == pytest.approx(flight(colony) / 2, abs=3)
    assert flight(down) == 0
    assert events(hurt(down, "Heart", who=deer))[-1] == "wounds"
    assert (len(down.animals), len(down.wounds)) == (0, 0)


@pytest.mark.parametrize("seed", range(6))
def test_numbers_at_the_ends_of_their_ranges_leave_a_sound_save(seed, tmp_path):
    luck = np.random.default_rng(seed)
    own = RULES.params.filter(regex=r"^(Health|BodyParts|DamageTypes|Prostheses)\.", axis=0)
    free = own[~own.index.str.contains("Down|Rise|Effects|Provides|Supports")]
    ends = free[["min", "max"]].dropna()
    params = {name: luck.choice(pair) for name, *pair in ends.itertuples() if luck.random() < 0.5}
    params["Capacities.Moving.Effects"] = f"MoveSpeed={luck.choice([-1000, 1000])}"
    colony = ward(params, [f"P{i}" for i in range(6)])
    for _ in range(60):
        for who in luck.permutation(colony.view("people", "id").tolist())[:1]:
            hurt(colony, None, 10.0 ** luck.integers(-6, 3), luck.choice(TYPES.index), who).step(9)
    colony.save(tmp_path / "odd")
    twin = thorp.load(tmp_path / "odd")
    assert twin.run(seconds=60).state_hash() == colony.run(seconds=60).state_hash()
    assert np.isfinite(colony.query("conditions").to_numpy(float)).all()
