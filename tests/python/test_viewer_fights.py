"""Fights, bodies and lives in the viewer."""

import numpy as np
from flatland import CONTENT, STILL, colony_on, row_of
from viewing import OVERHEAD, play, view

import thorp

SECONDS_PER_DAY = 1500
INK = {"Figures.InkColor": "#FF00FF", "Figures.InkWidth": 12}
CLOSE = "key Space\ninterface off\ncamera 48.5 32.5 0 25 30\n"


def differing(first, second):
    return int((np.abs(first - second).max(axis=2) > 24).sum())


def inked(picture):
    return int((picture[..., [0, 2]].min(axis=2) > picture[..., 1] + 90).sum())


def picture_of(folder, colony):
    done = view(folder, f"{CLOSE}screenshot seen.png\nreport", colony=colony)
    assert done.reports[0]["hash"] == colony.state_hash()
    return done.picture("seen.png")


def sever(colony, who, part):
    colony.submit("Health.Damage", who=who, part=part, type="Cut", amount=1, severs=True)


def test_a_zombie_has_no_ink_and_leaves_a_corpse(tmp_path):
    colony = colony_on(at={"Ada": (4, 4)}, params=STILL | CONTENT | INK)
    empty = picture_of(tmp_path, colony)
    colony.submit("Combat.SpawnZombies", near=(48, 32))
    standing = picture_of(tmp_path, colony)
    colony.submit("Combat.KillZombies")
    fallen = picture_of(tmp_path, colony.run(seconds=1))
    assert inked(standing) == inked(fallen) == 0
    assert min(differing(empty, standing), differing(empty, fallen)) > 1000
    assert differing(standing, fallen) > 1000


def test_weapons_losses_and_prostheses_each_show(tmp_path):
    colony = colony_on(at={"Ada": (48, 32)})
    pictures = [picture_of(tmp_path, colony)]
    for change in (
        lambda: colony.submit("People.Outfit", who="Ada", item="Spear"),
        lambda: sever(colony, "Ada", "LeftLeg"),
        lambda: colony.submit("Health.Fit", who="Ada", item="PegLeg"),
    ):
        change()
        pictures.append(picture_of(tmp_path, colony))
        assert differing(*pictures[-2:]) > 40


def test_a_horde_costs_no_more_than_its_budget(tmp_path):
    def triangles(count):
        colony = colony_on()
        colony.submit("Combat.SpawnZombies", count=count, near=(48, 32))
        return view(tmp_path, f"{OVERHEAD}screenshot horde.png\nreport", colony=colony).reports[0][
            "triangles"
        ]

    assert triangles(2000) < 1.3 * triangles(200)


def test_watching_a_fight_changes_nothing(tmp_path):
    colony = colony_on(at={"Ada": (48, 32), "Bram": (44, 28)})
    colony.submit("People.Outfit", who="Ada", item="Longsword")
    colony.submit("Combat.SpawnZombies", count=3, near=(58, 32))
    script = 'click "Portrait 1"\nclick Fight\nkey 3\nwait 2\nkey Space\nscreenshot a.png\nreport'
    (report,) = view(tmp_path, script, colony=colony).reports
    colony.step(report["tick"] - colony.tick)
    assert colony.state_hash() == report["hash"]
    assert any(text.startswith(("Dealt Slash", "Dealt Lunge")) for text in report["texts"])


def test_the_possessed_attack_whom_they_look_at_and_dash_and_gesture(tmp_path):
    colony = colony_on(at={"Ada": (48, 32), "Bram": (52, 32)})
    script = """
        click person Ada
        key V
        wait 0.5
        report
        press left
        release left
        wait 2
        key G
        wait 2
        key "Left Shift"
        wait 0.5
        key V
        key Space
        report
        """
    (before, _), _ = play(tmp_path, script, colony)
    ahead = np.radians(before["camera"]["yaw"])
    way = np.array([np.sin(ahead), -np.cos(ahead)])
    colony.submit("People.Place", who="Bram", at=tuple(np.round((48, 32) + 4 * way).astype(int)))
    (tmp_path / "again").mkdir()
    _, played = play(tmp_path / "again", script, colony)
    assert played.attacks[["attacker", "target"]].to_numpy().tolist()[0] == [1, 2]
    assert [name for name in played.actions.action if name.startswith("Combat.")] == [
        "Combat.Attack",
        "Combat.Gesture",
        "Combat.Dash",
    ]


