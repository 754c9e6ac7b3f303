"""Maps painted as a designer would. Run it to draw data/maps/valley.png again."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

PLAINS, FOREST, MOUNTAIN, WATER = (255, 255, 0), (0, 255, 0), (255, 0, 0), (0, 0, 255)
COLOURS = np.array([PLAINS, FOREST, MOUNTAIN, WATER], np.uint8)


def valley(side, seed=1):
    """Returns a lake and its river, between woods and a mountain range."""
    random = np.random.default_rng(seed)
    image = Image.new("RGB", (side, side), PLAINS)
    pen = ImageDraw.Draw(image)

    def blob(colour, x, y, radius):
        angles = np.linspace(0, 2 * np.pi, 720)
        wobble = sum(np.sin(k * angles + random.uniform(0, 7)) * 0.25 / k for k in (2, 3, 5, 8, 13))
        outline = side * (x + 1j * y + radius * (1 + wobble) * np.exp(1j * angles))
        pen.polygon([(point.real, point.imag) for point in outline], colour)

    for place in [
        (0, 0.2, 0.2),
        (0, 0.55, 0.14),
        (0.2, 0, 0.15),
        (0.85, 1, 0.24),
        (0.75, 0.5, 0.06),
    ]:
        blob(FOREST, *place)
    for place in [(1, 0, 0.3), (0.65, 0.03, 0.17), (1, 0.38, 0.13), (0.12, 0.88, 0.07)]:
        blob(MOUNTAIN, *place)
    for along in np.linspace(0, 1, 4 * side):
        x = side * (0.68 - 0.5 * along + 0.15 * along**2 + 0.035 * np.sin(19 * along))
        y, radius = side * (0.24 + 0.76 * along), side * (0.008 + 0.012 * along)
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), WATER)
    blob(WATER, 0.46, 0.55, 0.14)
    blob(FOREST, 0.44, 0.56, 0.03)
    return image


def as_png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


if __name__ == "__main__":
    target = Path(__file__).parents[2] / "data/maps/valley.png"
    valley(128).quantize(len(COLOURS)).save(target, optimize=True)
