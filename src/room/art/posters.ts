import { figure } from "../../cabinets/maze/mod.ts";
import { GHOST_KINDS, type GhostKind, GHOSTS } from "../../core/waka/mod.ts";
import {
  drawHeadline,
  drawPath,
  drawSunburst,
  drawText,
  fillGlow,
  fillRect,
  INK,
  type Picture,
  picture,
} from "../../engine/draw/mod.ts";
import type { RoomBuilder } from "../geometry/room_builder.ts";
import { WALLS } from "../layout.ts";

function poster(kind: GhostKind): Picture {
  const { colour, words, route } = GHOSTS[kind].poster;
  return picture(272, 392, [INK.night, "#281466", INK.black], (brush) => {
    drawSunburst(brush, `${colour}38`, 136, 150);
    fillGlow(brush, colour, 136, 150, 125);
    drawHeadline(brush, [colour, INK.night], kind.toUpperCase(), 134, 36, 29);
    figure(brush, kind, 136, 154, 58);
    fillRect(brush, INK.black, 0, 222, 272, 170);
    drawPath(brush, colour, "M4 4H268V388H4zM4 222H268", 4);
    brush.setLineDash([1, 9]);
    drawPath(brush, colour, route, 5);
    brush.setLineDash([]);
    figure(brush, "waka", 90, 262, -15);
    figure(brush, kind, 234, 260, 16);
    words.forEach((line, i) => drawText(brush, INK.cream, line, 136, 316 + i * 24, 16));
  });
}

/** Hangs the five ghosts' posters along the west wall, each in a lit case. */
export function addPosters(builder: RoomBuilder): void {
  builder.place = WALLS.west;
  GHOST_KINDS.forEach((kind, i) => {
    const x = -1.9 + i * 1.05;
    const { colour } = GHOSTS[kind].poster;
    builder.box([x, 1.22, 0.02], [0.86, 1.21, 0.04], { tint: INK.slate });
    builder.sheet([x, 1.25, 0.045], 0.8, 1.153, { picture: poster(kind), glow: 0.85 });
    builder.neon([[x - 0.3, 2.52, 0.1], [x + 0.3, 2.52, 0.1]], colour);
    builder.lamp(colour, 1.8, 1.1, [x, 2.3, 0.25], [x, 1.6, 0.25]);
    builder.lamp(colour, 0.9, 1.3, [x, 0.5, 0.7]);
  });
}
