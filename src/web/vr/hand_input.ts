import type { Direction } from "../../core/shared/mod.ts";
import type { FloorPoint } from "../../core/world/mod.ts";
import type { PadButton } from "../../engine/scenes/mod.ts";
import { findCabinet, type HandModel, knobsOf, type Locomotion } from "../../room/mod.ts";
import { CABINETS } from "../floor_plan.ts";
import { type PolledInput, tilt } from "../input/polled_input.ts";
import type { InputRouter } from "../input/router.ts";
import { openDialog } from "../menus/dom.ts";
import type { Options } from "../options.ts";
import type { Controller, Side } from "./controllers.ts";
import type { Panels } from "./panels/mod.ts";
import { RayPointer } from "./ray_pointer.ts";
import { type Grab, grabAt, pushOf, tiltOf } from "./sticks.ts";

/** The gamepad's button that each of a controller's stands for, on the left and on the right. */
const BUTTONS: readonly [held: keyof Controller["held"], left: PadButton, right: PadButton][] = [
  ["lower", "X", "A"],
  ["upper", "Y", "B"],
  ["stick", "Select", "Start"],
];

const GRAB_PULSE = 0.3;

/** What a hand works. */
export interface HandParts {
  readonly input: InputRouter;
  readonly polled: PolledInput;
  readonly locomotion: Locomotion;
  readonly panels: Panels;
  readonly options: Options;
  pulse(strength: number, side: Side): void;
}

/** Sends what one hand does to the input router, or moves the player with it. */
export class HandInput {
  readonly #pointer: RayPointer;
  #thumb: Direction | null = null;
  #grab: Grab | null = null;
  #grabPush: Direction | null = null;
  /** Whether the thumb's push began on foot. One that began in a game or a dialog must not move the player. */
  #moving = false;
  #landing: FloorPoint | null = null;

  constructor(private readonly side: Side, private readonly parts: HandParts) {
    this.#pointer = new RayPointer(side, parts.input, parts.panels);
  }

  /** Runs a frame, and gives what to draw. */
  update(controller: Controller | null): HandModel | null {
    const { input: { navigation }, polled } = this.parts;
    if (!controller) {
      this.#pointer.update(null, false);
      this.#thumb = this.#grab = this.#landing = null;
      return null;
    }
    const { grip, pointer, ray, held } = controller;
    for (const [name, ...pads] of BUTTONS) {
      const source = `hand${this.side} ${name}`;
      if (held[name] && polled.hold(source)) polled.press(source, pads[this.side]);
    }
    this.#squeeze(controller);
    if (held.trigger) polled.hold(`hand${this.side} trigger`);
    const hitMetres = this.#pointer.update(this.#landing ? null : ray, held.trigger);
    const onFoot = navigation.walking && !openDialog();
    this.#useThumb(controller, onFoot);
    this.#teleport(controller, onFoot);
    return {
      grip,
      pointer,
      hitMetres,
      pointing: !navigation.playing || !!openDialog(),
      landing: this.#landing,
    };
  }

  /** A squeeze takes hold of the cabinet's stick if that is in reach, and is otherwise a shoulder button. */
  #squeeze({ held, position }: Controller): void {
    const { input, polled, pulse } = this.parts;
    const { navigation } = input;
    const source = `hand${this.side} squeeze`;
    const atCabinet = navigation.playing && !navigation.atTable && !openDialog();
    const cabinet = findCabinet(CABINETS, navigation.cabinet.id);
    if (!held.squeeze || !atCabinet) this.#grab = this.#grabPush = null;
    if (held.squeeze && polled.hold(source)) {
      this.#grab = atCabinet ? grabAt(knobsOf(cabinet), position) : null;
      if (this.#grab) pulse(GRAB_PULSE, this.side);
      else polled.press(source, this.side === 0 ? "LB" : "RB");
    }
    if (!this.#grab) return;
    const dir = this.#grabPush = pushOf(tiltOf(this.#grab, position, cabinet.place.yaw), this.#grabPush);
    const pushed = `${source} ${dir}`;
    if (dir && polled.hold(pushed)) input.directions.press(pushed, this.#grab.index === 0 ? 0 : 1, dir);
  }

  #useThumb({ stick }: Controller, onFoot: boolean): void {
    const { input, polled, locomotion, options } = this.parts;
    const dir = stick && pushOf(stick, this.#thumb);
    if (this.#thumb === null) this.#moving = onFoot;
    this.#moving &&= onFoot;
    this.#thumb = dir;
    const source = `hand${this.side} ${dir}`;
    const isNew = dir !== null && polled.hold(source);
    if (!onFoot) {
      if (isNew) input.directions.press(source, 0, dir);
    } else if (this.#moving && stick && this.#walks(options)) input.move(-tilt(stick[1]), tilt(stick[0]));
    else if (this.#moving && isNew && !this.#landing && (dir === "left" || dir === "right")) {
      locomotion.snapTurn(dir === "right" ? 1 : -1);
    }
  }

  /** A stick pushed forward aims, or with no stick a pinch at nothing does. Letting go jumps. */
  #teleport({ stick, held, ray }: Controller, onFoot: boolean): void {
    const { locomotion, options } = this.parts;
    const aiming = stick
      ? this.#moving && !this.#walks(options) && (this.#landing ? this.#thumb !== null : this.#thumb === "up")
      : onFoot && held.trigger && this.#pointer.missed;
    if (!aiming && onFoot && this.#landing) locomotion.teleport(this.#landing);
    this.#landing = aiming ? locomotion.target(ray) : null;
  }

  #walks({ values }: Options): boolean {
    return values.vrSmooth && this.side === 0;
  }
}
