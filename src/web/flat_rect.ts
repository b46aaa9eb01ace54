import { SCREEN } from "../engine/draw/mod.ts";
import { type PixelRect, type PixelSize, screenRect } from "../room/mod.ts";

/** The most of a wide window's width that the screen takes. The rest is for hints and notices. */
const WIDEST_SHARE = 0.6;

/** Where the screen lies when it is shown alone. It leaves room for the buttons, beside it or below. */
export function flatRect(window: PixelSize): PixelRect {
  if (window.height >= window.width) return screenRect(window);
  const height = Math.min(
    window.height,
    Math.round(WIDEST_SHARE * window.width * SCREEN.height / SCREEN.width),
  );
  const width = Math.round(height * SCREEN.width / SCREEN.height);
  return { left: (window.width - width) >> 1, top: (window.height - height) >> 1, width, height };
}
