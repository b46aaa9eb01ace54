import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { MAZE_RECORD_KINDS, MAZE_SPRITES, msWakaFigure, wakaFigure } from "../maze/mod.ts";

export default defineCabinet({
  id: "online",
  title: "WAKA & MS. WAKA",
  art: {
    colours: [INK.orange, INK.magenta, "#480638"],
    mascots: [msWakaFigure, wakaFigure],
    panel: { sticks: [-0.15, 0.15], buttons: [[0.26, "START"]], card: 0 },
    card: ["TWO PLAYERS", "SHARE THE CODE", "CLEAR THE MAZE", "TOGETHER"],
  },
  onlineGame: "coop",
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: async (host) => (await import("./game.ts")).loadOnlineGame(host),
});
