import { times } from "../../../core/shared/mod.ts";
import { byGhostKind, GHOSTS, type GhostType } from "../../../core/waka/mod.ts";
import { type Art, circle, defineSprites, filled, type Sprite, stroked } from "../../../engine/draw/mod.ts";

/** Waka's frames, from a closed mouth to none of him left. */
export const MOUTH_FRAMES = 13;

/** The frames of a ghost's ripple. */
export const SKIRT_FRAMES = 4;

const FRIGHTENED_SHAPE = ["Q-13 3-10-1A10 10 0 0 1 10-1Q13 3 11 7", 11] as const;

function ghost([head, halfWidth]: readonly [string, number], frame: number): Art {
  const hem = times(37, (at) => {
    const wave = Math.sin(2 * Math.PI * (at / 12 + frame / SKIRT_FRAMES));
    return `L${halfWidth * (1 - at / 18)} ${10.2 + 1.9 * wave}`;
  });
  return filled(`M${-halfWidth} 9${head}${hem.join("")}z`);
}

function waka(frame: number): Art {
  const gape = (frame / MOUTH_FRAMES) * Math.PI + 0.03;
  return (pen) => {
    pen.beginPath();
    pen.moveTo(frame <= 3 ? -frame : 0, 0);
    pen.arc(0, 0, 12, gape, -gape);
    pen.fill();
  };
}

function skirts(name: string, shape: GhostType["shape"]): Sprite[] {
  return times(SKIRT_FRAMES, (frame) => ({ name: `${name}${frame}`, art: ghost(shape, frame) }));
}

/** The maze's pictures that do not move. */
export const STILLS = defineSprites({
  // Joins right and down. The line is a sixth of the box thick, and bends over 2.5 thicknesses.
  corner: stroked("M0 16V13.33A13.33 13.33 0 0 1 13.33 0H16", 32 / 6),
  bow: filled(`M-3 0L-15-10Q-18 0-15 10zM3 0L15-10Q18 0 15 10z${circle(3.4)}`),
  can: filled("M-7-14h14l2 3v22l-2 3h-14l-2-3v-22z"),
  canLabel: filled(`M-9-9h18v9q-4.5-4-9 0t-9 0zM-9 4q4.5 4 9 0t9 0v6h-18z${circle(1.6, -3, -5)}`),
  fear: stroked("M-7 5l2.8-2.6 2.8 2.6 2.8-2.6 2.8 2.6 2.8-2.6", 1.6),
});

/** Waka, frame by frame. */
export const WAKA_FRAMES = times(
  MOUTH_FRAMES,
  (frame): Sprite => ({ name: `waka${frame}`, art: waka(frame) }),
);

/** Each kind of ghost, and a frightened one, frame by frame. */
export const GHOST_FRAMES = {
  ...byGhostKind((kind) => skirts(kind, GHOSTS[kind].shape)),
  frightened: skirts("frightened", FRIGHTENED_SHAPE),
};

/** Every sprite of the maze games. */
export const MAZE_SPRITES: readonly Sprite[] = [
  ...Object.values(STILLS),
  ...WAKA_FRAMES,
  ...Object.values(GHOST_FRAMES).flat(),
];