def test_right_clicks_attack_rescue_and_tend_and_the_card_drafts(tmp_path):
    colony = colony_on(at={"Ada": (48, 32), "Bram": (40, 24), "Cleo": (56, 40)})
    colony.submit("Health.Damage", who="Cleo", part="LeftArm", type="Cut", amount=8)
    sever(colony, "Bram", "LeftLeg")
    sever(colony, "Bram", "RightLeg")
    zombie = colony.submit("Combat.SpawnZombies", near=(40, 42))
    script = f"""
        click person Ada
        right-click person Bram
        right-click person Cleo
        right-click zombie {zombie}
        report
        click Draft
        key F1
        click Zombies
        click "Band of 20"
        click column 52 22
        until "20 zombies have come" 3
        """
    (report,), played = play(tmp_path, script, colony)
    assert "Right-click to have Ada attack" in report["texts"]
    assert played.actions.action.tolist()[-5:] == [
        "Tasks.Rescue",
        "Tasks.Tend",
        "Combat.Attack",
        "Combat.Draft",
        "Combat.SpawnZombies",
    ]
    assert row_of(played, "Ada").drafted
    assert len(played.zombies) == 21


def test_the_card_tells_of_a_body_and_a_life(tmp_path):
    colony = colony_on(at={"Ada": (48, 32), "Bram": (40, 24)})
    colony.submit("People.SetAge", who="Ada", biological=34.5, chronological=2316.5)
    colony.submit("Family.Partner", who="Ada", other="Bram")
    colony.submit("Health.Damage", who="Ada", part="LeftHand", type="Cut", amount=5)
    script = """
        click person Ada
        click Life
        report
        click Health
        point "Part LeftHand"
        wait 1
        report
        wheel -10
        wait 1
        report
        """
    (life, body, wounds), _ = play(tmp_path, script, colony)
    assert {"Age 34 (adult), born 2,316 years ago", "partner"} <= set(life["texts"])
    drawn = {text.removeprefix("Part ") for text in body["texts"] if text.startswith("Part ")}
    assert drawn == set(colony.health("Ada").index)
    assert any(text.startswith("Left hand: cut, ") for text in body["texts"])
    assert "Left hand: cut" in wounds["texts"]
    assert not life["shortened"] + body["shortened"]


def test_notices_tell_of_a_birth_and_of_someone_down(tmp_path):
    frail = {"Health.PainPerDamage": 0.15, "Combat.SureHit": 2, "Combat.MostParry": 0}
    colony = colony_on(at={"Ada": (48, 32), "Bram": (40, 24)}, params=STILL | CONTENT | frail)
    colony.submit("People.Join", name="Cleo", sex="female", age=25, at=(20, 20))
    colony.submit("People.Join", name="Dan", sex="male", age=25, at=(24, 20))
    colony.submit("Family.Conceive", who="Cleo", other="Dan", progress=1)
    colony.run(seconds=SECONDS_PER_DAY - 0.5)
    colony.submit("People.Place", who="Bram", at=(52, 32))
    colony.submit("Combat.Strike", who="Bram", target="Ada", move="Kick")
    assert len(colony.people) == 4
    assert not row_of(colony, "Ada").downed
    (report,) = view(tmp_path, "wait 1.5\nreport", colony=colony).reports
    assert "Ada is down" in report["texts"]
    assert any(text.startswith("Cleo has given birth to ") for text in report["texts"])


def test_a_new_game_takes_its_aging_speed_and_child_zombies(tmp_path):
    script = """
        click "New game"
        click Width
        key Ctrl+A
        type 64
        click Length
        key Ctrl+A
        type 64
        click 3x
        click "Child zombies"
        click Start
        until Menu
        key F5
        """
    (save,) = view(tmp_path, script).home.glob("saves/*.thorp")
    rules = thorp.load(save).rules
    assert (rules["Life.AgingSpeed"], rules["Zombies.ChildZombies"]) == (3, True)


def test_attacks_since_a_tick_are_the_end_of_the_log():
    colony = colony_on(params=STILL | CONTENT | {"Combat.AttackLogSize": 8})
    colony.submit("Combat.SpawnZombies", count=6, near=(26, 32))
    log = colony.run(seconds=12).query("attacks")
    assert log.number.iloc[0] > 0
    for tick in (0, *log.tick, colony.tick + 1):
        lately = colony.query("attacks", since=tick)
        assert lately.to_numpy().tolist() == log[log.tick >= tick].to_numpy().tolist()
