import { fillWithFruit } from "../../core/editor/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { BotTester } from "./bot_tester.ts";
import { COMMAND_ICONS as ICON, TOOL_ICONS } from "./draw/icons.ts";
import type { IconButton } from "./draw/toolbars.ts";
import type { Pen } from "./pen.ts";
import type { EditorSession } from "./session.ts";
import { TOOL_WORDS, TOOLS } from "./tool_words.ts";

/** What the editor's pages work with. */
export interface EditorContext {
  readonly session: EditorSession;
  readonly pen: Pen;
  readonly tester: BotTester;
  /** Starts a game in the maze. */
  testPlay(): void;
  /** Saves the maze, or a `copy` of it, and asks for a name if that needs one. */
  save(copy: boolean): void;
  /** Shows the toolbars' icons at a size for fingers. */
  showPalette(): void;
  /** Shows the list of all other commands. */
  showMore(): void;
  /** Shows the name, size and settings. */
  showSettings(): void;
}

/** An icon of a toolbar, and what it does. */
export interface Command extends IconButton {
  /** Its name and use, in a sentence. */
  readonly help: string;
  /** Whether the stick stays on it afterwards, as it is often wanted several times over. */
  readonly repeats?: boolean;
  run(): void;
}

const ZOOM_STEP = 1.85;

function toolRack({ session, pen }: EditorContext): Command[] {
  return TOOLS.map((tool) => {
    const [label, name, help] = TOOL_WORDS[tool];
    const run = (): void => {
      [pen.tool, pen.panning] = [tool, false];
      session.note = `${name}: ${help}`;
    };
    return {
      label,
      icon: TOOL_ICONS[tool],
      help: `${name}: ${help}`,
      on: pen.tool === tool && !pen.panning,
      run,
    };
  });
}

function viewCommands({ pen }: EditorContext): Command[] {
  return [{
    label: "ZOOM",
    icon: ICON.zoomIn,
    help: "Zoom in where you last drew. A wheel or a pinch zooms too.",
    disabled: !pen.view.canZoomIn,
    repeats: true,
    run: () => pen.zoom(ZOOM_STEP),
  }, {
    label: "OUT",
    icon: ICON.zoomOut,
    help: "Zoom out.",
    disabled: !pen.view.zoomed,
    repeats: true,
    run: () => pen.zoom(1 / ZOOM_STEP),
  }, {
    label: "MOVE",
    icon: ICON.pan,
    help: "Move: a drag slides the zoomed maze, and draws nothing.",
    on: pen.panning,
    run: () => pen.panning = !pen.panning,
  }];
}

function historyCommands({ session }: EditorContext): Command[] {
  return (["undo", "redo"] as const).map((way) => ({
    label: way.toUpperCase(),
    icon: ICON[way],
    help: way === "undo" ? "Undo the last step." : "Redo the last step undone.",
    disabled: !(way === "undo" ? session.editor.canUndo : session.editor.canRedo),
    repeats: true,
    run: () => session.undoOrRedo(way),
  }));
}

function mazeCommands({ session, save }: EditorContext): Command[] {
  const { editor } = session;
  return [{
    label: "MIRROR",
    icon: ICON.mirror,
    help: "Mirror: draw on both sides at once.",
    on: editor.mirroring,
    run() {
      editor.mirroring = !editor.mirroring;
      session.note = editor.mirroring ? "Mirror on: you draw on both sides at once." : "Mirror off.";
    },
  }, {
    label: "FILL",
    icon: ICON.fill,
    help: "Fill every corridor with fruit.",
    run: () => session.apply(fillWithFruit, "There is fruit wherever Waka can walk."),
  }, {
    label: "RANDOM",
    icon: ICON.generate,
    help: "Generate a new maze in place of this one.",
    repeats: true,
    run: () => session.generate(),
  }, { label: "SAVE", icon: ICON.save, help: "Save this maze among your own.", run: () => save(false) }];
}

/** Runs a command, with its help as the note unless it leaves another. */
export function runCommand(host: CabinetHost, { session, pen }: EditorContext, { help, run }: Command): void {
  pen.lift();
  session.note = help;
  host.sound("select");
  run();
}

/** The two toolbars as they stand now: the tools, then the commands. */
export function toolbarsOf(context: EditorContext): Command[][] {
  const { tester, testPlay, showMore } = context;
  return [toolRack(context), [
    { label: "PLAY", icon: ICON.play, help: "Play this maze now.", run: testPlay },
    {
      label: "BOT",
      icon: ICON.bot,
      help: "Let the bot try this maze.",
      on: tester.busy,
      run: () => tester.toggle(),
    },
    ...historyCommands(context),
    ...viewCommands(context),
    ...mazeCommands(context),
    {
      label: "MORE",
      icon: ICON.more,
      help: "More: name, settings, share, export, open, new.",
      run: showMore,
    },
  ]];
}
