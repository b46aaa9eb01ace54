import {
  changeSetting,
  type GridSize,
  type MazeDocument,
  rename,
  resize,
  SETTING_LABELS,
  sizeOf,
} from "../../core/editor/mod.ts";
import { MAX_NAME_CHARS, type Settings } from "../../core/waka/mod.ts";
import type { MenuRow } from "../../engine/scenes/mod.ts";
import type { FieldSpec } from "./context.ts";
import { EditorMenuScene } from "./menu_scene.ts";

const MAX_SHOWN_CHARS = 18;

/** While a can lasts as long as a SuperFruit it goes on doing so, and the config needs no line for it. */
function withSetting(document: MazeDocument, key: keyof Settings, typed: string): MazeDocument {
  const { frightenedLength, sodaLength } = document.settings;
  const changed = changeSetting(document, key, typed);
  const tied = key === "frightenedLength" && sodaLength === frightenedLength;
  return tied ? changeSetting(changed, "sodaLength", typed) : changed;
}

function shortened(text: string): string {
  const characters = [...text];
  if (characters.length <= MAX_SHOWN_CHARS) return text;
  return `${characters.slice(0, MAX_SHOWN_CHARS - 3).join("")}...`;
}

/** The menu that edits a maze's name, size and settings. */
export class SettingsScene extends EditorMenuScene {
  protected readonly title = "SETTINGS";
  /** A run of resizes all start from `whole`, so that stepping down and up again crops nothing. */
  #resized: { readonly whole: MazeDocument; readonly result: MazeDocument } | null = null;

  protected rows(): MenuRow[] {
    const { name, tiles, settings } = this.context.session.document;
    const size = sizeOf(tiles);
    const side = (label: string, key: keyof GridSize, help: string): MenuRow =>
      this.#number(label, help, size[key], (typed) => this.#resize({ ...size, [key]: Number(typed) }));
    const number = (key: "lives" | "frightenedLength" | "sodaLength", help: string): MenuRow =>
      this.#number(SETTING_LABELS[key], help, settings[key], (typed) => this.#set(key, typed));
    return [
      this.#typed({
        label: "Name",
        help: `Up to ${MAX_NAME_CHARS} characters.`,
        text: name,
        keys: "letters",
        accept: (typed) => this.context.session.apply((document) => rename(document, typed)),
      }),
      side("Width", "width", "Columns come and go on the right."),
      side("Height", "height", "Rows come and go at the bottom."),
      number("lives", "How many Waka starts with."),
      {
        label: SETTING_LABELS.speed,
        help: "1 is the usual pace, and 2 is double.",
        value: `${settings.speed}`,
        change: () => this.#set("speed", `${3 - settings.speed}`),
      },
      number("frightenedLength", "Seconds that it frightens the ghosts."),
      number("sodaLength", "Seconds that it frightens and hides the ghosts."),
      this.#typed({
        label: SETTING_LABELS.modeLengths,
        help: "Seconds of scatter, chase, scatter and so on, in a list.",
        text: settings.modeLengths.join(","),
        keys: "digits",
        accept: (typed) => this.#set("modeLengths", typed),
      }),
      {
        label: SETTING_LABELS.tunnels,
        help: "Whether a gap in the edge leads to the gap opposite.",
        value: settings.tunnels ? "on" : "off",
        change: () => this.#set("tunnels", `${!settings.tunnels}`),
      },
      this.backRow(),
    ];
  }

  #typed(spec: FieldSpec): MenuRow {
    const { label, help, text } = spec;
    return { label, help, value: shortened(text), choose: () => this.context.ask(spec) };
  }

  #number(label: string, help: string, value: number, accept: FieldSpec["accept"]): MenuRow {
    return {
      ...this.#typed({ label, help, text: `${value}`, keys: "digits", accept }),
      change: (by) => accept(`${by > 0 ? Math.floor(value) + 1 : Math.ceil(value) - 1}`),
    };
  }

  #set(key: keyof Settings, typed: string): boolean {
    return this.context.session.apply((document) => withSetting(document, key, typed));
  }

  #resize(size: GridSize): boolean {
    const { session } = this.context;
    const whole = this.#resized?.result === session.document ? this.#resized.whole : session.document;
    const done = session.apply(() => resize(whole, size));
    this.#resized = { whole, result: session.document };
    return done;
  }
}
