"""Looks against the odds and ranges in the rules, and through JSON and back."""

import colorsys
import json

import numpy as np
import pytest
from flatland import colony_on

import thorp

RULES = thorp.Rules()
OPTIONS = RULES.table("AppearanceOptions")
SLIDERS = RULES.table("AppearanceSliders")
ANCESTRIES = RULES.table("Ancestries")


@pytest.fixture(scope="module")
def crowd():
    return thorp.Society(seed=3, people=6000).looks


def pair(**options):
    return thorp.Society(seed=1, people=["Ada", "Bram"], **options)


def sample(xenotype, stage="Adult", count=300):
    return pair().query("sample_looks", xenotype=xenotype, stage=stage, count=count)


def assert_shares(drawn, weights):
    """Each count is within four standard errors."""
    assert set(drawn) <= {name for name, weight in weights.items() if weight > 0}
    for name, weight in weights.items():
        share = weight / sum(weights.values())
        error = np.sqrt(len(drawn) * share * (1 - share))
        assert abs((drawn == name).sum() - len(drawn) * share) <= 4 * error, name


def odds_of(text, slot):
    odds = dict(item.split(":") for item in text.split(";"))
    return {name: float(weight) for name, weight in odds.items() if OPTIONS.Slot[name] == slot}


@pytest.mark.parametrize("sex", ["Female", "Male"])
def test_options_are_rolled_by_weight_among_those_for_their_sex(crowd, sex):
    people = crowd[crowd.sex.str.title() == sex]
    suited = OPTIONS[OPTIONS.Sex.isin(["Any", sex])]
    for slot in ["hair_style", "facial_hair", "clothes", "body_type"]:
        weights = suited.Weight[suited.Slot == slot.title().replace("_", "")]
        assert_shares(people[slot], weights.to_dict())


def test_an_ancestry_keeps_skin_eyes_and_hair_consistent(crowd):
    assert_shares(crowd.ancestry, ANCESTRIES.Weight.to_dict())
    for name, people in crowd.groupby("ancestry"):
        row = ANCESTRIES.loc[name]
        tones = people.skin_tone.min(), people.skin_tone.max()
        assert tones == pytest.approx((row.SkinToneMin, row.SkinToneMax), abs=0.006)
        assert_shares(people.eyes, odds_of(row.LookOdds, "Eyes"))
        assert_shares(people.hair_color, odds_of(row.LookOdds, "HairColor"))


def test_heights_and_voices_are_those_of_people(crowd):
    women, men = (people for _, people in crowd.groupby("sex"))
    assert 160 < women.height.mean() < 168 < 172 < men.height.mean() < 180
    assert 5 < women.height.std() < 14
    assert 110 < men.voice_pitch.mean() < 130 < 180 < women.voice_pitch.mean() < 220


def test_nothing_else_depends_on_looks():
    other = {"Ancestries.Fell.Weight": 50, "AppearanceSliders.NoseSize.Usual": 2}
    usual, changed = (thorp.Society(seed=2, people=30, params=params) for params in (None, other))
    changed.set_look(1, {"body_type": "Stout", "sliders": {"Height": 1.2}})
    assert not usual.looks.equals(changed.looks)
    assert usual.run(days=10).people.equals(changed.run(days=10).people)


def test_a_founder_keeps_no_state_and_keeps_a_face_in_another_future():
    sim = thorp.Society(seed=2, people=30)
    assert sim.table("kept_looks").empty
    assert sim.fork(seed=9).looks.equals(sim.looks)
    assert not thorp.Society(seed=9, people=30).looks.equals(sim.looks)


def test_children_grow_and_elders_go_grey():
    stages = {stage: sample("Human", stage) for stage in RULES.table("LifeStages").index}
    baby, child, teen, adult, elder = stages.values()
    heights = [people.height.mean() for people in (baby, child, teen, adult)]
    assert heights == pytest.approx([70, 128, 165, 170], abs=6)
    for young in (baby, child, teen):
        assert not OPTIONS.bAdultOnly[[*young.facial_hair, *young.hair_style]].any()
    assert set(child.voice) == {"Piping", "Chirpy"}
    assert child["slider.HeadSize"].min() > adult["slider.HeadSize"].max()
    assert elder["hair.b"].min() > adult["hair.b"][adult.hair_color == "BlackHair"].max() + 100


@pytest.mark.parametrize("xenotype", RULES.table("Xenotypes").index)
def test_everybody_is_clothed_and_within_range(xenotype):
    for stage in ["Baby", "Elder"]:
        people = sample(xenotype, stage)
        assert set(OPTIONS.Slot[people.clothes]) == {"Clothes"}
        sliders = people[[f"slider.{name}" for name in SLIDERS.index]].to_numpy(float).round(3)
        assert ((sliders >= SLIDERS.Min.to_numpy()) & (sliders <= SLIDERS.Max.to_numpy())).all()


