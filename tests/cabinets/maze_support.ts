import type { Machine } from "../../src/cabinets/machine.ts";
import { wakaMachine } from "../../src/cabinets/waka.ts";
import type { NamedMaze } from "../../src/waka/files/link.ts";
import type { Direction } from "../../src/waka/grid.ts";
import type { Settings } from "../../src/waka/settings.ts";
import { FakeVenue, painted, tickUntil } from "../support/venue.ts";
import { levelOf } from "../support/waka.ts";

/** A maze called Test, from a picture as `levelOf` reads it. */
export function mazeOf(picture: string, settings: Partial<Settings> = {}): NamedMaze {
  return { name: "Test", source: levelOf(picture, settings) };
}

/** Won with 30 points, with no key pressed. */
export const WIN = mazeOf("...p");

/** Lost with 20 points, with no key pressed. */
export const DOOM = mazeOf(".#g____..p", { lives: 1 });

/** A cabinet that someone has stepped up to. */
export function seated(make = wakaMachine, venue = new FakeVenue()) {
  const machine = make(venue);
  machine.arrive();
  return { machine, venue };
}

/** Waka Waka at the first tick of a maze. */
export function playing(maze: NamedMaze) {
  const seat = seated();
  seat.machine.open!({ maze, start: true });
  return seat;
}

/** Pushes a stick once. */
export function steer({ page }: Machine, dir: Direction, hand: 0 | 1 = 0): void {
  page.steer!({ hand, dir, repeat: false });
}

/** Runs a machine until its `data-phase` is this one. */
export function untilPhase(machine: Machine, phase: string): void {
  tickUntil(machine, () => machine.facts().phase === phase);
}

/** The texts on the screen. */
export function texts({ page }: Machine): string[] {
  return painted(page).texts;
}

/** The labels of the buttons, in order. */
export function labels({ page }: Machine): string[] {
  return page.buttons().map(({ label }) => label);
}

/** The figure under BEST. */
export function bestOf(machine: Machine): string {
  const shown = texts(machine);
  return shown[shown.indexOf("BEST") + 1];
}
