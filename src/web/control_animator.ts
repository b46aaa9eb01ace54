import { stepX, stepY } from "../core/shared/mod.ts";
import type { Button, StickInput } from "../engine/scenes/mod.ts";
import { findCabinet } from "../room/mod.ts";
import { CABINETS } from "./floor_plan.ts";
import type { Cabinet } from "./cabinet.ts";
import type { DirectionInput, StickIndex } from "./input/direction_input.ts";

/** How long a tap or a swipe moves a control, so that it can be seen. */
const LINGER_TICKS = 8;

/** Moves a cabinet's sticks and buttons with the player's hands. */
export class ControlAnimator {
  #push: StickInput | null = null;
  #pushTicks = 0;
  #button = 0;
  #buttonTicks = 0;

  constructor(private readonly hands: DirectionInput) {}

  /** Notes a push of a stick. */
  push(push: StickInput): void {
    this.#push = push;
    this.#pushTicks = LINGER_TICKS;
  }

  /** Notes a press of a button. */
  press({ panelButton: panel = 0 }: Button): void {
    this.#button = panel;
    this.#buttonTicks = LINGER_TICKS;
  }

  /** Sets a cabinet's controls for one tick. With nobody there they are at rest. */
  show({ id, controls }: Cabinet, attended: boolean): void {
    if (--this.#pushTicks < 0) this.#push = null;
    const down = this.#buttonTicks-- > 0 && attended;
    controls.buttons.forEach((_, at) => controls.buttons[at] = down && at === this.#button);
    for (const stick of controls.sticks) stick.x = stick.y = 0;
    if (!attended) return;
    const lastStick = findCabinet(CABINETS, id).art.panel.sticks.length - 1;
    for (const hand of [0, 1] as StickIndex[]) {
      const stick = controls.sticks[Math.min(hand, lastStick)];
      const tapped = this.#push?.stick === hand ? this.#push.dir : null;
      stick.x ||= this.hands.axis(hand, "left", "right") || (tapped ? stepX(tapped) : 0);
      stick.y ||= this.hands.axis(hand, "up", "down") || (tapped ? stepY(tapped) : 0);
    }
  }
}
