import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Button, Scene } from "../../engine/scenes/mod.ts";
import type { BotTester } from "./bot_tester.ts";
import type { Pen } from "./pen.ts";
import type { EditorSession } from "./session.ts";

/** A value to be typed. */
export interface FieldSpec {
  readonly label: string;
  readonly help: string;
  /** The value now. */
  readonly text: string;
  readonly keys: "letters" | "digits";
  /** Takes the answer, or refuses it and leaves the reason in the session's note. */
  accept(typed: string): boolean;
}

/** What the editor's scenes work with, and where they lead. */
export interface EditorContext {
  readonly host: CabinetHost;
  readonly session: EditorSession;
  readonly pen: Pen;
  readonly tester: BotTester;
  /** Shows a scene in place of any other that covers the grid. With none, it shows the grid. */
  show(scene?: Scene): void;
  /** Covers the scene with a text field. The note that the answer leaves stays when it closes. */
  ask(spec: FieldSpec): void;
  /** Starts a game in the maze. */
  testPlay(): void;
}

/** Saves the maze, or a `copy` of it, and asks for a name if that needs one. */
export function saveMaze({ session, ask }: EditorContext, copy: boolean): void {
  const text = session.save(copy);
  if (text === null) return;
  const help = "Give the maze a name of its own. DONE saves it.";
  ask({
    label: "Save as",
    help,
    text,
    keys: "letters",
    accept: (name) => session.saveAs(name.trim() || text),
  });
}

/** Undo and redo, which have the same keys on the grid and in the menus. */
export function historyButtons(run: (way: "undo" | "redo") => void): [undo: Button, redo: Button] {
  return [
    { keys: ["u", "Ctrl+z"], pad: "Y", label: "Undo", press: () => run("undo") },
    { keys: ["r", "Ctrl+Shift+z", "Ctrl+y"], pad: "RT", label: "Redo", press: () => run("redo") },
  ];
}
