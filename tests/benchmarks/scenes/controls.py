"""Scenes of the viewer's camera, clock, menus and globe."""

from .meadow import fill, on_a_meadow, supply
from .townsfolk import SMALL_PLANET, settlers
from .viewing import Take, in_the_viewer, reported, seen, staged

AT_ONCE = {"menu_flight": False}
NEW_GAME = 'click "New game"; click "Seed number"; key Ctrl+A; type 9'


def a_hill(rules):
    colony = on_a_meadow(rules)
    fill(colony, "Granite", (70, 12), 6, 0, 9)
    supply(colony, (48, 40), WoodLog=9)
    return colony


def the_camera():
    moves = ["key Space", "point 160 90; wheel 1", "hold W 0.2", "hold E 0.2"]
    moves += ["press right; look 30 0; look 30 0; release right", "point 3 90; wait 0.2"]
    moves += ["key PageDown; key PageDown", "key Home; camera 58 12 90 45 40; hold W 0.5"]
    moves += ["camera 48 32 0 0 0", "camera 48 32 0 90 9000", "camera 55 12 270 6 12"]
    yield staged(
        "the camera",
        r"Camera\.(FieldOfView|(Min|Max|Start)(Distance|Pitch)|ZoomStep|\w+Speed|DragTurn)"
        r" Camera\.(EdgeWidth|(Height)?Smoothing|Clearance|CutawayStep)",
        [reported(f"{move}; wait 0.1") for move in moves],
        a_hill,
    )
    moves = ["key Tab; key V; wait 0.1", "wait 0.7", "look 50 0", "look 0 -2000", "wheel 1"]
    yield staged(
        "through somebody's eyes",
        r"Camera\.(BlendSeconds|Eye\w+|\w*ViewDistance\w*|ShoulderOffset|Look\w+)",
        [reported(f"{move}; wait 0.1") for move in moves],
        a_hill,
    )
    lifting = "key Space; camera 48 36 0 50 40; key H; point column 49 41; wait 0.1; press left"
    carrying = seen(f"{lifting}; point column 54 38; wait 0.1")
    yield staged("the hand", r"Camera\.Hand\w+", [carrying], a_hill)


def the_clock():
    speeds = [reported(f"key {speed}; wait 0.3") for speed in (1, 2, 3, 4)]
    yield staged("four speeds", r"Play\.Speed\d", speeds, on_a_meadow)
    panning = [reported("wait 0.1"), reported("camera 40 32 0 45 60; wait 0.1")]
    yield staged("a focus", r"Play\.Focus\w+", panning, on_a_meadow, {"Play.FocusAbove": 4})
    yield in_the_viewer(
        "a new game",
        r"Play\.Colonists FirstSteps\.\w+ Figures\.PortraitRate",
        [seen("wait 0.5")],
        arguments=["--size=48"],
        home={"animated_portraits": True},
    )


def the_menus():
    flights = [f"wait 3; click {page}; wait 0.3" for page in ("Credits", "Mods", "Designer")]
    yield in_the_viewer("flights", r"Menu\.\w+", [Take(it, keeps=place_in) for it in flights])
    pages = {
        "the sizes of maps": (r"(MapSizes|MenuStops|Accents)\.\w+", seen(NEW_GAME)),
        "the styles": ("Styles.Label", seen(f'{NEW_GAME}; click "A town"; point nacre; wait 1.5')),
        "the credits": (r"Credits\.\w+", seen("click Credits")),
    }
    for name, (aims, take) in pages.items():
        yield in_the_viewer(name, aims, [take], home=AT_ONCE)
    sliders = Take("click Designer; wait 0.1; click Body; wait 0.1", keeps=sliders_in)
    yield in_the_viewer("the designer", "AppearanceSliders.Tab", [sliders], home=AT_ONCE)


def place_in(report):
    return report["menu_place"]


def sliders_in(report):
    return [text for text in report["texts"] if text.startswith("Set ")]


def the_panels():
    takes = [reported(f"{move}; wait 0.1") for move in ("point column 36 40", "key K")]
    yield staged("the panels", "Terrains.DisplayName WorkTypes.Label", takes, on_a_meadow)


def the_globe():
    landing = f'{NEW_GAME}; click "On a planet"'
    finding = 'click "Find a landmark or a town"; type lake; key Return; wait 0.1'
    sliding = 'point "Set Land"; wait 1.5'
    yield in_the_viewer(
        "choosing where to start",
        r"PlanetSettings\.\w+ Globe\.(WholeZoom|(River|Road|Geographic|Coastal|Water|Ruins)Color)"
        r" Biomes\.(Label|Color) Cultures\.Color LandFeatures\.(Category|Description)",
        [seen(landing), *map(reported, [sliding, 'click "Set Land"; wait 0.1', finding])],
        home=AT_ONCE,
        params=SMALL_PLANET | {"Planet.LandmarkDensity": 3},
    )
    zooms = [seen(f"point 160 90; wheel {steps}; wait 1") for steps in (30, -60)]
    yield staged(
        "the globe",
        r"Globe\.(Fog\w*|(Nearest|District|Label|Farthest)Zoom)",
        [seen("key Space; key N; wait 0.1"), *zooms],
        settlers,
        SMALL_PLANET,
    )


def scenes():
    for group in (the_camera, the_clock, the_panels, the_menus, the_globe):
        yield from group()
