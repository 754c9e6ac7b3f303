"""A colony as a PettingZoo environment."""

from thorp.env.environment import ColonyEnv, Step, contentment_and_work

__all__ = ["ColonyEnv", "Step", "contentment_and_work"]
