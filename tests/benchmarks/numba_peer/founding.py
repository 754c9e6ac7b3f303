"""Copying a Thorp society on its day 0 into the port's record."""

from typing import NamedTuple

import numpy as np

from numba_peer.basics import f32, u32
from numba_peer.meetings import DISTRICTS_TOGETHER
from numba_peer.state import MAX_ROUNDS, MOOD, NOBODY, ROW_BITS, allocate
from numba_peer.tuning import DISTRICT_SIZE, RULES, knob

MAX_PEOPLE = 2000  # a sum over more could overflow its 32 bits
NEVER = np.iinfo(np.int32).min


class Circle(NamedTuple):
    rows: np.ndarray
    seats: int
    rounds: float


def circle_of(rows, share):
    step = 2
    while 8 * step <= len(rows):
        step *= 2
    seats = (len(rows) // step + 1) * step - 1
    most = knob("ChatsPerDay") * (1 + knob("ExtroversionScaling"))
    rounds = 2 * most * share * seats / (len(rows) - 1) if len(rows) > 1 else 0
    assert rounds <= MAX_ROUNDS, "the last district is too small for the port"
    return Circle(rows, seats, rounds)


def draw_circles(people):
    rows, abroad = np.arange(people), knob("CrossDistrictShare")
    districts = np.split(rows, range(DISTRICT_SIZE, people, DISTRICT_SIZE))
    return [circle_of(district, 1 - abroad) for district in districts] + [circle_of(rows, abroad)]


def effect(people, column):
    total = np.zeros(len(people), f32)
    for trait, weight in RULES.table("Traits")[column].items():
        total += people[trait].to_numpy() * f32(weight)
    return total


def describe_people(s, society):
    people = society.table("people")
    count = len(people)
    charm, warmth, temper, openness = (
        effect(people, column).clip(-1, 1) for column in ("Charm", "Warmth", "Temper", "Openness")
    )
    s["character"] = np.stack([charm, warmth, 1 + temper, 1 + openness], axis=1)
    s["warmth"][:count] = warmth
    s["tag"] = s["padded_tag"][:count] = society.table("keys")["key"].to_numpy().astype(u32)
    s["resting_mood"][:count] = f32(RULES["Life.BaseMood"]) + effect(people, "Cheer")
    s["presence"][:count, MOOD] = people["mood"]
    s["stance"][:, :count] = s["conviction"][:, :count] = society.table("convictions").T
    s["other"] = np.arange(count)[:, None]  # so that taking an unused slot forgets nobody
    s["chat_partner"] = NOBODY
    s["event_expiry"] = NEVER


def seat_people(s, people, circles):
    """Each circle goes round twice, forwards and backwards, so both sides of a round read ahead."""
    scaling = knob("ExtroversionScaling")
    rate = 1 + scaling * effect(people, "Chattiness").clip(-1, 1).astype(float)
    professions = RULES.table("Professions").index.get_indexer(people["profession"])
    columns = {
        "seated": (np.arange(len(people)) | professions << ROW_BITS, -1),
        "seated_tag": (s["tag"], 0),
        "eagerness": (np.maximum(rate, 0) / (2 * (1 + scaling)), 0),
    }
    place = 0
    for number, (rows, seats, rounds) in enumerate(circles):
        s["first_place"][number], s["seats"][number], s["rounds"][number] = place, seats, rounds
        for name, (values, empty) in columns.items():
            twice = np.tile(np.append(values[rows], [empty] * (seats - len(rows))), 2)
            s[name][:, place : place + 2 * seats] = twice, twice[::-1]
        place += 2 * seats


def found(society):
    """Returns the state that `run` takes."""
    people = society.table("people")
    assert society.day == 0
    assert society.rules == RULES
    assert len(people) <= MAX_PEOPLE
    circles = draw_circles(len(people))
    offers = [circle.seats // 2 * int(np.ceil(circle.rounds)) for circle in circles]
    s = allocate(
        people=len(people),
        circles=len(circles),
        places=sum(2 * circle.seats for circle in circles),
        offers=max(DISTRICTS_TOGETHER * max(offers[:-1]), offers[-1]),
    )
    s["seed"] = society.seed
    s["exact_fade"] = s["fade"] = s["unfade"] = 1
    describe_people(s, society)
    seat_people(s, people, circles)
    return s
