import { clamp } from "../../../core/shared/mod.ts";
import {
  COLOUR,
  MARGIN,
  MIDDLE,
  type Painter,
  paintPanel,
  paintParagraph,
  SCREEN,
  wrapLines,
} from "../../../engine/draw/mod.ts";
import { paintQrCode } from "../draw/qr_code.ts";

const DOOR = { top: 508, width: 136, height: 56, pitch: 144 };

/** Paints a room's code, its link, and either the link's QR code or the command that would make one useful. */
export function paintInvitation(
  painter: Painter,
  code: string,
  link: string,
  advice: { readonly reason: string; readonly command: string } | null,
): void {
  painter.text("ROOM CODE", MIDDLE, 18, { size: 12, colour: COLOUR.grey });
  painter.text(code, MIDDLE, 56, { size: 40, colour: COLOUR.orange });
  painter.text(link, MIDDLE, 332, { size: 12 });
  if (!advice) return paintQrCode(painter, link, 201, 230);
  paintPanel(painter, 112, 400, 176, COLOUR.dim);
  paintParagraph(painter, advice.reason, MIDDLE, 172, { size: 12, letters: 30, pitch: 22 });
  painter.text(advice.command, MIDDLE, 244, { size: 12, colour: COLOUR.green });
}

/** Paints, on either side of the QR code, which address it holds and how to get the next. */
export function paintAddressChoice(painter: Painter, count: string, prompt: string): void {
  [count, `Next address: ${prompt}`].forEach((text, side) => {
    wrapLines(text.toUpperCase(), 8).forEach((line, at) => {
      painter.text(line, MIDDLE + (side ? 170 : -170), 180 + 18 * at, { size: 10, colour: COLOUR.cyan });
    });
  });
}

/** Whether a point is on the QR code, the link or what stands beside them. */
export function isOnInvitation({ y }: { readonly y: number }): boolean {
  return y > 84 && y < 344;
}

/** Paints the round trip to the server along the top. */
export function paintPing(painter: Painter, pingMs: number, align: "centre" | "right"): void {
  const x = align === "right" ? SCREEN.width - MARGIN : MIDDLE;
  painter.text(`PING ${Math.round(pingMs)} MS`, x, align === "right" ? 18 : 14, {
    size: 10,
    align,
    colour: COLOUR.grey,
  });
}

/** Paints a row of three buttons along the bottom, each with how to press it. */
export function paintDoors(painter: Painter, doors: readonly (readonly [string, string])[]): void {
  doors.forEach(([label, prompt], at) => {
    const x = MIDDLE + (at - 1) * DOOR.pitch;
    painter.frame(x - DOOR.width / 2, DOOR.top, DOOR.width, DOOR.height, COLOUR.dim);
    painter.text(label.toUpperCase(), x, DOOR.top + 19, { size: 11 });
    painter.text(prompt, x, DOOR.top + 39, { size: 10, colour: COLOUR.grey });
  });
}

/** The number of the button at a point, or −1. */
export function pointedDoor({ x, y }: { readonly x: number; readonly y: number }): number {
  return y < DOOR.top ? -1 : clamp(Math.round((x - MIDDLE) / DOOR.pitch) + 1, 0, 2);
}
