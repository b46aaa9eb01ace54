import { SCREEN } from "../arcade/face.ts";
import { type Rect, screenRect, type Size } from "../arcade/pose.ts";

/** Where the screen lies when it is shown alone. In an upright window it leaves room for the buttons. */
export function flatRect(window: Size): Rect {
  if (window.height > window.width) return screenRect(window);
  const width = Math.round(window.height * SCREEN.width / SCREEN.height);
  return { left: (window.width - width) >> 1, top: 0, width, height: window.height };
}
