import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { MAZE_RECORD_KINDS, MAZE_SPRITES } from "../maze/mod.ts";

export default defineCabinet({
  id: "online",
  title: "WAKA & MS. WAKA",
  sprites: MAZE_SPRITES,
  recordKinds: MAZE_RECORD_KINDS,
  load: async (host) => (await import("./browser.ts")).onlineGame(host),
});
