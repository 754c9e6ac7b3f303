"""What the viewer plays, as scripts capture it."""

import json
import wave

import numpy as np
import pytest
from flatland import CONTENT, GROUND, STILL, colony_on, mine, plain, send
from houses import house
from viewing import view

import thorp

RATE = 48_000
BUSES = ("music", "ambience", "effects")
QUIET = STILL | CONTENT | {"Animals.HerdsPerHectare": 0}
CLOSE = "camera 48 32 0 50 30\n"


def listen(folder, colony, script, only=BUSES):
    """The reports, and the samples of heard.wav from -1 to 1, indexed [frame, side]."""
    (folder / "home").mkdir(exist_ok=True)
    volumes = {f"{bus}_volume": int(bus in only) for bus in BUSES}
    (folder / "home/options.json").write_text(json.dumps(volumes))
    reports = view(folder, script, colony=colony, window="160x90").reports
    with wave.open(str(folder / "heard.wav")) as file:
        assert file.getparams()[:3] == (2, 2, RATE)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    return reports, samples.reshape(-1, 2) / 32768


def levels(samples, seconds, low=0, high=RATE):
    """The root mean square of a band of pitches, in each stretch of so many seconds."""
    length = round(seconds * RATE)
    stretches = samples[: len(samples) // length * length].mean(axis=1).reshape(-1, length)
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    band = np.fft.rfft(stretches)[:, (low <= hertz) & (hertz <= high)]
    return np.sqrt(2 * (np.abs(band) ** 2).sum(axis=1)) / length


def onsets(samples):
    """The seconds at which it suddenly grows loud."""
    loud = levels(samples, 1 / 30) > 0.01
    return (np.flatnonzero(loud[1:] & ~loud[:-1]) + 1) / 30


def test_rain_fades_in_and_then_the_interpolator_sleeps(tmp_path):
    colony = colony_on(params=QUIET | {"Spells.Storm.Wind": 0, "Spells.Clear.Wind": 0})
    script = """
        key F1
        click Weather
        capture heard.wav
        wait 1
        click Storm
        key Space
        wait 1
        report
        wait 4
        report
    """
    (during, after), heard = listen(tmp_path, colony, script, only=["ambience"])
    assert 0.1 < during["sound"]["rain"] < 0.4
    assert during["sound"]["fading"]
    assert (after["sound"]["rain"], after["sound"]["fading"]) == (1, False)
    hiss = levels(heard, 1, low=2000)
    assert hiss[0] < 0.001
    assert (np.diff(hiss[:5]) > 0.1 * hiss[-1]).all()
    assert (np.diff(hiss) < 0.4 * hiss[-1]).all()


def test_two_hundred_at_work_do_not_clip_and_change_nothing(tmp_path):
    places = {f"P{n}": (14 + n % 17 * 4, 13 + n // 17 * 3) for n in range(200)}
    colony = colony_on(at=places, params=QUIET, threads=1)
    for name, (x, y) in places.items():
        mine(colony, x + 1, y, side=2, who=name)
    colony.submit("Weather.Set", spell="Storm")
    colony.run(seconds=2)
    script = f"{CLOSE}capture heard.wav\nwait 2\nreport"
    (report,), heard = listen(tmp_path, colony, script)
    assert len(heard) == 2 * RATE
    assert 0.5 < np.abs(heard).max() <= 0.89
    assert report["sound"]["most_voices"] == 24
    colony.step(report["tick"] - colony.tick)
    assert report["hash"] == colony.state_hash()
    assert (colony.people.activity == "Mine").sum() > 190


def test_blows_are_in_time_on_their_side_and_stop_with_the_game(tmp_path):
    colony = colony_on(at={"Ada": (66, 32)}, params=QUIET)
    mine(colony, 67, 32)
    script = f"{CLOSE}wait 1\ncapture heard.wav\nwait 3\nkey Space\nwait 1.5"
    _, heard = listen(tmp_path, colony, script, only=["effects"])
    assert np.diff(onsets(heard)) == pytest.approx([0.9] * 3, abs=0.07)
    left, right = heard.std(axis=0)
    assert right > 1.5 * left
    assert not heard[-RATE:].any()


def test_steps_tell_wood_from_stone_and_are_not_heard_from_afar(tmp_path):
    def walk(terrain, camera=CLOSE):
        world = thorp.World.from_array(plain(), palette=["Air", terrain])
        colony = thorp.Colony(1, world=world, people=["Ada"], params=QUIET)
        colony.submit("People.Place", who="Ada", at=(36, 32))
        send(colony, "Ada", (70, 32))
        return listen(tmp_path, colony, f"{camera}capture heard.wav\nwait 2", ["effects"])[1]

    wood, stone = (
        levels(heard, 2, low=1500) / levels(heard, 2)
        for heard in (walk("WoodFloor"), walk("Flagstone"))
    )
    assert stone > 3 * wood
    assert not walk("Flagstone", "camera 0 0 0 50 300\n").any()


def test_a_door_and_a_fight_are_heard(tmp_path):
    stepless = QUIET | {f"Sounds.{ground}Step.Gain": 0 for ground in ("Soft", "Stone")}
    script = f"{CLOSE}capture heard.wav\nwait 3\nreport"
    colony = colony_on(at={"Ada": (42, 30)}, params=stepless)
    house(colony, 48, 24)
    send(colony, "Ada", (56, 30, GROUND))
    assert levels(listen(tmp_path, colony, script, ["effects"])[1], 0.1).max() > 0.02

    colony = colony_on(at={"Ada": (48, 32)}, params=stepless)
    colony.submit("Combat.SpawnZombies", near=(52, 32))
    (report,), heard = listen(tmp_path, colony, script, ["effects"])
    assert len(onsets(heard)) >= 2
    assert report["sound"]["danger"] > 0.4


def test_following_a_sleeper_muffles_the_world(tmp_path):
    colony = colony_on(at={"Ada": (48, 32)}, params=QUIET)
    colony.submit("Weather.Set", spell="Storm")
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0)
    colony.run(seconds=5)
    script = "key Space\ncapture heard.wav\nwait 1\nkey Tab\nkey C\nwait 5\nreport"
    (report,), heard = listen(tmp_path, colony, script, only=["ambience"])
    assert report["sound"]["dream"] == 1
    hiss = levels(heard, 1, low=4000)
    assert hiss[-1] < 0.15 * hiss[0]


def test_the_menu_has_music_until_its_slider_is_at_nothing(tmp_path):
    script = """
        capture heard.wav
        click Options
        wait 3
        point music_volume
        press left
        point 0 45
        release left
        wait 1
    """
    _, heard = listen(tmp_path, None, script)
    assert levels(heard, 3)[0] > 0.01
    assert not heard[-RATE // 2 :].any()


def test_a_capture_that_cannot_be_written_names_its_line(tmp_path):
    errors = view(tmp_path, "capture missing/heard.wav", window="64x64", fails=True).errors
    assert "line 1" in errors
    assert "missing/heard.wav" in errors
