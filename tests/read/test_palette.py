import io
import struct

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.support import indexed, write

COLORS = [(0, 0, 0), (200, 30, 40), (9, 90, 255), (200, 30, 40), (255, 255, 255)]
FLAT = bytes(channel for color in COLORS for channel in color)
ROWS = "".join("{} {} {}\n".format(*color) for color in COLORS)
HEX = [bytes(color).hex() for color in COLORS]


def ase(*swatches):
    def block(kind, body):
        return struct.pack(">HI", kind, len(body)) + body

    name = b"\0\x02\0a\0\0"
    colors = [block(1, name + model + struct.pack(f">{len(levels)}fH", *levels, 2)) for model, levels in swatches]
    return (
        b"ASEF\0\1\0\0"
        + struct.pack(">I", len(colors) + 2)
        + b"".join([block(0xC001, name), *colors, block(0xC002, b"")])
    )


def swatches(colors, side):
    file = io.BytesIO()
    Image.fromarray(np.array([colors], np.uint8).repeat(side, 0).repeat(side, 1)).save(file, "PNG")
    return file.getvalue()


RIFF_BODY = struct.pack("<HH", 0x300, len(COLORS)) + b"".join(bytes([*color, 0]) for color in COLORS)
FILES = {
    "gimp.gpl": "GIMP Palette\nName: Mine\nColumns: 4\n#\n"
    + "".join("{:3} {:3} {:3}\tA name\n".format(*c) for c in COLORS),
    "bare.GPL": "\ufeffGIMP Palette\r\n" + "".join("\r\n# 1 2 3\r\n{}\t{}\t{}\r\n".format(*c) for c in COLORS),
    "numbers as names.gpl": "GIMP Palette\n" + ROWS.replace("\n", "\t0\n"),
    "code page.gpl": ("GIMP Palette\nName: é\n" + ROWS).encode("latin-1"),
    "aseprite.gpl": "GIMP Palette\nChannels: RGBA\n#\n" + ROWS.replace("\n", " 255\tUntitled\n"),
    "gimp.pal": "GIMP Palette\n" + ROWS,
    "lospec.hex": "\r\n".join(HEX),
    "typed.hex": "# mine\n\n" + "".join(f"#{digits.upper()} \n" for digits in HEX),
    "named.hex": "#my colours\n#add more reds\n#2024 edition\n#5 colours\n#c64 style\n# ffffff\n"
    + "".join(
        f"#{digits}{name}\n"
        for digits, name in zip(HEX, [" black", "\tbrick red", ", sky", " // 2", ";a"], strict=True)
    ),
    "bare named.hex": "#facade tones\n" + "".join(f"{digits} face 2\n" for digits in HEX),
    "short.hex": "#000 black\n" + "".join(f"0x{digits}\n" for digits in HEX[1:4]) + "#FFF white",
    "code page.txt": ("; créé par moi\n" + "".join(f"FF{digits}\n" for digits in HEX)).encode("latin-1"),
    "dos.pal": "JASC-PAL\r\n0100\r\n5\r\n" + ROWS.replace("\n", "\r\n") + "\x1a",
    "dos.hex": "\r\n".join(HEX) + "\x1a",
    "raw.pal": FLAT,
    "jasc.pal": "\ufeffJASC-PAL\r\n0100\r\n5\r\n" + ROWS.replace("\n", " \r\n"),
    "alpha.pal": "JASC-PAL\n0100\n5\n" + ROWS.replace("\n", " 255\n"),
    "riff.pal": b"RIFF"
    + struct.pack("<I", len(RIFF_BODY) + 12)
    + b"PAL data"
    + struct.pack("<I", len(RIFF_BODY))
    + RIFF_BODY,
    "paint.txt": "\ufeff; paint.net Palette File\n;FF123456 is no colour\n"
    + "".join(f"Ff{digits}\n" for digits in HEX),
    "adobe.act": FLAT.ljust(768, b"\0") + struct.pack(">HH", 5, 0),
    "adobe.ase": ase(*((b"RGB ", [channel / 255 - 1e-6 for channel in color]) for color in COLORS[:4]), (b"Gray", [1])),
}


