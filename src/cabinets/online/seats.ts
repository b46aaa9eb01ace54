import { COLOUR, type Painter } from "../../engine/draw/mod.ts";
import type { SeatState } from "../../net/mod.ts";
import type { RoomState } from "./room_types.ts";
import { paintWaka } from "../maze/mod.ts";

/** Who plays each seat. */
export const SEAT_NAMES = ["Waka", "Ms. Waka"] as const;

const SEAT_COLOURS = [COLOUR.waka, COLOUR.pink];
const CARD = { left: 12, top: 382, width: 208, height: 68, pitch: 216 };
/** Beside each name in the row of scores. */
const TAG_LEFTS = [60, 310];

function paintTag(painter: Painter, word: string, left: number, y: number, colour: number): void {
  painter.rect(left, y - 8, 38, 16, colour);
  painter.text(word, left + 19, y, { size: 10, colour: COLOUR.black });
}

/** Paints a seat before the game: whose it is, and `standing`, which says how it stands. */
export function paintSeatCard(
  painter: Painter,
  index: number,
  { presence, ready }: SeatState,
  standing: string,
  yours: boolean,
): void {
  const left = CARD.left + index * CARD.pitch;
  const y = CARD.top + CARD.height / 2;
  const colour = presence === "empty" ? COLOUR.dim : SEAT_COLOURS[index];
  painter.frame(left, CARD.top, CARD.width, CARD.height, colour);
  if (presence === "empty") painter.sprite("ring", left + 34, y, 36, COLOUR.dim);
  else paintWaka(painter, { x: left + 34, y, scale: 1.4 }, index, "right", ready);
  const style = { size: 14, align: "left" } as const;
  painter.text(SEAT_NAMES[index].toUpperCase(), left + 66, y - 11, { ...style, colour: SEAT_COLOURS[index] });
  painter.text(standing.toUpperCase(), left + 66, y + 13, {
    ...style,
    size: 12,
    colour: ready && presence === "here" ? COLOUR.green : COLOUR.grey,
  });
  if (yours) paintTag(painter, "YOU", left + CARD.width - 46, CARD.top, COLOUR.white);
}

/** Marks the player's own name in the row of scores, and any that the bot plays. */
export function paintSeatTags(painter: Painter, { seat, seats }: RoomState): void {
  seats.forEach(({ bot }, at) => {
    if (bot) paintTag(painter, "BOT", TAG_LEFTS[at], 14, COLOUR.cyan);
    else if (at === seat) paintTag(painter, "YOU", TAG_LEFTS[at], 14, COLOUR.white);
  });
}
