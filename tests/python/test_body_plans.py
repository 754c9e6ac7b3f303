"""Bodies as trees of parts, what losing one costs, prostheses, and founders' old injuries."""

import numpy as np
import pytest
from flatland import PALETTE, mine, plain, send, ticks_until_done
from patients import BLOODLESS, RULES, UNHEALING, ada, hurt, lost, ward
from scipy.stats import chisquare
from wildlife import paddock, spawn

import thorp

PAINLESS = {"Health.PainPerDamage": 0} | BLOODLESS | UNHEALING
PARTS = "Id,Plan,Parent,Copies,Region,Provides\n"


def test_a_human_has_67_parts_from_43_rows_and_each_follows_its_parent():
    body = ward().health("Ada")
    assert (len(body), (RULES.table("BodyParts").Plan == "Human").sum()) == (67, 43)
    assert body.index.is_unique
    assert body.parent.iloc[0] == ""
    assert all(parent in body.index[:i] for i, parent in enumerate(body.parent) if i > 0)
    assert body.loc["RightIndexFinger", ["label", "parent"]].tolist() == [
        "right index finger",
        "RightHand",
    ]
    assert (body.health == body.max_health).all()


@pytest.mark.parametrize("plan", RULES.table("BodyPlans").index)
def test_every_plan_fits_its_diagram_with_left_and_right_mirrored(plan):
    body = ward({"Xenotypes.Human.BodyPlan": plan}).health("Ada")
    for middle, size in [(body.x, body.width), (body.y, body.height)]:
        assert (abs(middle - 0.5) + size / 2 <= 0.5).all()
    left = body[body.index.str.startswith("Left")]
    right = body.loc[left.index.str.replace("Left", "Right")]
    assert np.allclose(left[["x", "y"]], np.column_stack([1 - right.x, right.y]))
    assert not body.duplicated(["x", "y", "width"]).any()


def test_a_lost_leg_takes_its_foot_and_halves_the_speed_of_one_who_stays_up():
    colony = ward()
    twin, speed = colony.fork(), ada(colony).move_speed
    hurt(colony, "LeftLeg")
    toes = {f"Left{toe}Toe" for toe in ("Big", "Second", "Middle", "Fourth", "Little")}
    assert lost(colony) == {"LeftLeg", "LeftFemur", "LeftTibia", "LeftFoot"} | toes
    assert ada(colony).move_speed == speed / 2
    for each in (colony, twin):
        send(each, "Ada", (80, 32))
    assert ticks_until_done(colony) == pytest.approx(2 * ticks_until_done(twin), rel=0.05)
    assert (ada(colony.run(days=1)).move_speed, ada(colony).downed) == (speed / 2, False)


@pytest.mark.parametrize(
    ("injuries", "share"),
    [
        ({"LeftLeg": 15}, (1 + 0.5) / 2),
        ({"LeftFoot": 99}, (1 + 0.2) / 2),
        ({"LeftFemur": 5, "LeftBigToe": 99}, (1 + 0.8 * (1 - 0.8 * 0.15)) / 2),
        ({"Pelvis": 5, "RightLeg": 99}, 0.8 / 2),
        ({"LeftArm": 99, "Nose": 99}, 1),
    ],
)
def test_speed_follows_from_the_parts(injuries, share):
    colony = ward(PAINLESS)
    speed = ada(colony).move_speed
    for part, amount in injuries.items():
        hurt(colony, part, amount)
    assert ada(colony).move_speed == pytest.approx(speed * share)


def test_hands_and_eyes_bear_on_work_and_accuracy():
    sound = ward(PAINLESS)
    maimed = hurt(hurt(sound.fork(), "LeftHand"), "RightEye")
    stats = [each.stats.loc[1] for each in (sound, maimed)]
    assert stats[1].WorkSpeed == pytest.approx(stats[0].WorkSpeed * 0.5 * 0.75)
    assert stats[1].Accuracy == pytest.approx(stats[0].Accuracy - 3 - 4)
    for each in (sound, maimed):
        mine(each, 20, 26, side=5)
    assert ticks_until_done(maimed) > 2 * ticks_until_done(sound)


