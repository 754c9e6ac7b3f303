"""Planets: globes of tiles, each of which is a district."""

from thorp.planet.planet import Planet

__all__ = ["Planet"]
