import { INK } from "../../engine/draw/mod.ts";
import type { DecorGhost } from "../decor.ts";
import { cylinder } from "../geometry/lathe.ts";
import { addToyGhost } from "../geometry/props.ts";
import { type Pair, vector, worldPoint } from "../geometry/vector.ts";
import { PROPS } from "../layout.ts";
import type { Gift } from "./hand.ts";

/** The soda machine's flavours, in the order of its buttons. */
export const FLAVOURS = [
  { name: "cherry", colour: INK.red },
  { name: "orange", colour: INK.orange },
  { name: "lime", colour: INK.green },
  { name: "blueberry", colour: INK.cyan },
  { name: "bubblegum", colour: INK.pink },
] as const;

/** A can of soda in a colour. */
export function canOf(colour: string): Gift {
  const bands: [tint: string, ...profile: Pair[]][] = [
    [INK.steel, [0, -0.061], [0.027, -0.061], [0.033, -0.053]],
    [colour, [0.033, -0.053], [0.033, -0.016]],
    [INK.cream, [0.033, -0.016], [0.033, 0.016]],
    [colour, [0.033, 0.016], [0.033, 0.046], [0.027, 0.057]],
    ["#d4dcf4", [0.027, 0.057], [0.028, 0.062], [0.025, 0.062], [0.024, 0.058], [0, 0.058]],
  ];
  return {
    from: worldPoint(PROPS.soda, [-0.05, 0.28, 0.4]),
    ending: "drink",
    build(builder) {
      for (const [tint, ...profile] of bands) {
        builder.lathe({ base: [0, 0, 0], profile, tint, glow: 0.8, sides: 24 });
      }
      builder.lathe({ base: [0, 0.058, 0.012], profile: cylinder(0.008, 0, 0.002), tint: INK.night });
      const badge = { base: [0, 0, 0.03], axis: [0, 0, 1], glow: 1 } as const;
      builder.lathe({ ...badge, profile: cylinder(0.013, 0, 0.004), tint: INK.blue, sides: 16 });
      builder.lathe({ ...badge, profile: cylinder(0.009, 0, 0.005), tint: INK.yellow, sides: 4 });
    },
  };
}

/** A brass token, to be tossed. */
export const TOKEN: Gift = {
  from: worldPoint(PROPS.change, [0, 0.55, 0.27]),
  ending: "toss",
  build(builder) {
    const face: Pair[] = [[0.03, 0], [0.029, 0.004], [0.025, 0.004], [0.024, 0.002], [0.012, 0.002], [
      0,
      0.005,
    ]];
    for (const side of [-1, 1]) {
      builder.lathe({
        base: [0, 0, 0],
        axis: [0, 0, side],
        profile: face,
        tint: "#f0b81c",
        glow: 0.85,
        sides: 24,
      });
    }
  },
};

/** A toy from the claw machine. */
export function toyOf(ghost: DecorGhost): Gift {
  return {
    from: worldPoint(PROPS.claw, [-0.16, 0.35, 0.45]),
    ending: "keep",
    build: (builder) => addToyGhost(builder, vector([0, -0.05, 0]), 0.045, ghost),
  };
}
