import { playableMaze, tileAt } from "../../core/editor/mod.ts";
import { isOver, MAX_NAME_CHARS } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { AttractScene, CabinetGame, Dataset, Scene } from "../../engine/scenes/mod.ts";
import { MazePickerScene, type OpenedContent } from "../maze/mod.ts";
import { editorAttract } from "./attract.ts";
import { BotTester } from "./bot_tester.ts";
import type { EditorContext } from "./commands.ts";
import { EditorScene } from "./editor_scene.ts";
import { FieldScene, type FieldSpec } from "./field_scene.ts";
import { moreRows } from "./more_scene.ts";
import { Pen } from "./pen.ts";
import { EditorSession } from "./session.ts";
import { SettingRows } from "./settings_scene.ts";
import { Sheet } from "./menu_scene.ts";
import { TestPlayScene } from "./test_play_scene.ts";
import { ToolPaletteScene } from "./palette_scene.ts";

/** The maze cabinet: an editor, and test games in what is drawn there. */
export class EditorGame implements CabinetGame {
  readonly #host: CabinetHost;
  readonly #context: EditorContext;
  readonly #editorScene: EditorScene;
  readonly #attract: AttractScene;
  /** What the player sees, or would on coming back. */
  #shown: Scene;
  #attended = false;
  /** Whether the maze was changed from outside since the last tick. */
  #updated = false;

  constructor(host: CabinetHost) {
    const session = new EditorSession(host);
    this.#host = host;
    this.#context = {
      session,
      pen: new Pen(session),
      tester: new BotTester(host, session),
      testPlay: () => this.#testPlay(),
      save: (copy) => this.#save(copy),
      showPalette: () =>
        this.#show(new ToolPaletteScene(host, this.#context, () => this.#show(this.#editorScene))),
      showMore: () => this.#showMore(),
      showSettings: () => this.#showSettings(),
    };
    this.#shown = this.#editorScene = new EditorScene(host, this.#context);
    this.#attract = editorAttract(host, session);
    session.watch(() => {
      session.catchUp();
      this.#updated = true;
    });
  }

  get scene(): Scene {
    return this.#attended || this.#play ? this.#shown : this.#attract;
  }

  get #play(): TestPlayScene | null {
    return this.#shown instanceof TestPlayScene ? this.#shown : null;
  }

  tick(watched: boolean): boolean {
    if (this.#play) return this.#play.tick();
    if (!this.#attended) return watched && this.#attract.tick();
    const changed = this.#context.tester.tick() || this.#updated;
    this.#updated = false;
    if (changed && !this.#context.tester.busy) this.#editorScene.announce();
    return changed;
  }

  enter(): void {
    this.#attended = true;
    this.#context.session.catchUp();
    this.#play?.enter();
  }

  exit(): void {
    this.#attended = false;
    this.pause();
    this.#play?.exit();
    if (this.#play && isOver(this.#play.match.game)) this.#show(this.#editorScene);
  }

  pause(): void {
    this.#context.pen.lift();
    this.#play?.pause();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.pause();
    else this.#context.session.catchUp();
  }

  open(content: OpenedContent): void {
    if (!("maze" in content)) return;
    this.#context.pen.lift();
    this.#show(this.#editorScene);
    this.#editorScene.announce();
    this.#context.session.open(content.maze);
  }

  dataset(): Dataset {
    if (this.#play) return { ...this.#play.dataset(), editor: "test" };
    const { session, pen: { tool, cursor, view }, tester: { run } } = this.#context;
    return {
      editor: !this.#attended ? "attract" : this.#shown === this.#editorScene ? "grid" : "menu",
      tool,
      cursor: `${cursor}`,
      tile: tileAt(session.document.tiles, cursor)!,
      size: `${view.size.width}x${view.size.height}`,
      cellPx: Math.round(view.cellPx),
      problems: session.problems.map(({ kind }) => kind).join(" "),
      bot: !run ? "idle" : !run.outcome ? "playing" : run.outcome.won ? "won" : "lost",
    };
  }

  soundLoop(): SoundLoop | null {
    return this.#play?.soundLoop() ?? null;
  }

  #show(page: Scene): void {
    this.#context.session.note = "";
    this.#shown = page;
  }

  /** Shows a text field, and then `back`, with the note that the answer left. */
  #ask(question: FieldSpec, back: Scene): void {
    this.#show(new FieldScene(this.#host, this.#context.session, question, () => this.#shown = back));
  }

  #save(copy: boolean): void {
    this.#context.session.save(copy, (suggestion, answer) =>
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
      }, this.#editorScene));
  }

  #testPlay(): void {
    const maze = this.#context.session.playable("played");
    const back = (): void => this.#show(this.#editorScene);
    if (maze) this.#show(new TestPlayScene(this.#host, maze, back, () => this.#attended));
  }

  #showMore(): void {
    const actions = {
      grid: () => this.#show(this.#editorScene),
      picker: () => this.#showPicker(),
    };
    const rows = () => moreRows(this.#context, actions);
    this.#show(new Sheet(this.#host, this.#context.session, { title: "MORE", rows, back: actions.grid }));
  }

  #showSettings(): void {
    const { session } = this.#context;
    const rows = new SettingRows(session, (question) => this.#ask(question, sheet));
    const back = (): void => this.#show(this.#editorScene);
    const sheet: Sheet = new Sheet(this.#host, session, { title: "SETTINGS", rows: () => rows.list(), back });
    this.#show(sheet);
  }

  #showPicker(): void {
    const { session } = this.#context;
    this.#show(
      new MazePickerScene(this.#host, playableMaze(session.document), (maze) => {
        this.#show(this.#editorScene);
        if (maze) session.open(maze);
      }, 1),
    );
  }
}
