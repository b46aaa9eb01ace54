import { clamp } from "../../core/shared/mod.ts";
import type { FrameRenderer } from "../frame_renderer.ts";
import type { Visit } from "../visit.ts";

const RADIANS_PER_PX = 0.0024;
const CLICK_SLACK_PX = 6;
const WILD_PX = 200;
const WILD_GROWTH = 6;
/** The most that one wheel event counts for: about a notch. Three of them double the size. */
const NOTCH_PX = 100;

/** Captures the mouse for looking round. A refusal is no fault: dragging still looks, and a click asks again. */
export async function captureMouse(canvas: HTMLCanvasElement): Promise<void> {
  try {
    await canvas.requestPointerLock();
  } catch {
    // It is refused for a while after Esc, and iOS has none at all.
  }
}

/** Steps up to the cabinet under a pointer, or else the one in front, and says whether there was one. */
export function playPointedAt(visit: Visit, frameRenderer: FrameRenderer, event: PointerEvent): boolean {
  // Far from the cabinets, a click is how the mouse is captured.
  const points = event.pointerType !== "mouse" ||
    (!document.pointerLockElement && frameRenderer.room.facing !== null);
  const id = points ? frameRenderer.cabinetAt(event) : null;
  if (id) void visit.sit(id);
  return id !== null || visit.playFacing();
}

/** Sends the mouse to the visit: it looks round and picks a cabinet in the room, and points on a screen. */
export function listenToMouse(visit: Visit, frameRenderer: FrameRenderer): void {
  const { canvas } = frameRenderer;
  let press: { readonly walking: boolean; readonly secondary: boolean; travelPx: number } | null = null;
  let lastMovePx = 0;

  const look = ({ movementX, movementY }: PointerEvent): void => {
    const movePx = Math.hypot(movementX, movementY);
    // Browsers sometimes report one huge jump. A real flick builds up over several events.
    const wild = movePx > Math.max(WILD_PX, WILD_GROWTH * lastMovePx);
    lastMovePx = Math.min(movePx, WILD_PX / 3);
    if (press) press.travelPx += movePx;
    if (!wild) visit.look(movementX * RADIANS_PER_PX, -movementY * RADIANS_PER_PX);
  };

  canvas.addEventListener("contextmenu", (event) => visit.scene?.takesDrags && event.preventDefault());

  canvas.addEventListener("wheel", (event) => {
    const { x, y, inside } = frameRenderer.toScreen(event);
    // With Ctrl, the wheel is the browser's own zoom.
    if (!visit.scene?.zoom || !inside || event.ctrlKey) return;
    // A page that embeds this one would scroll too.
    event.preventDefault();
    const notches = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / NOTCH_PX : event.deltaY;
    visit.scene.zoom(2 ** (-clamp(notches, -1, 1) / 3), x, y);
    visit.invalidate();
  }, { passive: false });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || (event.button !== 0 && !visit.scene?.takesDrags)) return;
    visit.use("keyboard");
    press = { walking: visit.walking, secondary: event.button === 2, travelPx: 0 };
    const spot = frameRenderer.toScreen(event);
    if (spot.inside) visit.point({ phase: "down", ...spot, secondary: press.secondary });
    else if (!press.walking) press = null;
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    if (event.buttons === 0 && press?.walking) press = null;
    if (!visit.walking) {
      visit.point({
        phase: press ? "move" : "hover",
        ...frameRenderer.toScreen(event),
        secondary: press?.secondary ?? false,
      });
    } else if (press || document.pointerLockElement) look(event);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "mouse" || !press) return;
    const { walking, secondary, travelPx } = press;
    press = null;
    if (!walking) visit.point({ phase: "up", ...frameRenderer.toScreen(event), secondary });
    else if (travelPx < CLICK_SLACK_PX && visit.walking && !playPointedAt(visit, frameRenderer, event)) {
      void captureMouse(canvas);
    }
  });
}
