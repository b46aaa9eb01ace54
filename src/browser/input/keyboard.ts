import type { Button } from "../../cabinets/machine.ts";
import type { Options } from "../options.ts";
import { openDialog } from "../menus/dom.ts";
import type { Visit } from "../visit.ts";
import { characterOf, CONTROLS, MOVES, translate } from "./keymap.ts";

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
  const typed = ({ key, repeat }: KeyboardEvent): boolean => {
    if (!visit.page?.typing || !(key === "Backspace" || [...key].length === 1)) return false;
    if (!repeat || key === "Backspace") visit.type(key);
    return true;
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
    if (event.defaultPrevented || isBrowserShortcut(event)) return;
    visit.use("keyboard");
    if (belongsToTarget(event)) return;
    const inDialog = openDialog() !== null;
    const used = inDialog ? acted(event, true) : typed(event) || acted(event, false) || event.key === " ";
    if (used) event.preventDefault();
  });

  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no release for a key that goes up while Command is down.
    if (key === "Meta") visit.letGo();
    else visit.release(code);
  });
}
