import { times } from "../../core/shared/mod.ts";
import { type Figure, INK } from "../../engine/draw/mod.ts";
import type { Decor, DecorGhost } from "../decor.ts";
import type { RoomBuilder } from "../geometry/room_builder.ts";
import { WALLS } from "../layout.ts";
import { type Picture, picture } from "./atlas.ts";

function poster({ name, colour, figure, words, route }: DecorGhost, waka: Figure): Picture {
  return picture(272, 392, [INK.night, "#281466", INK.black], (brush) => {
    brush.sunburst(`${colour}38`, 136, 150);
    brush.glow(colour, 136, 150, 125);
    brush.headline([colour, INK.night], name.toUpperCase(), 134, 36, 29);
    brush.figure(figure, 136, 154, 58);
    brush.rect(INK.black, 0, 222, 272, 170);
    brush.path(colour, "M4 4H268V388H4zM4 222H268", 4);
    brush.context.setLineDash([1, 9]);
    brush.path(colour, route, 5);
    brush.context.setLineDash([]);
    brush.figure(waka, 90, 262, -15);
    brush.figure(figure, 234, 260, 16);
    words.forEach((line, i) => brush.text(INK.cream, line, 136, 316 + i * 24, 16));
  });
}

/** Where `count` posters hang along the west wall. They start beside the soda machine, and close up to fit. */
function posterOffsets(count: number): number[] {
  const spacing = Math.min(1.05, 5.3 / (count - 1));
  return times(count, (i) => 2.3 - (count - 1 - i) * spacing);
}

/** Hangs the ghosts' posters, each in a lit case. */
export function addPosters(builder: RoomBuilder, { ghosts, waka }: Decor): void {
  builder.place = WALLS.west;
  posterOffsets(ghosts.length).forEach((x, i) => {
    const { colour } = ghosts[i];
    builder.raised([x, 1.22, 0], 0.87, 1.22, 0.035, "#6f5fc9", {
      picture: poster(ghosts[i], waka),
      glow: 0.85,
    });
    builder.neon([[x - 0.3, 2.52, 0.1], [x + 0.3, 2.52, 0.1]], colour);
    builder.lamp(colour, 1.8, 1.1, [x, 2.3, 0.25], [x, 1.6, 0.25]);
    builder.lamp(colour, 0.9, 1.3, [x, 0.5, 0.7]);
  });
}
