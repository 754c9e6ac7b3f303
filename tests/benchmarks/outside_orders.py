"""Scores the grammar and a language model on commands that people typed to a Minecraft assistant.

Usage: outside_orders.py COMMANDS.jsonl [URL], while `thorp model` is running.
"""

import json
import re
import statistics
import sys
import time
from pathlib import Path

import thorp

MAY_BE_REFUSED = {
    "typo",
    "extra_clause",
    "not_a_box",
    "invalid_size",
    "number_is_not_a_size",
    "three_coordinates",
    "deferred",
}
CENTIMETRES = {"feet|foot": 30.48, "inch": 2.54, "met(er|re)": 100, "mile": 160934.4}


def labelled_steps(row):
    """Returns each step that counts as right, with its numbers alone."""
    units = [cm for word, cm in CENTIMETRES.items() if re.search(word, row["text"])]
    scale = units[0] / 25 if "real_units" in row["tags"] else 1
    step = {size: round(row[size] * scale) for size in ("width", "length", "depth") if size in row}
    step["verb"] = {"dig": "Mine", "goto": "Goto", "stop": "Stop"}.get(row["kind"])
    if row.get("dataset_action") == "BUILD":  # these have no sizes among their labels
        sides = map(int, re.findall(r"\d+", row["text"]))
        return [{"verb": "Build", **dict(zip(("width", "length"), sides, strict=False))}]
    if "x" in row:
        step["place"] = [row["x"], row.get("z", row["y"])]
    if "sides_unordered" not in row["tags"]:
        return [step]
    return [step, {**step, "width": step["length"], "length": step["width"]}]


def verdict(row, parse):
    try:
        steps = parse(row["text"], selected="Ada")["steps"]
    except thorp.OrderError:
        return "right" if row["kind"] == "none" else "refused"
    numbers = {
        key: value for key, value in steps[0].items() if key == "verb" or not isinstance(value, str)
    }
    return "right" if len(steps) == 1 and numbers in labelled_steps(row) else "wrong"


def is_counted(row):
    return row["kind"] != "other" and not MAY_BE_REFUSED.intersection(row["tags"])


def read_rows(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def reads(colony, text):
    try:
        colony.parse_order(text, selected="Ada")
    except thorp.OrderError:
        return False
    return True


def judge(row, colony, model):
    """Returns each reader's verdict, and the seconds that the model took if it was asked."""
    start = time.monotonic()
    pending = model.ask(colony, row["text"], "Ada", always=True)

    def by_model(*_, **__):
        if not pending.asked:
            raise thorp.OrderError("no model may read it")
        return pending.parse()

    verdicts = {"grammar": verdict(row, colony.parse_order), "model": verdict(row, by_model)}
    verdicts["together"] = verdicts["grammar" if reads(colony, row["text"]) else "model"]
    return verdicts, time.monotonic() - start if pending.asked else None


def report(rows, verdicts):
    counted = [found for row, found in zip(rows, verdicts, strict=True) if is_counted(row)]
    print(f"Reader     Of {len(counted)}: right  refused  wrong   Wrong of {len(rows)}")
    for reader in ("grammar", "model", "together"):
        results = [found[reader] for found in counted]
        right, refused, wrong = map(results.count, ("right", "refused", "wrong"))
        all_wrong = sum(found[reader] == "wrong" for found in verdicts)
        print(f"{reader:<10} {right:>13} {refused:>8} {wrong:>6} {all_wrong:>14}")
    for row, found in zip(rows, verdicts, strict=True):
        if found["model"] == "wrong":
            print(f"Misread by the model, and {found['together']} together: {row['text']}")


def main(path, *url):
    model = thorp.LanguageModel(*url, timeout=600)
    if not model.is_ready():
        sys.exit(f"No model is ready at {model.url}; start one with thorp model")
    colony = thorp.Colony(size=32, people=["Ada", "Bram", "Cass"], threads=1)
    rows = read_rows(path)
    verdicts, seconds = zip(*(judge(row, colony, model) for row in rows), strict=True)
    report(rows, verdicts)
    taken = [span for span in seconds if span is not None]
    print(
        f"{len(taken)} were sent to the model, which took a median {statistics.median(taken):.1f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