def test_a_xenotype_goes_on_top_of_someones_own_look():
    params = {
        "Xenotypes.Orc.SkinHue": 120,
        "Xenotypes.Orc.SkinSaturation": 0.1,
        "Xenotypes.Orc.SkinValue": 0.5,
        "Xenotypes.Orc.EyeColor": "#102030",
        "Xenotypes.Orc.ShapeOverrides": "NoseSize=2",
        "Xenotypes.Orc.LegPairs": 3,
    }
    sim = pair(params=params)
    orc = sim.submit("People.Join", xenotype="Orc", age=14)
    sim.set_look(orc, {"skin_tone": 0.5, "sliders": {"NoseSize": 1.25}})
    seen = sim.looks.loc[orc]

    hue, saturation, value = colorsys.rgb_to_hsv(0xC9, 0x94, 0x64)
    expected = colorsys.hsv_to_rgb(hue + 1 / 3, saturation + 0.1, value / 2)
    assert list(bytes.fromhex(seen.skin[1:])) == pytest.approx(expected, abs=1)
    assert (seen.iris, seen.legs, seen["slider.NoseSize"]) == ("#102030", 6, 2.25)
    assert sim.look(orc)["sliders"]["NoseSize"] == 1.25


def test_zombies_differ_only_in_hair_clothes_and_voice():
    zombies = sample("Zombie").drop(columns=["sex", "eyes"])
    varied = {column.split(".")[0] for column in zombies if zombies[column].nunique() > 1}
    assert {name.split("_")[0] for name in varied} == {"hair", "facial", "clothes", "voice"}
    assert zombies.ancestry.isna().all()


def test_rules_that_would_leave_someone_unclothed_are_refused():
    clothes = OPTIONS.index[OPTIONS.Slot == "Clothes"]
    with pytest.raises(thorp.RulesError, match="no clothes for a female child"):
        pair(params={f"AppearanceOptions.{name}.Sex": "Male" for name in clothes})


def test_a_look_survives_a_file_and_a_mod_that_adds_rows(tmp_path):
    (tmp_path / "mod/Data").mkdir(parents=True)
    (tmp_path / "mod/Data/AppearanceOptions.csv").write_text("Name,Slot,Weight\nMop,HairStyle,99\n")
    (tmp_path / "mod/Data/AppearanceSliders.csv").write_text("Name,Usual\nHorns,0.25\n")
    first, second = thorp.Society(seed=5, people=20), pair(mods=[tmp_path / "mod"])
    second.submit("People.Join", name="Cass", age=30)
    for who in first.people.index:
        first.export_look(who, tmp_path / "look.json")
        second.set_look("Cass", tmp_path / "look.json")
        expected = json.loads((tmp_path / "look.json").read_text())
        assert expected == first.look(who)
        expected["sliders"]["Horns"] = 0.25
        assert second.look("Cass") == expected


def test_single_fields_are_set_clamped_and_rolled_again():
    sim = pair()
    before = sim.look("Ada")
    sim.set_look("Ada", {"SKIN_TONE": 7, "sliders": {"girth": -3, "EarSize": np.float32(1.23456)}})
    sim.set_look("Ada", {"hair_style": "crest"})
    changed = {"skin_tone": 1, "hair_style": "Crest"}
    sliders = before["sliders"] | {"Girth": SLIDERS.Min["Girth"], "EarSize": 1.235}
    assert sim.look("Ada") == before | changed | {"sliders": sliders}
    sim.set_look("Ada", dict.fromkeys([*changed, "sliders"]))
    assert sim.look("Ada") == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"hair_colour": "GingerHair"}', "no 'hair_colour'.*'hair_color'"),
        ('{"eyes": "GrenEyes"}', "eyes is 'GrenEyes'.*AppearanceOptions.csv.*'GreenEyes'"),
        ('{"clothes": "BlueEyes"}', "no such clothes"),
        ('{"eyes": "BlueEyes", "Eyes": "GreyEyes"}', "eyes is given twice"),
        ('{"eyes": 3}', "eyes is of the wrong type; give a name"),
        ('{"skin_tone": "0,5"}', "skin_tone is the text '0,5'; give a number"),
        ('{"sliders": [1]}', "sliders is of the wrong type"),
        ('{"eyes": "BlueEyes", "sliders": {"Girht": 1}}', "no 'Girht'.*'Girth'"),
        ('{"facial_hair": "FullBeard"}', "'FullBeard', which is for adults only"),
        ('{\n"eyes": "BlueEyes",\n}', "line 3: this is not valid JSON"),
        ("[]", "expected a JSON object"),
        ("[" * 100, "at most 64 levels"),
    ],
)
def test_a_refusal_names_the_file_and_the_fault_and_changes_nothing(tmp_path, text, message):
    sim = pair()
    child = sim.submit("People.Join", age=8)
    before = sim.state_hash()
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises((thorp.ActionError, thorp.LimitError), match=f"bad.json: .*{message}"):
        sim.set_look(child, tmp_path / "bad.json")
    assert sim.state_hash() == before


