import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { MAZE_RECORD_KINDS, MAZE_SPRITES } from "../maze/mod.ts";
import { wakaGame } from "./game.ts";

export default defineCabinet({
  id: "waka",
  title: "WAKA WAKA",
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: wakaGame,
});
