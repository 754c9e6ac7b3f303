"""The default rules as globals, which Numba compiles in as constants."""

import numpy as np

import thorp
from numba_peer.basics import f32

RULES = thorp.Rules()
SECONDS_PER_DAY = 1500
NOON = SECONDS_PER_DAY // 2


def knob(name):
    return RULES[f"Social.{name}"]


def floats(values):
    return np.array(values, f32)


def address_of(name):
    address = 0xCBF29CE484222325
    for byte in name.encode():
        address = (address ^ byte) * 0x100000001B3 % 2**64
    return address


DISTRICT_SIZE = knob("DistrictSize")
MAX_ACQUAINTANCES = knob("MaxAcquaintances")
MAX_CHATS = knob("MaxChatMemories")
MAX_MEMORIES = knob("MaxMemories")
OPINION_DECAY = knob("OpinionDecayPerDay")
HARMONY_BIAS = f32(knob("HarmonyBias"))
GOSSIP_STRENGTH = f32(100) * f32(knob("GossipStrength"))
GOSSIP_TRUST = f32(knob("GossipTrust"))
FRIEND_ABOVE = f32(knob("FriendAbove"))
AVOID_BELOW = f32(knob("AvoidBelow"))
FRIEND_STEPS = round(knob("FriendAbove") * 10_000)
FOE_STEPS = round(knob("AvoidBelow") * 10_000)
TOLERATED_GAP = f32(2 * knob("Tolerance"))
DISAGREEMENT_PER_GAP = f32(1 / (2 * knob("AgreementGap")))
PERSUASION = f32(knob("Persuasion"))
CONVICTION_PULL = f32(knob("ConvictionPull"))
AGREEMENT_LUCK = f32(knob("AgreementLuck"))
REPUTATION_RATE = f32(knob("ReputationRate"))
REPUTATION_SWAY = f32(knob("ReputationSway"))
MEMBER_ABOVE = f32(knob("MemberAbove"))
AFTER_EROSION = f32(1) - f32(knob("AffiliationErosion"))
RALLY = f32(knob("GroupRally"))
RIVALRY = f32(knob("GroupRivalry"))
GROUP_VOICE = float(f32(knob("GroupVoice")))
FERVOUR_STAKES = float(f32(knob("FervourStakes")))
LOYALTY_LIMIT = f32(knob("LoyaltyLimit"))

_groups = RULES.table("Groups")
GROUPS = len(_groups)
RIVAL = _groups.index.get_indexer(_groups["Rival"])

# The default rules have one topic of each kind, so a topic's number tells its kind.
_topics = RULES.table("Topics")
TOPICS = len(_topics)
TRAIT, REPUTATION, GOSSIP, WORK, HOME, GROUP = range(TOPICS)
assert list(_topics["Kind"]) == ["Trait", "Reputation", "Person", "Profession", "District", "Group"]

TRAITS = len(RULES.table("Traits"))
_subject_counts = [TRAITS, 1, 0, len(RULES.table("Professions")), 1, GROUPS]
FIRST_SUBJECT = np.cumsum([0, *_subject_counts[:-1]], dtype=np.int32)
SUBJECTS = sum(_subject_counts)
FIRST_GROUP = int(FIRST_SUBJECT[GROUP])

_weights = _topics["Weight"].to_numpy()
_shares = (1 - knob("GossipShare")) * _weights / np.delete(_weights, GOSSIP).sum()
_shares[GOSSIP] = knob("GossipShare")
TOPIC_EDGE = floats(np.cumsum(_shares))
STRENGTH = floats(_topics["Stakes"]) * f32(knob("AgreementStrength"))
GOSSIP_LEAN, GOSSIP_SPREAD = floats(_topics[["Lean", "Spread"]].iloc[GOSSIP])

_interactions = RULES.table("SocialInteractions")
INTERACTIONS = len(_interactions)
WEIGHT = floats(_interactions["Weight"])
MIN_OPINION, MAX_OPINION = floats(_interactions["MinOpinion"]), floats(_interactions["MaxOpinion"])
MIN_MOOD, MAX_MOOD = floats(_interactions["MinMood"]), floats(_interactions["MaxMood"])
MANNER = floats(_interactions[["OpinionOfRecipient", "OpinionOfInitiator"]].T).copy()
MOODLET = floats(_interactions[["InitiatorMood", "RecipientMood"]].T).copy()


def _chat_moodlets_on(night):
    age = f32(NOON + night * SECONDS_PER_DAY)
    return MOODLET * np.maximum(1 - age * floats(1 / _interactions["MoodSeconds"]), 0)


# What a chat adds to the mood tonight, in the low half, and tomorrow night, in the high half.
NIGHTLY_MOODLETS = np.stack([_chat_moodlets_on(0), _chat_moodlets_on(1)], -1).view(np.uint64)[
    ..., 0
]
assert not _chat_moodlets_on(2).any()

_events = RULES.table("SocialEvents")
EVENTS = len(_events)
EVENT_ADDRESS = np.array([address_of(name) for name in _events.index], np.uint64)
CHANCE, WARMTH_BIAS = floats(_events["ChancePerDay"]), floats(_events["WarmthBias"])
WITNESS_OPINION = floats(_events["WitnessOpinion"])
REACH = (_events["Radius"] / knob("HomeSpacing")).to_numpy(np.int64)
MEMORY_SECONDS = (_events["MemoryDays"] * SECONDS_PER_DAY).to_numpy(np.int32)
EVENT_MOODLET = floats(_events[["ActorMood", "WitnessMood"]].T).copy()
EVENT_FADE = floats(1 / _events[["ActorMoodSeconds", "WitnessMoodSeconds"]].T).copy()
