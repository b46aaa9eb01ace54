// Turns blocks into marks to paint and areas to point at. All lengths are a panel's pixels.
import { type Block, COLOURS, type Control, type Grid, type Picture, type Run, words } from "./content.ts";
import { CAP_PADDING, type Measure, widthOf, wrap } from "./text_layout.ts";

/** A rectangle, from a panel's top left. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Something to paint. */
export type Mark =
  & Rect
  & (
    | { readonly kind: "box"; readonly fill: string; readonly stroke?: string; readonly radius: number }
    | ({ readonly kind: "text" } & Run)
    | { readonly kind: "picture"; readonly picture: Picture }
  );

/** Where a control is. */
export interface Area extends Rect {
  readonly control: Control;
}

/** How many of a panel's pixels span a degree of sight. A headset has about 20. */
export const PIXELS_PER_DEGREE = 24;
/** The height of a line of text. */
export const LINE = 42;
/** The least height and width of a control: nearly three degrees. */
export const TARGET = 68;
/** The space between blocks. */
export const GAP = 12;
/** The radius of a slider's thumb, which is also the space at each end of its track. */
export const THUMB = 22;

const PADDING = { x: 18, y: (TARGET - LINE) / 2 };
const FIELD_WIDTH = 440;
const ARROW_WIDTH = 40;
const INPUT_LINES = 3;
const SHADE = "rgb(17 10 46 / 0.6)";

/** A shape in a square from −10 to 10. */
export function icon(path: string, fill: string): Picture {
  return { shapes: [{ path, fill }], viewBox: [-10, -10, 20, 20] };
}

/** The path of an arrow that points down. */
export const ARROW_DOWN = "M-8-4H8L0 6z";
const TICK = "M-8 1l3-3 3 3 7-7 3 3-10 10z";
const DOT = "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0";

function isBoxed({ kind, border }: Block): boolean {
  return border !== undefined || kind === "button" || kind === "select" || kind === "input";
}

/** Whether a block takes the width that the others in its row leave. */
function grows(block: Block): boolean {
  return block.kind === "text" || block.kind === "input" || "children" in block;
}

