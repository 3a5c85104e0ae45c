// Lays the server's cels in their places on the canvas.
// The canvas is taken in squares, and only those that change are drawn, which keeps a large level quick.

import { frameAt, lay, surface } from "./cels.js";
import { frameAfter, moment } from "./player.js";
import { canvas } from "./stage.js";
import { answer, state, watch } from "./state.js";

const SQUARE = 64;
const context = canvas.getContext("2d");
const square = surface(SQUARE, SQUARE);
// What the canvas holds: the frame that it was drawn with, and each square's cels.
let drawn = {};

export function startPicture() {
  watch(() => [answer().picture, String(moment()), state.time, state.walker], draw);
}

function draw(picture) {
  if (!picture || picture.live) return void (drawn = {});
  const { size, bounds = [0, 0, ...size], background } = picture;
  const frame = String([size, bounds, background]);
  if (drawn.frame !== frame) {
    [canvas.width, canvas.height] = size;
    drawn = { frame, squares: [] };
  }
  const [left, top, width, height] = bounds;
  const columns = Math.ceil(width / SQUARE);
  const behind = background ? new Uint32Array(Uint8Array.of(...background, 255).buffer)[0] : 0;
  const squares = sortedIntoSquares(picture, bounds, columns, Math.ceil(height / SQUARE));
  squares.forEach((cels, number) => {
    const before = drawn.squares[number];
    if (before?.length === cels.length && cels.every((value, at) => value === before[at])) return;
    const [x, y] = [(number % columns) * SQUARE, Math.floor(number / columns) * SQUARE];
    square.pixels.fill(behind);
    for (let at = 0; at < cels.length; at += 4) lay(square, cels[at], cels[at + 1], cels[at + 2] - x, cels[at + 3] - y);
    context.putImageData(square.image, left + x, top + y, 0, 0, width - x, height - y);
  });
  drawn.squares = squares;
}

// For each square, four values for each cel that touches it: its tile, where its frame starts, and its place.
function sortedIntoSquares({ places, tiles, walk }, [left, top], columns, rows) {
  const now = moment();
  const frameOf = ({ timing, isFree }) => (isFree ? frameAfter(timing, state.time) : frameAt(timing, now));
  const starts = tiles.map((tile) => tile.frames[frameOf(tile)]);
  const squares = Array.from({ length: columns * rows }, () => []);
  const first = (pixel) => Math.max(Math.floor(pixel / SQUARE), 0);

  function add(tile, start, x, y) {
    for (let row = first(y); row < rows && row * SQUARE < y + tile.size[1]; row++) {
      for (let column = first(x); column < columns && column * SQUARE < x + tile.size[0]; column++) {
        squares[row * columns + column].push(tile, start, x, y);
      }
    }
  }

  const walker = walk && state.walker;
  const hiding = walker ? walk.depths.findIndex((depth) => depth > walker.depth) : -1;
  const walkersTurn = walker ? places.length - (hiding < 0 ? 0 : 3 * (walk.depths.length - hiding)) : -1;
  for (let at = 0; at <= places.length; at += 3) {
    if (at === walkersTurn) add(walker.tile, walker.tile.frames[walker.frame], walker.x - left, walker.y - top);
    if (at < places.length) add(tiles[places[at]], starts[places[at]], places[at + 1] - left, places[at + 2] - top);
  }
  return squares;
}
