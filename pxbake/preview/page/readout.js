// Says where the pointer is, in the numbers that one would write in the file.

import { byId } from "./dom.js";
import { answer, state, watch } from "./state.js";
import { cellAt, isInside } from "./world.js";

export function startReadout() {
  watch(
    () => [place()],
    (text) => (byId("readout").textContent = text),
  );
}

function place() {
  const { picture } = answer();
  if (!picture || !state.pointer) return "";
  const [x, y] = state.pointer.map(Math.floor);
  const within = ([left, top, width, height]) => x >= left && y >= top && x < left + width && y < top + height;
  if (!within([0, 0, ...picture.size])) return "";
  if (picture.grid) {
    const [column, row] = cellAt(state.pointer, picture.level ? undefined : {});
    return isInside([column, row]) ? `column ${column + 1}, row ${row + 1}` : "";
  }
  const { places = [], tiles } = picture;
  if (picture.hasCaptions) return "";
  for (let at = 0; at < places.length; at += 3) {
    const [tile, left, top] = places.slice(at, at + 3);
    if (within([left, top, ...tiles[tile].size])) return `x ${x - left}, y ${y - top}`;
  }
  return picture.live ? `x ${x}, y ${y}` : "";
}
