"""All of a society in one NumPy record, which the kernels call `s`.

Every array is then a constant offset from one pointer, with a constant shape. So calls pass one
register, nothing is reference-counted, and LLVM can see that two arrays do not overlap.
"""

import numpy as np

from numba_peer.basics import LANES, f32, i32, u32, u64
from numba_peer.tuning import GROUPS, MAX_ACQUAINTANCES, MAX_CHATS, MAX_MEMORIES, SUBJECTS, TOPICS

ACTOR, AUDIENCE = 0, 1
MOOD, REPUTATION, NEXT_CHAT, CHATS_TODAY = range(4)
CHARM, WARMTH, TEMPER, OPENNESS = range(4)
SEATS, LUCK = range(2)  # of an encounter; SEATS has the actor in its low half

ROW_BITS = 12  # a seat holds a person's row, and their profession above it
ROW_MASK = (1 << ROW_BITS) - 1
NOBODY = ROW_MASK
MAX_ROUNDS = 32
BATCH = 64
CENSUS_RUN = 2048  # as many opinions as an int32 can add up
CACHE_LINE = 64


def round_up(count, step):
    return -(-count // step) * step


def people_fields(people):
    padded = round_up(people, LANES)
    return [
        ("tag", u32, people),
        ("presence", f32, (padded, 4)),
        ("character", f32, (people, 4)),
        ("warmth", f32, padded),
        ("padded_tag", u32, padded),
        ("resting_mood", f32, padded),
        ("mood", f32, padded),
        ("reputation", f32, padded),
        ("stance", f32, (SUBJECTS, padded)),
        ("conviction", f32, (SUBJECTS, padded)),
        ("settled", f32, (GROUPS, padded)),
        ("chat_partner", np.uint16, (people, MAX_CHATS)),
        ("chat_moodlets", u64, (MAX_CHATS, padded)),
        ("event_moodlet", f32, (MAX_MEMORIES, padded)),
        ("event_fade", f32, (MAX_MEMORIES, padded)),
        ("event_second", i32, (MAX_MEMORIES, padded)),
        ("event_expiry", i32, (people, MAX_MEMORIES)),
        ("causes_event", np.uint8, padded),
    ]


def opinion_fields(people):
    slots = people if people <= MAX_ACQUAINTANCES else round_up(MAX_ACQUAINTANCES, LANES)
    entries = round_up(people * slots, CENSUS_RUN)
    return [
        ("slot_of", np.uint8, (people, people)),
        ("acquaintances", u32, people),
        ("last_friend", u32, people),
        ("other", np.uint16, (people, slots)),
        ("opinion", f32, entries),
        ("causes", f32, (entries, 4)),
    ]


def seating_fields(circles, places):
    return [
        ("first_place", u32, circles),
        ("seats", u32, circles),
        ("rounds", np.float64, circles),
        ("circle_luck", u64, circles),
        ("seated", i32, (2, places + LANES)),
        ("seated_tag", u32, (2, places + LANES)),
        ("eagerness", f32, (2, places + LANES)),
    ]


def plan_fields(offers):
    room = round_up(offers + 2 * LANES, LANES)
    return [
        ("offers_end", u32, MAX_ROUNDS),
        ("round_end", u32, MAX_ROUNDS),
        ("encounter", u32, (room, 2)),
        ("topic", i32, room),
        ("stance_at", u32, (2, room)),
        ("chat_slot", u32, room),
        ("strength", f32, room),
        ("interaction_draw", f32, room),
        ("agreement_luck", f32, room),
        ("exaggeration", f32, room),
        ("influence", i32, room),
    ]


QUAD_FIELDS = [
    ("presence", f32, (2, BATCH, 4)),
    ("character", f32, (2, BATCH, 4)),
    ("causes", f32, (2, BATCH, 4)),
]

BATCH_FIELDS = [
    ("entry", u32, (2, BATCH)),
    ("stance", f32, (2, BATCH)),
    ("opinion", f32, (2, BATCH)),
    ("chat_slot", u32, (2, BATCH)),
    ("view_of_third", f32, (2, BATCH)),
    ("has_third", i32, BATCH),
    ("interaction", u32, BATCH),
    ("rumour", f32, BATCH),
    ("gossip", u32, BATCH),
    ("third", u32, BATCH),
    ("stranger", u32, 2 * BATCH),
    ("free_slot", u32, 2 * BATCH),
]

DAY_FIELDS = [
    ("seed", u64, ()),
    ("day", np.int64, ()),
    ("exact_fade", np.float64, ()),
    ("fade", f32, ()),
    ("unfade", f32, ()),
    ("conversations", np.int64, ()),
    ("topic_influence", np.int64, TOPICS),
    ("group_edge", f32, GROUPS),
    ("group_strength", f32, GROUPS),
    ("power", np.float64, GROUPS),
    ("fervour", np.float64, GROUPS),
]


def record_of(fields):
    """Every field starts a cache line."""
    formats = [np.dtype((kind, shape)) for _, kind, shape in fields]
    *offsets, size = np.cumsum([0] + [round_up(kind.itemsize, CACHE_LINE) for kind in formats])
    names = [name for name, _, _ in fields]
    layout = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype(layout, align=True)


def allocate(people, circles, places, offers):
    parts = {"quads": QUAD_FIELDS, "batch": BATCH_FIELDS, "plan": plan_fields(offers)}
    fields = DAY_FIELDS + [(name, record_of(part), ()) for name, part in parts.items()]
    fields += seating_fields(circles, places) + people_fields(people) + opinion_fields(people)
    kind = record_of(fields)
    memory = np.full(kind.itemsize + CACHE_LINE, 0, np.uint8)  # so that a run meets no page faults
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + kind.itemsize].view(kind)[0]
