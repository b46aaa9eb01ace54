import type { Navigation } from "../navigation.ts";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

/** What a press would act on: the kind of scene on the screen, or a control by its words. */
function controlUnder({ target }: PointerEvent, navigation: Navigation): unknown {
  if (target instanceof HTMLCanvasElement) return navigation.withScene((scene) => scene.constructor);
  const control = target instanceof Element ? target.closest("#cross, button, label, dialog") : null;
  return control?.matches("button") ? control.textContent : control;
}

/** Drops the second half of a double tap or click, if the first half put something else under the pointer. */
export function guardAgainstDoubleTaps(navigation: Navigation): void {
  let last: { readonly event: PointerEvent; readonly control: unknown } | null = null;
  let dropping = false;
  const drop = (event: Event): void => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };

  addEventListener("pointerdown", (event) => {
    const control = controlUnder(event, navigation);
    dropping = last !== null && last.control !== control && event.isPrimary &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_TAP_PX;
    if (dropping) drop(event);
    else last = { event, control };
  }, true);

  // A click with no count comes from a key, a gamepad or a screen reader.
  addEventListener("click", (event) => dropping && event.detail > 0 && drop(event), true);
}
