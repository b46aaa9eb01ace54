import type { CabinetId } from "../arcade/floor_plan.ts";
import { ghostGame } from "../cabinets/ghost.ts";
import type { CabinetGame } from "../cabinets/machine.ts";
import { PigCabinetGame } from "../cabinets/pig/pig_machine.ts";
import type { CabinetHost } from "../cabinets/venue.ts";
import { wakaGame } from "../cabinets/waka.ts";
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
  online: async (host, { room }) => (await import("./online.ts")).onlineMachine(host, room),
  mazes: async (host) => new (await import("../cabinets/editor/editor_machine.ts")).EditorGame(host),
};
