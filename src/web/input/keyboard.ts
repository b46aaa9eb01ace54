import type { Button, TextField } from "../../engine/scenes/mod.ts";
import type { Dialogs } from "../menus/dialogs.ts";
import { openDialog } from "../menus/dom.ts";
import { notify, withdrawNotice } from "../menus/notices.ts";
import type { Options } from "../options.ts";
import type { Visit } from "../visit.ts";
import { characterOf, MOVES, type Stroke } from "./keymap.ts";

/** Chromium's way to read the keyboard's layout, which the DOM's types leave out. */
type LayoutNavigator = { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };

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
export function listenToKeyboard(visit: Visit, shortcuts: readonly Button[]): void {
  const { keymap } = visit.device;

  /** Presses the page's button for a chord with Ctrl or Command, if it has one. */
  const chorded = (event: KeyboardEvent): boolean => {
    const chord = `Ctrl+${event.shiftKey ? "Shift+" : ""}${characterOf(event)}`;
    const button = visit.scene?.buttons().find(({ keys }) => keys.includes(chord));
    if (button) visit.press(event.code, button);
    return button !== undefined;
  };

  /** Handles a key in a text field, and says whether the input must not get it. */
  const typed = (event: KeyboardEvent, field: TextField): boolean => {
    const { key, repeat, shiftKey } = event;
    const printable = [...key].length === 1;
    const stroke = keymap.translate(event);
    if (field.pending && MOVES.has(stroke.code)) return acted(event, stroke, false);
    // A key that repeats has been held since before the field opened.
    if (printable) return repeat || visit.textInput.typeByPosition(event);
    if (key === "Escape") visit.press(event.code, { keys: [], label: "Cancel", press: () => field.cancel() });
    const forPage = key === "Enter" || (key.startsWith("Arrow") && !shiftKey) ||
      (key === "Backspace" && field.text === "");
    return key === "Escape" || (forPage && acted(event, event, false));
  };

  const acted = (event: KeyboardEvent, { code, key }: Stroke, inDialog: boolean): boolean => {
    const bound = (buttons: readonly Button[]): Button | undefined =>
      buttons.find(({ keys }) => keys.includes(key));
    const move = inDialog ? undefined : MOVES.get(code);
    // On some layouts a shortcut's letter sits on a movement key. Only a cabinet's own buttons outrank moving.
    const others = move && !event.shiftKey ? [] : [...visit.buttons(), ...shortcuts];
    const button = bound(inDialog ? shortcuts : [...visit.scene?.buttons() ?? [], ...others]);
    if (event.repeat) return Boolean(button ?? move);
    if (button) visit.press(event.code, button);
    else if (move) visit.directions.press(event.code, ...move);
    return Boolean(button ?? move);
  };

  addEventListener("keydown", (event) => {
    // While an input method composes, Enter, Esc and the arrows are its own.
    if (event.defaultPrevented || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    const inDialog = openDialog() !== null;
    const inField = event.target === visit.textInput.element;
    // A phone's own keyboard sends keys too, and the touch controls must stay.
    if (!isBrowserShortcut(event) && !(inField && visit.device.kind === "touch")) visit.use("keyboard");
    const plain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
    if (plain && keymap.learn(event)) visit.invalidate();
    visit.textInput.update();
    if (!inField && belongsToTarget(event)) return;
    const field = visit.scene?.field;
    let used: boolean;
    if (isBrowserShortcut(event)) used = !inDialog && !event.altKey && chorded(event);
    else if (inDialog) used = acted(event, keymap.translate(event), true);
    else {used = field
        ? typed(event, field)
        : acted(event, keymap.translate(event), false) || event.key === " ";}
    if (used) event.preventDefault();
  });

  // Where the browser tells the layout, the hints are right before any key is pressed.
  (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then((layout) => {
    for (const [code, key] of layout) keymap.learn({ code, key });
    visit.invalidate();
  }, () => {/* An embedded page is refused. */});

  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no release for a key that goes up while Command is down.
    if (key === "Meta") visit.letGo();
    else visit.release(code);
  });
}

function soundNotice(muted: boolean): string {
  return muted ? "Sound is off." : "Sound is on.";
}

/** The keys that work anywhere. */
export function shortcuts(options: Options, dialogs: Dialogs): Button[] {
  const mute = (): void => {
    options.change({ muted: !options.values.muted });
    notify(soundNotice(options.values.muted));
  };
  options.follow(() => withdrawNotice(soundNotice(!options.values.muted)));
  return [
    { keys: ["m"], label: "Mute", press: mute },
    { keys: ["f"], label: "Flat screen", press: () => options.change({ flat: !options.values.flat }) },
    { keys: ["?"], label: "Help", press: () => dialogs.toggle("help") },
    // In the flat view the menu is the pause screen, so the same key ends it.
    { keys: ["p"], label: "Carry on", press: () => openDialog()?.id === "menu" && dialogs.close() },
    { keys: ["o"], label: "Options", press: () => dialogs.toggle("options") },
  ];
}
