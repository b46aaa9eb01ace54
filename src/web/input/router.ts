import type { Button, PointerInput, StickInput, TextField } from "../../engine/scenes/mod.ts";
import type { Usable } from "../../room/mod.ts";
import { ControlAnimator } from "../control_animator.ts";
import type { FrameRenderer } from "../frame_renderer.ts";
import { steerInDialog } from "../menus/dialog_gamepad.ts";
import { openDialog } from "../menus/dom.ts";
import type { Navigation } from "../navigation.ts";
import type { Options } from "../options.ts";
import type { Device, DeviceKind } from "./device.ts";
import { DirectionInput } from "./direction_input.ts";
import { TextInput } from "./text_input.ts";

/** Sends what every device reports to the open dialog, the scene being played, or the camera. */
export class InputRouter {
  readonly directions: DirectionInput = new DirectionInput((push) => this.#steer(push));
  readonly textInput: TextInput;
  readonly #animator = new ControlAnimator(this.directions);
  readonly #held = new Map<string, Button>();
  readonly #analogue = { forward: 0, strafe: 0 };
  #field: TextField | undefined;

  constructor(
    readonly navigation: Navigation,
    readonly device: Device,
    readonly view: FrameRenderer,
    private readonly options: Options,
  ) {
    this.textInput = new TextInput(navigation, device);
  }

  /** Notes a press on a device: the hints name its controls, and the glide from the door ends. */
  setDevice(kind: DeviceKind): void {
    this.view.room.rig.endGlide();
    if (kind === this.device.kind) return;
    this.device.kind = kind;
    this.navigation.invalidate();
  }

  /** Presses a button, and holds it until `source` is released. */
  press(source: string, button: Button): void {
    const { navigation } = this;
    this.view.room.rig.endGlide();
    if (button.release) this.#held.set(source, button);
    if (navigation.sceneButtons().some(({ label }) => label === button.label)) {
      this.#animator.press(button);
      navigation.withScene(() => button.press());
    } else button.press();
    this.#afterInput();
  }

  /** A key, gamepad button or finger has let go. */
  release(source: string): void {
    this.directions.release(source);
    this.navigation.cabinet.withGame(() => this.#held.get(source)?.release?.());
    if (this.#held.delete(source)) this.navigation.invalidate();
  }

  /** Releases every key and button. */
  releaseAll(): void {
    this.directions.releaseAll();
    for (const source of this.#held.keys()) this.release(source);
    this.navigation.invalidate();
  }

  /** Whether the scene being played is drawn on, so that it wants every move of a pointer. */
  get takesDrags(): boolean {
    return this.navigation.withScene((scene) => scene.takesDrags) ?? false;
  }

  /** Points at the cabinet's screen. */
  point(point: PointerInput): void {
    if (this.view.room.rig.moving || (point.phase === "hover" && !this.takesDrags)) return;
    this.navigation.withScene((scene) => scene.point?.(point));
    this.#afterInput();
  }

  /** Uses the cabinet or other thing under a pointer, or else the one in front, and says whether there was one. */
  pick(event: PointerEvent): boolean {
    const { room } = this.view;
    // A click is not how to get off a stool: it looks round.
    const ahead = (room.rig.stool ? null : this.navigation.usable) ?? room.rig.facing;
    // With nothing in front, a click is how the mouse is captured.
    const points = event.pointerType !== "mouse" || (!document.pointerLockElement && ahead !== null);
    const picked = (points ? room.pickAlong(room.rayAt(...this.view.toWindow(event)))?.thing : null) ?? ahead;
    if (picked) this.use(picked);
    return picked !== null;
  }

  /** Uses a thing in the room, or steps up to the cabinet with this id. */
  use(thing: Usable | string): void {
    if (typeof thing === "string") this.navigation.walkUp(thing);
    else thing.use();
    this.navigation.invalidate();
  }

  /** Adds an analogue stick's tilt to this frame's walking. */
  move(forward: number, strafe: number): void {
    this.#analogue.forward += forward;
    this.#analogue.strafe += strafe;
  }

  /** Turns the head right and up, by radians at the usual look speed. */
  look(yaw: number, pitch: number): void {
    const { lookSpeed, invertLook } = this.options.values;
    this.view.room.rig.look(yaw * lookSpeed, pitch * (invertLook ? -lookSpeed : lookSpeed));
  }

  /** Runs held controls for one tick. */
  tick(): void {
    this.#checkField();
    this.directions.tick();
    if (this.navigation.playing) this.#animator.show(this.navigation.cabinet);
    else this.#animator.reset();
  }

  /** Walks for a frame, and gives the metres covered. */
  walk(seconds: number): number {
    const { directions } = this;
    const analogue = this.#analogue;
    const forward = Math.sign(directions.axis(0, "down", "up") + directions.axis(1, "down", "up"));
    const move = {
      forward: analogue.forward + forward,
      strafe: analogue.strafe + directions.axis(1, "left", "right"),
      turn: directions.axis(0, "left", "right"),
    };
    analogue.forward = analogue.strafe = 0;
    return this.navigation.walking && openDialog() === null ? this.view.room.rig.walk(move, seconds) : 0;
  }

  #steer(push: StickInput): void {
    const dialog = openDialog();
    if (dialog) return steerInDialog(dialog, push.dir);
    if (!this.navigation.playing) return;
    this.#animator.push(push);
    this.navigation.withScene((scene) => scene.steer?.(push));
    this.textInput.update();
    this.navigation.cabinet.stale = true;
  }

  /** A direction that was held before a text field showed must not repeat in it. */
  #checkField(): void {
    const { field } = this.navigation;
    if (field && (field.pending || field !== this.#field)) this.directions.releaseAll();
    this.#field = field;
  }

  #afterInput(): void {
    this.#checkField();
    this.textInput.update();
    this.navigation.invalidate();
  }
}
