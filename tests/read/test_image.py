"""Every kind of PNG reads as a browser shows it."""

import base64
import io
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

from pxbake.read.image import decode_image
from tests.support import rgba

GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, INDEXED: 1, GREY_ALPHA: 2, RGBA: 4}
DEPTHS = {GREY: (1, 2, 4, 8, 16), RGB: (8, 16), INDEXED: (1, 2, 4, 8), GREY_ALPHA: (8, 16), RGBA: (8, 16)}
# Left, top, and the steps across and down.
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
KINDS = [
    (color, depth, keyed, interlaced)
    for color, depths in DEPTHS.items()
    for depth in depths
    for keyed in ((False, True) if color in (GREY, RGB, INDEXED) else (False,))
    for interlaced in (False, True)
]


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def packed(row, depth):
    bits = row.reshape(-1, 1) >> np.arange(depth)[::-1] & 1
    return b"\0" + np.packbits(bits).tobytes()


def png(color, depth, keyed, interlaced):
    """A file, and the RGBA that it means."""
    random = np.random.default_rng(depth)
    most = 2**depth - 1
    samples = random.integers(0, most + 1, (11, 13, CHANNELS[color]))
    # The transparent colour, and one that differs from it only in its last bit.
    samples[0, 0] |= 1
    samples[0, 1] = samples[0, 0] ^ 1
    levels = samples >> 8 if depth == 16 else samples * (255 // most)
    alpha, extras = np.full(samples.shape[:2], 255), b""
    if color == INDEXED:
        palette, alphas = random.integers(0, 256, (most + 1, 3)), np.resize([255, 0, 128], most + 1)
        levels, extras = palette[samples[..., 0]], chunk(b"PLTE", bytes(palette.ravel().tolist()))
        if keyed:
            alpha, extras = alphas[samples[..., 0]], extras + chunk(b"tRNS", bytes(alphas.tolist()))
    elif color in (GREY_ALPHA, RGBA):
        levels, alpha = levels[..., :-1], levels[..., -1]
    elif keyed:
        alpha = (samples != samples[0, 0]).any(axis=2) * 255
        extras = chunk(b"tRNS", samples[0, 0].astype(">u2").tobytes())
    passes = [samples[y::down, x::across] for x, y, across, down in (ADAM7 if interlaced else [(0, 0, 1, 1)])]
    rows = b"".join(packed(row, depth) for part in passes for row in part)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 13, 11, depth, color, 0, 0, interlaced))
    data = b"\x89PNG\r\n\x1a\n" + header + extras + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return data, np.dstack([np.broadcast_to(levels, (11, 13, 3)), alpha]) * (alpha[..., None] > 0)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_every_kind_of_png_reads_as_it_is_meant(kind):
    data, meant = png(*kind)
    assert np.array_equal(rgba(decode_image(data)), meant)


# WebGL would be exact, but needs a GPU. A canvas multiplies by alpha, so only opaque colours come back whole.
def test_an_image_that_was_saved_on_its_side_is_turned_upright():
    file, exif = io.BytesIO(), Image.Exif()
    # A quarter turn clockwise.
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.array([[10, 20]], np.uint8)).save(file, "PNG", exif=exif)
    assert rgba(decode_image(file.getvalue()))[..., 0].tolist() == [[10], [20]]


XMP = b'XML:com.adobe.xmp\0\0\0\0\0<x:xmpmeta><rdf:Description tiff:Orientation="6"/></x:xmpmeta>'
BESIDE_THE_PIXELS = {
    "a long text": chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b"a" * 3_000_000)),
    "a long profile": chunk(b"iCCP", b"p\0\0" + zlib.compress(bytes(3_000_000))),
    "a text with a wrong checksum": chunk(b"tEXt", b"a\0b")[:-4] + bytes(4),
    "broken Exif": chunk(b"eXIf", b"not Exif at all"),
    "Exif cut short": chunk(b"eXIf", b"MM\0*\0\0\0\x08\0\x09\x01"),
    "an XMP orientation": chunk(b"iTXt", XMP),
    "a gamma": chunk(b"gAMA", struct.pack(">I", 100_000)),
}


@pytest.mark.parametrize("extra", BESIDE_THE_PIXELS.values(), ids=BESIDE_THE_PIXELS)
def test_what_lies_beside_the_pixels_changes_none(extra):
    data, meant = png(RGBA, 8, False, False)
    for at in (33, -12):
        assert np.array_equal(rgba(decode_image(data[:at] + extra + data[at:])), meant)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_only_exif_turns_the_other_formats_too(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 8
    for notes, size in [({"exif": exif}, (1, 2)), ({"xmp": XMP[22:]}, (2, 1))]:
        Image.new("RGB", (2, 1)).save(file := io.BytesIO(), kind, **notes)
        assert decode_image(file.getvalue()).size == size


READ_BACK = """async (source) => {
    const image = new Image();
    image.src = source;
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(0, 0, image.width, image.height).data];
}"""


def test_chromium_shows_the_same(page):
    for kind in KINDS:
        data, _ = png(*kind)
        ours = rgba(decode_image(data))
        theirs = np.reshape(
            page.evaluate(READ_BACK, "data:image/png;base64," + base64.b64encode(data).decode()), ours.shape
        )
        opaque = ours[..., 3] == 255
        assert np.array_equal(theirs[..., 3], ours[..., 3]), kind
        assert np.array_equal(theirs[opaque], ours[opaque]), kind
