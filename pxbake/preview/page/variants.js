// Of several variants on show, one is marked as the one to take. A click picks another.

import { byId, element } from "./dom.js";
import { edit } from "./edits.js";
import { placeOver } from "./stage.js";
import { answer, watch } from "./state.js";

export function startVariants() {
  watch(() => [answer().picture?.variants && answer().picture], show);
}

function show(picture) {
  const marks = [];
  const { variants = [], taken, tiles, places } = picture ?? {};
  for (let at = 0; variants.length > 1 && at < places.length; at += 3) {
    const [tile, x, y] = places.slice(at, at + 3);
    const variant = variants[tile];
    const mark = element(
      "div",
      { title: `Take variant ${variant}`, onclick: () => edit({ variant }) },
      element("b", {}, variant),
    );
    mark.classList.toggle("taken", variant === taken);
    marks.push(placeOver(mark, [x, y, ...tiles[tile].size]));
  }
  byId("variants").replaceChildren(...marks);
}
