import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { MAZE_RECORD_KINDS, MAZE_SPRITES } from "../maze/mod.ts";
import { ghostGame } from "./game.ts";

export default defineCabinet({
  id: "ghost",
  title: "BE THE GHOST",
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: ghostGame,
});
