import { type GhostKind, GHOSTS } from "../../core/waka/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { ball } from "./glossy.ts";
import type { RoomBuilder } from "./room_builder.ts";
import { along, type Pair, type Vector } from "./vector.ts";

const KINDS = Object.keys(GHOSTS) as GhostKind[];

/** Each toy's top, as radius and height in units of its width's half. */
const CROWNS: Partial<Record<GhostKind, readonly Pair[]>> = {
  ambusher: [[0.85, 1.5], [0.45, 2], [0, 2.6]],
  ignorant: [[1, 1.5], [0.8, 1.75], [0, 1.8]],
  whim: [[0.85, 1.6], [0.5, 1.95], [0.07, 2.1], [0.07, 2.45], [0.2, 2.6], [0, 2.78]],
};

const scaled = (profile: readonly Pair[], scale: number) =>
  profile.map(([radius, height]): Pair => [radius * scale, height * scale]);

/** Adds a toy ghost that looks to the front. Successive numbers give each kind in turn. */
export function addToyGhost(builder: RoomBuilder, foot: Vector, radius: number, number: number): void {
  const kind = KINDS[number % KINDS.length];
  const look = { tint: GHOSTS[kind].poster.colour, glow: 0.75 };
  const body: Pair[] = [[1.1, 0], [1, 1], ...CROWNS[kind] ?? ball(1, 1.1, 0.07, 3)];
  builder.turn({ ...look, foot, profile: scaled(body, radius), sides: 12 });
  for (const side of [-1, 1]) {
    const eye = { foot: along(foot, [side * 0.38, 1.2, 0.84], radius), axis: [0, 0, 1] as const, sides: 8 };
    builder.turn({ ...eye, profile: scaled([[0.33, 0], [0.17, 0.18]], radius), tint: INK.white, glow: 1 });
    builder.turn({ ...eye, profile: scaled([[0.17, 0.18], [0, 0.19]], radius), tint: INK.black });
    if (kind !== "chaser") continue;
    const horn = along(foot, [side * 0.6, 1.75, 0], radius);
    builder.turn({ ...look, foot: horn, profile: scaled([[0.26, 0], [0, 0.7]], radius), sides: 5 });
  }
}

/** Adds a gold cup of the given height in metres. */
export function addTrophy(builder: RoomBuilder, foot: Vector, height: number): void {
  const cup: Pair[] = [[0.24, 0], [0.22, 0.1], [0.05, 0.18], [0.05, 0.42], [0.24, 0.6], [0.32, 1], [0, 0.9]];
  builder.turn({ foot, profile: scaled(cup, height), tint: "#ffb81f", glow: 0.85, sides: 10 });
}
