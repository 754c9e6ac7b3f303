"""Colony: people who live, walk and work on a map."""

from thorp.colony.colony import Colony
from thorp.colony.frame_loop import Clock, MapTracker
from thorp.colony.replays import Replay, replay
from thorp.colony.script import Script

__all__ = ["Clock", "Colony", "MapTracker", "Replay", "Script", "replay"]
