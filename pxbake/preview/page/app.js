// Starts the page. The address holds what is picked, so that a reload comes back to it.

import { call, pause } from "./api.js";
import { startBackdrop } from "./backdrop.js";
import { startBrushes } from "./brushes.js";
import { startFlame } from "./flame.js";
import { startKeys } from "./keys.js";
import { startLayers } from "./layers.js";
import { startMarks } from "./marks.js";
import { startMerging } from "./merging.js";
import { startNewLevel } from "./new_level.js";
import { startPaint } from "./paint.js";
import { startPanel } from "./panel.js";
import { startPicture } from "./picture.js";
import { startPlayer } from "./player.js";
import { startProperties } from "./properties.js";
import { startReadout } from "./readout.js";
import { startShelf } from "./shelf.js";
import { startSides } from "./sides.js";
import { startSpots } from "./spots.js";
import { startStage } from "./stage.js";
import { pick, state, update, watch } from "./state.js";
import { startStorage } from "./storage.js";
import { startSync } from "./sync.js";
import { startTakeaway } from "./takeaway.js";
import { startWalk } from "./walk.js";

const inAddress = () => new URLSearchParams(location.search).get("show");

let server;
while (!(server = await call("version").catch(() => undefined))) await pause(300);

startStorage(server);
update({ version: server.version });
pick(inAddress() ?? server.start ?? state.preferences.picked ?? "stone");
watch(
  () => [state.picked],
  (id) => history.replaceState(null, "", `?${new URLSearchParams({ show: id })}`.replaceAll("%2F", "/")),
);

startSync(server);
startShelf();
startPanel();
startStage();
startBackdrop();
startPlayer();
startPicture();
startSpots();
startReadout();
startFlame();
startPaint();
startBrushes();
startLayers();
startSides();
startMarks();
startProperties();
startMerging();
startNewLevel();
startWalk();
startTakeaway();
startKeys();
