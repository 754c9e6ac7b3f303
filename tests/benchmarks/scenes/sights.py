"""Scenes of what the viewer draws: land, light, people, things and marks."""

import json

from .colonies import STONY, in_the_hamlet, inner_boulders, on_a_painted_map, on_land
from .meadow import GROUND, NAMES, fill, on_a_meadow, supply
from .viewing import in_the_viewer, reported, seen, staged

STILL = "key Space; interface off"
FINER = {"quality": "medium"}


def at_hour(hour):
    return {"Simulation.DayStartsAtHour": hour}


def a_grove(rules):
    colony = on_a_meadow(rules)
    for number, plant in enumerate(rules.table("Plants").index[::3]):
        column = (8 + number % 10 * 8, 8 + number // 10 * 4)
        colony.submit("World.PlacePlant", plant=plant, column=column, growth=1)
    return colony


def a_yard(rules):
    """A hut, a pond, a pit, a cave and a lamp, behind the people."""
    colony = on_a_meadow(rules)
    fill(colony, "WoodWall", (24, 12), 7, 0, 9)
    fill(colony, "Air", (24, 12), 6, 0, 8)
    fill(colony, "DeepWater", (42, 22), 3, -4, -1)
    fill(colony, "Air", (52, 22), 2, -6, -1)
    fill(colony, "Air", (52, 16), 4, -9, -3)
    colony.submit("Furniture.Place", kind="Campfire", at=(60, 24))
    colony.submit("Overlays.Set", overlay="Ash", level=1, min=(60, 10), max=(70, 20))
    return colony.run(seconds=3)


def a_storm(rules):
    colony = on_a_meadow(rules)
    colony.submit("Weather.Set", spell="Storm")
    return colony


def land_and_light():
    wide, low = f"{STILL}; camera 48 24 0 50 90", "camera 48 60 0 6 60"
    yield staged(
        "a morning",
        r"Look\.(\w*Saturation|Contrast|\w+(light|dow)Color|Vignette|Haze|Clouds|Sunrise|RimDepth)"
        r" Look\.((Crease|Cap)Shade|Patchiness|LowestLight|WaterClarity|RoofPitch) Overlays\.Color"
        r" Daylight\.(Hour|\w+Color) Strokes\.\w+",
        [seen(wide), seen(low), seen(f"cutaway {GROUND - 4}; camera 52 18 0 70 30")],
        a_yard,
        at_hour(6.5),
    )
    yield staged(
        "clouds and a cave",
        r"Look\.(CloudShade|CaveLight)",
        [seen(f"{STILL}; camera 52 22 0 40 20")],
        a_yard,
        {"Look.Clouds": 0.7},
        home=FINER,
    )
    yield staged(
        "a night",
        r"Daylight\.(Stars|Lanterns|Greying) Look\.(Sunset|Lantern\w+|LampColor) Figures\.OwnLight",
        [seen(wide), seen(low)],
        a_yard,
        at_hour(21),
    )
    yield staged(
        "the end of autumn",
        r"SeasonLooks\.\w+ Look\.(TropicsBelow|SeasonsAbove) Plants\.(Size|Spread|StemColor|Glow)",
        [seen(f"{STILL}; camera 48 16 0 30 70")],
        a_grove,
        {"Weather.YearStartsAt": 0.76, "Climate.Latitude": 27},
    )
    flashes = [seen("interface off; wait 0.1"), seen("wait 1")]
    yield staged("a storm", "Spells.Lightning", flashes, a_storm, {"Spells.Storm.Lightning": 60})


def a_parade(rules):
    colony = on_a_meadow(rules)
    for number, name in enumerate(NAMES):
        colony.submit("People.Place", who=name, at=(40 + 3 * number, 32))
    for number, profession in enumerate(rules.table("Professions").index):
        at = (36 + 3 * (number % 8), 28 - 4 * (number // 8))
        colony.submit("People.Join", profession=profession, at=at, sex="Male", age=30)
    for who, item in [("Ada", "Cloak"), ("Bram", "Helmet")]:
        colony.submit("People.Outfit", who=who, item=item)
    colony.submit("Furniture.Place", kind="Bed", at=(56, 37))
    supply(colony, (42, 37), Berries=20, WoodLog=9, Longsword=1)
    fill(colony, "Granite", (45, 18), 3, 0, 5)
    colony.submit("Social.Talk", who="Cleo", other="Dov")
    return colony


def a_brawl(rules):
    colony = on_a_meadow(rules)
    colony.submit("Combat.Attack", who="Cleo", target="Dov")
    colony.submit("Tasks.Mine", min=(55, 33, GROUND - 1), max=(57, 35, GROUND - 1), who="Esme")
    return colony.run(seconds=2)


def people_and_things():
    yield staged(
        "a parade",
        r"AppearanceOptions\.(Cut|Beard|Garb) Professions\.(Garb|\w+Color|Hat\w*) WornLooks\.\w+"
        r" (Items|Furniture|Materials)\.(Shape|SizeCm|Color) Figures\.(Ink(Width|Color)|Blob\w+)",
        [seen(f"{STILL}; camera 47 32 0 35 36"), seen("camera 47 28 180 35 30")],
        a_parade,
        {f"Professions.{it}.HatShare": 1 for it in ("Farmer", "Fisher", "Builder", "Gatherer")},
    )
    pointing = f"{STILL}; camera 44 32 0 20 24; key Tab; key Tab; point person Cleo"
    yield staged(
        "somebody pointed at",
        r"Figures\.(\w*Glow\w*|HiddenOpacity|Ink(Distance|LeastShare)|ClearTone) Play\.TalkSeconds",
        [seen(f"wait 1; {pointing}; wait 0.5"), seen("camera 44 32 180 10 24")],
        a_parade,
        {"Figures.InkDistance": 16, "Figures.InkLeastShare": 0.9, "Figures.InkWidth": 20},
        home={"speech_bubbles": False},
    )
    blows = [seen("interface off; camera 50 32 0 30 30; wait 0.2"), seen("wait 0.3")]
    yield staged("a brawl", r"CombatMoves\.Pose Jobs\.Gesture", blows, a_brawl)


def a_building_site(rules):
    """Each kind of zone and of mark, in two rows, and people on their way to them."""
    colony = on_a_meadow(rules)
    for number, kind in enumerate(["Stockpile", "Field", "Pasture", "Area"]):
        colony.submit(f"Zones.{kind}", min=(20 + 12 * number, 8), max=(28 + 12 * number, 14))

    def mine(x, z=GROUND - 1):
        return colony.submit("Tasks.Mine", min=(x, 46, z), max=(x + 4, 50, z), workers=1)

    colony.submit("Tasks.Pause", task=mine(20))
    forced = mine(30)
    colony.submit("Tasks.Assign", task=forced, who="Finn")
    colony.submit("Tasks.Force", task=forced)
    fill(colony, "Granite", (44, 48), 2, 0, 14)
    mine(42, GROUND + 14)
    colony.submit("Build.Wall", min=(54, 46, GROUND), max=(60, 46, GROUND))
    fill(colony, "WoodWall", (68, 48), 1, 0, 3)
    colony.submit("Build.Deconstruct", min=(67, 47, GROUND), max=(69, 49, GROUND + 3))
    for who in NAMES[:3]:
        colony.submit("People.Move", who=who, to=(90, 20))
    return colony.run(seconds=2)


def friends_and_foes(rules):
    colony = on_a_meadow(rules)
    for number, name in enumerate(NAMES):
        colony.submit("People.Place", who=name, at=(34 + 14 * (number % 3), 22 + number // 3 * 20))
        colony.submit("People.SetAge", who=name, biological=30)
    for other, opinion in zip(NAMES[1:], [90, 80, 70, -80, -70], strict=True):
        colony.submit("Social.SetOpinion", who="Ada", other=other, opinion=opinion)
    colony.submit("Family.Partner", who="Bram", other="Esme")
    colony.submit("Family.Rival", who="Cleo", other="Finn")
    colony.submit(
        "Social.SetAffiliation", who="Ada", group=rules.table("Groups").index[0], affiliation=1
    )
    return colony


def marks():
    overhead = "key Space; camera 48 32 0 70 100"
    yield staged(
        "a building site",
        r"Marks\.(\w+Opacity|\w*Route\w*)"
        r" Marks\.(Forced|Paused|Stuck|Cursor|Stockpile|Field|Pasture|Area|Blueprint|Doomed)Color",
        [seen(f"{overhead}; interface off; key Tab; point column 70 36; wait 0.2")],
        a_building_site,
        {"Marks.MostRoutes": 3},
    )
    planning = f'{overhead}; key B; click "Wooden hut"; point column 50 14; wait 0.2'
    yield staged(
        "a plan in hand",
        r"Marks\.(Valid|Refused)Color",
        [
            seen(planning),
            seen("key Z; click Stockpile; point column 70 9; press left; point column 76 14"),
        ],
        on_a_meadow,
    )
    yield staged(
        "friends and foes",
        r"Marks\.((Friend|Foe|Partner|Rival)Color|BondsEach|MostBonds) Groups\.Color",
        [seen(f"{overhead}; key F3; wait 0.2")],
        friends_and_foes,
        {"Marks.MostBonds": 12},
    )


def with_animals(rules):
    colony = on_a_meadow(rules)
    for number, kind in enumerate(rules.table("Fauna").index[::-2][:12]):
        colony.submit("Animals.Spawn", kind=kind, at=(30 + number % 6 * 7, 38 + number // 6 * 7))
    for number, plant in enumerate(["Oak", "Birch", "Pine"]):
        colony.submit("World.PlacePlant", plant=plant, column=(34 + 14 * number, 24), growth=1)
    return colony


def by_a_boulder(rules):
    colony = on_land(rules, people=1)
    rock = inner_boulders(colony.world).iloc[0]
    view = {"x": rock.x + 0.5, "y": rock.y + 0.5, "pitch": 88, "distance": 20}
    colony.set_note("viewer", json.dumps(view))
    return colony


def towns_and_mods():
    close = [seen(f"{STILL}; wheel 3; wait 0.5")]
    house = ["--plan=Cottage", "--town=castle"]
    yield in_the_viewer("a cottage", r"Masonry\.\w+(?<!Sheen)", close, arguments=house)
    house = ["--plan=Cottage", "--town=nacre"]
    aims = "Styles.SliderColor Masonry.Sheen"
    yield in_the_viewer("a shell", aims, close, arguments=house, home=FINER)
    over_a_day, far_out = "point 172 81; wait 1.5", "point 280 100; wheel -40; wait 0.5"
    yield staged(
        "a hamlet at dusk",
        r"Styles\.LightColor Routines\.(Color|Label) TownRoles\.Label Camera\.Town\w+",
        [seen("key Space; key J; wait 0.1"), seen(over_a_day), reported(far_out)],
        in_the_hamlet,
        at_hour(21),
    )
    yield staged(
        "a painted valley",
        r"MapColors\.Node(Shape|Height|\w*Color) Mesh\.TrunkColor"
        r" Decorations\.(LooksLike|Color|Shape|Height)",
        [seen(f"{STILL}; wheel -3; wait 0.5")],
        on_a_painted_map,
        {"Decorations.Oak.LooksLike": ""},
    )
    yield staged(
        "a boulder",
        r"Rocks\.(Color|DisplayName)",
        [seen("key Space; point 160 90; wait 0.1")],
        by_a_boulder,
        STONY,
    )
    yield in_the_viewer(
        "toys",
        r"(Creature|Plant)Parts\.\w+ Meshes\.Obj",
        [seen(f"{STILL}; camera 48 34 0 35 60")],
        with_animals,
        mods=("toybox",),
    )


def scenes():
    for group in (land_and_light, people_and_things, marks, towns_and_mods):
        yield from group()
