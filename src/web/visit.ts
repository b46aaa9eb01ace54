import type { Button, Dataset, PointerInput, Scene, StickInput, TextField } from "../engine/scenes/mod.ts";
import { findCabinet } from "../room/mod.ts";
import { CABINETS } from "./floor_plan.ts";
import type { Cabinet } from "./cabinet.ts";
import { ControlAnimator } from "./control_animator.ts";
import type { FrameRenderer } from "./frame_renderer.ts";
import type { Device, DeviceKind } from "./input/device.ts";
import { DirectionInput } from "./input/direction_input.ts";
import { captureMouse } from "./input/mouse.ts";
import { TextInput } from "./input/text_input.ts";
import { steerInDialog } from "./menus/dialog_gamepad.ts";
import { openDialog } from "./menus/dom.ts";
import type { Options } from "./options.ts";

const LOOK_TIPS: Readonly<Record<DeviceKind, readonly [string, string]>> = {
  keyboard: ["Mouse", "Look"],
  gamepad: ["Right stick", "Look"],
  touch: ["", "Drag to look"],
};

/** What a visit works with. */
export interface VisitParts {
  readonly frameRenderer: FrameRenderer;
  readonly cabinets: readonly Cabinet[];
  readonly options: Options;
  readonly device: Device;
  openMenu(): void;
}