def palette_of(cli, name, content, material="stone", flags=""):
    cli(f"tile {material} -o out.png {flags} --palette", write(name, content))
    return indexed("out.png")[1:]


@pytest.mark.parametrize("name", FILES)
def test_the_pngs_palette_is_the_files_whole_and_in_order(cli, name):
    assert palette_of(cli, name, FILES[name]) == (COLORS, None)


@pytest.mark.parametrize("side", [1, 8])
def test_swatches_come_once_each_in_reading_order(cli, side):
    assert palette_of(cli, "p.png", swatches(COLORS, side)) == (list(dict.fromkeys(COLORS)), None)


@pytest.mark.parametrize("name", ["jasc.pal", "riff.pal", "adobe.act", "adobe.ase", "gimp.gpl", "paint.txt"])
def test_a_file_cut_short_is_refused(name):
    data = FILES[name] if isinstance(FILES[name], bytes) else FILES[name].encode()
    with pytest.raises(pxbake.PxbakeError, match=name):
        pxbake.bake("stone", palette=write(name, data[: -15 if name in ("jasc.pal", "gimp.gpl") else -5]))


@pytest.mark.parametrize(
    "line",
    [
        "#d0403 brick",
        "#d04030f brick",
        "#d04O30 brick",
        "#f00a red",
        "#d04030 #ffffff",
        "d04030,ffffff",
        "#facade pink",
    ],
)
def test_a_line_that_may_mean_a_colour_is_never_dropped(line):
    with pytest.raises(pxbake.PxbakeError, match="line 2"):
        pxbake.bake("stone", palette=write("p.hex", f"#101820\n{line}\n#f0f0e0"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["gimp.gpl", "alpha.pal", "lospec.hex"])
def test_utf_16_is_named_as_the_cause(name, encoding):
    with pytest.raises(pxbake.PxbakeError, match="UTF-16"):
        pxbake.bake("stone", palette=write(name, f"\ufeff{FILES[name]}".encode(encoding)))


@pytest.mark.parametrize("content", [b"10 20 30\n", b"; \xe9\nd04030\n ", b"version 1.0\n"])
def test_text_is_not_taken_for_raw_triples(content):
    assert len(content) % 3 == 0
    with pytest.raises(pxbake.PxbakeError, match="not a palette"):
        pxbake.bake("stone", palette=write("p.pal", content))


def test_a_large_image_of_swatches_is_read(cli):
    file = io.BytesIO()
    Image.open(io.BytesIO(swatches(COLORS, 300))).save(file, "PNG", compress_level=0)
    assert len(file.getvalue()) > 1_000_000
    assert palette_of(cli, "p.png", file.getvalue()) == (list(dict.fromkeys(COLORS)), None)


def test_transparency_takes_a_new_last_entry(cli):
    assert palette_of(cli, "p.hex", "\n".join(HEX), "grate") == ([*COLORS, (0, 0, 0)], 5)


@pytest.mark.parametrize(
    ("name", "content", "flags"),
    [
        ("p.hex", "\n".join(HEX), "--transparent-index 2"),
        ("p.gpl", FILES["aseprite.gpl"].replace("90 255 255", "90 255 0"), ""),
        ("p.txt", FILES["paint.txt"].replace("Ff09", "0009"), ""),
        ("p.act", FILES["adobe.act"][:-1] + b"\2", ""),
    ],
)
def test_transparency_takes_the_entry_that_is_named(cli, name, content, flags):
    assert palette_of(cli, name, content, "grate", flags) == (COLORS, 2)
    assert np.array_equal(indexed("out.png")[0] == 2, pxbake.bake("grate").indices == 0)


def test_a_ramp_of_indices_keeps_its_entries():
    picture = pxbake.bake(write("m.toml", "ramp = [0, 3]\nrecipe.tone = 1"), palette=write("p.hex", "\n".join(HEX)))
    assert (picture.indices == 3).all()
