// What shows through where the picture is transparent.

import { thumbnailUrl } from "./api.js";
import { byId, element, imageAt } from "./dom.js";
import { prefer, state, watch } from "./state.js";

const PLAIN = ["grey checks", "light checks", "dark checks"];
const materials = () => state.things.filter((thing) => thing.kind === "material");
const chosenMaterial = () => materials().find((thing) => thing.id === state.preferences.backdrop);

export function startBackdrop() {
  const menu = byId("backdrop");
  menu.onchange = () => prefer({ backdrop: menu.value });
  watch(
    () => [
      materials()
        .map((thing) => thing.id)
        .join(),
    ],
    fillMenu,
  );
  watch(() => [state.preferences.backdrop, chosenMaterial()?.version], show);
}

function fillMenu() {
  const option = (value) => element("option", { value, selected: value === state.preferences.backdrop }, `on ${value}`);
  const group = element("optgroup", { label: "Materials" }, ...materials().map((thing) => option(thing.id)));
  byId("backdrop").replaceChildren(...PLAIN.map(option), group);
}

async function show(backdrop) {
  const { style } = byId("picture");
  byId("backdrop").value = document.body.dataset.backdrop = backdrop;
  const image = chosenMaterial() && (await thumbnailUrl(backdrop).then(imageAt, () => undefined));
  if (backdrop !== state.preferences.backdrop) return;
  style.background = image ? `url(${image.src}) 0 0 / calc(${image.width} * var(--pixel))` : "";
}
