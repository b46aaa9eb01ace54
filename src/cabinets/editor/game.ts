import { sourceOf, tileAt } from "../../core/editor/mod.ts";
import { hashText } from "../../core/shared/mod.ts";
import { BUILT_IN_MAZES, isOver } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, COLOUR } from "../../engine/draw/mod.ts";
import { AttractScene, type Dataset, type Scene, SceneStack } from "../../engine/scenes/mod.ts";
import { mazeAttract, type MazeSetup, type OpenedContent } from "../maze/mod.ts";
import { BotTester } from "./bot_tester.ts";
import type { EditorContext } from "./context.ts";
import { EditorScene } from "./editor_scene.ts";
import { FieldScene } from "./field_scene.ts";
import { Pen } from "./pen.ts";
import { CLEAR_FORMAT } from "./publishing.ts";
import { EditorSession } from "./session.ts";
import { TestPlayScene } from "./test_play_scene.ts";

const BRAND: Brand = {
  lines: ["MAZE", "MAKER"],
  colour: COLOUR.green,
  shadow: 0x0a6a8c,
  slogan: "DRAW IT. PLAY IT. SHARE IT.",
};

const MAX_DEMO_CELLS = 40 * 40;

/** What passers-by see: the player's maze, if it has no problems and is light enough to run unattended. */
function editorAttract(host: CabinetHost, session: EditorSession): AttractScene {
  const setup = (): MazeSetup => {
    const { document, document: { name, tiles }, problems } = session;
    const fit = problems.length === 0 && tiles.length * tiles[0].length <= MAX_DEMO_CELLS;
    return { maze: fit ? { name, source: sourceOf(document) } : BUILT_IN_MAZES[0], lineup: { mode: "solo" } };
  };
  return new AttractScene(mazeAttract(host, BRAND, setup), host.seed() + hashText(BRAND.slogan));
}

/** The Maze Maker: the grid at the bottom of the stack, under any menu, text field or test game. */
export class EditorGame extends SceneStack {
  readonly #context: EditorContext;
  readonly #grid: EditorScene;
  /** The test game, while there is one. */
  #play: TestPlayScene | null = null;

  constructor(host: CabinetHost, private readonly session = new EditorSession(host)) {
    super(editorAttract(host, session));
    // An import can check only the kinds of record that have been opened.
    host.records(CLEAR_FORMAT);
    this.#context = {
      host,
      session,
      pen: new Pen(session),
      tester: new BotTester(host, session),
      show: (scene) => this.#show(scene),
      ask: (spec) => {
        session.note = "";
        this.push(new FieldScene(this.#context, spec, (field) => this.replace(field)));
      },
      testPlay: () => this.#testPlay(),
    };
    this.reset(this.#grid = new EditorScene(this.#context));
  }

  override tick(watched: boolean): boolean {
    if (this.#play || !this.attended) return super.tick(watched);
    const changed = this.#context.tester.tick() || this.session.updated;
    this.session.updated = false;
    if (changed && !this.#context.tester.busy) this.#grid.announce();
    return changed;
  }

  override enter(): void {
    this.session.catchUp();
    super.enter();
  }

  override exit(): void {
    super.exit();
    if (this.#play && isOver(this.#play.match.game)) this.#show();
  }

  override setHidden(hidden: boolean): void {
    super.setHidden(hidden);
    if (!hidden) this.session.catchUp();
  }

  /** Opens a maze from a file or a link for editing. */
  open(content: OpenedContent): void {
    if (!("maze" in content)) return;
    this.#grid.pause();
    this.#show();
    this.#grid.announce();
    this.session.open(content.maze);
  }

  override dataset(): Dataset {
    if (this.#play) return { ...super.dataset(), editor: "test" };
    const { session, pen: { tool, cursor, view }, tester: { run } } = this.#context;
    return {
      editor: !this.attended ? "attract" : this.top === this.#grid ? "grid" : "menu",
      tool,
      cursor: `${cursor}`,
      tile: tileAt(session.document.tiles, cursor)!,
      size: `${view.size.width}x${view.size.height}`,
      cellPx: Math.round(view.cellPx),
      problems: session.problems.map(({ kind }) => kind).join(" "),
      bot: !run ? "idle" : !run.outcome ? "playing" : run.outcome.won ? "won" : "lost",
    };
  }

  #show(scene?: Scene): void {
    this.session.note = "";
    this.#play = null;
    this.reset(this.#grid, ...scene ? [scene] : []);
  }

  #testPlay(): void {
    const maze = this.session.playable("played");
    if (!maze) return;
    const play = new TestPlayScene(this.#context, maze, () => this.attended);
    this.#show(play);
    this.#play = play;
  }
}
