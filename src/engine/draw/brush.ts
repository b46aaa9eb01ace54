import { times, TURN } from "../../core/shared/mod.ts";
import { INK } from "./palette.ts";
import { FONT } from "./sprite_atlas.ts";

/** A colour or a gradient. */
type FillStyle = string | CanvasGradient;

/** Paints a small drawing within ±10 units of the origin. */
export type Figure = (brush: Brush) => void;

/** Paints still art, such as signs and posters, on a 2D canvas. `Painter` draws the screens. */
export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {
    context.lineJoin = context.lineCap = "round";
  }

  /** A gradient through `colours`, evenly from `top` to `bottom`. */
  gradient(top: number, bottom: number, colours: readonly string[]): CanvasGradient {
    const gradient = this.context.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, i) => gradient.addColorStop(i / Math.max(1, colours.length - 1), colour));
    return gradient;
  }

  /** Fills a rectangle, with rounded corners if there is a `radius`. */
  rect(fill: FillStyle, left: number, top: number, width: number, height: number, radius = 0): void {
    this.context.fillStyle = fill;
    this.context.beginPath();
    this.context.roundRect(left, top, width, height, radius);
    this.context.fill();
  }

  /** Fills a circle. */
  circle(fill: FillStyle, x: number, y: number, radius: number): void {
    this.context.fillStyle = fill;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TURN);
    this.context.fill();
  }

  /** A round glow of a "#rrggbb" colour that fades out at `radius`. */
  glow(colour: string, x: number, y: number, radius: number): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    ["c0", "48", "00"].forEach((alpha, i) => gradient.addColorStop(i / 2, colour + alpha));
    this.circle(gradient, x, y, radius);
  }

  /** Fills an SVG path, or draws along it if there is a `lineWidth`. */
  path(fill: FillStyle, path: string, lineWidth = 0): void {
    this.context.fillStyle = this.context.strokeStyle = fill;
    this.context.lineWidth = lineWidth;
    if (lineWidth > 0) this.context.stroke(new Path2D(path));
    else this.context.fill(new Path2D(path));
  }

  /** Fills an SVG path over a black outline. */
  outlined(colour: string, path: string): void {
    this.path(INK.black, path, 1.6);
    // Part by part, as overlapping parts may wind in opposite ways.
    for (const part of path.split(/(?=M)/)) this.path(colour, part);
  }

  /** Writes a line of text centred on a point. Every letter is `size` pixels square. */
  text(fill: FillStyle, text: string, x: number, y: number, size: number): void {
    const left = x - (text.length - 1 / 8) * size / 2;
    this.context.font = `${size}px ${FONT}`;
    this.context.fillStyle = fill;
    this.context.fillText(text, Math.round(left), Math.round(y + size * 9 / 16));
  }

  /** Writes a title, shaded from white to `colour`, over a deep `shadow`. */
  headline([colour, shadow]: readonly string[], text: string, x: number, y: number, size: number): void {
    const layers = [[INK.black, 0.2], [shadow, 0.13], [shadow, 0.07], [INK.black, 0.04]] as const;
    for (const [fill, drop] of layers) this.text(fill, text, x + size * drop * 0.7, y + size * drop, size);
    this.text(this.gradient(y - size / 2, y + size / 2, [INK.white, colour, colour]), text, x, y, size);
  }

  /** Paints a figure round a point, so that 10 units are `radius` pixels. A negative `radius` mirrors it. */
  figure(figure: Figure, x: number, y: number, radius: number, radians = 0): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(radians);
    this.context.scale(radius / 10, Math.abs(radius) / 10);
    figure(this);
    this.context.restore();
  }

  /** Paints rays of a colour that spread from a point. */
  sunburst(colour: string, x: number, y: number): void {
    times(14, (i) => this.figure(() => this.path(colour, "M0 0L12-1.3V1.3z"), x, y, 300, TURN * i / 14));
  }
}
