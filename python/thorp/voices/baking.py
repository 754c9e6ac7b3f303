"""Recording each line by each speaker, and the index by which the viewer finds them."""

from __future__ import annotations

import contextlib
import hashlib
import json
import statistics
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from numpy.typing import ArrayLike

from thorp._files import write_whole
from thorp._progress import Progress
from thorp.errors import ArgumentError, ModelError
from thorp.modding import InstalledMods
from thorp.rules import Rules
from thorp.voices.clips import measure_pitch, tidied, write_wav
from thorp.voices.piper import Piper

if TYPE_CHECKING:
    from thorp._arguments import PathLike

Synthesiser = Callable[[str], tuple[ArrayLike, int]]
"""From a text to mono samples, and how many of them make a second."""


class Baked(NamedTuple):
    """How many recordings were `made` in a `folder`, and how many were `kept` from before."""

    folder: Path
    made: int
    kept: int


def spoken_lines(rules: Rules) -> list[str]:
    """Return all that a voice may say under these rules, without repeats."""
    lines = rules.table("Lines")
    pairs = zip(lines["Text"], lines["Spoken"], strict=True)
    texts = dict.fromkeys(spoken or text for text, spoken in pairs if text)
    return [text for text in texts if "{" not in text and any(map(str.isalpha, text))]


def bake(
    home: PathLike | None = None,
    *,
    rules: Rules | None = None,
    speakers: Iterable[str] | None = None,
    load: Callable[[str], Synthesiser] = Piper,
    say: Callable[[str], object] = lambda _: None,
) -> Baked:
    """Record the lines that are still missing from `home`/voices. It may be stopped at any time.

    Args:
        home: The viewer's folder, if it is not the usual one.
        rules: Whose lines and speakers these are; by default the base rules.
        speakers: Rows of Speakers.csv; by default all that a voice uses.
        load: Makes a synthesiser from a speaker's `Model`, once it has something to say.
        say: Is told of each speaker's turn.
    """
    rules = Rules() if rules is None else rules
    models = _models(rules, speakers)
    texts = spoken_lines(rules)
    index = _Index(InstalledMods(home, choices=False).folder.with_name("voices"))
    made = 0
    for speaker, model in models.items():
        missing = [text for text in texts if not index.has(speaker, model, text)]
        if not missing:
            continue
        say(f"{speaker}: baking {len(missing)} of {len(texts)} lines with {model}")
        synthesise = load(model)
        with contextlib.closing(Progress(len(missing), "line")) as progress:
            for done, text in enumerate(missing, start=1):
                index.add(speaker, model, text, *synthesise(text))
                progress(done)
        made += len(missing)
    return Baked(index.folder, made, len(models) * len(texts) - made)


def _models(rules: Rules, speakers: Iterable[str] | None) -> dict[str, str]:
    known = {str(name): str(model) for name, model in rules.table("Speakers")["Model"].items()}
    if speakers is None:
        used = set(rules.table("Voices")["Speaker"])
        return {name: model for name, model in known.items() if name in used}
    spellings = {name.casefold(): name for name in known}
    chosen = {}
    for speaker in [speakers] if isinstance(speakers, str) else speakers:
        if (name := spellings.get(speaker.casefold())) is None:
            raise ArgumentError(f"there is no speaker {speaker!r}; choose from {', '.join(known)}")
        chosen[name] = known[name]
    return chosen


class _Index:
    """index.json, which names a recording only once that is whole."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "index.json"
        self._speakers = self._read() if self._path.exists() else {}

    def has(self, speaker: str, model: str, text: str) -> bool:
        clip = self._clips(speaker, model).get(text)
        return clip is not None and (self.folder / clip["file"]).is_file()

    def add(self, speaker: str, model: str, text: str, samples: ArrayLike, rate: int) -> None:
        try:
            sound = tidied(samples, rate)
        except ValueError as fault:
            raise ModelError(f"{speaker} could not say {text!r}: {fault}") from None
        name = hashlib.sha256(f"{speaker}\n{model}\n{text}".encode()).hexdigest()[:20] + ".wav"
        self.folder.mkdir(parents=True, exist_ok=True)
        write_wav(self.folder / name, sound, rate)
        clips = self._clips(speaker, model)
        clips[text] = {"file": name, "pitch": round(measure_pitch(sound, rate), 1)}
        pitches = [clip["pitch"] for clip in clips.values() if clip["pitch"] > 0]
        pitch = statistics.median(pitches or [0])
        self._speakers[speaker] = {"model": model, "pitch": pitch, "clips": clips}
        write_whole(self._path, json.dumps(self._speakers, ensure_ascii=False).encode())

    def _clips(self, speaker: str, model: str) -> dict[str, Any]:
        entry = self._speakers.get(speaker)
        return entry["clips"] if entry is not None and entry["model"] == model else {}

    def _read(self) -> dict[str, Any]:
        try:
            return {
                speaker: {
                    "model": entry["model"],
                    "pitch": float(entry["pitch"]),
                    "clips": {
                        text: {"file": str(clip["file"]), "pitch": float(clip["pitch"])}
                        for text, clip in entry["clips"].items()
                    },
                }
                for speaker, entry in json.loads(self._path.read_bytes()).items()
            }
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ModelError(f"{self._path} is damaged; delete it to bake afresh") from None
