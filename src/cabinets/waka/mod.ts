import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { ghostFigure, MAZE_RECORD_KINDS, MAZE_SPRITES, wakaFigure } from "../maze/mod.ts";
import { wakaGame } from "./game.ts";

export default defineCabinet({
  id: "waka",
  title: "WAKA WAKA",
  art: {
    colours: [INK.yellow, INK.blue, "#101a78"],
    mascots: [wakaFigure, ghostFigure("chaser")],
    panel: { sticks: [0], buttons: [[0.14, "START"], [0.23, "DEBUG"]], card: -0.19 },
    card: ["EAT EVERY DOT", "DODGE GHOSTS", "BIG DOTS LET", "YOU BITE BACK"],
  },
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: wakaGame,
});
