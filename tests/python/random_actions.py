"""Seeded actions of every kind, with arguments that are often accepted and sometimes refused."""

import random

import thorp

ACTIONS = dict(iter(thorp.actions().groupby("action")))
RULES = thorp.Rules()
KEYS = {name: list(RULES.table(name).index) for name in RULES.files}

# These come up more often, since they keep a colony busy.
COMMON = ["Orders.Give"] * 4 + [
    "Tasks.Mine",
    "Tasks.DigPit",
    "World.SetTerrain",
    "People.Possess",
    "People.Steer",
    "People.Jump",
]
NEED_A_STOCKPILE = ("Zones.SetStockpile", "Zones.Rename", "Tasks.Haul")
FOR_THE_POSSESSED = ("People.Steer", "People.Jump", "People.Move", "People.Release")
GATHERING = ("Tasks.Cut", "Tasks.Forage", "Tasks.Fish", "Tasks.Hunt")
NEED_FURNITURE = {
    "People.AssignBed": "Bed",
    "Tasks.Teach": "Desk",
    "Tasks.Ritual": "Totem",
    "Furniture.Remove": "Stool",
}
FOR_BELONGINGS = ("People.Equip", "People.Unequip", "People.Drop", "People.Give")
BUILT = ["WoodWall", "WoodFloor", "Door", "Hearth"]
BULK = ["WoodLog", "GraniteBlocks", "Berries", "Potato"]
TERRAINS = ["Air", "Air", "Granite", "Soil", "Sand", "Mud", "ShallowWater", "DeepWater", "Lava"]
ORDERS = [
    "{who}, dig {side} by {side} here {depth} down then go to {x} {y}",
    "{who} and {other}: dig {side} by {side} at {x} {y}",
    "{who}, also go to {x} {y}",
    "everyone, go to {x} {y}",
    "{who}, sleep",
    "{who}, sing",
    "{who}, eat then dig",
    "{who}, put out the fire",
    "{who}, stop",
    "{who}, juggle",
]


def refusal_of(colony, action, arguments):
    try:
        colony.submit(action, **arguments)
    except (thorp.ActionError, thorp.OrderError) as refusal:
        return str(refusal)
    return None


