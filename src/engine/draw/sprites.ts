/** Draws one white shape in a box from −16 to 16. The painter gives it its colour. */
export type Art = (context: CanvasRenderingContext2D) => void;

/** A picture in the atlas. */
export interface Sprite {
  readonly name: string;
  readonly art: Art;
}

/** The side of the box that art is drawn in. */
export const ART_BOX = 32;

/** Art that fills an SVG path. */
export const filled = (path: string): Art => (context) => context.fill(new Path2D(path), "evenodd");

/** Art that draws along an SVG path. */
export const stroked = (path: string, width: number): Art => (context) => {
  context.lineWidth = width;
  context.stroke(new Path2D(path));
};

/** A circle as an SVG path. */
export const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const SHAPE_ART = {
  solid: filled("M-16-16h32v32h-32z"),
  bar: filled("M-16-5.33h32v10.66h-32z"),
  disc: filled(circle(16)),
  ring: stroked(circle(14.5), 3),
  tile: filled("M-10-16h20q6 0 6 6v20q0 6-6 6h-20q-6 0-6-6v-20q0-6 6-6z"),
  arrow: filled("M-9-14L13 0L-9 14z"),
  burst: stroked("M8 0h8M-8 0h-8M0 8v8M0-8v-8M6 6l5 5M-6 6l-5 5M6-6l5-5M-6-6l-5-5", 2.4),
};

/** Names some art, so that it can be painted. The names must differ from those of other cabinets. */
export function defineSprites<Name extends string>(arts: Record<Name, Art>): Record<Name, Sprite> {
  const sprites = Object.entries<Art>(arts).map(([name, art]) => [name, { name, art }]);
  return Object.fromEntries(sprites);
}

/** The shapes that every cabinet can paint by name. */
export const SHAPES = defineSprites(SHAPE_ART);

/** One of `SHAPES`. */
export type ShapeName = keyof typeof SHAPES;
