import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { MAZE_SPRITES } from "../maze/mod.ts";

export default defineCabinet({
  id: "mazes",
  title: "MAZE MAKER",
  sprites: MAZE_SPRITES,
  recordKinds: ["draft", "maze", "replay"],
  load: async (host) => new (await import("./game.ts")).EditorGame(host),
});
