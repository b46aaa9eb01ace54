import { SCREEN } from "../arcade/face.ts";
import type { Rect, Size } from "../arcade/pose.ts";

/** Where the screen lies when it is shown alone. On an upright phone it sits high, above the touch buttons. */
export function flatRect(window: Size): Rect {
  const scale = Math.min(window.width / SCREEN.width, window.height / SCREEN.height);
  const [width, height] = [SCREEN.width, SCREEN.height].map((side) => Math.max(1, Math.round(side * scale)));
  return {
    left: (window.width - width) >> 1,
    top: Math.round((window.height - height) * 0.15),
    width,
    height,
  };
}