def test_a_mod_adds_a_body_on_which_a_leg_is_worth_a_sixth(make_mod):
    legs = "".join(
        f"{end}Leg,Ant,Thorax,Left;Right,Leg,Moving=1\n" for end in ("Fore", "Mid", "Aft")
    )
    files = {
        "Data/BodyPlans.csv": "Id\nAnt\n",
        "Data/BodyParts.csv": PARTS + legs + "Thorax,Ant,,,Torso,\n",
        "Data/Xenotypes.csv": "Id,Weight,BodyPlan\nMyrmid,1,Ant\n",
    }
    colony = ward({"Xenotypes.Human.Weight": 0}, mods=[make_mod(files)])
    speed = ada(colony).move_speed
    assert (len(colony.health("Ada")), speed) == (7, ada(ward()).move_speed)
    assert ada(hurt(colony, "RightMidLeg")).move_speed == pytest.approx(speed * 5 / 6)


def test_the_manuals_plan_works(checkout, make_mod):
    listing = (checkout / "docs/health.md").read_text().split("```text\n")[1].split("```")[0]
    words = listing.split()
    files = {f"Data/{words[i]}": "\n".join(words[i + 1 : i + 3]) for i in range(0, len(words), 3)}
    colony = ward(mods=[make_mod(files)])
    ant = colony.submit("People.Join", name="Ant", xenotype="Myrmid")
    speed = colony.people.move_speed[ant]
    hurt(colony, "LeftMidLeg", who="Ant")
    assert colony.people.move_speed[ant] == pytest.approx(speed * 5 / 6)


@pytest.mark.parametrize(
    ("plans", "parts", "message"),
    [
        ("", "A,Human,B,,,\nB,Human,A,,,\n", r"BodyParts.csv, line 3 .* loop"),
        ("Ant,Bee\nBee,Ant\n", "", r"BodyPlans.csv, line 3 .* loop"),
        ("Ant,Beast\nBee,\n", "", r"Bee has no root"),
        ("", "Halo,Human,,,,\n", r"BodyParts.csv, line 2 .* has the root Torso already"),
        ("Ant,\n", "Thorax,Ant,,Left;Right,,\n", r"BodyParts.csv, line 2 .* only one root"),
        ("", "Hump,Human,BeastBody,,,\n", r"BodyParts.csv, line 2 .* not a part of Human"),
        ("", "Hump,,Torso,,,\n", r"Hump belongs to no plan"),
        ("", f"{'Long' * 12},Human,Hand,,,\n", r"BodyParts.csv, line 2 .* over 48 bytes"),
        (
            "",
            "Claw,Human,Hand,A;B;C;D;E;F,,\nBarb,Human,Claw,A;B;C;D;E,,\n",
            r"BodyParts.csv, line 3 .* more than 128 parts",
        ),
        ("", "LeftLeg,Human,Torso,,,\n", r"two parts called LeftLeg"),
    ],
)
def test_a_bad_plan_is_refused(make_mod, plans, parts, message):
    mod = make_mod(
        {"Data/BodyPlans.csv": "Id,Extends\n" + plans, "Data/BodyParts.csv": PARTS + parts}
    )
    with pytest.raises(thorp.RulesError, match=message):
        ward(mods=[mod])


def test_an_animal_has_the_plan_of_its_form_and_the_toughness_of_its_size():
    colony = paddock({"Fauna.Wader.BodyPlan": "Bird"})
    legs = {"quadruped": 4, "hexapod": 6, "biped": 2, "serpent": 0, "crawler": 0, "crustacean": 6}
    forms = colony.world.table("fauna_species").body_plan
    for (kind, size), form in zip(RULES.table("Fauna").Size.items(), forms, strict=True):
        body = colony.health(spawn(colony, kind, (60, 40)))
        assert body.index.str.endswith("Leg").sum() == (2 if kind == "Wader" else legs[form])
        assert ("LeftWing" in body.index) == (kind == "Wader")
        assert body.max_health.Body == pytest.approx(40 * RULES[f"AnimalSizes.{size}.Toughness"])


