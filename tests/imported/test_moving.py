"""A GIF, an APNG, a WebP or numbered files give every frame, as a browser plays them."""

import base64
import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pxbake.errors import PxbakeError
from pxbake.imported.animated import read_image
from pxbake.imported.files import read_art
from pxbake.imported.names import image_name
from pxbake.read.inputs import Inputs
from pxbake.read.png_chunks import Chunk, joined_png
from tests.imported.drawn import poses, save, save_moving


def read(path):
    return read_art(Path(path), Inputs())


def visible(frames):
    return frames * (frames[..., 3:] > 0)


@pytest.mark.parametrize("path", ["a.gif", "a.png", "a.webp"])
def test_frames_durations_and_looping_are_the_files_own(path):
    art = read(save_moving(path, poses(4), [100, 250, 50, 10], loop=0))
    assert np.array_equal(visible(art.frames), poses(4))
    assert (art.durations, art.loop) == ((100, 250, 50, 100), True)
    assert not read(save_moving(path, poses(2), 100, **({} if path == "a.gif" else {"loop": 1}))).loop
    assert read(save(path, poses(1)[0]))[1:] == ((), True, (), {})


def apng(random, is_indexed, has_poster):
    """Rectangles of any alpha, with every way to blend and to dispose."""

    def rows(width, height):
        samples = random.choice([0, 90, 160, 255], (height, width * (1 if is_indexed else 4)))
        return zlib.compress(np.pad(samples, ((0, 0), (1, 0))).astype(np.uint8).tobytes())

    chunks = [(b"IHDR", struct.pack(">IIBBBBB", 8, 8, 8, 3 if is_indexed else 6, 0, 0, 0))]
    chunks += [(b"acTL", struct.pack(">II", 12, 0))]
    chunks += [(b"PLTE", random.bytes(768)), (b"tRNS", bytes(range(255, -1, -1)))] * is_indexed
    chunks += [(b"IDAT", rows(8, 8))] * has_poster
    order = iter(range(99))
    for number in range(12):
        box = (5, 4, *random.integers(0, 4, 2)) if number else (8, 8, 0, 0)
        chunks += [(b"fcTL", struct.pack(">5I2H2B", next(order), *box, number + 2, 50, number % 3, number % 4 > 0))]
        is_first = not number and not has_poster
        chunks += [(b"IDAT", rows(8, 8)) if is_first else (b"fdAT", struct.pack(">I", next(order)) + rows(*box[:2]))]
    return joined_png(Chunk.of(*each) for each in chunks)


def gif(random, starts_opaque, disposals):
    """Pillow writes each frame as a rectangle of indices, and disposes of it as it is told."""
    frames = [Image.fromarray(random.integers(0, 4, (8, 8), np.uint8)) for _ in disposals]
    for number, frame in enumerate(frames):
        frame.putpalette(random.bytes(12))
        if number or not starts_opaque:
            frame.info["transparency"] = 2
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], disposal=disposals, duration=70, optimize=False
    )
    return file.getvalue()


DECODE = """async ([type, encoded]) => {
    const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0)) });
    await decoder.tracks.ready;
    await decoder.completed;
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pen = new OffscreenCanvas(8, 8).getContext("2d");
        pen.drawImage(image, 0, 0);
        frames.push([image.duration / 1000, [...pen.getImageData(0, 0, 8, 8).data]]);
    }
    return frames;
}"""


def test_chromium_plays_the_same(page):
    random = np.random.default_rng(1)
    files = [("image/png", apng(random, is_indexed, has_poster)) for is_indexed in (0, 1) for has_poster in (0, 1)]
    orders = [[1, 1, 2, 3, 1, 2], [2, 2, 1, 3, 2, 0], [3, 1, 0, 2, 3, 1]]
    files += [("image/gif", gif(random, starts_opaque, order)) for starts_opaque in (0, 1) for order in orders]
    # The decoder is offered only to a page that is deemed secure, as a file is.
    Path("blank.html").touch()
    page.goto(Path("blank.html").absolute().as_uri())
    for number, (kind, data) in enumerate(files):
        durations, frames = zip(*page.evaluate(DECODE, [kind, base64.b64encode(data).decode()]), strict=True)
        art = read_image(data)
        both = np.stack([art.frames, np.reshape(frames, art.frames.shape)]).astype(float)
        both[..., :3] *= both[..., 3:] / 255
        assert np.abs(both[0] - both[1]).max() < 4, number
        assert art.durations == pytest.approx(durations)


@pytest.mark.parametrize("path", ["a.gif", "a.png", "a.webp"])
def test_a_file_that_is_cut_short_is_refused(path):
    data = Path(save_moving(path, poses(6), 100)).read_bytes()
    with pytest.raises(PxbakeError, match="whole"):
        read_image(data[:-30])


@pytest.mark.parametrize(
    ("pattern", "named", "first"),
    [("run_%d.png", "run_{}.png", 0), ("run_%d.png", "RUN_{:03}.PNG", 1), ("run (%02d).png", "run ({:02}).png", 1)],
)
def test_numbered_files_sort_as_numbers(pattern, named, first):
    paths = [Path(save(named.format(number), frame)) for number, frame in enumerate(poses(12), first)]
    save("run_left_3.png", poses(1)[0])
    inputs = Inputs()
    assert np.array_equal(read_art(Path(pattern), inputs).frames, poses(12))
    assert set(paths) <= set(inputs.paths)
    assert image_name(Path(pattern)) == image_name(Path("art/run/%d.png")) == "run"


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ([], "there is no run_0.png, nor run_1.png"),
        ([0, 1, 3], "there is run_3.png, but no frame 2"),
        ([2, 3], "there is run_3.png, but no frame 1"),
        (["01", 1], "run_01.png and run_1.png are both frame 1"),
    ],
)
def test_a_missing_or_doubled_number_is_refused(numbers, said):
    for number in numbers:
        save(f"run_{number}.png", poses(1)[0])
    with pytest.raises(PxbakeError, match=said):
        read("run_%d.png")


def test_numbered_files_have_one_size_and_a_file_may_be_named_like_a_pattern():
    save("run_1.png", poses(1)[0])
    save("run_2.png", poses(1, (9, 9))[0])
    with pytest.raises(PxbakeError, match=r"run_2.png: this frame is 9x9, but run_1.png is 16x16"):
        read("run_%d.png")
    assert read(save("run_%d.png", poses(1, (7, 7))[0])).size == (7, 7)
