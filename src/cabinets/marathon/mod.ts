import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { dieFigure, INK } from "../../engine/draw/mod.ts";
import { MAZE_RECORD_KINDS, MAZE_SPRITES, wakaFigure } from "../maze/mod.ts";

export default defineCabinet({
  id: "marathon",
  title: "WAKA MARATHON",
  art: {
    colours: [INK.cream, INK.red, "#4a0814"],
    mascots: [wakaFigure, dieFigure],
    panel: { sticks: [-0.125], buttons: [[0.118, "HOLD"], [0.186, "ROLL"]], card: -0.24, dome: 0 },
    card: ["CLEAR A STAGE", "HOLD TO BANK", "OR ROLL FOR", "A BIGGER POT"],
  },
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: async (host) => new (await import("./game.ts")).MarathonGame(host),
});