def test_hits_land_by_the_weights_of_regions_and_then_by_size():
    colony = ward(PAINLESS)
    for _ in range(4000):
        hurt(colony, None, 2**-10, "Scratch")
    body = colony.health("Ada").query("tissue == 'flesh'")
    weights = np.array([RULES[f"Combat.HitRegion{region}"] for region in body.region]) / 100
    shares = (
        weights
        * body.max_health
        / body.groupby("region", observed=True).max_health.transform("sum")
    )
    hits = ((body.max_health - body.health) * 2**10).round()
    assert hits.sum() == 4000
    assert chisquare(hits, 4000 * shares / shares.sum()).pvalue > 1e-3


def test_a_prosthesis_serves_at_its_efficiency_and_never_heals():
    colony = ward()
    speed = ada(colony).move_speed
    hurt(colony, "RightLeg").submit("Health.Fit", who="Ada", item="PegLeg")
    assert ada(colony).move_speed == pytest.approx(speed * (1 + 0.6) / 2)
    assert colony.health("Ada").state[["RightLeg", "RightFoot"]].tolist() == ["prosthetic"] * 2
    hurt(colony, "RightLeg", 10).run(days=1)
    assert ada(colony).move_speed == pytest.approx(speed * (1 + 0.6 * 2 / 3) / 2)
    assert ada(colony)[["pain", "blood"]].tolist() == [0, 1]
    assert colony.query("lost_parts").astype(str).to_numpy().tolist() == [
        ["1", "RightLeg", "Leg", "PegLeg", "1"]
    ]
    assert ada(hurt(colony, "RightLeg", 20))[["move_speed", "bleeding"]].tolist() == [speed / 2, 0]


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("Damage", {"part": "LeftLegg", "type": "Cut", "amount": 1}, "the nearest is LeftLeg"),
        (
            "Damage",
            {"part": "left foot", "type": "Cut", "amount": 1},
            "LeftFoot, which they have lost",
        ),
        ("Damage", {"who": 1_000_000_007, "type": "Cut", "amount": 1}, "nobody's id"),
        ("Heal", {"part": "LeftFoot"}, "went with LeftLeg"),
        ("Fit", {"item": "HookHand"}, "replaces no part that they have lost"),
        ("Fit", {"item": "HookHand", "part": "LeftLeg"}, "cannot replace LeftLeg"),
        ("Fit", {"item": "PegLeg", "part": "RightLeg"}, "still have"),
    ],
)
def test_a_refusal_changes_nothing(action, arguments, message):
    colony = hurt(ward(), "LeftLeg")
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        colony.submit(f"Health.{action}", **{"who": "Ada"} | arguments)
    assert colony.state_hash() == before


def founders(params):
    world = thorp.World.from_array(plain((200, 200)), palette=PALETTE)
    return thorp.Colony(5, world=world, people=600, params=params)


def test_old_scars_go_by_scar_chance_and_change_no_stat():
    colony = founders({"Health.OldScars": 2})
    assert colony.stats.equals(founders({"Health.OldScars": 0}).stats)
    scars = colony.wounds[colony.wounds.wound.str.startswith("old ")]
    assert len(scars) == pytest.approx(2 * 600, rel=0.07)
    chances = RULES.table("DamageTypes").ScarChance
    counts = scars.type.value_counts().reindex(chances.index, fill_value=0)
    assert counts[chances == 0].sum() == 0
    expected = len(scars) * chances[chances > 0] / chances.sum()
    assert chisquare(counts[chances > 0], expected).pvalue > 1e-3
    assert colony.wounds.permanent.all()
    assert colony.people.pain.max() == 0


def test_founders_lack_nothing_that_matters_whatever_the_rules_say():
    rows = RULES.table("BodyParts").index
    colony = founders({f"BodyParts.{row}.LostChance": 0.5 for row in rows})
    spare = {f"{side}Little{digit}" for side in ("Left", "Right") for digit in ("Finger", "Toe")}
    assert set(colony.query("lost_parts").part) == spare | {"Nose", "Spleen"}
    assert len(colony.run(seconds=6).people) == 600
