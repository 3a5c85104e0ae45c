// Copies baked cels from the server's sheet to their places on the canvas.
// The canvas is taken in squares, and only those that change are drawn, which keeps a large level quick.

import { frameShown } from "./player.js";
import { canvas } from "./stage.js";
import { answer, watch } from "./state.js";

const SQUARE = 128;
const context = canvas.getContext("2d");
// What the canvas holds: the sheet and the bounds that it was drawn with, and each square's cels.
let drawn = {};

export function startPicture() {
  watch(() => [answer().picture, frameShown()], draw);
}

// A tile's rectangle on the sheet. One with a rate of its own keeps to it, as in `Timing.frame_at`.
function celOf({ tiles, timing }, number, tick) {
  const { frames, size, fps = timing.fps } = tiles[number];
  const frame = Math.floor((tick * Math.round(fps * 1000)) / Math.round(timing.fps * 1000));
  return [...frames[frame % frames.length], ...size];
}

// One tile alone, on a canvas of its own.
export function drawTile(target, picture, number, tick) {
  const [x, y, width, height] = celOf(picture, number, tick);
  Object.assign(target, { width, height }).getContext("2d").drawImage(picture.image, -x, -y);
}

function draw(picture, tick) {
  if (!picture || picture.live) return void (drawn = {});
  const { image, size, bounds = [0, 0, ...size] } = picture;
  const frame = String([size, bounds]);
  if (drawn.image !== image || drawn.frame !== frame) {
    [canvas.width, canvas.height] = size;
    context.clip(rectangle(bounds));
    drawn = { image, frame, squares: [] };
  }
  const columns = Math.ceil(size[0] / SQUARE);
  const squares = sortedIntoSquares(picture, tick, columns, Math.ceil(size[1] / SQUARE));
  squares.forEach((cels, number) => {
    const before = drawn.squares[number];
    if (before?.length === cels.length && cels.every((value, at) => value === before[at])) return;
    drawSquare(picture, cels, (number % columns) * SQUARE, Math.floor(number / columns) * SQUARE);
  });
  drawn.squares = squares;
}

// For each square, six numbers for each cel that touches it: its rectangle on the sheet, and its place.
function sortedIntoSquares(picture, tick, columns, rows) {
  const { places, tiles } = picture;
  const cels = tiles.map((_, number) => celOf(picture, number, tick));
  const squares = Array.from({ length: columns * rows }, () => []);
  const first = (pixel) => Math.max(Math.floor(pixel / SQUARE), 0);
  for (let at = 0; at < places.length; at += 3) {
    const [cel, x, y] = [cels[places[at]], places[at + 1], places[at + 2]];
    for (let row = first(y); row < rows && row * SQUARE < y + cel[3]; row++) {
      for (let column = first(x); column < columns && column * SQUARE < x + cel[2]; column++) {
        squares[row * columns + column].push(cel[0], cel[1], cel[2], cel[3], x, y);
      }
    }
  }
  return squares;
}

function drawSquare({ image, background }, cels, left, top) {
  context.save();
  context.clip(rectangle([left, top, SQUARE, SQUARE]));
  context.clearRect(left, top, SQUARE, SQUARE);
  context.fillStyle = background ?? "transparent";
  context.fillRect(left, top, SQUARE, SQUARE);
  for (let at = 0; at < cels.length; at += 6) {
    const [fromX, fromY, width, height, x, y] = cels.slice(at, at + 6);
    context.drawImage(image, fromX, fromY, width, height, x, y, width, height);
  }
  context.restore();
}

function rectangle(box) {
  const path = new Path2D();
  path.rect(...box);
  return path;
}