function startsWithHeading(block: Block | undefined): boolean {
  if (block?.kind === "stack") return startsWithHeading(block.children[0]);
  return block?.kind === "text" && block.runs[0]?.font === "pixel";
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function withGaps(widths: readonly number[]): number {
  return sum(widths) + GAP * Math.max(0, widths.length - 1);
}

/** The marks and areas of the blocks that are put in it. */
export class Layout {
  readonly marks: Mark[] = [];
  /** A control comes after any that holds it. */
  readonly areas: Area[] = [];

  constructor(private readonly measure: Measure) {}

  /** The width that a block would take, with no line broken. */
  widthOf(block: Block): number {
    return this.#innerWidth(block) + (isBoxed(block) ? 2 * PADDING.x : 0);
  }

  /** The height that a block would take. */
  heightOf(block: Block, width: number): number {
    return new Layout(this.measure).put(block, 0, 0, width);
  }

  /** Lays a block out, and gives its height. A box is at least `least` high. */
  put(block: Block, x: number, y: number, width: number, least = 0): number {
    const { marks, areas } = this;
    const firstMark = marks.length;
    const firstArea = areas.length;
    const boxed = isBoxed(block);
    const padding = boxed ? PADDING : { x: 0, y: 0 };
    const top = padding.y + (block.ruled ? GAP : 0);
    const inner = this.#putInner(block, x + padding.x, y + top, width - 2 * padding.x, least - 2 * padding.y);
    const rect = { x, y, width, height: Math.max(top + inner + padding.y, boxed ? least : 0) };
    if (boxed) {
      const fill = block.kind === "text" || "children" in block ? COLOURS.night : COLOURS.button;
      marks.splice(firstMark, 0, { kind: "box", ...rect, fill, stroke: block.border, radius: 14 });
    }
    if (block.ruled) marks.push({ kind: "box", ...rect, height: 2, fill: COLOURS.rule, radius: 0 });
    if (block.disabled) marks.push({ kind: "box", ...rect, fill: SHADE, radius: 14 });
    else if (block.control) areas.splice(firstArea, 0, { ...rect, control: block.control });
    return rect.height;
  }

  #innerWidth(block: Block): number {
    switch (block.kind) {
      case "text":
      case "button":
        return Math.max(TARGET - 2 * PADDING.x, widthOf(wrap(block.runs, Infinity, this.measure)));
      case "select": {
        const widest = Math.ceil(Math.max(0, ...block.options.map((text) => this.measure(text, "plain"))));
        // Lists of words line up with one another, and lists of letters stay narrow.
        return Math.max(widest + ARROW_WIDTH + GAP, widest > TARGET ? FIELD_WIDTH - 2 * PADDING.x : 0);
      }
      case "input":
      case "range":
        return FIELD_WIDTH;
      case "check":
        return TARGET;
      case "picture":
        return block.width;
      case "stack":
        return Math.max(0, ...block.children.map((child) => this.widthOf(child)));
      default:
        return withGaps(block.children.map((child) => this.widthOf(child)));
    }
  }

  #putInner(block: Block, x: number, y: number, width: number, least: number): number {
    switch (block.kind) {
      case "text":
        return this.#putText(block.runs, x, y, width);
      case "button": {
        const spare = Math.max(0, least - LINE * wrap(block.runs, width, this.measure).length);
        return this.#putText(block.runs, x, y + spare / 2, width, block.runs[0]?.font !== "key");
      }
      case "select":
        this.#putIcon(icon(ARROW_DOWN, COLOURS.yellow), x + width - 14, y + LINE / 2, 28);
        return this.#putText(words(block.value), x, y, width - ARROW_WIDTH);
      case "input":
        return this.#putText(words(block.value), x, y, width, false, INPUT_LINES);
      case "check":
        return this.#putCheck(block.checked, block.round, x + TARGET / 2, y + TARGET / 2);
      case "range":
        return this.#putRange(block.share, x + THUMB, y + TARGET / 2, width - 2 * THUMB);
      case "picture": {
        const scale = Math.min(1, width / block.width);
        const size = { width: block.width * scale, height: block.height * scale };
        this.marks.push({
          kind: "picture",
          x: x + (width - size.width) / 2,
          y,
          ...size,
          picture: block.picture,
        });
        return size.height;
      }
      case "stack":
        return this.#putLines(
          block.children.map((child) => [child]),
          y,
          (line, top) => this.put(line[0], x, top, width),
        );
      case "row":
        return this.#putRow(block.children, x, y, width);
      case "flow":
        return this.#putFlow(block.children, x, y, width);
      case "grid":
        return this.#putGrid(block, x, y, width);
    }
  }

  #putText(
    runs: readonly Run[],
    x: number,
    y: number,
    width: number,
    centred = false,
    most = Infinity,
  ): number {
    const lines = wrap(runs, width, this.measure);
    if (lines.length > most) lines.splice(most - 1, Infinity, ...wrap(words("…"), width, this.measure));
    lines.forEach((line, row) => {
      const left = x + (centred ? Math.round((width - widthOf([line])) / 2) : 0);
      for (const piece of line) {
        const rect = { x: left + piece.x, y: y + row * LINE, width: piece.width, height: LINE };
        const isCap = piece.font === "key";
        if (isCap) this.marks.push({ kind: "box", ...rect, fill: COLOURS.ink, radius: 9 });
        const onCap = isCap &&
          { x: rect.x + CAP_PADDING, width: rect.width - 2 * CAP_PADDING, colour: COLOURS.night };
        this.marks.push({ kind: "text", ...piece, ...rect, ...onCap });
      }
    });
    return lines.length * LINE;
  }

  #putIcon(picture: Picture, x: number, y: number, size: number): void {
    this.marks.push({ kind: "picture", ...squareAt(x, y, size), picture });
  }

  #putCheck(checked: boolean, round: boolean, x: number, y: number): number {
    const fill = checked ? COLOURS.yellow : COLOURS.button;
    const stroke = checked ? COLOURS.yellow : COLOURS.dim;
    this.marks.push({ kind: "box", ...squareAt(x, y, 48), fill, stroke, radius: round ? 24 : 8 });
    if (checked) this.#putIcon(icon(round ? DOT : TICK, COLOURS.night), x, y, 40);
    return TARGET;
  }

  #putRange(share: number, x: number, y: number, width: number): number {
    const track = { kind: "box", x, y: y - 6, height: 12, radius: 6 } as const;
    this.marks.push(
      { ...track, width, fill: COLOURS.edge },
      { ...track, width: width * share, fill: COLOURS.yellow },
      { kind: "box", ...squareAt(x + width * share, y, 2 * THUMB), fill: COLOURS.yellow, radius: THUMB },
    );
    return TARGET;
  }

  /** Puts lines of blocks one under another. A heading has more space above it. */
  #putLines(lines: readonly Block[][], y: number, put: (line: Block[], top: number) => number): number {
    let top = y;
    lines.forEach((line, at) => {
      if (at > 0) top += startsWithHeading(line[0]) ? 2.5 * GAP : GAP;
      top += put(line, top);
    });
    return top - y;
  }

  /** Puts blocks side by side: centred on the highest, or else from the top with every box as high as it. */
  #putLine(line: readonly Block[], widths: readonly number[], x: number, y: number, centred = true): number {
    const heights = line.map((block, at) => this.heightOf(block, widths[at]));
    const height = Math.max(0, ...heights);
    line.forEach((block, at) => {
      const left = x + sum(widths.slice(0, at)) + at * GAP;
      if (centred) this.put(block, left, y + Math.round((height - heights[at]) / 2), widths[at]);
      else this.put(block, left, y, widths[at], height);
    });
    return height;
  }

  #putRow(children: readonly Block[], x: number, y: number, width: number): number {
    const growing = children.some(grows) ? children.map(grows) : children.map(() => true);
    const fixed = children.map((child, at) => growing[at] ? 0 : this.widthOf(child));
    const share = (width - withGaps(fixed)) / growing.filter(Boolean).length;
    if (share < 2 * TARGET) return this.put({ kind: "stack", children }, x, y, width);
    return this.#putLine(children, fixed.map((own, at) => growing[at] ? share : own), x, y);
  }

  #putFlow(children: readonly Block[], x: number, y: number, width: number): number {
    const widthsOf = (line: readonly Block[]) => line.map((block) => Math.min(width, this.widthOf(block)));
    const lines: Block[][] = [];
    for (const child of children) {
      const last = lines.at(-1);
      if (last && withGaps(widthsOf([...last, child])) <= width) last.push(child);
      else lines.push([child]);
    }
    return this.#putLines(lines, y, (line, top) => {
      const widths = widthsOf(line);
      return this.#putLine(line, widths, x + Math.round((width - withGaps(widths)) / 2), top);
    });
  }

  /** A picture has a line to itself, and a grid with fewer blocks than columns spreads them out. */
  #putGrid({ columns, children }: Grid, x: number, y: number, width: number): number {
    const lines: Block[][] = [];
    for (const child of children) {
      const last = lines.at(-1);
      if (last && last.length < columns && ![child, last[0]].some(({ kind }) => kind === "picture")) {
        last.push(child);
      } else lines.push([child]);
    }
    const used = Math.max(...lines.map(({ length }) => length));
    return this.#putLines(lines, y, (line, top) => {
      const cell = line[0].kind === "picture" ? width : (width + GAP) / used - GAP;
      return this.#putLine(line, line.map(() => cell), x, top, false);
    });
  }
}

/** The square of a size round a point. */
export function squareAt(x: number, y: number, size: number): Rect {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}