class RandomActions:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.deck = []

    def draw(self, colony):
        """Returns an action and its arguments. Each kind comes up in every round."""
        if not self.deck:
            self.deck = self.random.sample([*ACTIONS, *COMMON], len(ACTIONS) + len(COMMON))
        lacks_task = "task" in ACTIONS[self.deck[-1]].argument.array and colony.tasks.empty
        if self.deck[-1] in NEED_A_STOCKPILE and colony.stockpiles.empty:
            self.deck.append("Zones.Stockpile")
            lacks_task = False
        if self.deck[-1] == "Zones.SetCrop" and colony.fields.empty:
            self.deck.append("Zones.Field")
        if self.deck[-1] == "Animals.Release" and not colony.animals.tame.any():
            self.deck.append("Animals.Spawn")
        if "bill" in ACTIONS[self.deck[-1]].argument.array and colony.bills.empty:
            self.deck.append("Bills.Add")
        if self._lacking_furniture(colony) and self.random.random() < 0.8:
            self.deck.append("Furniture.Place")
        action = "Tasks.DigPit" if lacks_task else self.deck.pop()
        for _ in range(self.random.choice([1, 20, 20, 20])):
            arguments = self._arguments(colony, action)
            if refusal_of(colony.fork(), action, arguments) is None:
                break
        return action, arguments

    def _lacking_furniture(self, colony):
        """The kind that the next action needs, if the colony has none."""
        kind = NEED_FURNITURE.get(self.deck[-1]) if self.deck else None
        return None if kind in set(colony.table("furniture").kind) else kind

    def _arguments(self, colony, action):
        values = self._values(colony, action)
        arguments = {
            name: values[name]
            for name, required in ACTIONS[action][["argument", "required"]].to_numpy()
            if name and (required or self.random.random() < 0.6)
        }
        if action == "World.SetTerrain":
            places = self.random.choice([["cell"], ["min", "max"]])
            arguments = {name: values[name] for name in [*places, "terrain"]}
        if action == "Items.Spawn":
            place = self.random.choice(["cell", "column"])
            arguments = {"item": values["item"], place: values[place]}
            arguments["count"] = self.random.randint(1, 200 if values["item"] in BULK else 3)
        if action == "Items.Remove" and len(stacks := colony.query("Items.List")):
            arguments = {"stack": self.random.choice(stacks.id.tolist()), "count": values["count"]}
        if action in (*GATHERING, "Tasks.Gather"):
            arguments = self._gathering(values, arguments)
        if action == "Build.Deconstruct":
            x, y = values["at"]
            arguments |= {"min": (max(x - 24, 12), max(y - 24, 12)), "max": (x + 12, y + 12)}
        arguments = self._crafting(colony, action, values) or arguments
        if action in FOR_BELONGINGS:
            arguments |= self._belongings(colony, values["who"], "other" in arguments)
        if action == "World.RemovePlants":
            arguments = {name: corner[:2] for name, corner in arguments.items()}
        return arguments

    def _belongings(self, colony, who, has_other):
        """Mostly something that they have, and their nearest neighbour."""
        item = {"item": self.random.choice([*colony.inventory(who).item, "Coat"])}
        names, cells = colony.table("people").name.tolist(), colony.view("bodies", "cell")
        apart = abs(cells - cells[names.index(who)]).max(axis=1)
        return item | {"other": names[apart.argsort(kind="stable")[:2][-1]]} if has_other else item

    def _crafting(self, colony, action, values):
        if action == "Furniture.Place" and (kind := self._lacking_furniture(colony)):
            return {"kind": kind, "at": values["at"]}
        if action == "Bills.Add":
            amount = self.random.choice(["count", "until", "forever"])
            return {name: values[name] for name in ("recipe", amount)}
        return None

    def _gathering(self, values, arguments):
        if "job" in arguments:
            return arguments | {"job": self.random.choice(GATHERING).removeprefix("Tasks.")}
        kept = {name: arguments[name] for name in ("who", "workers") if name in arguments}
        if "animal" in arguments:
            return kept | {"animal": values["animal"]}
        if "every_plant" in arguments:
            return kept | {name: values[name] for name in ("min", "max", "every_plant")}
        return kept | {"column": values["column"], "radius": self.random.randint(4, 40)}

    def _values(self, colony, action):
        """A value for every argument of any action."""
        pick, between, uniform = self.random.choice, self.random.randint, self.random.uniform
        names = colony.table("people").name.tolist()
        possessed = colony.view("brains", "possessed").nonzero()[0]
        steered = action in FOR_THE_POSSESSED and len(possessed)
        row = pick(possessed) if steered else self.random.randrange(len(names))
        feet = colony.view("bodies", "cell")[row].tolist()
        x, y = feet[0] + between(-9, 9), feet[1] + between(-9, 9)
        low = [feet[0] + between(-4, 2), feet[1] + between(-4, 2), feet[2] + between(-3, 0)]
        order = {"who": names[row], "other": pick(names), "side": between(3, 9), "x": x, "y": y}
        return {
            **dict.fromkeys(("at", "to", "place", "column", "here"), (x, y)),
            **dict.fromkeys(("who", "selected"), names[row]),
            **dict.fromkeys(("cell", "min"), low),
            **{name: uniform(-1, 1) for name in ("x", "y", "stance", "affiliation")},
            **{name: pick([True, False]) for name in ("paused", "forced", "keep_convictions")},
            **{name: pick(KEYS["ColonistNames"]) for name in ("name", "first_name", "last_name")},
            **{name: between(5, 11) for name in ("width", "length")},
            **{name: between(1, 3) for name in ("depth", "workers", "priority")},
            "max": [at + between(0, 4) for at in low],
            "zone": pick(colony.table("zones").name.tolist() or ["Yard"]),
            "shape": pick(["rectangle", "ellipse", "diamond", "line"]),
            **{name: pick([True, False]) for name in ("from_centre", "outline")},
            "filter": pick(["", "Food", "-Wood", "Food, -Meals"]),
            "radius": between(0, 3),
            "other": pick(names),
            "text": pick(ORDERS).format(**order, depth=between(1, 3)),
            "task": pick(colony.view("tasks", "id").tolist() or [1]),
            "job": pick(KEYS["Jobs"]),
            "kind": pick(KEYS["Furniture" if action == "Furniture.Place" else "Fauna"]),
            "piece": pick(colony.view("furniture", "id").tolist() or [1]),
            **dict.fromkeys(("station", "desk", "site"), between(1, 3)),
            "recipe": pick(["SimpleMeal", "Axe", "Coat", "Meals", pick(KEYS["Recipes"])]),
            "bill": pick(colony.view("bills", "id").tolist() or [1]),
            "until": between(1, 9),
            "forever": pick([True, False]),
            "ritual": pick(["Blessing", pick(KEYS["Rituals"])]),
            "structure": pick(KEYS["Structures"]),
            "design": pick(KEYS["Designs"]),
            "furniture": pick(KEYS["Furniture"]),
            "height": between(2, 9),
            "facing": between(0, 3),
            "count": between(1, 4),
            "age": uniform(0, 4),
            "animal": pick(colony.view("animals", "id").tolist() or [1]),
            "item": pick([*BULK, "SimpleMeal", "Axe", "Coat", pick(KEYS["Items"])]),
            "material": pick(KEYS["Materials"]),
            "quality": pick(KEYS["Qualities"]),
            "stack": between(1, 9),
            "plant": pick(KEYS["Plants"]),
            "crop": pick(["Potato", "Turnip", "Hay", pick(KEYS["Plants"])]),
            **{name: pick([True, False]) for name in ("sowing", "tame")},
            "terrain": pick(TERRAINS + BUILT),
            "profession": pick(KEYS["Professions"]),
            "traits": {pick(KEYS["Traits"]): uniform(-1, 1)},
            "schedule": pick(KEYS["Schedules"]),
            "plan": pick(["anything", "work", "sleep", "leisure"]),
            **{name: between(0, 23) for name in ("first_hour", "last_hour")},
            "bed": pick(colony.view("furniture", "id").tolist() or [1]),
            "work_list": pick(KEYS["WorkLists"]),
            "spell": pick(KEYS["Spells"]),
            "overlay": pick(KEYS["Overlays"]),
            "hours": uniform(0, 2),
            "temperature": uniform(-10, 30),
            "wetness": uniform(0, 1),
            **{name: uniform(0, 20) for name in ("wind_speed", "wind_bearing")},
            "need": pick(KEYS["Needs"]),
            "skill": pick(KEYS["Skills"]),
            "level": uniform(0, 1),
            "growth": uniform(0, 1),
            "every_plant": pick([True, False]),
            "node": between(0, 5),
            "event": pick(KEYS["SocialEvents"]),
            "group": pick(KEYS["Groups"]),
            "subject": "Home",
            "opinion": uniform(-100, 100),
            "district": between(0, 2),
            "stances": [uniform(-1, 1) for _ in range(pick([1, len(names)]))],
            "opinions": [uniform(-100, 100)],
        }
