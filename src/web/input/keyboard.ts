import type { Button, TextField } from "../../engine/scenes/mod.ts";
import type { Dialogs } from "../menus/dialogs.ts";
import { openDialog } from "../menus/dom.ts";
import { notify, withdrawNotice } from "../menus/notices.ts";
import type { Options } from "../options.ts";
import { characterOf, MOVES, type Stroke } from "./keymap.ts";
import type { InputRouter } from "./router.ts";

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

/** Sends keys to the router. `shortcuts` work in dialogs too. */
export function listenToKeyboard(input: InputRouter, shortcuts: readonly Button[]): void {
  const { navigation, device: { keymap } } = input;

  /** Presses the scene's button for a chord with Ctrl or Command, if it has one. */
  const pressChord = (event: KeyboardEvent): boolean => {
    const chord = `Ctrl+${event.shiftKey ? "Shift+" : ""}${characterOf(event)}`;
    const button = navigation.sceneButtons().find(({ keys }) => keys.includes(chord));
    if (button) input.press(event.code, button);
    return button !== undefined;
  };

  /** Handles a key in a text field, and says whether the input must not get it. */
  const handleInField = (event: KeyboardEvent, field: TextField): boolean => {
    const { key, repeat, shiftKey } = event;
    const printable = [...key].length === 1;
    const stroke = keymap.translate(event);
    if (field.pending && MOVES.has(stroke.code)) return pressBinding(event, stroke, false);
    // A key that repeats has been held since before the field opened.
    if (printable) return repeat || input.textInput.typeByPosition(event);
    const cancel = (): void => navigation.withScene(() => field.cancel());
    if (key === "Escape") input.press(event.code, { keys: [], label: "Cancel", press: cancel });
    const forScene = key === "Enter" || (key.startsWith("Arrow") && !shiftKey) ||
      (key === "Backspace" && field.text === "");
    return key === "Escape" || (forScene && pressBinding(event, event, false));
  };

  /** Presses the button or direction that a key is bound to, and says whether there was one. */
  const pressBinding = (event: KeyboardEvent, { code, key }: Stroke, inDialog: boolean): boolean => {
    const bound = (buttons: readonly Button[]): Button | undefined =>
      buttons.find(({ keys }) => keys.includes(key));
    const move = inDialog ? undefined : MOVES.get(code);
    // On some layouts a shortcut's letter sits on a movement key. Only a cabinet's own buttons outrank moving.
    const others = move && !event.shiftKey ? [] : [...navigation.buttons(), ...shortcuts];
    const button = bound(inDialog ? shortcuts : [...navigation.sceneButtons(), ...others]);
    if (event.repeat) return Boolean(button ?? move);
    if (button) input.press(event.code, button);
    else if (move) input.directions.press(event.code, ...move);
    return Boolean(button ?? move);
  };

  /** Says whether the key was used, so that the browser must not act on it too. */
  const handleKey = (event: KeyboardEvent, inDialog: boolean): boolean => {
    const { field } = navigation;
    if (isBrowserShortcut(event)) return !inDialog && !event.altKey && pressChord(event);
    if (field && !inDialog) return handleInField(event, field);
    return pressBinding(event, keymap.translate(event), inDialog) || (!inDialog && event.key === " ");
  };

  addEventListener("keydown", (event) => {
    // While an input method composes, Enter, Esc and the arrows are its own.
    if (event.defaultPrevented || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    const inDialog = openDialog() !== null;
    const inField = event.target === input.textInput.element;
    // A phone's own keyboard sends keys too, and the touch controls must stay.
    if (!isBrowserShortcut(event) && !(inField && input.device.kind === "touch")) input.setDevice("keyboard");
    const plain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
    if (plain && keymap.learn(event)) navigation.invalidate();
    input.textInput.update();
    if (!inField && belongsToTarget(event)) return;
    if (handleKey(event, inDialog)) event.preventDefault();
  });

  // Where the browser tells the layout, the hints are right before any key is pressed.
  (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then((layout) => {
    for (const [code, key] of layout) keymap.learn({ code, key });
    navigation.invalidate();
  }, () => {/* An embedded page is refused. */});

  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no release for a key that goes up while Command is down.
    if (key === "Meta") input.releaseAll();
    else input.release(code);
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
