import { clamp } from "../../../core/shared/mod.ts";
import { COLOURS, type Content } from "./content.ts";
import {
  type Area,
  ARROW_DOWN,
  GAP,
  icon,
  Layout,
  LINE,
  type Mark,
  type Rect,
  squareAt,
  TARGET,
  THUMB,
} from "./layout.ts";
import type { Measure } from "./text_layout.ts";

/** The room that a sheet may take, in pixels. */
export interface SheetStyle {
  readonly width: number;
  readonly mostHeight: number;
  /** Whether it is narrower if its content is. */
  readonly shrinks?: boolean;
  /** The colour of a frame round it. Without one, the room shows between its boxes. */
  readonly frame?: string;
}

/** Marks, and the part of the sheet that they are cut off at. */
export interface Layer {
  readonly marks: readonly Mark[];
  readonly clip: Rect;
}

const ARROW_UP = "M-8 4H8L0-6z";
const MARGIN = { framed: 28, bare: 6 };

/** How far along a slider a point is, from 0 to 1. */
export function shareAlong(area: Rect, x: number): number {
  return clamp((x - area.x - THUMB) / (area.width - 2 * THUMB), 0, 1);
}

/** A panel's content as it is laid out and scrolled. */
export class Sheet {
  width = 0;
  height = 0;
  /** Whether it covers all of its rectangle. */
  framed = false;
  /** What to paint now. */
  layers: readonly Layer[] = [];
  /** The controls that show, cut to the part that does. */
  areas: readonly Area[] = [];
  #fixed: Layout;
  #body: Layout;
  /** The part of the sheet in which the body shows. */
  #view: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #mostScroll = 0;
  #scroll = 0;

  constructor(private readonly measure: Measure) {
    this.#fixed = this.#body = new Layout(measure);
  }

  /** How many pixels of the body lie above what shows. */
  get scroll(): number {
    return this.#scroll;
  }

