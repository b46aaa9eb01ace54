import type { Direction } from "../../waka/grid.ts";
import type { OptionValues } from "../options.ts";
import type { Hand } from "./hands.ts";

/** The controls that the player has moved to other keys. */
export type MovedKeys = OptionValues["keys"];

/** A key by its position and by its character. */
export type Stroke = Pick<KeyboardEvent, "code" | "key">;

/** The movement keys, by position. */
export const MOVES: ReadonlyMap<string, readonly [Hand, Direction]> = new Map([
  ["ArrowUp", [0, "up"]],
  ["ArrowLeft", [0, "left"]],
  ["ArrowDown", [0, "down"]],
  ["ArrowRight", [0, "right"]],
  ["KeyW", [1, "up"]],
  ["KeyA", [1, "left"]],
  ["KeyS", [1, "down"]],
  ["KeyD", [1, "right"]],
]);

/** Each control that can be moved, by its usual key, with what it does. */
export const CONTROLS: ReadonlyMap<string, string> = new Map([
  ...[...MOVES].map(([code, [hand, dir]]) =>
    [code, `${hand === 0 ? "First" : "Second"} stick ${dir}`] as const
  ),
  ["p", "Pause"],
  [" ", "DEBUG"],
  ["Backspace", "Rewind, back"],
  ["c", "Choose, set up"],
  ["v", "Save replay"],
  ["r", "Roll"],
  ["h", "Hold"],
  ["e", "Play the cabinet"],
  ["m", "Mute"],
  ["f", "Flat screen"],
  ["o", "Options"],
]);

const FIXED_KEYS = /^(Enter|Escape|Tab|Shift|Control|Alt|AltGraph|Meta|F\d+|\?)$/;
const KEY_NAMES: Readonly<Record<string, string>> = { " ": "Space", Escape: "Esc" };

/** A letter in lower case. A keyboard of another script has no Latin letters, so there the position stands in. */
export function characterOf({ code, key }: Stroke): string {
  if (key.length > 1) return key;
  return key > "\u024f" && code.startsWith("Key") ? code[3].toLowerCase() : key.toLowerCase();
}

/** A key press as the usual keys would have made it. The old key of a moved control does nothing. */
export function translate(stroke: Stroke, moved: MovedKeys): Stroke {
  const control = Object.keys(moved).find((control) => moved[control].code === stroke.code);
  if (control !== undefined) return { code: control, key: control };
  const key = characterOf(stroke);
  return { code: stroke.code in moved ? "" : stroke.code, key: key in moved ? "" : key };
}

/** What to call a key in a hint, wherever the player has moved it. */
export function keyName(key: string, moved: MovedKeys = {}): string {
  const name = moved[key]?.name ?? KEY_NAMES[key] ?? key.replace(/^(Key|Arrow)(?=.)/, "");
  return name.length === 1 ? name.toUpperCase() : name;
}

/** The keys with one control moved to the key that was pressed, or the reason why it cannot go there. */
export function moveControl(control: string, stroke: Stroke, moved: MovedKeys): MovedKeys | string {
  const name = keyName(stroke.key);
  if (FIXED_KEYS.test(stroke.key) || stroke.code === "") return `${name} cannot be used. Press another key.`;
  const { [control]: _, ...others } = moved;
  const { code, key } = translate(stroke, others);
  const user = [code, key].find((candidate) => CONTROLS.has(candidate));
  if (user === control) return others;
  if (user !== undefined) return `${name} is in use for "${CONTROLS.get(user)}". Press another key.`;
  return { ...others, [control]: { code: stroke.code, name } };
}
