import type { GhostKind } from "../../core/waka/mod.ts";

/** Draws one white shape in a box from −16 to 16. The painter gives it its colour. */
export type Art = (pen: CanvasRenderingContext2D) => void;

/** The name of a picture in the atlas. */
export type Sprite = keyof typeof STILLS | `waka${number}` | `${GhostKind | "frightened"}${number}`;

/** The side of the box that art is drawn in. */
export const ART_BOX = 32;

/** Waka's frames, from a closed mouth to none of him left. */
export const MOUTH_FRAMES = 13;

/** The frames of a ghost's ripple. */
export const SKIRT_FRAMES = 4;

const filled = (path: string): Art => (pen) => pen.fill(new Path2D(path), "evenodd");

const stroked = (path: string, width: number): Art => (pen) => {
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
};

const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const STILLS = {
  solid: filled("M-16-16h32v32h-32z"),
  bar: filled("M-16-5.33h32v10.66h-32z"),
  disc: filled(circle(16)),
  ring: stroked(circle(14.5), 3),
  tile: filled("M-10-16h20q6 0 6 6v20q0 6-6 6h-20q-6 0-6-6v-20q0-6 6-6z"),
  // Joins right and down. The line is a sixth of the box thick, and bends over 2.5 thicknesses.
  corner: stroked("M0 16V13.33A13.33 13.33 0 0 1 13.33 0H16", 32 / 6),
  arrow: filled("M-9-14L13 0L-9 14z"),
  bow: filled(`M-3 0L-15-10Q-18 0-15 10zM3 0L15-10Q18 0 15 10z${circle(3.4)}`),
  can: filled("M-7-14h14l2 3v22l-2 3h-14l-2-3v-22z"),
  canLabel: filled(`M-9-9h18v9q-4.5-4-9 0t-9 0zM-9 4q4.5 4 9 0t9 0v6h-18z${circle(1.6, -3, -5)}`),
  fear: stroked("M-7 5l2.8-2.6 2.8 2.6 2.8-2.6 2.8 2.6 2.8-2.6", 1.6),
  burst: stroked("M8 0h8M-8 0h-8M0 8v8M0-8v-8M6 6l5 5M-6 6l-5 5M6-6l5-5M-6-6l-5-5", 2.4),
} as const;

/** Each ghost from the left of its hem, over its head, to the right; and half its width. */
const HEADS: Readonly<Record<GhostKind | "frightened", readonly [path: string, halfWidth: number]>> = {
  chaser: ["V-1Q-11-5-9.5-7L-10.5-15L-4.5-10.5Q0-12.5 4.5-10.5L10.5-15L9.5-7Q11-5 11-1", 11],
  ambusher: ["V1C-11-8-4-10 2-16C3-11 11-9 11 1", 11],
  ignorant: ["V-4Q-12.5-10-6.5-10H6.5Q12.5-10 12.5-4", 12.5],
  whim: ["V0Q-10.5-9-0.8-9.6V-11.6A2.3 2.3 0 1 1 0.8-11.6V-9.6Q10.5-9 10.5 0", 10.5],
  plain: ["V-1A11 11 0 0 1 11-1", 11],
  frightened: ["Q-13 3-10-1A10 10 0 0 1 10-1Q13 3 11 7", 11],
};

function ghost([head, halfWidth]: readonly [string, number], frame: number): Art {
  const hem = Array.from({ length: 37 }, (_, at) => {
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

/** All the art, by name. */
export function allSprites(): [Sprite, Art][] {
  const sprites = Object.entries(STILLS) as [Sprite, Art][];
  for (let frame = 0; frame < MOUTH_FRAMES; frame++) sprites.push([`waka${frame}`, waka(frame)]);
  for (const kind of Object.keys(HEADS) as (keyof typeof HEADS)[]) {
    for (let frame = 0; frame < SKIRT_FRAMES; frame++) {
      sprites.push([`${kind}${frame}`, ghost(HEADS[kind], frame)]);
    }
  }
  return sprites;
}
