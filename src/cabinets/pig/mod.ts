import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { PigCabinetGame } from "./game.ts";

export default defineCabinet({
  id: "pig",
  title: "PIG",
  load: (host) => new PigCabinetGame(host),
});
