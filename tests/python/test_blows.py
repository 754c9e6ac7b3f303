"""Blows by hand, against closed forms worked out from the numbers in the data."""

import pytest
from books import check_books, reloaded
from flatland import GRANITE, GROUND, plain
from scipy import stats
from sparring import (
    NO_CRIT,
    NO_PARRY,
    PLAIN_HIT,
    SURE_HIT,
    attackers,
    is_likely,
    outfit,
    ring,
    spar,
    square_up,
    targets,
    train,
)

import thorp

RULES = thorp.Rules()
MOVES = RULES.table("CombatMoves")
FRAIL = {"Xenotypes.Human.Effects": ""}


def strike(colony, **arguments):
    colony.submit("Combat.Strike", **{"who": 1, "target": 2} | arguments)


@pytest.mark.parametrize(
    ("attack", "defence", "effects", "needed"),
    [
        (0, 0, "", 7),  # 8, less the punch's 1
        (6, 16, "", 8),
        (0, 0, ";Accuracy=2;Defence=7", 12),
        (20, 0, "", 2),  # a 1 always misses
        (0, 20, ";Defence=30", 20),  # and a 20 always hits
    ],
)
def test_hits_and_criticals_follow_the_d20(attack, defence, effects, needed):
    body = {"Xenotypes.Human.Effects": "Toughness=1000;Pain=0;Bleeding=0" + effects}
    colony = ring(NO_PARRY | body, pairs=20)
    train(colony, attackers(colony), attack + 0.01 * (attack < 20))
    train(colony, targets(colony), max(defence - 0.01, 0))
    log = spar(colony, 40, "Punch", seconds=2)
    assert len(log) == 800
    assert set(log.needed) == {needed}
    assert stats.chisquare(log.d20.value_counts().reindex(range(1, 21))).pvalue > 0.001
    assert ((log.outcome != "miss") == (log.d20 >= needed)).all()
    assert is_likely((log.outcome != "miss").sum(), 800, (21 - needed) / 20)
    assert is_likely((log.outcome == "critical").sum(), 800, min(2, 21 - needed) / 20)


def test_hit_regions_match_their_weights_and_damage_is_spread_evenly():
    colony = ring(SURE_HIT | NO_PARRY | {"Combat.HitRegionNeck": 15}, pairs=30)
    log = spar(colony, 80, "Punch", seconds=2)
    counts = log.region.value_counts()
    weights = [colony.rules[f"Combat.HitRegion{region.title()}"] for region in counts.index]
    assert len(weights) == 8
    expected = [2400 * weight / sum(weights) for weight in weights]
    assert stats.chisquare(counts, expected).pvalue > 0.001
    assert stats.kstest(log.damage, stats.uniform(4, 2).cdf).pvalue > 0.001


@pytest.mark.parametrize(
    ("level", "items", "chance"),
    [
        (0, [], 0.08),
        (12, ["Shortsword"], 0.08 + 0.12 + 0.15),
        (12, ["Shortsword", "Shield"], 0.08 + 0.12 + 0.15 + 0.22),
        (0, ["Halberd", "Shield"], 0.08 + 0.1),  # no hand is left for the shield
    ],
)
def test_parries_and_ripostes_come_at_their_rates(level, items, chance):
    colony = ring(SURE_HIT | NO_CRIT | {"Combat.ArmorWear": 0}, pairs=20)
    square_up(colony)
    train(colony, targets(colony), level)
    for item in items:
        outfit(colony, targets(colony), item)
    log = spar(colony, 40, "Punch")
    punches, answers = log[log.attacker % 2 == 1], log[log.attacker % 2 == 0]
    punches = punches[~punches.riposte]
    parried = (punches.outcome == "parried").sum()
    assert is_likely(parried, len(punches), chance)
    assert answers.riposte.all()
    assert is_likely(len(answers), (log[log.attacker % 2 == 1].outcome == "parried").sum(), 0.35)


def test_nobody_parries_behind_their_back_or_in_mid_swing():
    sure = {"Combat.ParryChance": 1, "Combat.MostParry": 1, "Combat.RiposteChance": 0}
    colony = ring(SURE_HIT | NO_CRIT | sure)
    square_up(colony)
    assert spar(colony).outcome.tolist() == ["parried"]

    strike(colony, move="Kick", who=2, target=1)
    assert spar(colony, move="Punch").outcome.tolist()[0] == "hit"

    colony.submit("People.Place", who=1, at=(16, 8))
    assert spar(colony).outcome.tolist() == ["hit"]


