import { SCREEN } from "../arcade/face.ts";
import { type Rect, screenRect, type Size } from "../arcade/pose.ts";

/** Where the screen lies when it is shown alone. On an upright touch screen it leaves room for the buttons. */
export function flatRect(window: Size, touchScreen: boolean): Rect {
  if (touchScreen && window.height > window.width) return screenRect(window);
  const scale = Math.min(window.width / SCREEN.width, window.height / SCREEN.height);
  const [width, height] = [SCREEN.width, SCREEN.height].map((side) => Math.max(1, Math.round(side * scale)));
  return {
    left: (window.width - width) >> 1,
    top: Math.round((window.height - height) * 0.15),
    width,
    height,
  };
}