  set scroll(pixels: number) {
    const scroll = this.#scroll = Math.round(clamp(pixels, 0, this.#mostScroll));
    const clip = this.#view;
    const inView = <T extends Rect>(rects: readonly T[]): T[] =>
      rects.map((rect) => ({ ...rect, y: rect.y - scroll }))
        .filter(({ y, height }) => y < clip.y + clip.height && y + height > clip.y);
    const bar = this.#scrollBar();
    const whole = { x: 0, y: 0, width: this.width, height: this.height };
    this.layers = [
      { marks: [...this.#fixed.marks, ...bar.marks], clip: whole },
      { marks: inView(this.#body.marks), clip },
    ];
    const cut = inView(this.#body.areas).map((area) => {
      const y = Math.max(area.y, clip.y);
      return { ...area, y, height: Math.min(area.y + area.height, clip.y + clip.height) - y };
    });
    this.areas = [...this.#fixed.areas, ...bar.areas, ...cut];
  }

  /** Lays out new content, scrolled as far as the old was. */
  fill({ header, body }: Content, { width, mostHeight, shrinks, frame }: SheetStyle): void {
    const fixed = this.#fixed = new Layout(this.measure);
    const margin = frame ? MARGIN.framed : MARGIN.bare;
    const inner = Math.min(width - 2 * margin, shrinks ? fixed.widthOf(body) : Infinity);
    const top = margin + (header ? fixed.put(header, margin, margin, inner) + 2 * GAP : 0);
    const room = mostHeight - top - margin;
    this.#body = new Layout(this.measure);
    let bodyHeight = this.#body.put(body, margin, top, inner);
    if (bodyHeight > room) {
      this.#body = new Layout(this.measure);
      bodyHeight = this.#body.put(body, margin, top, inner - TARGET - 2 * GAP);
    }
    this.#view = { x: margin, y: top, width: inner, height: Math.min(bodyHeight, room) };
    this.#mostScroll = bodyHeight - this.#view.height;
    this.width = Math.ceil(inner + 2 * margin);
    this.height = Math.ceil(top + this.#view.height + margin);
    this.framed = frame !== undefined;
    const whole = { x: 0, y: 0, width: this.width, height: this.height };
    if (frame) {
      fixed.marks.unshift({ kind: "box", ...whole, fill: COLOURS.dialog, stroke: frame, radius: 26 });
    }
    this.scroll = this.#scroll;
  }

  /** Scrolls until an element shows, with what lies just round it. Of one that is too high, the top shows. */
  reveal(element: Element | null): void {
    const area = this.#areaOf(element);
    if (area) this.scroll = this.#scrollFor(area);
  }

  /** Turns a page if moving the focus down (1) or up (−1) would skip some of the body unseen. Says whether it did. */
  pageTowards(from: Element | null, to: Element | undefined, way: number): boolean {
    const [here, next] = [this.#areaOf(from), this.#areaOf(to)];
    const wraps = ((next?.y ?? 0) - (here?.y ?? 0)) * way < 0;
    const skips = ((next ? this.#scrollFor(next) : 0) - this.#scroll) * way > this.#page;
    const before = this.#scroll;
    if (wraps || skips) this.scroll += way * this.#page;
    return this.#scroll !== before;
  }

  /** What can be pressed at a point. The gaps between controls belong to their neighbours. */
  areaAt(x: number, y: number): Area | undefined {
    const slack = GAP / 2;
    return this.areas.findLast((area) =>
      area.control.press && Math.abs(x - area.x - area.width / 2) <= area.width / 2 + slack &&
      Math.abs(y - area.y - area.height / 2) <= area.height / 2 + slack
    );
  }

  /** How far a page's turn scrolls. The last lines stay in view. */
  get #page(): number {
    return this.#view.height - 2 * LINE;
  }

  #areaOf(element: Element | null | undefined): Area | undefined {
    return element ? this.#body.areas.find(({ control }) => control.element === element) : undefined;
  }

  #scrollFor(area: Area): number {
    const top = area.y - this.#view.y;
    const least = top + area.height - this.#page;
    return clamp(Math.min(Math.max(this.#scroll, least), top - 2 * LINE), 0, this.#mostScroll);
  }

  /** Two tall buttons that turn a page, and between them a mark of how far the body has been scrolled. */
  #scrollBar(): Pick<Layout, "marks" | "areas"> {
    const marks: Mark[] = [];
    const areas: Area[] = [];
    if (this.#mostScroll === 0) return { marks, areas };
    const view = this.#view;
    const x = view.x + view.width - TARGET;
    const height = Math.min(2 * TARGET, view.height / 3);
    for (
      const [way, path, y] of [[-1, ARROW_UP, view.y], [
        1,
        ARROW_DOWN,
        view.y + view.height - height,
      ]] as const
    ) {
      const rect = { x, y, width: TARGET, height };
      const live = way < 0 ? this.#scroll > 0 : this.#scroll < this.#mostScroll;
      const picture = icon(path, live ? COLOURS.yellow : COLOURS.rule);
      marks.push(
        {
          kind: "box",
          ...rect,
          fill: COLOURS.button,
          stroke: live ? COLOURS.edge : COLOURS.rule,
          radius: 14,
        },
        { kind: "picture", ...squareAt(x + TARGET / 2, y + height / 2, 40), picture },
      );
      const press = (): void => void (this.scroll += way * this.#page);
      if (live) areas.push({ ...rect, control: { press } });
    }
    const track = {
      x: x + TARGET / 2 - 7,
      y: view.y + height + GAP,
      width: 14,
      height: view.height - 2 * (height + GAP),
    };
    const scale = track.height / (view.height + this.#mostScroll);
    const thumb = { ...track, y: track.y + this.#scroll * scale, height: view.height * scale };
    marks.push(
      { kind: "box", ...track, fill: COLOURS.rule, radius: 7 },
      { kind: "box", ...thumb, fill: COLOURS.dim, radius: 7 },
    );
    return { marks, areas };
  }
}
