"""Draws worlds. Only `World.plot` imports this, since it needs matplotlib and SciPy."""
