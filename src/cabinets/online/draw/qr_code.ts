import { encode } from "uqr";
import { COLOUR, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";

/** The light margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

let latest: { readonly text: string; readonly modules: boolean[][] } | null = null;

/** Paints a text's QR code, at most `side` wide, with `y` at its centre. Each module is whole real pixels. */
export function paintQrCode(painter: Painter, text: string, y: number, side: number): void {
  if (latest?.text !== text) latest = { text, modules: encode(text, { ecc: "M", border: QUIET_ZONE }).data };
  const { modules } = latest;
  const pitch = Math.max(1, Math.floor(side / modules.length / painter.pixel)) * painter.pixel;
  const width = pitch * modules.length;
  const left = painter.snap(MIDDLE - width / 2);
  const top = painter.snap(y - width / 2);
  painter.rect(left, top, width, width, COLOUR.white);
  modules.forEach((line, row) =>
    line.forEach((dark, column) => {
      if (dark) painter.rect(left + column * pitch, top + row * pitch, pitch, pitch, COLOUR.black);
    })
  );
}
