import { setImmediate } from "node:timers/promises";
import type { CabinetGame } from "../../../../src/engine/scenes/scene.ts";
import { pressKey, tickUntil } from "../../../support/cabinet.ts";
import { mazeOf, seated } from "../support.ts";

/** A ring. Left alone, Waka waits in its top left corner until the ghost comes round, twice. */
export const RING = mazeOf("g____.p____ _#########. ___________", { lives: 2 });

/** Presses a key that loads one of the coach's scenes, and runs until that has its answer. */
export async function openWith(cabinet: CabinetGame, key: string): Promise<void> {
  pressKey(cabinet, key);
  await import("../../../../src/cabinets/maze/review/scenes.ts");
  // The cabinet's own import has settled too, and what waited for it runs before any timer.
  await setImmediate();
  untilAnswered(cabinet);
}

/** Runs until the scene has no more heavy work. */
export function untilAnswered(cabinet: CabinetGame): void {
  tickUntil(cabinet, () => !cabinet.scene.busy);
}

/** A cabinet that shows a replay's first tick. */
export function watching(replay: object) {
  const opened = seated();
  opened.cabinet.open!({ replay });
  return opened;
}
