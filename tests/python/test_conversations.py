"""Single conversations and events under small rules, worked out by hand."""

import pytest
from pytest import approx  # noqa: PT013 - it is in nearly every line

import thorp

NAMES = ["Ada", "Bram", "Cass", "Dara", "Eli", "Fay", "Gus", "Hal", "Ida"]

# Nothing happens unless a test makes it. Stances half a unit apart neither agree nor disagree.
STILL = {
    "ChatsPerDay": 0,
    "HarmonyBias": 0,
    "OpinionDecayPerDay": 0,
    "ConvictionPull": 0,
    "Persuasion": 0,
    "AgreementLuck": 0,
    "AgreementGap": 0.25,
    "AgreementStrength": 10,
    "FriendAbove": 30,
    "AvoidBelow": -30,
    "DistrictSize": 25,
    "AffiliationErosion": 0,
    "GroupRivalry": 0,
    "LoyaltyLimit": 100,
}
BARE = {
    "Traits": "Id\n",
    "Topics": "Id,Spread\nRain,0\n",
    "SocialInteractions": "Id,Weight\n",
    "SocialEvents": "Id\n",
    "Life": "Key,Value\nBaseMood,50\n",
}
GOSSIP = "Id,Kind,Weight,Stakes,Spread\nRain,Idea,0,1,0\nTattle,Person,1,0,0\n"
MANNERS = """Id,Weight,MinOpinion,MaxOpinion,MinMood,MaxMood
Hug,1,50,100,40,100
Sneer,1,-100,-50,40,100
Sulk,1,-100,100,0,20
"""


@pytest.fixture
def village(make_mod):
    """Takes the texts of whole files, and keys of Social.csv."""

    def make(**changes):
        files = BARE | {name: text for name, text in changes.items() if isinstance(text, str)}
        knobs = STILL | {name: value for name, value in changes.items() if name not in files}
        mod = make_mod({f"Data/{name}.csv": text for name, text in files.items()}, list(files))
        return thorp.Society(people=NAMES, mods=[mod], params={"Social": knobs})

    return make


def talk(sim, who="Ada", other="Bram", subject="Rain", **stances):
    for name, stance in stances.items():
        sim.submit("Social.SetStance", who=name, subject=subject, stance=stance)
    sim.submit("Social.Talk", who=who, other=other)


def think(sim, who, other, opinion):
    sim.submit("Social.SetOpinion", who=who, other=other, opinion=opinion)


def both_opinions(sim):
    return sim.opinions()[[0, 1], [1, 0]]


@pytest.mark.parametrize(
    ("gap", "bias", "change"),
    [(0, 0, 10), (0.25, 0, 5), (0.5, 0, 0), (0.75, 0, -5), (2, 0, -10), (0.5, 0.2, 2)],
)
def test_agreement_moves_both_opinions(village, gap, bias, change):
    sim = village(HarmonyBias=bias)
    talk(sim, Ada=1, Bram=1 - gap)
    assert both_opinions(sim) == approx([change, change])


def test_a_change_crowds_out_its_share_of_the_old_opinion(village):
    manner = "Id,Weight,OpinionOfRecipient,OpinionOfInitiator\nTease,1,10,-15\n"
    sim = village(SocialInteractions=manner)
    think(sim, "Ada", "Bram", 50)
    think(sim, "Bram", "Ada", -100)
    talk(sim)
    assert both_opinions(sim) == approx([50 * 0.8 + 20, -100 * 0.95 - 5])
    causes = {"agreement": 10, "manner": 10, "hearsay": 0, "events": 40}
    assert sim.explain("Ada", "Bram").opinion.to_dict() == approx(causes)


def test_traits_colour_what_each_side_feels(village):
    sim = village(Traits="Id,Spread,Charm,Warmth,Temper\nGrace,0,0.5,0.25,1\n")
    sim.submit("People.Join", name="Zed", traits={"Grace": 1})
    talk(sim, "Ada", "Zed")
    assert sim.opinions()[[0, -1], [-1, 0]] == approx([(1 + 0.5) * 10, (1 + 0.25) * 10 * 2])


