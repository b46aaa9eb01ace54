// Works the page's own elements for a pointer in the room.
import { changeValue } from "../../menus/dialog_gamepad.ts";
import { notify } from "../../menus/notices.ts";
import type { Control, Pointer } from "./content.ts";
import type { Writable } from "./pickers.ts";

/** A dialog's field for text. */
export type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** Above any id that a browser gives a mouse or a finger. */
const FIRST_POINTER_ID = 1_000_000;

/** Why an element cannot be used in a headset, if it cannot. A button that opens a file field comes just before it. */
export function offHeadsetNote(element: Element): string | null {
  const isChooser = element.matches("button") && element.nextElementSibling?.matches('input[type="file"]');
  if (isChooser) return "Choosing a file needs the headset off. Leave VR, and choose it on the page.";
  return element.matches("a[href]:not([download])")
    ? "That opens a web page, which needs the headset off."
    : null;
}

/** Hears every click. One from a controller must not open what the wearer cannot see. */
export function explainClick(event: MouseEvent): void {
  const { target } = event;
  if (event.isTrusted || !(target instanceof Element)) return;
  if (target instanceof HTMLAnchorElement && target.download) {
    return notify(`Saving ${target.download}. If the browser asks where, answer with the headset off.`);
  }
  const note = offHeadsetNote(target);
  if (note === null) return;
  event.preventDefault();
  event.stopPropagation();
  notify(note);
}

/** Whether an element is a text field that can be written in. */
export function isTextBox(element: Element | null): element is TextBox {
  return element?.matches(":is(input, textarea):read-write") ?? false;
}

/** A dialog's text field, for the letter picker. */
export function writable(box: TextBox): Writable {
  const { length } = box.value;
  return {
    label: box.getAttribute("aria-label") ?? box.labels?.[0]?.textContent.trim() ?? box.placeholder,
    text: box.value,
    selection: [box.selectionStart ?? length, box.selectionEnd ?? length],
    numeric: box.type === "number" || /numeric|decimal/.test(box.inputMode),
    write(text, caret = text.length) {
      if (box.maxLength >= 0 && text.length > box.maxLength) return;
      changeValue(box, () => box.value = text);
      if (box.selectionStart !== null) box.setSelectionRange(caret, caret);
    },
  };
}

function pointerEvent(type: string, pointer: Pointer): PointerEvent {
  // Any other type would have the page take it for a touch.
  return new PointerEvent(type, { pointerId: FIRST_POINTER_ID + pointer, pointerType: "mouse" });
}

/** The control for an element, if it can be pressed or have the focus. `open` shows a select's list, or the letter picker. */
export function controlOf(
  element: HTMLElement,
  open: (field: HTMLSelectElement | TextBox) => void,
): Control | undefined {
  // Outside a dialog, a focused button would keep Enter and Space from the game.
  const focus = (): void => void (element.closest("dialog") && element.focus({ preventScroll: true }));
  if (element instanceof HTMLSelectElement || isTextBox(element)) {
    return {
      element,
      press() {
        focus();
        open(element);
      },
    };
  }
  if (element instanceof HTMLInputElement && element.type === "range") {
    const least = Number(element.min);
    const drag = (share: number): void =>
      changeValue(element, () => element.value = `${least + share * (Number(element.max || 100) - least)}`);
    return {
      element,
      drag,
      press(_, share) {
        focus();
        drag(share);
      },
    };
  }
  if (element instanceof HTMLLabelElement) {
    // The whole line of a check box is its target.
    const box = element.control;
    const isCheck = box?.matches('[type="checkbox"]:enabled, [type="radio"]:enabled');
    return box && isCheck ? { press: controlOf(box, open)?.press } : undefined;
  }
  if (!element.matches('a[href], button, summary, [type="checkbox"], [type="radio"]')) {
    return element.matches("input, textarea, [tabindex]") ? { element } : undefined;
  }
  return {
    element,
    press(pointer) {
      focus();
      // A hint that is held listens for the pointer, and any other button for the click.
      element.dispatchEvent(pointerEvent("pointerdown", pointer));
      element.click();
    },
    release: (pointer) => dispatchEvent(pointerEvent("pointerup", pointer)),
  };
}
