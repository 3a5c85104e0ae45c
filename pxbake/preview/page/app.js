// Starts the page. The address holds what is picked, so that a reload comes back to it.

import { call, pause } from "./api.js";
import { startBackdrop } from "./backdrop.js";
import { startBrushes } from "./brushes.js";
import { startFlame } from "./flame.js";
import { startKeys } from "./keys.js";
import { startLayers } from "./layers.js";
import { startMarks } from "./marks.js";
import { startPaint } from "./paint.js";
import { startPanel } from "./panel.js";
import { startPicture } from "./picture.js";
import { startPlayer } from "./player.js";
import { startReadout } from "./readout.js";
import { startShelf } from "./shelf.js";
import { startSides } from "./sides.js";
import { startStage } from "./stage.js";
import { pick, state, update, watch } from "./state.js";
import { startStorage } from "./storage.js";
import { startSync } from "./sync.js";
import { startTakeaway } from "./takeaway.js";
import { startVariants } from "./variants.js";

const inAddress = () => new URLSearchParams(location.search).get("show");

let server;
while (!(server = await call("version").catch(() => undefined))) await pause(300);

startStorage(server.project);
update({ version: server.version });
pick(inAddress() ?? server.start ?? state.preferences.picked ?? "stone");
watch(
  () => [state.picked],
  (id) => history.replaceState(null, "", `?${new URLSearchParams({ show: id })}`.replaceAll("%2F", "/")),
);

startSync(server.project);
startShelf();
startPanel();
startStage();
startBackdrop();
startPlayer();
startPicture();
startVariants();
startReadout();
startFlame();
startPaint();
startBrushes();
startLayers();
startSides();
startMarks();
startTakeaway();
startKeys();