def test_a_file_may_have_a_byte_order_mark_but_must_be_utf8(tmp_path):
    sim, path = pair(), tmp_path / "look.json"
    with pytest.raises(thorp.ActionError, match="No such file"):
        sim.set_look("Ada", path)
    path.write_text('{"hair_style": "Crest"}', encoding="utf-16")
    with pytest.raises(thorp.ActionError, match="not UTF-8"):
        sim.set_look("Ada", path)
    path.write_text('{"hair_style": "Crest"}', encoding="utf-8-sig")
    sim.set_look("Ada", path)
    assert sim.look("Ada")["hair_style"] == "Crest"


def test_set_looks_save_replay_and_go_with_their_owners(tmp_path):
    colony = colony_on(at={"Ada": (20, 32), "Bram": (30, 32), "Cass": (40, 32)})
    for tone, who in enumerate(["Cass", "Ada", "Bram"]):
        colony.set_look(who, {"skin_tone": tone / 2})
    colony.step(3)
    colony.submit("People.Leave", who="Cass")
    assert sorted(colony.table("kept_looks").who) == [1, 2]
    colony.save(tmp_path / "save")
    colony.save_replay(tmp_path / "replay")
    for twin in (colony, thorp.load(tmp_path / "save"), thorp.replay(tmp_path / "replay")):
        assert list(twin.looks.skin_tone) == [0.5, 1]
        assert twin.state_hash() == colony.state_hash()


def test_a_corpse_looks_as_its_person_did(tmp_path):
    colony = colony_on()
    colony.set_look("Ada", {"hair_style": "Crest", "skin_tone": 0.123})
    alive = colony.looks
    colony.submit("Health.Damage", who="Ada", part="Head", type="Cut", amount=500)
    colony.step(2)
    assert colony.people.empty
    assert colony.table("kept_looks").empty
    colony.save(tmp_path / "save")
    dead = thorp.load(tmp_path / "save").query("corpse_looks")
    shared = [column for column in alive if column in dead and column != "adult"]
    assert {"hair_style", "skin_tone", "height", "slider.Girth"} <= set(shared)
    assert dead[shared].to_numpy().tolist() == alive[shared].to_numpy().tolist()


def test_each_of_a_horde_has_a_look_that_lasts():
    colony = colony_on()
    colony.submit("Combat.SpawnZombies", count=12, near=(80, 30))
    looks = colony.query("zombie_looks")
    colony.step(30)
    assert list(looks.id) == list(colony.query("zombies").id)
    assert set(looks.clothes) == {"GreyRags", "BrownRags", "RedRags"}
    assert colony.query("zombie_looks").equals(looks)


@pytest.fixture(scope="module")
def births():
    """The looks of some children, of their mothers and of their fathers, row by row."""
    params = {"Life.AgingSpeed": 3, "Families.PregnancyYears": 0.1, "Aging.MortalityFactor": 0}
    sim = thorp.Society(seed=4, people=3000, params=params | {"Aging.OldestFounder": 30})
    sexes = sim.looks.sex
    couples = zip(sexes.index[sexes == "female"], sexes.index[sexes == "male"], strict=False)
    for mother, father in couples:
        sim.submit("Family.Conceive", who=mother, other=father)
    sim.run(days=31, progress=False)
    looks, born = sim.looks, sim.query("households").query("mother > 0")
    assert len(born) > 1400
    return [looks.loc[born[who]].reset_index() for who in ("id", "mother", "father")]


def test_a_child_has_one_parents_ancestry_and_skin_between_theirs(births):
    child, mother, father = births
    assert ((child.ancestry == mother.ancestry) | (child.ancestry == father.ancestry)).all()
    mixed = mother.ancestry != father.ancestry
    assert_shares((child.ancestry == mother.ancestry)[mixed], {True: 1, False: 1})
    stray = child.skin_tone - (mother.skin_tone + father.skin_tone) / 2
    assert 0.1 < stray.abs().max() <= RULES["Appearance.SkinToneSpread"] + 0.001
    assert stray.mean() == pytest.approx(0, abs=0.007)
    taken = (child.eyes == mother.eyes) | (child.eyes == father.eyes)
    assert RULES["Appearance.InheritChance"] < taken.mean() < 0.96


def test_features_regress_on_the_parents_mean_and_keep_their_variety(births):
    child, mother, father = (people["slider.MouthWidth"] for people in births)
    slope = np.polyfit((mother + father) / 2, child, 1)[0]
    assert slope == pytest.approx(SLIDERS.Heredity["MouthWidth"], abs=0.1)
    assert child.std() == pytest.approx(SLIDERS.Spread["MouthWidth"] / np.sqrt(6), rel=0.07)
    assert abs(births[0]["slider.Dye"].corr(births[1]["slider.Dye"])) < 0.1
