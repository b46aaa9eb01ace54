import type { Direction } from "../../core/shared/mod.ts";
import type { OptionValues } from "../options.ts";
import type { StickIndex } from "./direction_input.ts";

/** The controls that the player has moved to other keys. */
export type MovedKeys = OptionValues["keys"];

/** A key by its position and by its character. */
export type Stroke = Pick<KeyboardEvent, "code" | "key">;

/** Where a control is: a position and its name, or with an empty `code`, wherever that character is. */
type Key = MovedKeys[string];

/** The movement keys, by position. */
export const MOVES: ReadonlyMap<string, readonly [StickIndex, Direction]> = new Map([
  ["ArrowUp", [0, "up"]],
  ["ArrowLeft", [0, "left"]],
  ["ArrowDown", [0, "down"]],
  ["ArrowRight", [0, "right"]],
  ["KeyW", [1, "up"]],
  ["KeyA", [1, "left"]],
  ["KeyS", [1, "down"]],
  ["KeyD", [1, "right"]],
]);

/** Every control, by its usual key, with what it does. */
export const CONTROLS: ReadonlyMap<string, string> = new Map([
  ...[...MOVES].map(([code, [stick, dir]]) =>
    [code, `${stick === 0 ? "First" : "Second"} stick ${dir}`] as const
  ),
  ["Enter", "Start, confirm"],
  ["p", "Pause"],
  ["n", "Quit, leave, next"],
  [" ", "DEBUG"],
  ["Backspace", "Rewind, back"],
  ["c", "Choose, set up, share, corridor"],
  ["t", "Scores, test, take over"],
  ["v", "Save replay"],
  [",", "Tick back"],
  [".", "Tick on"],
  ["g", "Ghost, Marathon, daily run"],
  ["l", "Level, link, last game"],
  ["j", "Join, play online"],
  ["r", "Roll, redo, review, race"],
  ["h", "Hold, what happened"],
  ["u", "Undo, publish, open a room"],
  ["x", "Erase"],
  ["b", "Bot's try, the table's other game"],
  ["Delete", "Delete a maze"],
  ["e", "Play the cabinet"],
  ["Escape", "Menu in the room"],
  ["m", "Mute"],
  ["f", "Flat screen"],
  ["o", "Options"],
  ["?", "Help"],
]);

/** Dialogs and text fields need these, so they go on working when their control has another key too. */
const KEPT_KEYS = ["Enter", "Escape"];
/** The letters that the page itself answers to. Unlike a cabinet's own, they give way to moving. */
const SHORTCUTS = ["e", "p", "m", "f", "o"];
const BROWSER_KEYS = /^(Tab|Shift|Control|Alt|AltGraph|Meta|F\d+)$/;
const KEY_NAMES: Readonly<Record<string, string>> = { " ": "Space", Escape: "Esc" };
const SECOND_STICK = ["KeyW", "KeyA", "KeyS", "KeyD"];

/** What the second stick's keys type on QWERTY, AZERTY, Dvorak and Colemak. */
const LAYOUTS = ["wasd", "zqsd", ",aoe", "wars"];

/** A letter in lower case. A keyboard of another script has no Latin letters, so there the position stands in. */
export function characterOf({ code, key }: Stroke): string {
  if (key.length > 1) return key;
  return key > "\u024f" && code.startsWith("Key") ? code[3].toLowerCase() : key.toLowerCase();
}

function nameOfKey(key: string): string {
  return (KEY_NAMES[key] ?? key.replace(/^Arrow/, "")).replace(/(?<=^|\+).$/u, (last) => last.toUpperCase());
}

/** Which key works which control, given the keyboard's layout and the player's changes. */
export class Keymap {
  /** What the second stick's keys type, in the order of `SECOND_STICK`. */
  #layout = [...LAYOUTS[0]];

  constructor(private readonly moved: () => MovedKeys) {}