@pytest.mark.parametrize(
    ("opinion", "mood", "picked"),
    [(50, 50, "Hug"), (-60, 50, "Sneer"), (60, 10, "Sulk"), (49, 50, "Talk"), (60, 30, "Talk")],
)
def test_the_initiators_opinion_and_mood_pick_the_interaction(village, opinion, mood, picked):
    sim = village(SocialInteractions=MANNERS, Life=f"Key,Value\nBaseMood,{mood}\n")
    think(sim, "Ada", "Bram", opinion)
    think(sim, "Bram", "Ada", -opinion)
    talk(sim)
    assert sim.memories.kind.tolist() == [picked, picked]


def test_interactions_and_topics_come_up_by_weight(village):
    sim = village(
        SocialInteractions="Id,Weight\nNod,3\nNever,0\nWave,1\n",
        Topics="Id,Kind,Weight\nRain,Idea,1\nSun,Idea,4\nTattle,Person,9\nMoon,Idea,0\n",
        GossipShare=0.5,
        ChatsPerDay=100,
        MaxChatMemories=255,
    )
    chats = sim.run(days=2).memories
    kinds, topics = (chats[name].value_counts(normalize=True) for name in ("kind", "topic"))
    assert kinds.to_dict() == approx({"Nod": 0.75, "Wave": 0.25}, abs=0.05)
    assert topics.to_dict() == approx({"Rain": 0.1, "Sun": 0.4, "Tattle": 0.5}, abs=0.05)


@pytest.mark.parametrize(
    ("bram", "adas_opinion", "after"),
    [(0.5, 0, [0.125, 0.375]), (0.5625, 0, [0, 0.5625]), (0.5, -31, [0, 0.375])],
    ids=["tolerated", "too far", "a foe"],
)
def test_only_a_tolerated_stance_persuades(village, bram, adas_opinion, after):
    sim = village(Tolerance=0.25, Persuasion=0.25)
    think(sim, "Ada", "Bram", adas_opinion)
    talk(sim, Ada=0, Bram=bram)
    assert sim.stances.Rain[[1, 2]].tolist() == after


def test_stances_return_to_convictions_and_opinions_decay(village):
    sim = village(Tolerance=1, Persuasion=0.5, ConvictionPull=0.5, OpinionDecayPerDay=0.25)
    talk(sim, Ada=1, Bram=0)
    assert sim.run(days=2).stances.Rain[[1, 2]].tolist() == [0.875, 0.125]
    for day in range(2, 40):
        assert both_opinions(sim) == approx([-10 * 0.75**day] * 2, abs=1e-4)
        sim.step()


@pytest.mark.parametrize(("of_teller", "trust"), [(31, 1), (0, 0.4), (-31, 0)])
def test_gossip_moves_the_listeners_opinion_of_the_third_person(village, of_teller, trust):
    sim = village(Topics=GOSSIP, GossipStrength=0.25, GossipTrust=0.4, MaxChatMemories=1)
    talk(sim, "Ada", "Cass")
    think(sim, "Ada", "Cass", -80)
    think(sim, "Bram", "Ada", of_teller)
    talk(sim, "Ada", "Bram")
    assert sim.opinions()[:2, 2] == approx([-80, -80 * 0.25 * trust])
    assert sim.explain("Bram", "Cass").opinion["hearsay"] == approx(-80 * 0.25 * trust)
    assert sim.query("memories", who="Bram").text.item() == "Ada talked with Bram, about Cass"


def test_pride_in_home_unites_neighbours_and_divides_districts(village):
    sim = village(Topics="Id,Kind,Lean,Spread\nHome,District,0.5,0\n", DistrictSize=2)
    talk(sim, "Ada", "Bram")
    talk(sim, "Ada", "Cass")
    assert sim.opinions()[0, 1:3] == approx([10, -10])


def test_a_reputation_follows_partners_opinions_and_sways_those_who_value_it(village):
    fame = "Id,Kind,Stakes,Spread\nFame,Reputation,0,0\n"
    sim = village(Topics=fame, ReputationRate=0.5, ReputationSway=0.25)
    think(sim, "Cass", "Bram", 80)
    talk(sim, "Cass", "Bram")
    assert sim.people.reputation[2] == approx(40)
    talk(sim, "Ada", "Bram", "Fame", Ada=0.5)
    assert both_opinions(sim) == approx([0.5 * 0.25 * 40, 0])


