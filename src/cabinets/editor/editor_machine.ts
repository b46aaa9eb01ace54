import { playableMaze } from "../../editor/document.ts";
import { tileAt } from "../../editor/tiles.ts";
import { MAX_NAME_CHARS } from "../../waka/files/name.ts";
import { isOver } from "../../waka/game.ts";
import type { Attract } from "../attract.ts";
import type { Arrival, Drone, Facts, Machine, Page } from "../machine.ts";
import { Picker } from "../maze/picker.ts";
import type { Venue } from "../venue.ts";
import type { Studio } from "./commands.ts";
import { Desk } from "./desk.ts";
import { editorAttract } from "./editor_attract.ts";
import { Field, type Question } from "./field.ts";
import { moreRows } from "./more_rows.ts";
import { Palette } from "./palette.ts";
import { Pen } from "./pen.ts";
import { SettingRows } from "./setting_rows.ts";
import { Sheet } from "./sheet.ts";
import { TestPlay } from "./test_play.ts";
import { Tester } from "./tester.ts";
import { Workbench } from "./workbench.ts";

/** The maze cabinet: an editor, and test games in what is drawn there. */
export class EditorMachine implements Machine {
  readonly #venue: Venue;
  readonly #studio: Studio;
  readonly #desk: Desk;
  readonly #attract: Attract;
  /** What the player sees, or would on coming back. */
  #shown: Page;
  #attended = false;
  /** Whether the maze was changed from outside since the last tick. */
  #updated = false;

  constructor(venue: Venue) {
    const bench = new Workbench(venue);
    this.#venue = venue;
    this.#studio = {
      bench,
      pen: new Pen(bench),
      tester: new Tester(venue, bench),
      testPlay: () => this.#testPlay(),
      save: (copy) => this.#save(copy),
      showPalette: () => this.#show(new Palette(venue, this.#studio, () => this.#show(this.#desk))),
      showMore: () => this.#showMore(),
      showSettings: () => this.#showSettings(),
    };
    this.#shown = this.#desk = new Desk(venue, this.#studio);
    this.#attract = editorAttract(venue, bench);
    bench.watch(() => {
      bench.catchUp();
      this.#updated = true;
    });
  }

  get page(): Page {
    return this.#attended || this.#play ? this.#shown : this.#attract;
  }

  get #play(): TestPlay | null {
    return this.#shown instanceof TestPlay ? this.#shown : null;
  }

  tick(noticed: boolean): boolean {
    if (this.#play) return this.#play.tick();
    if (!this.#attended) return noticed && this.#attract.tick();
    const changed = this.#studio.tester.tick() || this.#updated;
    this.#updated = false;
    if (changed && !this.#studio.tester.busy) this.#desk.announce();
    return changed;
  }

  arrive(): void {
    this.#attended = true;
    this.#studio.bench.catchUp();
    if (!this.#play) return;
    this.#play.attended = true;
    this.#play.resume();
  }

  leave(): void {
    this.#attended = false;
    this.interrupt();
    this.#play?.leave();
    if (this.#play && isOver(this.#play.match.game)) this.#show(this.#desk);
  }

  interrupt(): void {
    this.#studio.pen.lift();
    this.#play?.pause();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.interrupt();
    else this.#studio.bench.catchUp();
  }

  open(arrival: Arrival): void {
    if (!("maze" in arrival)) return;
    this.#studio.pen.lift();
    this.#show(this.#desk);
    this.#desk.announce();
    this.#studio.bench.open(arrival.maze);
  }

  facts(): Facts {
    if (this.#play) return { ...this.#play.facts(), editor: "test" };
    const { bench, pen: { tool, cursor, view }, tester: { run } } = this.#studio;
    return {
      editor: !this.#attended ? "attract" : this.#shown === this.#desk ? "grid" : "menu",
      tool,
      cursor: `${cursor}`,
      tile: tileAt(bench.document.tiles, cursor)!,
      size: `${view.size.width}x${view.size.height}`,
      cellPx: Math.round(view.cellPx),
      problems: bench.problems.map(({ kind }) => kind).join(" "),
      bot: !run ? "idle" : !run.outcome ? "playing" : run.outcome.won ? "won" : "lost",
    };
  }

  drone(): Drone | null {
    return this.#play?.drone() ?? null;
  }

  #show(page: Page): void {
    this.#studio.bench.note = "";
    this.#shown = page;
  }

  /** Shows a text field, and then `back`, with the note that the answer left. */
  #ask(question: Question, back: Page): void {
    this.#show(new Field(this.#venue, this.#studio.bench, question, () => this.#shown = back));
  }

  #save(copy: boolean): void {
    this.#studio.bench.save(copy, (suggestion, answer) =>
      this.#ask({
        label: "Save as",
        help: "Give the maze a name of its own. DONE saves it.",
        text: suggestion,
        keys: "letters",
        length: MAX_NAME_CHARS,
        accept(typed) {
          answer(typed.trim() || suggestion);
          return true;
        },
      }, this.#desk));
  }

  #testPlay(): void {
    const maze = this.#studio.bench.playable("played");
    if (maze) this.#show(new TestPlay(this.#venue, maze, () => this.#show(this.#desk)));
  }

  #showMore(): void {
    const doors = {
      grid: () => this.#show(this.#desk),
      picker: () => this.#showPicker(),
    };
    const rows = () => moreRows(this.#studio, doors);
    this.#show(new Sheet(this.#venue, this.#studio.bench, { title: "MORE", rows, back: doors.grid }));
  }

  #showSettings(): void {
    const { bench } = this.#studio;
    const rows = new SettingRows(bench, (question) => this.#ask(question, sheet));
    const back = (): void => this.#show(this.#desk);
    const sheet: Sheet = new Sheet(this.#venue, bench, { title: "SETTINGS", rows: () => rows.list(), back });
    this.#show(sheet);
  }

  #showPicker(): void {
    const { bench } = this.#studio;
    this.#show(
      new Picker(this.#venue, playableMaze(bench.document), (maze) => {
        this.#show(this.#desk);
        if (maze) bench.open(maze);
      }, 1),
    );
  }
}