  /** Notes what a key types, and says whether that was news. One key tells the well-known layouts apart. */
  learn(stroke: Stroke): boolean {
    const at = SECOND_STICK.indexOf(stroke.code);
    const character = characterOf(stroke);
    if (at < 0 || character.length > 1 || this.#layout[at] === character) return false;
    this.#layout = [
      ...LAYOUTS.find((layout) => layout[at] === character) ?? this.#layout.with(at, character),
    ];
    return true;
  }

  /** A key press as the usual keys would have made it. The old key of a moved control does nothing. */
  translate(stroke: Stroke): Stroke {
    const moved = this.#resolved();
    const control = Object.keys(moved).find((control) => matches(moved[control], stroke));
    const character = characterOf(stroke);
    const key = character in moved && !KEPT_KEYS.includes(character) ? "" : character;
    if (control !== undefined) return { code: control, key: MOVES.has(control) ? key : control };
    return { code: stroke.code in moved ? "" : stroke.code, key };
  }

  /** Whether a shortcut's letter lies on a movement key of this layout, so that it needs Shift. */
  needsShift(control: string): boolean {
    const moved = this.#resolved();
    const at = SHORTCUTS.includes(control) ? this.#layout.indexOf(control) : -1;
    return at >= 0 && !(control in moved) && !(SECOND_STICK[at] in moved);
  }

  /** What to call a control's key, wherever the layout or the player has put it. */
  nameOf(control: string): string {
    return (this.needsShift(control) ? "Shift+" : "") +
      (this.#resolved()[control] ?? this.#usualKey(control)).name;
  }

  /** The names of some controls' keys as one text, such as WASD. */
  nameAll(controls: readonly string[]): string {
    const names = controls.map((control) => this.nameOf(control));
    return names.join(names.every((name) => name.length === 1) ? "" : " ");
  }

  /** The keys with one control moved to the key that was pressed, or the reason why it cannot go there. */
  move(control: string, stroke: Stroke): MovedKeys | string {
    const name = nameOfKey(stroke.key);
    const { code, key } = this.translate(stroke);
    const user = [code, key].find((candidate) => CONTROLS.has(candidate));
    const { [control]: _, ...others } = this.#resolved();
    if (user !== undefined && user !== control) {
      return `${name} is in use for "${CONTROLS.get(user)}". Press another key.`;
    }
    if (matches(this.#usualKey(control), stroke)) return others;
    if (BROWSER_KEYS.test(stroke.key) || stroke.code === "") {
      return `${name} cannot be used. Press another key.`;
    }
    return { ...others, [control]: { code: stroke.code, name } };
  }

  #usualKey(control: string): Key {
    const name = nameOfKey(this.#layout[SECOND_STICK.indexOf(control)] ?? control);
    return { code: MOVES.has(control) ? control : "", name };
  }

  /**
   * The moved controls. Stored options may give one control another's key, and that one then gets a key left
   * free. Only steering may share a cabinet's letter, as those apart from N do nothing during a game.
   */
  #resolved(): MovedKeys {
    const moved = this.moved();
    if (Object.keys(moved).length === 0) return moved;
    const taken = (control: string): boolean => {
      const usual = this.#usualKey(control);
      return Object.entries(moved).some(([other, { code, name }]) =>
        usual.code ? code === usual.code : name === usual.name && (control === "n" || !MOVES.has(other))
      );
    };
    const controls = [...CONTROLS.keys()];
    const free = controls.filter((control) =>
      control in moved && !taken(control) && !KEPT_KEYS.includes(control)
    );
    const displaced = controls.filter((control) => !(control in moved) && taken(control)).slice(
      0,
      free.length,
    );
    return {
      ...moved,
      ...Object.fromEntries(displaced.map((control, at) => [control, this.#usualKey(free[at])])),
    };
  }
}

function matches({ code, name }: Key, stroke: Stroke): boolean {
  return code === "" ? name === nameOfKey(characterOf(stroke)) : code === stroke.code;
}
