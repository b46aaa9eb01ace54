import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import type { Direction } from "../../../src/core/shared/directions.ts";
import type { NamedMaze } from "../../../src/core/waka/files/link.ts";
import type { Settings } from "../../../src/core/waka/settings.ts";
import type { CabinetGame } from "../../../src/engine/scenes/scene.ts";
import { FakeHost, painted, tickUntil } from "../../support/cabinet.ts";
import { levelOf } from "../../support/waka.ts";

/** A maze called Test, from a picture as `levelOf` reads it. */
export function mazeOf(picture: string, settings: Partial<Settings> = {}): NamedMaze {
  return { name: "Test", source: levelOf(picture, settings) };
}

/** Won with 30 points, with no key pressed. */
export const WIN = mazeOf("...p");

/** Lost with 20 points, with no key pressed. */
export const DOOM = mazeOf(".#g____..p", { lives: 1 });

/** A cabinet that someone has stepped up to. */
export function seated(make = wakaGame, host = new FakeHost()) {
  const cabinet = make(host);
  cabinet.enter();
  return { cabinet, host };
}

/** Waka Waka at the first tick of a maze. */
export function playing(maze: NamedMaze) {
  const opened = seated();
  opened.cabinet.open!({ maze, start: true });
  return opened;
}

/** Pushes a stick once. */
export function steer({ scene }: CabinetGame, dir: Direction, stick: 0 | 1 = 0): void {
  scene.steer!({ stick, dir, repeat: false });
}

/** Runs a cabinet until its `data-phase` is this one. */
export function untilPhase(cabinet: CabinetGame, phase: string): void {
  tickUntil(cabinet, () => cabinet.dataset().phase === phase);
}

/** The texts on the screen. */
export function texts({ scene }: CabinetGame): string[] {
  return painted(scene).texts;
}

/** The labels of the buttons, in order. */
export function labels({ scene }: CabinetGame): string[] {
  return scene.buttons().map(({ label }) => label);
}

/** The figure under BEST. */
export function bestOf(cabinet: CabinetGame): string {
  const shown = texts(cabinet);
  return shown[shown.indexOf("BEST") + 1];
}
