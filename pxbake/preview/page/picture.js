// Copies baked cels from the server's sheet to their places on the canvas.

import { frameShown } from "./player.js";
import { canvas } from "./stage.js";
import { answer, watch } from "./state.js";

const context = canvas.getContext("2d");

export function startPicture() {
  watch(() => [answer().picture, frameShown()], draw);
}

function draw(picture, frame) {
  if (!picture || picture.live) return;
  const { image, size, tiles, places } = picture;
  [canvas.width, canvas.height] = size;
  for (let at = 0; at < places.length; at += 3) {
    const tile = tiles[places[at]];
    context.drawImage(image, ...tile.frames[frame % tile.frames.length], ...tile.size, places[at + 1], places[at + 2], ...tile.size);
  }
}
