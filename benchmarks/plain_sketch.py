"""The peer for `pxbake fire`: the sketch written plainly, with whole frames in numpy and Pillow's default GIF save."""

import numpy as np
from PIL import Image, ImageDraw

SIDE, FRAMES, WARM_UP = 465, 120, 46
random = np.random.default_rng(1)


def perlin(across: int, down: int) -> np.ndarray:
    angles = random.uniform(0, 2 * np.pi, (down, across))
    x, y = np.meshgrid(np.arange(SIDE) * across / SIDE, np.arange(SIDE) * down / SIDE)
    total = np.zeros((SIDE, SIDE))
    for right, below in ((0, 0), (1, 0), (0, 1), (1, 1)):
        dx, dy = x % 1 - right, y % 1 - below
        angle = angles[(y.astype(int) + below) % down, (x.astype(int) + right) % across]
        weight = (1 - 3 * dx**2 + 2 * np.abs(dx) ** 3) * (1 - 3 * dy**2 + 2 * np.abs(dy) ** 3)
        total += weight * (np.cos(angle) * dx + np.sin(angle) * dy)
    return total


def noise(across: int, down: int) -> np.ndarray:
    return 0.5 + 0.5 * (perlin(across, down) + perlin(2 * across, 2 * down) / 2)


def half_cosine(x: np.ndarray) -> np.ndarray:
    return 0.5 - 0.5 * np.cos(np.pi * x)


def main() -> None:
    grain = half_cosine(half_cosine(16 * noise(1, 4)))[..., None]
    wood = ((1 - grain) * (0x28, 0x10, 0x00) + grain * (0x8B, 0x45, 0x13)).astype(np.int16)
    colors = (255 * half_cosine((np.arange(256) / 255)[:, None] ** (1, 1.5, 3))).astype(np.int16)
    cooling = (255 * noise(19, 19) * 0.09).astype(np.int16)
    stroke = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(stroke).rounded_rectangle((124, 392, 340, 407), 8, 255)

    heat, frames = np.zeros((SIDE, SIDE), np.int16), []
    for step in range(WARM_UP + FRAMES):
        heat = np.maximum(heat, stroke)
        for axis in (1, 0):
            heat = sum(weight * np.roll(heat, tap - 2, axis) for tap, weight in enumerate((1, 2, 2, 2, 1))) // 8
        heat = np.maximum(heat - cooling, 0)
        if step >= WARM_UP:
            frames.append(Image.fromarray(np.minimum(wood + colors[heat], 255).astype(np.uint8)))
        heat[:-2] = heat[2:]
        cooling = np.roll(cooling, (-2, random.choice((-1, 1))), (0, 1))
    frames[0].save("plain.gif", save_all=True, append_images=frames[1:], duration=33, loop=0)


if __name__ == "__main__":
    main()
