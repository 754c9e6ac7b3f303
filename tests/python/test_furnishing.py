"""Rooms get what their recipes ask for, and none of it is in the way."""

from types import SimpleNamespace

import pandas as pd
import pytest
from furnished import WAYS, Furnished, boxes_of, flags_of

import thorp

RULES = thorp.Rules()
KINDS, ROLES, FLAGS = RULES.table("Furniture"), RULES.table("RoomRoles"), flags_of(RULES)
STYLES, PLANS = thorp.Town.styles(), thorp.Town.plans()
LARGE = {"Walking.AgentWidth": 5, "Walking.AgentHeight": 12}
NEEDS = {
    "Bedroom": {"bed", "light"},
    "Guest": {"bed", "light"},
    "Kitchen": {"station", "table", "seat", "light"},
    "Common": {"counter", "table", "seat", "light"},
    "Shop": {"counter", "light"},
    "Workshop": {"station", "light"},
    "Store": {"chest"},
    "Lounge": {"seat", "light"},
    "GreatHall": {"table", "seat", "desk", "light"},
}


def faults_of(town):
    return Furnished(town, FLAGS, KINDS).faults()


def columns_of(table):
    boxes = boxes_of(table)
    return pd.Series((boxes[:, 1, :2] - boxes[:, 0, :2] + 1).prod(axis=1), table.index)


def coverage_of(rooms, pieces):
    standing = pieces[KINDS.Mount.reindex(pieces.furniture).to_numpy() == "Floor"]
    covered = columns_of(standing).groupby(standing.room).sum()
    return covered.reindex(rooms.index, fill_value=0) / columns_of(rooms)


@pytest.mark.parametrize("style", STYLES)
def test_every_plan_is_furnished_and_nothing_is_in_the_way(style):
    for number, plan in enumerate(PLANS):
        town = thorp.Town.building(style, plan, facing=number % 4, mirrored=number % 3 == 1)
        building = Furnished(town, FLAGS, KINDS)
        assert building.faults() == [], plan
        rooms, pieces = building.rooms, building.pieces
        for room, role in rooms.role.items():
            assert NEEDS.get(role, set()) <= set(building.uses[pieces.room == room]), (plan, role)


@pytest.mark.parametrize(
    ("table", "fault"), [("doorways", "the door at"), ("hearths", "the hearth at")]
)
def test_a_piece_in_the_way_would_be_noticed(table, fault):
    town = thorp.Town.building("castle", "Cottage")
    names = ("name", "world", "centre", "buildings", "rooms", "doorways", "hearths", "anchors")
    copy = SimpleNamespace(furniture=town.furniture, **{n: getattr(town, n) for n in names})
    rows = getattr(town, table)
    inwards = WAYS[rows.facing[1]] * (1 if table == "hearths" else -1)
    corners = [f"{end}.{axis}" for end in ("min", "max") for axis in "xyz"]
    chest = copy.furniture.query("use == 'chest'").index[0]
    copy.furniture.loc[chest, corners] = (boxes_of(rows)[0] + 2 * inwards).ravel().astype("int32")
    assert any(found.startswith(fault) for found in faults_of(copy))


@pytest.mark.parametrize("target", [0.12, 0.2, 0.28])
def test_a_room_is_filled_to_its_target_and_no_further(target):
    town = thorp.Town.building("castle", "Foundry", params={"RoomRoles.Store.Coverage": target})
    stores = town.rooms.query("role == 'Store'")
    largest = (KINDS.Width * KINDS.Length)["Keg"] / columns_of(stores).item()
    # The stairs take 30 columns, which are not floor.
    share = 1 - 30 / columns_of(stores).item()
    assert 0 <= coverage_of(stores, town.furniture).item() - target * share < largest


def test_each_place_has_one_anchor_on_or_before_its_piece():
    town = thorp.Town.building("castle", "CoachingInn")
    pieces, anchors = town.furniture, town.anchors.query("fitting > 0")
    kinds = {"bed": "bed", "seat": "seat", "counter": "work", "station": "work"}
    used = pieces[pieces.use.isin(kinds)]
    assert set(used.capacity) == {1, 2}
    assert anchors.fitting.value_counts().to_dict() == used.capacity.to_dict()
    assert anchors.kind.tolist() == pieces.use[anchors.fitting].map(kinds).tolist()
    assert not anchors.duplicated(["x", "y", "z"]).any()
    work = anchors[anchors.kind == "work"]
    faced = work[["x", "y", "z"]].to_numpy() + 2 * WAYS[work.facing]
    boxes = boxes_of(pieces.loc[work.fitting])
    assert ((boxes[:, 0] <= faced) & (faced <= boxes[:, 1])).all()


def test_an_inn_has_its_small_things():
    pieces = thorp.Town.building("castle", "Tavern").furniture
    inside, outside = (set(pieces.furniture[rows]) for rows in (pieces.room > 0, pieces.room == 0))
    assert {"OilLamp", "Tableware", "Tankards", "HangingLantern", "Sconce", "Chest"} <= inside
    assert outside == {"Sconce", "Signboard", "Planter"}


def test_each_style_has_beds_of_its_own():
    beds = [thorp.Town.building(style).furniture.query("use == 'bed'") for style in STYLES]
    assert len({bed.furniture.iloc[0] for bed in beds}) == len(STYLES)


@pytest.mark.parametrize(
    ("style", "plan", "params"),
    [("forge", "GreatHall", {}), ("vesper", "CoachingInn", LARGE), ("bough", "SplitHouse", LARGE)],
)
def test_beds_and_seats_fit_those_who_live_there(style, plan, params):
    town = thorp.Town.building(style, plan, params=params)
    body, pieces = town.buildings.iloc[0], town.furniture
    beds, seats = (KINDS.loc[pieces.furniture[pieces.use == use]] for use in ("bed", "seat"))
    assert beds.Length.min() >= body.body_height
    assert beds.Width.min() >= body.body_width
    assert seats.Height.min() >= body.body_height / 4
    assert faults_of(town) == []


def test_a_mod_adds_a_piece_to_a_recipe(make_mod):
    mod = make_mod(
        {
            "Data/Furniture.csv": "Id,Use,Width,Length,Height,Capacity\nDivan,Seat,7,2,2,3\n",
            "Data/Furnishings.csv": "Id,Roles,Furniture,Where\nSettle,Parlour,Divan,Wall\n",
        }
    )
    town = thorp.Town.building("castle", "Townhouse", mods=[mod])
    (divan,) = town.furniture.query("furniture == 'Divan'").index
    assert town.rooms.role[town.furniture.room[divan]] == "Parlour"
    assert (town.anchors.fitting == divan).sum() == 3


def test_a_bed_for_two_is_refused():
    with pytest.raises(thorp.RulesError, match=r"Furniture\.Bed\.Capacity is 2"):
        thorp.Town.building(params={"Furniture.Bed.Capacity": 2})
