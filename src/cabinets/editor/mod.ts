import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { MAZE_SPRITES, wakaFigure } from "../maze/mod.ts";
import { mazeFigure } from "./art.ts";

export default defineCabinet({
  id: "mazes",
  title: "MAZE MAKER",
  art: {
    colours: [INK.green, INK.cyan, "#063a58"],
    mascots: [mazeFigure, wakaFigure],
    panel: { sticks: [0], buttons: [[0.14, "DRAW"], [0.23, "PLAY"]], card: -0.19 },
    card: ["DRAW THE WALLS", "ADD GHOSTS", "PLAY IT", "SHARE IT"],
  },
  sprites: MAZE_SPRITES,
  recordKinds: ["draft", "maze", "replay"],
  load: async (host) => new (await import("./game.ts")).EditorGame(host),
});
