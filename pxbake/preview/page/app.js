import { call } from "./api.js";
import { startFire } from "./fire.js";
import { startMaterials } from "./materials.js";
import { byId } from "./widgets.js";

const TABS = ["materials", "fire"];

function showTab(shown) {
  for (const tab of TABS) {
    byId(tab).hidden = tab !== shown;
    byId(`${tab}-tab`).ariaSelected = tab === shown;
  }
}

const library = await call("library");
for (const tab of TABS) byId(`${tab}-tab`).onclick = () => showTab(tab);
showTab(library.start.scene ? "fire" : "materials");
startMaterials(library);
startFire(library);