def test_a_blow_lands_on_time_and_misses_one_who_has_gone():
    colony = ring(PLAIN_HIT)
    strike(colony, move="Kick")
    colony.step(9)
    assert colony.moves.loc[1, ["move", "target", "progress"]].tolist() == ["Kick", 2, 0.5]
    assert colony.attacks.empty
    colony.step(1)
    assert colony.attacks[["tick", "damage", "damage_type"]].to_numpy().tolist() == [
        [9, 8, "Blunt"]
    ]
    colony.step(23)
    with pytest.raises(thorp.ActionError, match="not over their last move"):
        strike(colony)
    colony.step(1)
    for place in [(20, 8), (4, 8)]:  # too far, and then behind
        strike(colony)
        colony.submit("People.Place", who=2, at=place)
        assert colony.run(seconds=3).attacks.outcome.iloc[-1] == "out of reach"
        colony.submit("People.Place", who=2, at=(12, 8))


def test_hesitation_adds_an_even_spread_to_the_pause():
    colony = ring(PLAIN_HIT | {"Combat.Hesitation": 0.2}, pairs=20)
    pauses = []
    for _ in range(20):
        spar(colony, move="Punch", seconds=2)
        ready, began = (colony.view("people_moves", column)[::2] for column in ("ready", "began"))
        pauses += (ready - began - 26).tolist()
    assert stats.chisquare([pauses.count(ticks) for ticks in range(5)], [80] * 5).pvalue > 0.001


def test_moves_are_picked_by_weight_among_those_that_reach():
    colony = ring(PLAIN_HIT, pairs=20)
    counts = spar(colony, 30, seconds=2).move.astype(str).value_counts()
    assert set(counts.index) == {"Punch", "Kick", "Headbutt"}
    weights = MOVES.Weight[counts.index]
    assert stats.chisquare(counts, 600 * weights / weights.sum()).pvalue > 0.001

    colony = ring(PLAIN_HIT, gap=20)
    outfit(colony, 1, "Longsword")
    outfit(colony, 1, "HuntingBow")
    outfit(colony, 1, "Arrow")
    assert spar(colony).weapon.tolist() == ["HuntingBow"]
    colony.submit("People.Place", who=2, at=(12, 8))
    assert spar(colony).weapon.tolist() == ["Longsword"]


def test_a_blunt_critical_stuns_and_breaks_off_a_swing():
    colony = ring(PLAIN_HIT | {"Combat.CritRoll": 1})
    strike(colony, move="Punch")
    strike(colony, move="Kick", who=2, target=1)
    colony.step(20)
    assert colony.attacks[["attacker", "damage", "stunned"]].to_numpy().tolist() == [[1, 5, True]]
    assert colony.moves.stunned[2]
    with pytest.raises(thorp.ActionError, match="stunned"):
        strike(colony, who=2, target=1)
    colony.step(16)
    strike(colony, who=2, target=1)


def test_blows_that_land_together_both_count():
    colony = ring(PLAIN_HIT | {"Combat.CritRoll": 1})
    strike(colony, move="Punch")
    strike(colony, move="Punch", who=2, target=1)
    assert colony.run(seconds=1).attacks.stunned.tolist() == [True, True]


@pytest.mark.parametrize("armed", [False, True])
def test_a_sharp_critical_does_more_and_severs_a_limb_that_has_no_armour(armed):
    regions = ["Torso", "Arm", "Head", "Shoulder", "Hand", "Foot", "Neck"]
    legs_only = {f"Combat.HitRegion{region}": 0 for region in regions}
    colony = ring(PLAIN_HIT | legs_only | {"Combat.CritRoll": 1}, pairs=5)
    outfit(colony, attackers(colony), "Longsword")
    if armed:
        outfit(colony, targets(colony), "Greaves", material="Steel")
    log = spar(colony, move="Slash")
    assert (log.damage + log.absorbed).tolist() == pytest.approx([23 * 1.75] * 5)
    assert log.severed.tolist() == [not armed] * 5