/** The player's time in the arcade: where they are, and where each input goes. */
export class Visit {
  readonly directions: DirectionInput = new DirectionInput((push) => this.#steer(push));
  readonly textInput: TextInput = new TextInput(this);
  readonly device: Device;
  /** The cabinet being played, or the last that was. */
  cabinet: Cabinet;
  /** False while the player stands at a cabinet. */
  walking = true;
  /** Whether the hints may be out of date. */
  invalidated = true;
  readonly #parts: VisitParts;
  readonly #panel = new ControlAnimator(this.directions);
  readonly #held = new Map<string, Button>();
  readonly #lean = { forward: 0, strafe: 0 };
  #arrived = false;
  #field: TextField | undefined;

  constructor(parts: VisitParts) {
    this.#parts = parts;
    this.device = parts.device;
    this.cabinet = parts.cabinets[0];
  }

  /** The page being played. */
  get scene(): Scene | null {
    return this.#arrived ? this.cabinet.game!.scene : null;
  }

  /** Steps up to a cabinet, and settles when its game is there to be played. */
  async sit(id: string, instant = false): Promise<void> {
    const cabinet = this.#parts.cabinets.find((cabinet) => cabinet.id === id)!;
    if (!this.walking && cabinet === this.cabinet) return cabinet.load();
    this.#leave();
    this.cabinet = cabinet;
    this.walking = false;
    this.#parts.frameRenderer.room.sitAt(id, instant || this.#parts.frameRenderer.flat);
    document.exitPointerLock?.();
    if (!cabinet.game) await cabinet.load();
    if (this.walking || cabinet !== this.cabinet || this.#arrived || !cabinet.game) return;
    this.#arrived = true;
    cabinet.game.enter();
    this.invalidate();
  }

  /** Pauses and steps back into the room. With no room shown, it lists the cabinets. */
  stand(): void {
    const { frameRenderer, openMenu } = this.#parts;
    this.#leave();
    this.walking = true;
    frameRenderer.room.standUp();
    if (frameRenderer.flat) openMenu();
    else if (this.device.kind === "keyboard") void captureMouse(frameRenderer.canvas);
  }

  /** Steps up to the cabinet in front, and says whether there was one. */
  playFacing(): boolean {
    const { facing } = this.#parts.frameRenderer.room;
    if (facing) void this.sit(facing);
    return facing !== null;
  }

  /** Stops play and walking, as the player's attention has gone elsewhere. */
  interrupt(): void {
    if (this.#arrived) this.cabinet.game?.pause();
    this.letGo();
  }

  /** Releases every key and button. */
  letGo(): void {
    this.directions.releaseAll();
    for (const source of this.#held.keys()) this.release(source);
    this.invalidate();
  }

  /** Has the screen repainted and the hints checked in the next frame. */
  invalidate(): void {
    this.cabinet.stale = this.invalidated = true;
  }

  /** Notes the device in use, for the hints. */
  use(kind: DeviceKind): void {
    if (kind === this.device.kind) return;
    this.device.kind = kind;
    this.invalidate();
  }

  /** Presses a button, and holds it until `source` is released. */
  press(source: string, button: Button): void {
    if (button.release) this.#held.set(source, button);
    if (this.scene?.buttons().some(({ label }) => label === button.label)) this.#panel.press(button);
    button.press();
    this.#acted();
  }

  /** A key, gamepad button or finger has let go. */
  release(source: string): void {
    this.directions.release(source);
    this.#held.get(source)?.release?.();
    if (this.#held.delete(source)) this.invalidate();
  }

  /** Points at the cabinet's screen. */
  point(point: PointerInput): void {
    if (this.#parts.frameRenderer.room.moving || (point.phase === "hover" && !this.scene?.takesDrags)) return;
    this.scene?.point?.(point);
    this.#acted();
  }

  /** Adds an analogue stick's push to this frame's walking. */
  lean(forward: number, strafe: number): void {
    this.#lean.forward += forward;
    this.#lean.strafe += strafe;
  }

  /** Turns the head right and up, by radians at the usual look speed. */
  look(yaw: number, pitch: number): void {
    const { lookSpeed, invertLook } = this.#parts.options.values;
    this.#parts.frameRenderer.room.look(yaw * lookSpeed, pitch * (invertLook ? -lookSpeed : lookSpeed));
  }

  /** Runs held controls for one tick. */
  tick(): void {
    this.#noticeField();
    this.directions.tick();
    this.#panel.show(this.cabinet, this.#arrived);
  }

  /** Walks for a frame, and gives the metres covered. */
  walk(seconds: number): number {
    const hands = this.directions;
    const lean = this.#lean;
    const forward = lean.forward + Math.sign(hands.axis(0, "down", "up") + hands.axis(1, "down", "up"));
    const gait = {
      forward,
      strafe: lean.strafe + hands.axis(1, "left", "right"),
      turn: hands.axis(0, "left", "right"),
    };
    lean.forward = lean.strafe = 0;
    return this.walking && openDialog() === null ? this.#parts.frameRenderer.room.walk(gait, seconds) : 0;
  }

  /** What can be pressed now, apart from the shortcuts that work anywhere. */
  buttons(): readonly Button[] {
    const { frameRenderer: { room: { facing }, flat }, openMenu } = this.#parts;
    const menu = {
      keys: this.walking ? ["Escape"] : [],
      pad: "Select",
      label: "Menu",
      press: openMenu,
    } as const;
    if (!this.walking) {
      const label = flat ? "Pause" : "Step back";
      return [...this.scene?.buttons() ?? [], {
        keys: ["p", "Escape"],
        pad: "Start",
        label,
        press: () => this.stand(),
      }, menu];
    }
    const play = (id: string): Button => (
      {
        keys: ["e", "Enter", "p"],
        pad: "A",
        label: `Play ${findCabinet(CABINETS, id).title}`,
        press: () => this.playFacing(),
      }
    );
    return [...facing ? [play(facing)] : [], menu];
  }

  /** Hints for what is not a button, each as a control's name and what it does. */
  tips(): (readonly [string, string])[] {
    const stick = this.walking ? "Walk" : this.scene?.stickLabel;
    const moving = stick && this.device.kind !== "touch"
      ? [[this.device.stickName(this.scene?.field !== undefined), stick] as const]
      : [];
    if (this.walking) return [...moving, LOOK_TIPS[this.device.kind]];
    return this.scene?.field && this.device.kind === "keyboard" ? [...moving, ["Esc", "Cancel"]] : moving;
  }

  /** What a screen reader says. */
  speech(): string {
    const { facing } = this.#parts.frameRenderer.room;
    return this.scene?.speech() ??
      (facing ? `In front of ${findCabinet(CABINETS, facing).title}.` : "Walking in the arcade.");
  }

  /** The body's `data-` attributes. */
  dataset(): Dataset {
    const { room: { facing, moving } } = this.#parts.frameRenderer;
    return {
      ...this.cabinet.game?.dataset(),
      view: this.walking ? "walking" : "playing",
      cabinet: this.cabinet.id,
      facing: moving ? "" : facing ?? "",
      device: this.device.kind,
    };
  }

  #steer(push: StickInput): void {
    const dialog = openDialog();
    if (dialog) return steerInDialog(dialog, push.dir);
    if (!this.scene) return;
    this.#panel.push(push);
    this.scene.steer?.(push);
    this.textInput.update();
    this.cabinet.stale = true;
  }

  /** A direction that was held before a text field showed must not repeat in it. */
  #noticeField(): void {
    const field = this.scene?.field;
    if (field && (field.pending || field !== this.#field)) this.directions.releaseAll();
    this.#field = field;
  }

  #acted(): void {
    this.#noticeField();
    this.textInput.update();
    this.invalidate();
  }

  #leave(): void {
    if (this.#arrived) this.cabinet.game?.exit();
    this.#arrived = false;
    this.letGo();
    this.#panel.show(this.cabinet, false);
  }
}
