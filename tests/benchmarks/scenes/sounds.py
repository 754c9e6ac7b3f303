"""Scenes of sound and of words: speech, its recordings, and what a language model is told."""

import contextlib
import io
import json
import math
import tempfile

import numpy as np

import thorp
from thorp.voices import bake

from .meadow import NAMES, fill, on_a_meadow
from .scene import Scene
from .viewing import heard, in_the_viewer, reported, staged

CLOSE = "camera 44 32 0 50 30"


def diggers_in_the_rain(rules):
    colony = on_a_meadow(rules)
    colony.submit("Weather.Set", spell="Storm")
    fill(colony, "WoodFloor", (52, 32), 9, -1, -1)
    colony.order("Ada and Bram and Cleo, dig 5 by 5 at 40 36")
    for who in NAMES[3:]:
        colony.submit("People.Move", who=who, to=(10, 30))
    return colony.run(seconds=1)


def a_sleeper(rules):
    colony = on_a_meadow(rules)
    colony.submit("Weather.Set", spell="Storm")
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0)
    colony.submit("Combat.Attack", who="Finn", target="Esme")
    return colony.run(seconds=5)


def noises():
    few = {f"Sound.{bus}Voices": 4 for bus in ("Effect", "Ambience", "Music")}
    yield staged(
        "diggers in the rain",
        r"Sound\.((Effect|Ambience)Voices|Ceiling|(Recovery|Volume)Seconds|EarShare|StereoWidth)"
        r" Sound\.FastestSpeed Sound(s|Parts|scape)\.\w+",
        [heard(f"{CLOSE}; wait 0.5"), heard("wait 1.5")],
        diggers_in_the_rain,
        few | {"Sound.Ceiling": 0.1},
    )
    yield in_the_viewer(
        "the menu's music",
        r"Music\.\w+ Sound\.(MusicVoices|BeatSeconds|PhraseNotes|Echo\w*)",
        [heard("wait 1"), heard("wait 4")],
        params=few | {"Sound.BeatSeconds": 0.08, "Sound.PhraseNotes": 4},
    )
    yield staged(
        "a dream",
        r"Sound\.(FadeSeconds|DangerReach|Dream\w+)",
        [heard("key Space; camera 10 32 0 50 30; wait 0.5"), heard("key Tab; key C; wait 2")],
        a_sleeper,
    )


def hum(model):
    """Stands in for a speaker's model, at a pitch that depends on which it is."""
    samples = np.sin(np.arange(4000) * len(model) / 500)
    return lambda _text: (samples, 8000)


def baking(rules):
    asked = []
    silent = {f"Lines.{line}.Text": "" for line in rules.table("Lines").index[1:]}
    with tempfile.TemporaryDirectory() as home:
        few = thorp.Rules(params=silent, rules=rules)
        bake(home, rules=few, load=lambda model: asked.append(model) or hum(model))
    yield asked


def talkers(rules):
    colony = on_a_meadow(rules)
    for who, other in zip(NAMES[::2], NAMES[1::2], strict=True):
        colony.submit("Social.Talk", who=who, other=other)
    return colony


def speech():
    with tempfile.TemporaryDirectory() as home:
        with contextlib.redirect_stderr(io.StringIO()):  # its progress bar
            voices = bake(home, load=hum).folder
        yield staged(
            "a chat",
            r"Speech\.(MostAtOnce|Reach|\w*Seconds\w*|UsualSpeed) Sound\.Speech\w+ Voices\.Speaker",
            [heard(f"{CLOSE}; wait 0.6"), *[reported("wait 0.6")] * 5],
            talkers,
            voices=voices,
        )


def dialogue(rules):
    yield thorp.Society(1, 20, rules=rules, threads=1).run(days=20).dialogue().to_csv()


def a_language_model(rules):
    colony, text = on_a_meadow(rules), "have a kip"
    yield colony.query("model_request", text=text).to_csv()
    content = json.dumps({"order": ["Sleep"]})
    doubts = {"content": [{"token": "Sleep", "logprob": math.log(0.7)}]}
    choice = {"message": {"content": content}, "finish_reason": "stop", "logprobs": doubts}
    reply = {"status": 200, "reply": json.dumps({"choices": [choice]})}
    try:
        yield colony.query("model_reading", text=text, selected="Ada", **reply).to_csv()
    except thorp.OrderError as refusal:
        yield str(refusal)


def scenes():
    yield Scene("a dialogue", dialogue, "viewer", aims=r"Lines\.\w+ Speech\.StoryShare")
    yield Scene("a prompt", a_language_model, "viewer", aims=r"(LanguageModel|ModelExamples)\.\w+")
    yield Scene("baking voices", baking, "viewer", aims="Speakers.Model")
    yield from noises()
    yield from speech()
