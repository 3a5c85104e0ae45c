"""Draws the frames of an `.aseprite` file: its visible layers, laid over each other as Aseprite lays them."""

import zlib

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.imported.art import Drawing, Pixels, blank_frames
from pxbake.imported.aseprite_file import Bitmap, Cel, Document, FileFrame, Layer, damaged, lineage, parse_aseprite

_BLEND_MODES = (
    *("Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "Color Dodge", "Color Burn", "Hard Light"),
    *("Soft Light", "Difference", "Exclusion", "Hue", "Saturation", "Color", "Luminosity", "Addition", "Subtract"),
    "Divide",
)
_EXPORT_IT = "or use File > Export Sprite Sheet with JSON data, and give that .json as the image"
# However small a cel is, it takes about as long as this many pixels.
_PIXELS_A_CEL = 1_000


def read_aseprite(data: bytes) -> Drawing:
    document = parse_aseprite(data)
    frames = blank_frames(len(document.frames), document.size)
    _check_work(document)
    for canvas, frame in zip(frames, document.frames, strict=True):
        for number, cel in _drawn_cels(document, frame):
            _check_plain(document.layers, number)
            layer = document.layers[number]
            opacity = 255 if layer.is_background else int(_times(np.array(cel.opacity), layer.opacity))
            _lay(canvas, _colors(document, frame, layer, cel.bitmap), cel.x, cel.y, opacity)
    durations = tuple(frame.milliseconds for frame in document.frames)
    return Drawing(frames, durations, tags=tuple(document.tags), pivots=document.pivots)


def _drawn_cels(document: Document, frame: FileFrame) -> list[tuple[int, Cel]]:
    """With the number of each one's layer, from the bottom up."""
    shown = [(number, cel) for number, cel in frame.cels.items() if document.layers[number].shows]
    return sorted(shown, key=lambda placed: (placed[0] + placed[1].z, placed[1].z))


def _check_work(document: Document) -> None:
    """A few bytes can claim a huge cel, or link to a large one many times."""
    total = 0
    for frame in document.frames:
        for number, cel in _drawn_cels(document, frame):
            pixels = cel.bitmap.size[0] * cel.bitmap.size[1]
            if cel.bitmap.masks:
                (width, height), strip = _tileset(document, document.layers[number])
                pixels = pixels * width * height + strip.size[0] * strip.size[1]
            if pixels > limits.FILE_PIXELS:
                raise PxbakeError(f"a cel has {pixels:,} pixels; the limit is {limits.FILE_PIXELS:,}")
            total += max(pixels, _PIXELS_A_CEL)
    if total > limits.DRAWING_PIXELS:
        raise PxbakeError(
            f"its layers and frames come to {total:,} pixels; the limit is {limits.DRAWING_PIXELS:,}",
            hint=f"flatten its layers, {_EXPORT_IT}",
        )


def _check_plain(layers: list[Layer], number: int) -> None:
    for layer in (layers[each] for each in lineage(layers, number)):
        if layer.blend_mode:
            mode = _BLEND_MODES[layer.blend_mode] if layer.blend_mode < len(_BLEND_MODES) else layer.blend_mode
            raise PxbakeError(
                f"the layer {quote(layer.name)} has the blend mode {mode}, and pxbake draws only Normal",
                hint=f"merge it down, {_EXPORT_IT}",
            )
        if layer is not layers[number] and layer.opacity < 255:
            raise PxbakeError(
                f"the group {quote(layer.name)} has an opacity of its own, which pxbake doesn't draw",
                hint=f"flatten it, {_EXPORT_IT}",
            )


def _colors(document: Document, frame: FileFrame, layer: Layer, bitmap: Bitmap) -> Pixels:
    """Height x width x 4."""
    if bitmap.masks:
        (width, height), strip = _tileset(document, layer)
        return _tiled(bitmap, _colors(document, frame, layer, strip).reshape(-1, height, width, 4), layer)
    samples = _unpacked(bitmap, document.pixel_bytes)
    if document.pixel_bytes == 4:
        return samples
    if document.pixel_bytes == 2:
        return samples[..., [0, 0, 0, 1]]
    palette = frame.palette.copy()
    if not layer.is_background:
        palette[document.clear_index] = 0
    return palette[samples[..., 0]]


def _unpacked(bitmap: Bitmap, sample_bytes: int) -> Pixels:
    width, height = bitmap.size
    length = width * height * sample_bytes
    try:
        # To zlib, a length of 0 means no limit.
        data = (
            zlib.decompressobj().decompress(bitmap.data, length + 1) if bitmap.is_compressed else bitmap.data[:length]
        )
    except zlib.error:
        raise damaged("a cel's pixels can't be unpacked") from None
    if len(data) != length:
        raise damaged(f"a cel doesn't hold the {width}x{height} pixels that it claims")
    return np.frombuffer(data, np.uint8).reshape(height, width, sample_bytes)


def _tileset(document: Document, layer: Layer) -> tuple[tuple[int, int], Bitmap]:
    if layer.tileset is None or layer.tileset not in document.tilesets:
        raise damaged(f"the layer {quote(layer.name)} has tiles, but no tileset")
    size, strip = document.tilesets[layer.tileset]
    if strip is None:
        raise PxbakeError(
            f"the layer {quote(layer.name)} takes its tiles from another file, which pxbake doesn't follow",
            hint=f"convert it to a plain layer, {_EXPORT_IT}",
        )
    return size, strip


def _tiled(tilemap: Bitmap, tiles: Pixels, layer: Layer) -> Pixels:
    cells = _unpacked(tilemap, 4).view("<u4")[..., 0]
    number_mask, *flip_masks = tilemap.masks
    lowest_bit = number_mask & -number_mask
    numbers = (cells & number_mask) // lowest_bit
    across, down, diagonally = (cells & mask != 0 for mask in flip_masks)
    _, height, width, _ = tiles.shape
    # Rows x columns x height x width x 4. A number past the tileset's end shows nothing.
    laid = np.concatenate([tiles, np.zeros((1, height, width, 4), np.uint8)])[np.minimum(numbers, len(tiles))]
    if diagonally.any():
        if width != height:
            raise PxbakeError(
                f"the layer {quote(layer.name)} turns tiles that aren't square, which pxbake doesn't draw",
                hint=f"convert it to a plain layer, {_EXPORT_IT}",
            )
        laid[diagonally] = laid[diagonally].swapaxes(1, 2)
    laid[across] = laid[across][:, :, ::-1]
    laid[down] = laid[down][:, ::-1]
    return laid.swapaxes(1, 2).reshape(len(cells) * height, cells.shape[1] * width, 4)


def _lay(canvas: Pixels, cel: Pixels, x: int, y: int, opacity: int) -> None:
    """With Aseprite's rounding, so that the colours are those of its own export."""
    under = canvas[max(y, 0) : max(y + cel.shape[0], 0), max(x, 0) : max(x + cel.shape[1], 0)]
    over = cel[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]]
    alpha = over[..., 3] if opacity == 255 else _times(np.arange(256), opacity).astype(np.uint8)[over[..., 3]]
    np.copyto(under, over, where=(alpha == 255)[..., None])
    mixes = (alpha > 0) & (alpha < 255)
    old, new, new_alpha = under[mixes].astype(np.int32), over[mixes], alpha[mixes][:, None]
    both_alpha = old[:, 3:] + new_alpha - _times(old[:, 3:], new_alpha)
    change = (new[:, :3] - old[:, :3]) * new_alpha
    under[mixes] = np.hstack([old[:, :3] + np.sign(change) * (np.abs(change) // both_alpha), both_alpha])


def _times(one: np.ndarray, other: np.ndarray | int) -> np.ndarray:
    """The product of two shares of 255, rounded."""
    return (one * other + 127) // 255
