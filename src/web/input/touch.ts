import { type Direction, directionOf } from "../../core/shared/mod.ts";
import { byId } from "../menus/dom.ts";
import { notify } from "../menus/notices.ts";
import { isPinched } from "./pinch_zoom.ts";
import type { InputRouter } from "./router.ts";

const SWIPE_PX = 20;
const RADIANS_PER_PX = 0.005;
/** How far from its middle the cross begins to steer, as a share of its width. */
const CROSS_DEAD_ZONE = 0.1;

/** A finger on the canvas. It is a `tap` until it has moved far enough to be something else. */
interface Finger {
  x: number;
  y: number;
  role: "tap" | "look" | "draw" | Direction;
}

function swipe(input: InputRouter, finger: Finger, across: number, down: number): void {
  const dir = directionOf(across, down);
  // One stroke may turn several corners, but going on the same way is still one push.
  if (dir === finger.role) return;
  finger.role = dir;
  input.directions.press("swipe", 0, dir);
  input.directions.release("swipe");
}

function listenToFingers(input: InputRouter): void {
  const { navigation, view } = input;
  const fingers = new Map<number, Finger>();
  const point = (phase: "down" | "move" | "up", event: PointerEvent): void =>
    input.point({ phase, ...view.toScreen(event), secondary: false });

  view.canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // In an upright window the panel lies over the controls, which whoever touches the game now needs.
    if (innerHeight >= innerWidth) byId("problems").hidden = true;
    const draws = input.takesDrags && view.toScreen(event).inside;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, role: draws ? "draw" : "tap" });
    if (draws) point("down", event);
  });

  view.canvas.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (finger.role === "draw") return point("move", event);
    const across = event.clientX - finger.x;
    const down = event.clientY - finger.y;
    if (finger.role !== "look" && Math.hypot(across, down) < SWIPE_PX) return;
    finger.x = event.clientX;
    finger.y = event.clientY;
    if (!navigation.walking) return swipe(input, finger, across, down);
    finger.role = "look";
    input.look(across * RADIANS_PER_PX, -down * RADIANS_PER_PX);
  });

  const lift = (event: PointerEvent): void => {
    const role = fingers.get(event.pointerId)?.role;
    fingers.delete(event.pointerId);
    if (role === "draw") point("up", event);
    if (role !== "tap" || event.type === "pointercancel") return;
    if (navigation.walking) input.pick(event);
    else if (view.toScreen(event).inside) {
      point("down", event);
      point("up", event);
    }
  };
  view.canvas.addEventListener("pointerup", lift);
  view.canvas.addEventListener("pointercancel", lift);
  // Left to the browser, a quick stroke starts an unseen fling that swallows the next tap on a button,
  // and a tap that opens a dialog is followed by a click on that dialog.
  for (const type of ["touchmove", "touchend"]) {
    view.canvas.addEventListener(
      type,
      (event) => event.cancelable && !isPinched() && event.preventDefault(),
    );
  }
}

/** A touch stays with the element that it began on, so the cross goes by where the thumb is, not by its buttons. */
function listenToCross(input: InputRouter): void {
  const cross = byId("cross");
  const thumbs = new Map<number, Direction | null>();
  const hold = (pointerId: number, dir: Direction | null): void => {
    if (dir === thumbs.get(pointerId)) return;
    thumbs.set(pointerId, dir);
    if (dir) input.directions.press(`cross ${pointerId}`, 0, dir);
    else input.directions.release(`cross ${pointerId}`);
    for (const arm of cross.querySelectorAll("button")) {
      arm.classList.toggle("held", [...thumbs.values()].includes(arm.value as Direction));
    }
  };
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = cross.getBoundingClientRect();
    const x = clientX - left - width / 2;
    const y = clientY - top - height / 2;
    // The cross has no size once a scene without a stick has hidden it.
    hold(pointerId, width > 0 && Math.hypot(x, y) > CROSS_DEAD_ZONE * width ? directionOf(x, y) : null);
  };

  cross.onpointerdown = (event) => {
    event.preventDefault();
    follow(event);
  };
  addEventListener("pointermove", (event) => thumbs.has(event.pointerId) && follow(event));
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (thumbs.has(pointerId)) hold(pointerId, null);
      thumbs.delete(pointerId);
    });
  }
  // As on the canvas, a quick slide would swallow the next tap.
  cross.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
}

/** The on-screen stick that walks. Its library is fetched once a finger is in use. */
export class TouchStick {
  #started = false;
  #tilt = { x: 0, y: 0 };

  constructor(private readonly input: InputRouter) {
    addEventListener("blur", () => this.#centre());
  }

  /** Walks by the stick's tilt, once a frame. */
  poll(): void {
    if (!this.input.navigation.walking) return this.#centre();
    if (this.input.device.kind === "touch" && !this.#started) void this.#start();
    this.input.move(this.#tilt.y, this.#tilt.x);
  }

  #centre(): void {
    this.#tilt.x = this.#tilt.y = 0;
  }

  async #start(): Promise<void> {
    this.#started = true;
    const create = await import("nipplejs").then(({ create }) => create, () => null);
    if (!create) return notify("The stick could not be loaded. The menu leads to every cabinet.");
    const color = { front: "#ffd826", back: "#1d1347" };
    const position = { left: "50%", top: "50%" };
    const stick = create({
      zone: byId("stick"),
      mode: "static",
      position,
      dynamicPage: true,
      size: 110,
      color,
      restOpacity: 0.9,
    });
    stick.on("move", ({ data }) => this.#tilt = { ...data.vector });
    stick.on("end", () => this.#centre());
  }
}

/** Sends fingers to the router: swipes, taps and the cross at a cabinet, and drags that look round the room. */
export function listenToTouch(input: InputRouter): void {
  addEventListener(
    "pointerdown",
    ({ pointerType }) => pointerType !== "mouse" && input.setDevice("touch"),
    true,
  );
  listenToFingers(input);
  listenToCross(input);
}
