import type { Ray } from "three";
import { SCREEN } from "../../engine/draw/mod.ts";
import type { PointerInput } from "../../engine/scenes/mod.ts";
import { findCabinet, type ScreenPoint, screenPointAlong } from "../../room/mod.ts";
import { CABINETS } from "../floor_plan.ts";
import type { InputRouter } from "../input/router.ts";
import { openDialog } from "../menus/dom.ts";
import type { Side } from "./controllers.ts";
import type { Panels } from "./panels/mod.ts";

/** A ray must move this many game pixels to count, so that a hand at rest leaves a cursor to the stick. */
const TREMOR_PX = 4;

function isInside(point: ScreenPoint | null): point is ScreenPoint {
  return point !== null && point.x >= 0 && point.y >= 0 && point.x < SCREEN.width && point.y < SCREEN.height;
}

/** One hand's ray and trigger. They work a panel, the screen being played, or a thing in the room, as a mouse does. */
export class RayPointer {
  /** What the trigger went down on, while it is held. */
  #pressed: "panel" | "screen" | "room" | "nothing" | null = null;
  #sent = { x: 0, y: 0 };

  constructor(
    private readonly side: Side,
    private readonly input: InputRouter,
    private readonly panels: Panels,
  ) {}

  /** Whether the trigger is held, and went down on nothing. */
  get missed(): boolean {
    return this.#pressed === "nothing";
  }

  /** Runs a frame. Gives the metres to what the ray can press, if there is anything. */
  update(ray: Ray | null, trigger: boolean): number | null {
    const { input, panels, side } = this;
    const goesDown = trigger && this.#pressed === null;
    if (goesDown) this.#pressed = "nothing";
    if (!trigger) this.#release();
    const toPanel = panels.hover(side, this.#pressed === "screen" ? null : ray);
    if (goesDown && panels.press(side)) this.#pressed = "panel";
    if (toPanel !== null || ray === null || this.#pressed === "panel" || openDialog()) return toPanel;
    if (!input.navigation.walking) return this.#pointAtScreen(ray, goesDown);
    const picked = input.view.room.pickAlong(ray);
    if (picked && goesDown) {
      this.#pressed = "room";
      input.use(picked.thing);
    }
    return picked?.metres ?? null;
  }

  #pointAtScreen(ray: Ray, goesDown: boolean): number | null {
    const { navigation, view } = this.input;
    const point = navigation.atTable
      ? view.room.tablePoint(ray)
      : screenPointAlong(findCabinet(CABINETS, navigation.cabinet.id).place, ray);
    const dragging = this.#pressed === "screen";
    if (point === null || !(dragging || isInside(point))) return null;
    if (goesDown) {
      this.#pressed = "screen";
      this.#send("down", point);
    } else if (Math.hypot(point.x - this.#sent.x, point.y - this.#sent.y) >= TREMOR_PX) {
      this.#send(dragging ? "move" : "hover", point);
    }
    return point.metres;
  }

  #release(): void {
    if (this.#pressed === "panel") this.panels.release(this.side);
    if (this.#pressed === "screen") this.#send("up", this.#sent);
    this.#pressed = null;
  }

  #send(phase: PointerInput["phase"], { x, y }: { x: number; y: number }): void {
    this.#sent = { x, y };
    this.input.point({ phase, x, y, secondary: false });
  }
}
