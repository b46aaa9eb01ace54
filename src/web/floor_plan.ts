import { ghostGame } from "../cabinets/ghost/game.ts";
import { PigCabinetGame } from "../cabinets/pig/game.ts";
import { wakaGame } from "../cabinets/waka/game.ts";
import type { CabinetGame, CabinetHost } from "../engine/cabinet/mod.ts";
import type { CabinetId } from "../room/mod.ts";
import type { PageParameters } from "./parameters.ts";

/** Makes a cabinet's game. One that imports its module here is fetched only when it is first seen. */
export type MachineMaker = (
  host: CabinetHost,
  parameters: PageParameters,
) => CabinetGame | Promise<CabinetGame>;

/** The game in each cabinet of the floor plan. */
export const MACHINES: Readonly<Record<CabinetId, MachineMaker>> = {
  waka: wakaGame,
  ghost: ghostGame,
  pig: (host) => new PigCabinetGame(host),
  online: async (host, { room }) => (await import("../cabinets/online/browser.ts")).onlineMachine(host, room),
  mazes: async (host) => new (await import("../cabinets/editor/game.ts")).EditorGame(host),
};
