import { fillWithFruit, isSolid, type Tool, TOOL_TILES } from "../../core/editor/mod.ts";
import { byGhostKind, GHOSTS } from "../../core/waka/mod.ts";
import { BACK, type Button, CHOOSE, CONFIRM } from "../../engine/scenes/mod.ts";
import { type EditorContext, saveMaze } from "./context.ts";
import { COMMAND_ICONS, type CommandName, TOOL_ICONS } from "./draw/icons.ts";
import type { IconButton } from "./draw/toolbars.ts";
import { MoreScene } from "./more_scene.ts";

/** An icon of a toolbar, and what it does. */
export interface Command extends IconButton {
  /** Its name and use, in a sentence. */
  readonly help: string;
  /** Whether the stick stays on it afterwards, as it is often wanted several times over. */
  readonly repeats?: boolean;
  run(): void;
}

/** Each tool's label in the toolbar, its name, and what it does. */
export const TOOL_WORDS: Readonly<Record<Tool, readonly [label: string, name: string, help: string]>> = {
  wall: ["WALL", "Wall", "corners pick themselves."],
  erase: ["ERASE", "Eraser", "leaves bare floor. So does the right mouse button."],
  fruit: ["FRUIT", "Fruit", "Waka must eat it all to win."],
  superFruit: ["SUPER", "SuperFruit", "frightens the ghosts."],
  soda: ["CAN", "Can", "frightens and hides the ghosts."],
  waka: ["WAKA", "Waka", "where he starts."],
  msWaka: ["MS.", "Ms. Waka", "where player two starts."],
  ...byGhostKind((kind) => [GHOSTS[kind].tool[0], GHOSTS[kind].name, GHOSTS[kind].tool[1]] as const),
};

/** Every tool, in the toolbar's order. */
export const TOOLS = Object.keys(TOOL_TILES) as readonly Tool[];

/** What a map character is called. */
export function tileName(tile: string): string {
  const tool = isSolid(tile) ? "wall" : TOOLS.find((tool) => TOOL_TILES[tool] === tile)!;
  return tool === "erase" ? "Empty" : TOOL_WORDS[tool][1];
}

const ZOOM_STEP = 1.85;

function toolCommands({ pen }: EditorContext): Command[] {
  return TOOLS.map((tool) => {
    const [label, name, use] = TOOL_WORDS[tool];
    const on = pen.tool === tool && !pen.panning;
    return { label, icon: TOOL_ICONS[tool], help: `${name}: ${use}`, on, run: () => pen.pick(tool) };
  });
}

function mazeCommands(context: EditorContext): Command[] {
  const { session, session: { editor }, pen, tester, show } = context;
  const command = (label: CommandName, help: string, run: () => void, state?: Partial<Command>): Command => {
    return { label, icon: COMMAND_ICONS[label], help, run, ...state };
  };
  const repeating = (enabled: boolean): Partial<Command> => ({ repeats: true, disabled: !enabled });
  const zoomIn = (): void => pen.zoom(ZOOM_STEP);
  const togglePan = (): boolean => pen.panning = !pen.panning;
  const toggleMirror = (): void => {
    editor.mirroring = !editor.mirroring;
    session.note = editor.mirroring ? "Mirror on: you draw on both sides at once." : "Mirror off.";
  };
  const fill = (): boolean => session.apply(fillWithFruit, "There is fruit wherever Waka can walk.");
  const { canZoomIn, zoomed } = pen.view;
  return [
    command("PLAY", "Play this maze now.", context.testPlay),
    command("BOT", "Let the bot try this maze.", () => tester.toggle(), { on: tester.busy }),
    command("UNDO", "Undo the last step.", () => session.undoOrRedo("undo"), repeating(editor.canUndo)),
    command(
      "REDO",
      "Redo the last step undone.",
      () => session.undoOrRedo("redo"),
      repeating(editor.canRedo),
    ),
    command(
      "ZOOM",
      "Zoom in where you last drew. A wheel or a pinch zooms too.",
      zoomIn,
      repeating(canZoomIn),
    ),
    command("OUT", "Zoom out.", () => pen.zoom(1 / ZOOM_STEP), repeating(zoomed)),
    command("MOVE", "Move: a drag slides the zoomed maze, and draws nothing.", togglePan, {
      on: pen.panning,
    }),
    command("MIRROR", "Mirror: draw on both sides at once.", toggleMirror, { on: editor.mirroring }),
    command("FILL", "Fill every corridor with fruit.", fill),
    command("RANDOM", "Generate a new maze in place of this one.", () => session.generate(), repeating(true)),
    command("SAVE", "Save this maze among your own.", () => saveMaze(context, false)),
    command("MORE", "More: name, settings, share, export, open, new.", () => show(new MoreScene(context))),
  ];
}

/** The two toolbars as they stand now: the tools, then the commands. */
export function toolbarsOf(context: EditorContext): Command[][] {
  return [toolCommands(context), mazeCommands(context)];
}

/** Runs a command, with its help as the note unless it leaves another. */
export function runCommand({ host, session, pen }: EditorContext, { help, run }: Command): void {
  pen.lift();
  session.note = help;
  host.sound("select");
  run();
}

/** The buttons while the stick is among the icons. The key that went there also leaves. */
export function pickButtons(pick: () => void, back: () => void): Button[] {
  return [
    { ...CONFIRM, keys: [" ", "Enter"], label: "Pick", press: pick },
    { ...BACK, keys: [...CHOOSE.keys, ...BACK.keys], label: "Back", press: back },
  ];
}
