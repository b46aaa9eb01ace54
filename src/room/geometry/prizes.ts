import { INK } from "../../engine/draw/mod.ts";
import type { DecorGhost } from "../layout.ts";
import { ball } from "./lathe.ts";
import type { RoomBuilder } from "./room_builder.ts";
import { along, type Pair, type Vector } from "./vector.ts";

const scaled = (profile: readonly Pair[], scale: number) =>
  profile.map(([radius, height]): Pair => [radius * scale, height * scale]);

/** Adds a toy ghost that looks to the front. */
export function addToyGhost(builder: RoomBuilder, foot: Vector, radius: number, ghost: DecorGhost): void {
  const look = { tint: ghost.colour, glow: 0.75 };
  const body: Pair[] = [[1.1, 0], [1, 1], ...ghost.crown ?? ball(1, 1.1, 0.07, 3)];
  builder.turn({ ...look, foot, profile: scaled(body, radius), sides: 12 });
  for (const side of [-1, 1]) {
    const eye = { foot: along(foot, [side * 0.38, 1.2, 0.84], radius), axis: [0, 0, 1] as const, sides: 8 };
    builder.turn({ ...eye, profile: scaled([[0.33, 0], [0.17, 0.18]], radius), tint: INK.white, glow: 1 });
    builder.turn({ ...eye, profile: scaled([[0.17, 0.18], [0, 0.19]], radius), tint: INK.black });
    if (!ghost.horns) continue;
    const horn = along(foot, [side * 0.6, 1.75, 0], radius);
    builder.turn({ ...look, foot: horn, profile: scaled([[0.26, 0], [0, 0.7]], radius), sides: 5 });
  }
}

/** Adds a gold cup of the given height in metres. */
export function addTrophy(builder: RoomBuilder, foot: Vector, height: number): void {
  const cup: Pair[] = [[0.24, 0], [0.22, 0.1], [0.05, 0.18], [0.05, 0.42], [0.24, 0.6], [0.32, 1], [0, 0.9]];
  builder.turn({ foot, profile: scaled(cup, height), tint: "#ffb81f", glow: 0.85, sides: 10 });
}
