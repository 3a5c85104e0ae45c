// Labelled parts of the picture, which a click picks: a variant to take, a facing, an action or a frame.

import { byId, element } from "./dom.js";
import { edit } from "./edits.js";
import { placeOver } from "./stage.js";
import { answer, look, update, watch } from "./state.js";

export function startSpots() {
  watch(() => [answer().picture?.spots], show);
}

function show(spots = []) {
  byId("spots").className = answer().picture?.hasCaptions ? "captions" : "badges";
  byId("spots").replaceChildren(
    ...spots.map((spot) => {
      const mark = element("div", { title: spot.title, onclick: () => choose(spot) }, element("b", {}, spot.label));
      mark.classList.toggle("chosen", spot.isChosen);
      return placeOver(mark, spot.box);
    }),
  );
}

function choose(spot) {
  if (spot.edit) return edit(spot.edit);
  if (spot.look) look(spot.look);
  update({ paused: !spot.look, frame: spot.frame ?? 0 });
}
