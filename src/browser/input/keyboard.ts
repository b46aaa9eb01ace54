import type { Button, TextField } from "../../cabinets/machine.ts";
import type { Options } from "../options.ts";
import { openDialog } from "../menus/dom.ts";
import type { Visit } from "../visit.ts";
import { characterOf, CONTROLS, MOVES, translate } from "./keymap.ts";

/** Safari marks the key that ends a composition in no other way. */
const COMPOSING_KEY_CODE = 229;

function isBrowserShortcut(event: KeyboardEvent): boolean {
  // AltGr types characters, though Windows reports it as Ctrl and Alt.
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

/** Whether the focused part of the page needs this key for itself. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=text], textarea, select")) return true;
  return (key === "Enter" || key === " ") && target.matches("button, a, input");
}

/** Sends keys to the visit. `shortcuts` work in dialogs too. */
export function listenToKeyboard(visit: Visit, options: Options, shortcuts: readonly Button[]): void {
  /** Presses the page's button for a chord with Ctrl or Command, if it has one. */
  const chorded = (event: KeyboardEvent): boolean => {
    const chord = `Ctrl+${event.shiftKey ? "Shift+" : ""}${characterOf(event)}`;
    const button = visit.page?.buttons().find(({ keys }) => keys.includes(chord));
    if (button) visit.press(event.code, button);
    return button !== undefined;
  };

  /** Handles a key in a text field, and says whether the input must not get it. */
  const typed = (event: KeyboardEvent, field: TextField): boolean => {
    const { key, repeat, shiftKey } = event;
    const printable = [...key].length === 1;
    if (visit.ignoresSteering && MOVES.has(translate(event, options.values.keys).code)) return true;
    if (printable) visit.heedSteering();
    // A key that repeats has been held since before the field opened.
    if (printable) return repeat || visit.textInput.typeByPosition(event);
    if (key === "Escape") visit.press(event.code, { keys: [], label: "Cancel", press: () => field.cancel() });
    const forPage = key === "Enter" || (key.startsWith("Arrow") && !shiftKey) ||
      (key === "Backspace" && field.text === "");
    return key === "Escape" || (forPage && acted(event, false));
  };

  const acted = (event: KeyboardEvent, inDialog: boolean): boolean => {
    const { code, key } = translate(event, options.values.keys);
    const bound = (buttons: readonly Button[], wanted = key): Button | undefined =>
      buttons.find(({ keys }) => keys.includes(wanted));
    const own = visit.page?.buttons() ?? [];
    // A cabinet's letter that cannot be moved still works where another control has been moved on to it.
    const character = characterOf(event);
    const fixed = CONTROLS.has(character) ? undefined : bound(own, character);
    const move = inDialog ? undefined : MOVES.get(code);
    // On some layouts a shortcut's letter sits on a movement key. Only a cabinet's own buttons outrank moving.
    const button = inDialog
      ? bound(shortcuts)
      : fixed ?? bound(own) ?? (move ? undefined : bound([...visit.buttons(), ...shortcuts]));
    if (event.repeat) return Boolean(button ?? move);
    if (button) visit.press(event.code, button);
    else if (move) visit.hands.press(event.code, ...move);
    return Boolean(button ?? move);
  };

  addEventListener("keydown", (event) => {
    // While an input method composes, Enter, Esc and the arrows are its own.
    if (event.defaultPrevented || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    const inDialog = openDialog() !== null;
    const inField = event.target === visit.textInput.element;
    // A phone's own keyboard sends keys too, and the touch controls must stay.
    if (!isBrowserShortcut(event) && !(inField && visit.device.kind === "touch")) visit.use("keyboard");
    visit.textInput.update();
    if (!inField && belongsToTarget(event)) return;
    const field = visit.page?.field;
    let used: boolean;
    if (isBrowserShortcut(event)) used = !inDialog && !event.altKey && chorded(event);
    else if (inDialog) used = acted(event, true);
    else used = field ? typed(event, field) : acted(event, false) || event.key === " ";
    if (used) event.preventDefault();
  });

  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no release for a key that goes up while Command is down.
    if (key === "Meta") visit.letGo();
    else visit.release(code);
  });
}