@pytest.mark.parametrize(
    ("weapon", "move", "worn", "whole", "ratings"),
    [
        (("Longsword", "Steel", "Normal"), "Slash", [], 23, []),
        (("Longsword", "Wood", "Masterwork"), "Slash", [], 23 * 0.4 * 1.45, []),
        (("Longsword", "Steel", "Normal"), "Slash", [("MailShirt", "Iron", "Normal")], 23, [0.64]),
        (("Longsword", "Steel", "Good"), "Slash", [("MailShirt", "Copper", "Poor")], 25.3, [0.396]),
        (("Dagger", "Steel", "Normal"), "Stab", [("Breastplate", "Starmetal", "Good")], 11, [1.43]),
        (("Mace", "Iron", "Normal"), "Bash", [("Breastplate", "Steel", "Normal")], 16, [0.35]),
        (("Mace", "Iron", "Normal"), "Bash", [("Helmet", "Steel", "Legendary")], 16, []),
        (
            ("Longsword", "Wood", "Normal"),
            "Slash",
            [("MailShirt", "Iron", "Normal"), ("Jerkin", "GiantLeather", "Legendary")],
            9.2,
            [0.64, 0.1 * 1.25 * 1.65],
        ),
    ],
)
def test_damage_and_armour_go_by_item_material_and_quality(weapon, move, worn, whole, ratings):
    regions = ["Leg", "Arm", "Head", "Shoulder", "Hand", "Foot", "Neck"]
    colony = ring(PLAIN_HIT | {f"Combat.HitRegion{region}": 0 for region in regions})
    for who, (item, material, quality) in [(1, weapon), *((2, piece) for piece in worn)]:
        outfit(colony, who, item, material=material, quality=quality)
    left = whole
    for rating in ratings:
        left *= 1 - min(max(rating - whole * MOVES.Penetration[move], 0), 0.85)
    blow = spar(colony, move=move).iloc[0]
    assert [blow.damage, blow.absorbed] == pytest.approx([left, whole - left], abs=1e-4)


def test_armour_covers_its_share_of_each_region_and_wears_out():
    colony = ring(PLAIN_HIT, pairs=20)
    outfit(colony, targets(colony), "Gambeson")
    log = spar(colony, 50, "Punch", seconds=2)
    covers = {"torso": 1, "shoulder": 1, "arm": 1, "leg": 0.4, "neck": 0.5}
    for region, absorbed in log.groupby("region", observed=True).absorbed:
        assert is_likely((absorbed > 0).sum(), len(absorbed), covers.get(region.lower(), 0))

    colony = ring(PLAIN_HIT | {"Combat.ArmorWear": 100})
    outfit(colony, 2, "Gambeson")
    assert spar(colony, 30, "Punch").absorbed.iloc[-10:].sum() == 0
    assert colony.ledger.query("cause == 'worn out'").item.tolist() == ["Gambeson"]
    check_books(colony)


def test_strength_is_behind_a_blow_and_practice_raises_skill():
    strong = {"Xenotypes.Human.Effects": "Toughness=1000;Strength=1.5"}
    colony = ring(PLAIN_HIT | strong | {"Skills.Melee.SecondsPerLevel": 2})
    assert set(spar(colony, 10, "Punch").damage) == {7.5}
    # Ten punches take 6 seconds: 2 for the first level, and 4 for the second.
    assert colony.skills.Melee.tolist() == pytest.approx([2, 0])


def test_one_with_no_hands_can_neither_punch_nor_hold_a_weapon():
    colony = ring(PLAIN_HIT | {"Xenotypes.Human.Effects": "Pain=0;Bleeding=0"})
    outfit(colony, 1, "Club")
    for part in ("LeftArm", "RightArm"):
        colony.submit("Health.Damage", who=1, part=part, type="Cut", amount=500)
    colony.step(1)
    with pytest.raises(thorp.ActionError, match="Punch needs 1 of the part"):
        strike(colony, move="Punch")
    assert set(spar(colony, 4).move) <= {"Kick", "Headbutt"}


def test_the_beaten_fall_and_lie_and_the_dead_are_forgotten():
    colony = ring(PLAIN_HIT | FRAIL)
    outfit(colony, 1, "Club")
    while not spar(colony).downed.any():
        assert colony.tick < 5000
    assert MOVES.Kind[colony.moves.move[2]] == "Death"
    assert colony.moves.progress[2] == 1
    with pytest.raises(thorp.ActionError, match="helpless"):
        strike(colony, who=2, target=1)

    strike(colony)
    colony.submit("Health.Damage", who=2, part="Head", type="Cut", amount=500)
    colony.step(2)
    assert colony.view("people_moves", "target").tolist() == [0]
    assert colony.run(seconds=2).attacks.iloc[-1].outcome == "out of reach"


