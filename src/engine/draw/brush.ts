import { times, TURN } from "../../core/shared/mod.ts";
import { INK } from "./palette.ts";

/** A colour or a gradient. */
export type FillStyle = string | CanvasGradient;

/** A gradient through `colours`, evenly from `top` to `bottom`. */
export function verticalGradient(
  brush: Brush,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, i) => gradient.addColorStop(i / Math.max(1, colours.length - 1), colour));
  return gradient;
}

/** A picture whose background fades through `ground` from top to bottom. */
export function picture(
  width: number,
  height: number,
  ground: readonly string[],
  paint: (brush: Brush) => void,
): Picture {
  return {
    width,
    height,
    paint(brush) {
      const paper = ground.length > 1 ? verticalGradient(brush, 0, height, ground) : ground[0];
      fillRect(brush, paper, -BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED);
      brush.lineJoin = brush.lineCap = "round";
      paint(brush);
    },
  };
}

/** Fills a rectangle, with rounded corners if there is a `radius`. */
export function fillRect(
  brush: Brush,
  paint: FillStyle,
  left: number,
  top: number,
  width: number,
  height: number,
  radius = 0,
): void {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.roundRect(left, top, width, height, radius);
  brush.fill();
}

/** Fills a circle. */
export function fillCircle(brush: Brush, paint: FillStyle, x: number, y: number, radius: number): void {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
  brush.fill();
}

/** A round glow of a "#rrggbb" colour that dies away at `radius`. */
export function fillGlow(brush: Brush, colour: string, x: number, y: number, radius: number): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  ["c0", "48", "00"].forEach((alpha, i) => gradient.addColorStop(i / 2, colour + alpha));
  fillCircle(brush, gradient, x, y, radius);
}

/** Fills an SVG path, or draws along it if there is a `lineWidth`. */
export function drawPath(brush: Brush, paint: FillStyle, path: string, lineWidth = 0): void {
  brush.fillStyle = brush.strokeStyle = paint;
  brush.lineWidth = lineWidth;
  if (lineWidth > 0) brush.stroke(new Path2D(path));
  else brush.fill(new Path2D(path));
}

/** Fills an SVG path over a black outline. */
export function drawOutlined(brush: Brush, colour: string, path: string): void {
  drawPath(brush, INK.black, path, 1.6);
  // Part by part, as overlapping parts may wind in opposite ways.
  for (const part of path.split(/(?=M)/)) drawPath(brush, colour, part);
}

/** Writes a line of text centred on a point. Every letter is `size` pixels square. */
export function drawText(
  brush: Brush,
  paint: FillStyle,
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  brush.font = `${size}px "Press Start 2P"`;
  brush.fillStyle = paint;
  brush.fillText(text, Math.round(x - (text.length - 1 / 8) * size / 2), Math.round(y + size * 9 / 16));
}

/** Writes a title: shaded from white to `colour`, over a deep shadow of `depth`. */
export function drawHeadline(
  brush: Brush,
  [colour, depth]: readonly string[],
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  for (const [paint, drop] of [[INK.black, 0.2], [depth, 0.13], [depth, 0.07], [INK.black, 0.04]] as const) {
    drawText(brush, paint, text, x + size * drop * 0.7, y + size * drop, size);
  }
  drawText(
    brush,
    verticalGradient(brush, y - size / 2, y + size / 2, [INK.white, colour, colour]),
    text,
    x,
    y,
    size,
  );
}

/** Paints a small drawing within ±10 units of the origin. */
export type Figure = (brush: Brush) => void;

/** Paints a figure round a point, so that 10 units are `radius` pixels. A negative `radius` mirrors it. */
export function drawFigure(
  brush: Brush,
  figure: Figure,
  x: number,
  y: number,
  radius: number,
  radians = 0,
): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(radians);
  brush.scale(radius / 10, Math.abs(radius) / 10);
  figure(brush);
  brush.restore();
}

/** Paints rays of a colour that spread from a point. */
export function drawSunburst(brush: Brush, colour: string, x: number, y: number): void {
  const ray = () => drawPath(brush, colour, "M0 0L12-1.3V1.3z");
  times(14, (i) => drawFigure(brush, ray, x, y, 300, TURN * i / 14));
}

/** A drawing context. */
export type Brush = CanvasRenderingContext2D;

/** Something that can be painted, in pixels from its top left. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  paint(brush: Brush): void;
}

/** Pixels round each picture in an atlas. Backgrounds run into them, so that neighbours do not bleed in. */
export const BLEED = 8;
