"""A light society in Mesa, as a Python programmer would write one.

Villagers live in districts of 25 and start 8 conversations a day, 85% of them at home. A
conversation picks one of six topics and moves both opinions by how far the two agree. There is no
gossip, memory, mood or group, so Thorp's default rules do more work for each conversation.
"""

import mesa
import numpy as np

CHATS_PER_DAY = 8


class Villager(mesa.Agent):
    def __init__(self, model: "Village", index: int) -> None:
        super().__init__(model)
        self.index = index
        self.traits = [self.random.random() for _ in range(5)]
        self.stances = [*self.traits, (self.traits[0] + self.traits[4]) / 2]
        self.topic_weights = [0.2 + stance for stance in self.stances]

    def step(self) -> None:
        village, random, opinions = self.model, self.random, self.model.opinions
        for _ in range(CHATS_PER_DAY):
            at_home = random.random() < 0.85
            pool = village.districts[self.index // 25] if at_home else village.people
            other = random.choice(pool)
            while other is self:
                other = random.choice(pool)
            topic = random.choices(range(6), self.topic_weights)[0]
            distance = sum(abs(a - b) for a, b in zip(self.traits, other.traits))  # noqa: B905
            gap = abs(self.stances[topic] - other.stances[topic])
            agreement = 0.5 - 2 * gap - 0.2 * distance + random.random()
            for a, b in ((self, other), (other, self)):
                moved = opinions[a.index, b.index] + agreement * (2 + 4 * a.traits[3])
                opinions[a.index, b.index] = max(-100, min(100, moved))


class Village(mesa.Model):
    def __init__(self, people: int, seed: int) -> None:
        super().__init__(rng=seed)
        self.opinions = np.zeros((people, people), np.float32)
        self.people = [Villager(self, i) for i in range(people)]
        self.districts = [self.people[i : i + 25] for i in range(0, people, 25)]
        self.collector = mesa.DataCollector(
            {
                "mean": lambda m: float(m.opinions.mean()),
                "friends": lambda m: np.count_nonzero(m.opinions > 20),
                "foes": lambda m: np.count_nonzero(m.opinions < -20),
                "isolated": lambda m: int((m.opinions.max(1) <= 20).sum()),
            }
        )

    def step(self) -> None:
        self.agents.do("step")
        self.opinions *= np.float32(0.99)
        self.collector.collect(self)