def test_one_who_is_healed_gets_up_and_only_then_can_strike():
    colony = ring(PLAIN_HIT | FRAIL)
    for part in ("LeftLeg", "RightLeg"):
        colony.submit("Health.Damage", who=1, part=part, type="Blunt", amount=500)
    colony.run(seconds=2).submit("Health.Heal", who=1)
    assert colony.run(seconds=1).moves.move[1] == "GetUp"
    with pytest.raises(thorp.ActionError, match="not over their last move"):
        strike(colony)
    strike(colony.run(seconds=1))


def test_the_log_says_what_it_dropped_and_the_metrics_count_all():
    whole, brief = (ring({"Combat.AttackLogSize": size}, pairs=3) for size in (100, 7))
    for colony in (whole, brief):
        colony.submit("Combat.SetFaction", who=targets(colony), faction="Visitors")
        square_up(colony)
        spar(colony, 9)
    log = whole.attacks
    assert brief.attacks.index[0] == len(log) - 7
    assert brief.attacks.equals(log.iloc[-7:])
    assert reloaded(brief).attacks.equals(brief.attacks)

    ours, day = log[log.faction == "Colony"], brief.run(days=1).metrics.iloc[0]
    assert [day.attacks, day.attacks_hit] == [len(ours), (ours.damage > 0).sum()]
    assert day.damage_dealt == pytest.approx(ours.damage.sum())
    assert day.damage_taken == pytest.approx(log.damage.sum() - ours.damage.sum())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"target": 1}, "both who and target"),
        ({"target": 4}, "B1 is 224 cm away, and A0 reaches 130 cm"),
        ({"target": 1_000_000_077}, "no creature has the id 1000000077"),
        ({"move": "Slash"}, "Slash is not a move of A0"),
        ({"move": "Wave"}, "Wave is no attack"),
        ({"who": 3, "target": 4, "move": "Loose"}, "A1 has no Arrow"),
        ({}, "something solid is between A0 and B0"),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(arguments, message):
    ids = plain((32, 32))
    ids[10, :12, GROUND:] = GRANITE
    colony = ring(pairs=2, ids=ids)
    outfit(colony, 3, "ShortBow")
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        strike(colony, **arguments)
    assert colony.state_hash() == before


def test_without_a_target_the_foe_in_front_is_struck_or_else_the_air():
    colony = ring(PLAIN_HIT)
    spar(colony)
    for faction, struck in [("Colony", 0), ("Raiders", 2)]:
        colony.submit("Combat.SetFaction", who=2, faction=faction)
        strike(colony, target=None)
        start = colony.tick
        log = colony.run(seconds=3).attacks
        assert log[(log.attacker == 1) & (log.tick >= start)].target.iloc[0] == struck


def test_animals_and_zombies_strike_with_their_own_moves_and_never_parry():
    colony = ring(SURE_HIT | NO_CRIT | {"Combat.ParryChance": 1, "Combat.MostParry": 1}, gap=40)
    beast = colony.submit("Animals.Spawn", kind="Stalker", at=(12, 8), tame=True)
    strike(colony, who=beast, target=1)
    strike(colony, target=beast, move="Kick")
    assert colony.run(seconds=1).attacks[["move", "outcome"]].to_numpy().tolist() == [
        ["Kick", "hit"],
        ["Maul", "hit"],
    ]

    zombie = colony.submit("Combat.SpawnZombies", near=(52, 8))
    log = colony.run(seconds=12).attacks
    assert set(log[log.attacker == zombie].move) in ({"Claw"}, {"Gnaw"}, {"Claw", "Gnaw"})
    assert set(log[log.target == zombie].outcome) == {"hit"}


def test_a_mod_gives_a_xenotype_moves_of_its_own(make_mod):
    sting = "Id,Xenotypes,DamageType,Damage,Range\nSting,Human,Stab,3,500\n"
    colony = ring(PLAIN_HIT, gap=18, mods=[make_mod({"Data/CombatMoves.csv": sting})])
    colony.submit("People.Place", who=2, at=(12, 8))
    assert spar(colony, 5)[["move", "damage"]].to_numpy().tolist() == [["Sting", 3]] * 5


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("Punch.DamageType", "", "Punch.DamageType is empty"),
        ("Wave.Weapons", "Club", "Wave.Weapons is for attacks only"),
        ("Loose.ShotSpeed", 0, "Loose.ShotSpeed is 0"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused(name, value, message):
    with pytest.raises(thorp.RulesError, match=message):
        ring({f"CombatMoves.{name}": value})