def test_loyalties_erode_turn_against_rivals_and_compete(village):
    sim = village(
        Topics="Id,Kind,Spread\nSides,Group,0\n",
        Groups="Id,Rival\nRed,Blue\nBlue,\nGreen,\n",
        AffiliationErosion=0.25,
        GroupRivalry=0.5,
        LoyaltyLimit=1,
    )
    for group in ("Red", "Green"):
        sim.submit("Social.SetAffiliation", who="Ada", group=group, affiliation=1)
    assert sim.run(days=1).affiliations.loc[1].tolist() == approx([0.5, -0.75 * 0.5, 0.5])


def test_a_moodlet_fades_in_a_straight_line(village):
    praise = "Id,Weight,InitiatorMood,RecipientMood,MoodSeconds\nPraise,1,-4,12,6000\n"
    sim = village(SocialInteractions=praise)
    talk(sim)
    for left in (1, 0.75, 0.5, 0.25, 0, 0):
        assert sim.people.mood[[1, 2, 3]].tolist() == approx([50 - 4 * left, 50 + 12 * left, 50])
        assert sim.memories.moodlet.tolist() == approx([-4 * left, 12 * left], abs=1e-5)
        sim.step()


@pytest.mark.parametrize(
    ("radius", "witnesses"),
    [(9, []), (10, [2, 6]), (29, [2, 3, 5, 6]), (4096, [2, 3, 4, 5, 6])],
)
def test_an_event_is_witnessed_within_its_radius_in_the_district(village, radius, witnesses):
    events = f"Id,Radius,WitnessOpinion,WitnessMood,ActorMood\nFire,{radius},-20,-5,3\n"
    sim = village(SocialEvents=events, HomeSpacing=10, DistrictSize=6)
    sim.submit("Social.ReportEvent", event="Fire", who="Ada")
    assert sim.relations.to_numpy().tolist() == [[who, 1, -20] for who in witnesses]
    assert sim.people.mood.tolist() == [53, *(45 if i in witnesses else 50 for i in range(2, 10))]
    assert sim.events.witnesses.tolist() == [len(witnesses)]


def test_an_event_is_remembered_for_its_days(village):
    sim = village(SocialEvents="Id,PastLabel,Radius,MemoryDays\nFire,lit a fire,0,3\n")
    sim.run(days=1).submit("Social.ReportEvent", event="Fire", who="Ada")
    assert sim.run(days=2).memories[["day", "text"]].to_numpy().tolist() == [[1, "Ada lit a fire"]]
    assert sim.run(days=1).memories.empty


def test_events_happen_at_their_chance(village):
    sim = village(SocialEvents="Id,ChancePerDay\nOften,0.5\nNever,0\nAlways,1\n").run(days=200)
    counts = sim.events.event.value_counts() / (200 * len(NAMES))
    assert counts.to_dict() == {"Always": 1, "Often": approx(0.5, abs=0.05)}


@pytest.mark.parametrize("lanes", [4, 8, 16])
def test_the_weakest_acquaintance_goes_and_ties_go_by_id(lanes):
    sim = thorp.Society(people=60, params={"Social.MaxAcquaintances": 19}, lanes=lanes)
    held = {}
    for i in range(59):
        other, opinion = 2 + i * 23 % 59, (-1) ** i * (i * 7 % 5)
        if len(held) == 19:
            del held[min(held, key=lambda known: (abs(held[known]), known))]
        held[other] = opinion
        think(sim, 1, other, opinion)
        assert dict(sim.relations[["other", "opinion"]].to_numpy()) == held


def test_memories_name_a_subject_in_words():
    sim = thorp.Society(seed=1, people=40).run(days=3)
    memories = sim.query("memories")
    subjects = memories.text.str.partition(", about ")[2].groupby(memories.topic).agg(set)
    assert subjects["Character"] == set(sim.rules.table("Traits").index)
    assert subjects["Allegiance"] <= set(sim.rules.table("Groups").index)
    assert "Farmer's work" in subjects["Work"]
    assert subjects["Home"] == {"Home"}
