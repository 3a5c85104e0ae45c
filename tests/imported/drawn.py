"""Writes the files that artists hand in: sheets, Aseprite's own files, and its exports."""

import json
import struct
import zlib

import numpy as np
from PIL import Image

from tests.support import write

RED, GREEN, BLUE, CLEAR = (200, 30, 40, 255), (30, 160, 70, 255), (40, 70, 210, 255), (0, 0, 0, 0)
VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64
GROUP, TILEMAP = 1, 2


def pixels(*rows):
    return np.array(rows, np.uint8)


def poses(count, size=(16, 16)):
    """Frames that all differ, and are lopsided, each with a clear border."""
    width, height = size
    frames = np.zeros((count, height, width, 4), np.uint8)
    for number, frame in enumerate(frames):
        frame[2:-1, 2:-2] = 20 + number * 9 % 230, 90, 200 - number % 7, 255
        frame[1, 2] = RED
    return frames


def grid(frames, columns, margin=0, spacing=0):
    _, height, width, _ = frames.shape
    rows = -(-len(frames) // columns)
    across, down = width + spacing, height + spacing
    sheet = np.zeros((2 * margin + rows * down - spacing, 2 * margin + columns * across - spacing, 4), np.uint8)
    for number, frame in enumerate(frames):
        x, y = margin + number % columns * across, margin + number // columns * down
        sheet[y : y + height, x : x + width] = frame
    return sheet


def save(path, image, **options):
    write(path, b"")
    Image.fromarray(image).save(path, **options)
    return path


def save_moving(path, frames, durations, **options):
    rest = [Image.fromarray(frame) for frame in frames[1:]]
    own = {"disposal": 2} if path.lower().endswith(".gif") else {"lossless": True}
    return save(path, frames[0], save_all=True, append_images=rest, duration=durations, **own, **options)


def _text(text):
    return struct.pack("<H", len(text.encode())) + text.encode()


def chunk(kind, body):
    return struct.pack("<IH", len(body) + 6, kind) + body


def layer(name="Layer", flags=VISIBLE, kind=0, level=0, blend=0, opacity=255):
    tileset = struct.pack("<I", 0) if kind == TILEMAP else b""
    return chunk(0x2004, struct.pack("<3H4xHB3x", flags, kind, level, blend, opacity) + _text(name) + tileset)


def any_cel(kind, body, layer=0, x=0, y=0, opacity=255, z=0):
    return chunk(0x2005, struct.pack("<HhhBHh5x", layer, x, y, opacity, kind, z) + body)


def cel(image, raw=False, **place):
    size = struct.pack("<HH", image.shape[1], image.shape[0])
    return any_cel(0 if raw else 2, size + (image.tobytes() if raw else zlib.compress(image.tobytes())), **place)


def linked_cel(frame, **place):
    return any_cel(1, struct.pack("<H", frame), **place)


def tilemap_cel(cells, **place):
    cells = np.array(cells, "<u4")
    head = struct.pack("<3H4I10x", cells.shape[1], cells.shape[0], 32, 2**29 - 1, 2**31, 2**30, 2**29)
    return any_cel(3, head + zlib.compress(cells.tobytes()), **place)


def tileset(tiles, is_external=False):
    head = struct.pack("<3I2Hh14x", 0, 5 if is_external else 6, len(tiles), tiles.shape[2], tiles.shape[1], 1)
    packed = zlib.compress(tiles.tobytes())
    return chunk(0x2023, head + _text("") + (bytes(8) if is_external else struct.pack("<I", len(packed)) + packed))


def palette(colors, first=0):
    head = struct.pack("<3I8x", first + len(colors), first, first + len(colors) - 1)
    return chunk(0x2019, head + b"".join(struct.pack("<H4B", 1, *color) + _text("named") for color in colors))


def short_palette(colors, kind=0x0004):
    return chunk(kind, struct.pack("<HBB", 1, 0, len(colors)) + b"".join(bytes(color[:3]) for color in colors))


def tags(*runs):
    """Each is a name, its first and last frames, and perhaps a direction and a repeat."""
    body = b"".join(struct.pack("<HHBH10x", *[*rest, 0, 0][:4]) + _text(name) for name, *rest in runs)
    return chunk(0x2018, struct.pack("<H8x", len(runs)) + body)


def pivot(name, *keys, nine=False):
    """Each key is a frame, and a point of the canvas."""
    center = bytes(16 * nine)
    body = b"".join(
        struct.pack("<IiiII", at, 1, 2, 4, 4) + center + struct.pack("<ii", x - 1, y - 2) for at, x, y in keys
    )
    return chunk(0x2022, struct.pack("<II4x", len(keys), 2 + nine) + _text(name) + body)


def aseprite(size, *frames, depth=32, durations=None, flags=1, clear_index=0):
    """Each frame is a list of chunks."""
    body = b""
    for chunks, milliseconds in zip(frames, durations or [100] * len(frames), strict=True):
        joined = b"".join(chunks)
        body += struct.pack("<I3H2xI", 16 + len(joined), 0xF1FA, len(chunks), milliseconds, len(chunks)) + joined
    head = struct.pack("<I5HIH8xB", 128 + len(body), 0xA5E0, len(frames), *size, depth, flags, 100, clear_index)
    return head.ljust(128, b"\0") + body


def flat_aseprite(frames, *chunks, durations=None):
    """Of one layer."""
    first, *later = ([cel(frame)] for frame in frames)
    return aseprite(frames.shape[2:0:-1], [layer(), *chunks, *first], *later, durations=durations)


def exported(path, frames, durations, as_array=False, trim=False, inner_padding=0, **meta):
    """Writes a sheet and its JSON, and gives what the JSON holds."""
    count, height, width, _ = frames.shape
    step = width + 2 * inner_padding
    sheet, listed = np.zeros((height + 2 * inner_padding, count * step, 4), np.uint8), {}
    for number, (frame, duration) in enumerate(zip(frames, durations, strict=True)):
        left, top, right, bottom = Image.fromarray(frame).getbbox() if trim else (0, 0, width, height)
        kept = np.pad(frame[top:bottom, left:right], [(inner_padding,) * 2] * 2 + [(0, 0)])
        sheet[: kept.shape[0], number * step : number * step + kept.shape[1]] = kept
        listed[f"hero {number}.aseprite"] = {
            "frame": {"x": number * step, "y": 0, "w": kept.shape[1], "h": kept.shape[0]},
            "rotated": False,
            "trimmed": trim,
            "spriteSourceSize": {"x": left, "y": top, "w": right - left, "h": bottom - top},
            "sourceSize": {"w": width, "h": height},
            "duration": duration,
        }
    image = save(path.replace(".json", "-sheet.png"), sheet).rpartition("/")[2]
    document = {
        "frames": [{"filename": name, **frame} for name, frame in listed.items()] if as_array else listed,
        "meta": {"image": image, "size": {"w": sheet.shape[1], "h": sheet.shape[0]}, "scale": "1", **meta},
    }
    write(path, json.dumps(document, indent=1))
    return document
