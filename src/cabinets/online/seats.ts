import type { Coop } from "../../core/waka/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import type { ClientView, RollbackClient, SeatState } from "../../net/mod.ts";
import { paintWaka } from "../maze/mod.ts";
import { describeSeat, describeWatchers, type LobbyContent, paintTag } from "../lobby/mod.ts";

/** Who plays each seat. */
export const SEAT_NAMES = ["Waka", "Ms. Waka"] as const;

const SEAT_COLOURS = [COLOUR.waka, COLOUR.pink];
const CARD = { left: 12, top: 382, width: 208, height: 68, pitch: 216 };
/** Beside each name in the row of scores. */
const TAG_LEFTS = [60, 310];

/** The lobby of a room for Waka and Ms. Waka. */
export const WAKA_LOBBY: LobbyContent<RollbackClient<Coop>> = {
  place: "the online cabinet",
  menuLabel: "Maze & more",
  caption: (view) => `Maze: ${view.maze.name}   ${describeWatchers(view)}`.trim(),
  speech(view) {
    const seats = view.seats.map((seat, at) => `${SEAT_NAMES[at]}: ${describeSeat(seat)}.`);
    return `${describeRole(view)} ${seats.join(" ")} Maze: ${view.maze.name}.`;
  },
  waitingFor: ({ seat }) =>
    seat === null ? "Watching: both seats are taken" : `Waiting for ${SEAT_NAMES[1 - seat]}`,
  paintSeats: (painter, { seat, seats }) =>
    seats.forEach((state, at) => paintSeatCard(painter, at, state, at === seat)),
};

/** Who the visitor is, in a sentence. */
export function describeRole({ seat }: ClientView): string {
  return `You are ${seat === null ? "watching" : SEAT_NAMES[seat]}.`;
}

/** Paints Waka and Ms. Waka face to face, above a heading. */
export function paintBothWakas(painter: Painter): void {
  paintWaka(painter, { x: MIDDLE - 34, y: 52, scale: 1.7 }, 0, "right", true);
  paintWaka(painter, { x: MIDDLE + 34, y: 52, scale: 1.7 }, 1, "left", true);
}

/** Marks the player's own name in the row of scores, and any that the bot plays. */
export function paintSeatTags(painter: Painter, { seat, seats }: ClientView): void {
  seats.forEach(({ bot }, at) => {
    if (bot) paintTag(painter, "BOT", TAG_LEFTS[at], 14, COLOUR.cyan);
    else if (at === seat) paintTag(painter, "YOU", TAG_LEFTS[at], 14, COLOUR.white);
  });
}

function paintSeatCard(painter: Painter, index: number, seat: SeatState, yours: boolean): void {
  const left = CARD.left + index * CARD.pitch;
  const y = CARD.top + CARD.height / 2;
  const colour = SEAT_COLOURS[index];
  const empty = seat.presence === "empty";
  painter.frame(left, CARD.top, CARD.width, CARD.height, empty ? COLOUR.dim : colour);
  if (empty) painter.sprite("ring", left + 34, y, 36, COLOUR.dim);
  else paintWaka(painter, { x: left + 34, y, scale: 1.4 }, index, "right", seat.ready);
  painter.text(SEAT_NAMES[index].toUpperCase(), left + 66, y - 11, { size: 14, align: "left", colour });
  painter.text(describeSeat(seat).toUpperCase(), left + 66, y + 13, {
    size: 12,
    align: "left",
    colour: seat.ready && seat.presence === "here" ? COLOUR.green : COLOUR.grey,
  });
  if (yours) paintTag(painter, "YOU", left + CARD.width - 46, CARD.top, COLOUR.white);
}
