// What stands in for the keyboard, and for the list that a browser drops from a select.
import { glyphsOf } from "../../../engine/draw/mod.ts";
import type { TextField } from "../../../engine/scenes/mod.ts";
import { type Block, button, COLOURS, type Content, words } from "./content.ts";

/** A text that the letter picker writes: a cabinet's field, or a dialog's input. */
export type Writable = Pick<TextField, "label" | "text" | "selection" | "numeric" | "write">;

const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** Each set of keys, and the name of the key that leads to it. */
const KEY_SETS = [
  { name: "ABC", keys: CAPITALS },
  { name: "abc", keys: CAPITALS.toLowerCase() },
  { name: "?!&", keys: ".,:;!?'\"-_+=&@#%*/()[]<>~$^|\\{}`£€°×" },
] as const;
const NUMBER_KEYS = "1234567890.,";
const SHOWN_LETTERS = 14;

/** Replaces the selection with a text. An empty text, with nothing selected, deletes the letter before the caret. */
export function type(field: Writable, typed: string): void {
  const { text, selection: [start, end] } = field;
  const before = text.slice(0, start);
  const kept = typed === "" && start === end ? glyphsOf(before).slice(0, -1).join("") : before;
  field.write(kept + typed + text.slice(end), kept.length + typed.length);
}

/** How a letter picker is laid out, and what its keys do. */
export interface Keys {
  readonly columns: number;
  /** The buttons that end the writing. */
  readonly endings: readonly Block[];
  /** Takes a key's letter. Delete gives an empty text. */
  type(key: string): void;
}

/** Keys to point at. */
export class LetterPicker {
  /** Capitals (0), small letters or signs. */
  keySet = 0;

  /** What has been written in a field, and the keys for it. */
  content(field: Writable, { columns, endings, type }: Keys): Content {
    const next = (this.keySet + 1) % KEY_SETS.length;
    const keys = [...field.numeric ? NUMBER_KEYS : KEY_SETS[this.keySet].keys];
    const edits = [
      ...field.numeric ? [] : [button(KEY_SETS[next].name, () => this.keySet = next)],
      button("Space", () => type(" ")),
      button("Delete", () => type("")),
    ];
    const letters = glyphsOf(field.text);
    const written = (letters.length > SHOWN_LETTERS ? "…" : "") + letters.slice(-SHOWN_LETTERS).join("");
    const children: Block[] = [
      {
        kind: "text",
        runs: written ? words(written, COLOURS.yellow, "bold") : words(field.label, COLOURS.dim),
      },
      { kind: "grid", columns, children: keys.map((key) => button(key, () => type(key))) },
      { kind: "row", children: edits },
      { kind: "row", children: endings },
    ];
    return { body: { kind: "stack", children } };
  }
}

/** A select's options as buttons. `pick` is given the index of one, or the present one by Back. */
export function optionList(
  title: string,
  options: readonly string[],
  selected: number,
  pick: (index: number) => void,
): Content {
  const heading: Block = { kind: "text", runs: words(title, COLOURS.yellow, "pixel") };
  const columns = options.every(({ length }) => length <= 2) ? 10 : options.length > 6 ? 2 : 1;
  const children = options.map((label, at) =>
    button(label, () => pick(at), at === selected ? COLOURS.yellow : undefined)
  );
  return {
    header: { kind: "row", children: [heading, button("Back", () => pick(selected))] },
    body: { kind: "grid", columns, children },
  };
}
