import gzip
import io
import json
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

import thorp
from thorp import World
from thorp.world import read_png

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def chunk(kind, content):
    checksum = zlib.crc32(kind + content)
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", checksum)


def png(width, height, rows=b"", depth=8, extra=b""):
    """Return an RGB file whose rows are stored uncompressed."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0))
    return SIGNATURE + header + extra + chunk(b"IDAT", zlib.compress(rows, 0)) + chunk(b"IEND", b"")


def saved(kind, **options):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "blue").save(file, kind, **options)
    return file.getvalue()


@pytest.fixture(scope="module")
def suite(outside):
    return outside("pngsuite")


@pytest.fixture(scope="module")
def expected(suite):
    return json.loads(gzip.decompress((suite / "expected_rgba8.json.gz").read_bytes()))


def test_the_suite_gives_its_expected_pixels(suite, expected):
    assert len(expected) == 128
    for name, image in expected.items():
        wanted = np.reshape(image["rgba"], (image["height"], image["width"], 4))
        np.testing.assert_array_equal(read_png(suite / name), wanted, name)


def test_the_suites_16_bit_images_agree_with_pillow(suite, expected):
    paths = [path for path in suite.glob("*.png") if path.name not in expected]
    assert len(paths) == 33
    for path in paths:
        with Image.open(path) as image:
            grey = image.mode.startswith("I")
            wanted = np.dstack([np.array(image) >> 8] * 3) if grey else np.array(image)
        np.testing.assert_array_equal(read_png(path)[..., : wanted.shape[2]], wanted, path.name)


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_every_image_of_the_suite_makes_a_world(suite):
    for path in suite.glob("*.png"):
        assert World.from_image(path, 1).shape[:2] == read_png(path).shape[1::-1]


def test_a_16_bit_sample_gives_its_high_byte():
    pixels = read_png(png(1, 1, b"\0" + struct.pack(">3H", 0xFFFF, 0xFF00, 0x12FF), depth=16))
    assert pixels.tolist() == [[[255, 255, 0x12, 255]]]


def test_metadata_and_trailing_bytes_change_nothing():
    notes = PngImagePlugin.PngInfo()
    for number in range(1500):
        notes.add_itxt(f"note {number}", "é" * (number % 50), zip=number % 2 == 0)
    laden = saved("PNG", pnginfo=notes, icc_profile=b"not a profile", dpi=(300, 300))
    np.testing.assert_array_equal(read_png(laden + b"trailing"), read_png(saved("PNG")))


def test_metadata_is_never_unpacked():
    note = chunk(b"zTXt", b"note\0\0" + b"not deflated" * 1000)
    assert read_png(png(1, 1, bytes(4), extra=note)).tolist() == [[[0, 0, 0, 255]]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (saved("JPEG"), "is a JPEG, not a PNG"),
        (saved("GIF"), "is a GIF, not a PNG"),
        (saved("BMP"), "is a BMP, not a PNG"),
        (b"Biome,Color\n", "is not a PNG"),
        (b"", "is empty"),
        (saved("PNG")[:-20], "damaged PNG .it ends too soon"),
        (saved("PNG").replace(b"\r\n", b"\n"), "damaged"),
        (png(0, 1), "damaged"),
        (png(2, 2, bytes(7)), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    (tmp_path / "map.png").write_bytes(content)
    with pytest.raises(thorp.ArgumentError, match=f"map.png .*{cause}"):
        World.from_image(tmp_path / "map.png")
    with pytest.raises(thorp.ArgumentError, match=cause):
        read_png(content)


def test_what_cannot_be_opened_is_named(tmp_path):
    for source, cause in [
        (tmp_path / "none.png", "none.png: No such file"),
        (tmp_path, "Is a directory"),
        (np.zeros((2, 2, 3)), "of type ndarray"),
    ]:
        with pytest.raises(thorp.ArgumentError, match=cause):
            World.from_image(source)


def test_every_cut_and_every_changed_byte_is_noticed():
    whole = png(3, 2, b"\0" + bytes(range(9)) + b"\0" + bytes(range(9)))
    assert read_png(whole).shape == (2, 3, 4)
    for at in range(len(whole) - len(chunk(b"IEND", b""))):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :]):
            with pytest.raises(thorp.ThorpError, match=r"damaged|not a PNG"):
                read_png(damaged)


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((2**31 - 1, 2**31 - 1), {}, "the limit is 4096 a side"),
        ((1, 4097), {"scale": 1}, "1 x 4097 pixels"),
        ((2000, 10), {}, "give a scale of at most 2"),
        ((4096, 4096), {"scale": 1, "height": 200}, "2.31 voxels"),
    ],
)
def test_size_is_judged_from_the_header(size, options, cause):
    with pytest.raises(thorp.LimitError, match=cause):
        World.from_image(png(*size), **options)


def test_a_binary_file_will_do_for_a_path(tmp_path):
    pixels = np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    just_written = io.BytesIO()
    Image.fromarray(pixels).save(just_written, "png")
    assert np.array_equal(read_png(just_written), pixels)
    (tmp_path / "map.png").write_bytes(just_written.getvalue())
    with (tmp_path / "map.png").open("rb") as file:
        assert np.array_equal(read_png(file), pixels)
