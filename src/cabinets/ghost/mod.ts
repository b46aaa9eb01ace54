import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { ghostFigure, MAZE_RECORD_KINDS, MAZE_SPRITES } from "../maze/mod.ts";

export default defineCabinet({
  id: "ghost",
  title: "BE THE GHOST",
  art: {
    colours: [INK.cyan, INK.violet, "#2a0c66"],
    mascots: [ghostFigure("whim"), ghostFigure("ambusher")],
    panel: { sticks: [0], buttons: [[0.14, "START"]], card: -0.19 },
    card: ["YOU ARE A GHOST", "CUT WAKA OFF", "CATCH HIM WHILE", "DOTS ARE LEFT"],
  },
  onlineGame: "ghost",
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: async (host) => (await import("./cabinet.ts")).loadGhostCabinet(host),
});
