import { type Direction, stepAlong } from "../../core/shared/mod.ts";
import type { PadButton } from "../../engine/scenes/mod.ts";

/** The detail of the `focusstep` event. A view that cancels it, to scroll first, keeps the focus where it is. */
export interface FocusStep {
  readonly next: Element | undefined;
  /** 1 is onwards, and −1 back. */
  readonly by: number;
}

/** Changes a field as the player would: if its value is then another, its listeners are told. */
export function changeValue(field: HTMLElement & { value: string }, change: () => void): void {
  const { value } = field;
  change();
  if (field.value !== value) field.dispatchEvent(new Event("input", { bubbles: true }));
}

function adjust(control: Element | null, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    changeValue(
      control,
      () => control.selectedIndex = (control.selectedIndex + by + control.length) % control.length,
    );
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    changeValue(control, () => control.stepUp(by));
  } else return false;
  return true;
}

/** Lets a gamepad's stick work a dialog: up and down move the focus, and left and right change a value. */
export function steerInDialog(dialog: HTMLDialogElement, dir: Direction): void {
  const by = stepAlong(dir);
  if ((dir === "left" || dir === "right") && adjust(document.activeElement, by)) return;
  const stops = [...dialog.querySelectorAll<HTMLElement>("button:enabled, input, select, a, [tabindex]")]
    .filter((stop) => stop.offsetParent !== null);
  const next = stops.at((stops.indexOf(document.activeElement as HTMLElement) + by) % stops.length);
  const detail: FocusStep = { next, by };
  if (!dispatchEvent(new CustomEvent("focusstep", { detail, cancelable: true }))) return;
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

/** Lets a gamepad's buttons work a dialog: A presses, and B, Start or Select closes. */
export function pressInDialog(dialog: HTMLDialogElement, button: PadButton): void {
  const focused = document.activeElement;
  if (button === "B" || button === "Start" || button === "Select") dialog.close();
  else if (button === "A" && !adjust(focused, 1) && focused instanceof HTMLElement) focused.click();
}
