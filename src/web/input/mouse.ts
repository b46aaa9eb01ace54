import { clamp } from "../../core/shared/mod.ts";
import type { InputRouter } from "./router.ts";

const RADIANS_PER_PX = 0.0024;
const CLICK_SLACK_PX = 6;
const SPIKE_PX = 200;
const SPIKE_GROWTH = 6;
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

/** Sends the mouse to the router: it looks round and picks a cabinet in the room, and points on a screen. */
export function listenToMouse(input: InputRouter): void {
  const { navigation, view } = input;
  const { canvas } = view;
  let press: { readonly walking: boolean; readonly secondary: boolean; travelPx: number } | null = null;
  let lastMovePx = 0;

  const look = ({ movementX, movementY }: PointerEvent): void => {
    const movePx = Math.hypot(movementX, movementY);
    // Browsers sometimes report one huge jump. A real flick builds up over several events.
    const spike = movePx > Math.max(SPIKE_PX, SPIKE_GROWTH * lastMovePx);
    lastMovePx = Math.min(movePx, SPIKE_PX / 3);
    if (press) press.travelPx += movePx;
    if (!spike) input.look(movementX * RADIANS_PER_PX, -movementY * RADIANS_PER_PX);
  };

  canvas.addEventListener("contextmenu", (event) => input.takesDrags && event.preventDefault());

  canvas.addEventListener("wheel", (event) => {
    const { x, y, inside } = view.toScreen(event);
    // With Ctrl, the wheel is the browser's own zoom.
    if (!navigation.withScene((scene) => scene.zoom !== undefined) || !inside || event.ctrlKey) return;
    // A page that embeds this one would scroll too.
    event.preventDefault();
    const notches = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / NOTCH_PX : event.deltaY;
    navigation.withScene((scene) => scene.zoom?.(2 ** (-clamp(notches, -1, 1) / 3), x, y));
    navigation.invalidate();
  }, { passive: false });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || (event.button !== 0 && !input.takesDrags)) return;
    input.setDevice("keyboard");
    press = { walking: navigation.walking, secondary: event.button === 2, travelPx: 0 };
    const spot = view.toScreen(event);
    if (spot.inside) input.point({ phase: "down", ...spot, secondary: press.secondary });
    else if (!press.walking) press = null;
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    if (event.buttons === 0 && press?.walking) press = null;
    if (!navigation.walking) {
      input.point({
        phase: press ? "move" : "hover",
        ...view.toScreen(event),
        secondary: press?.secondary ?? false,
      });
    } else if (press || document.pointerLockElement) look(event);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "mouse" || !press) return;
    const { walking, secondary, travelPx } = press;
    press = null;
    if (!walking) input.point({ phase: "up", ...view.toScreen(event), secondary });
    else if (travelPx < CLICK_SLACK_PX && navigation.walking && !input.pick(event)) {
      void captureMouse(canvas);
    }
  });
}
