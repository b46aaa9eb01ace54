import { COLOUR, MARGIN, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import type { RoomView, SeatState } from "../../net/mod.ts";

const ABSENCES = { empty: "free seat", away: "away", gone: "offline" } as const;
const AREA = { top: 378, width: SCREEN.width - 2 * MARGIN, height: 84, gap: 6 };
const MOST_IN_A_ROW = 5;

/** One seat in a lobby. */
export interface SeatCard {
  readonly name: string;
  /** How it stands, such as `describeSeat` gives. */
  readonly state: string;
  /** Null for a free seat. */
  readonly colour: number | null;
  readonly ready: boolean;
  readonly yours: boolean;
}

/** How a seat stands in the lobby, in a word or two. */
export function describeSeat({ presence, ready }: SeatState): string {
  return presence !== "here" ? ABSENCES[presence] : ready ? "ready" : "not ready";
}

/** How many watch, or nothing if none does. */
export function describeWatchers({ watchers }: RoomView): string {
  return watchers > 0 ? `${watchers} watching` : "";
}

/** Paints a short word on a coloured label. */
export function paintTag(painter: Painter, word: string, left: number, y: number, colour: number): void {
  painter.rect(left, y - 8, 38, 16, colour);
  painter.text(word, left + 19, y, { size: 10, colour: COLOUR.black });
}

/** Paints two to eight seats in the lobby's space for them. */
export function paintSeatCards(painter: Painter, cards: readonly SeatCard[]): void {
  const rows = Math.ceil(cards.length / MOST_IN_A_ROW);
  const columns = Math.ceil(cards.length / rows);
  const width = (AREA.width + AREA.gap) / columns - AREA.gap;
  const height = (AREA.height + AREA.gap) / rows - AREA.gap;
  cards.forEach(({ name, state, colour, ready, yours }, at) => {
    const left = MARGIN + (at % columns) * (width + AREA.gap);
    const top = AREA.top + Math.floor(at / columns) * (height + AREA.gap);
    const x = left + width / 2;
    const y = top + height / 2;
    const maxWidth = width - 8;
    if (yours) painter.rect(left, top, width, height, colour ?? COLOUR.dim, 0.25);
    painter.frame(left, top, width, height, colour ?? COLOUR.dim);
    const label = yours ? `${name} (you)` : name;
    painter.text(label.toUpperCase(), x, y - 7, { size: 12, colour: colour ?? COLOUR.grey, maxWidth });
    painter.text(state.toUpperCase(), x, y + 9, {
      size: 10,
      colour: ready ? COLOUR.green : COLOUR.grey,
      maxWidth,
    });
  });
}
