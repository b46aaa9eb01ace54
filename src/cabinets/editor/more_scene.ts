import { mirror, playableMaze } from "../../core/editor/mod.ts";
import { type NamedMaze, SKILLS } from "../../core/waka/mod.ts";
import { cycle, type MenuRow } from "../../engine/scenes/mod.ts";
import { MazePickerScene, serverOf } from "../maze/mod.ts";
import { saveMaze } from "./context.ts";
import { EditorMenuScene } from "./menu_scene.ts";
import { publishMaze } from "./publishing.ts";
import { SettingsScene } from "./settings_scene.ts";

/** The maze picker, which here waits behind the demo as the editor's other scenes do. */
class OpenMazeScene extends MazePickerScene {
  readonly unattended = "hide";
}

/** The commands that have no icon. */
export class MoreScene extends EditorMenuScene {
  protected readonly title = "MORE";

  protected rows(): MenuRow[] {
    const { context, context: { session, tester, show } } = this;
    const row = (label: string, help: string, run: () => void): MenuRow => ({
      label,
      help,
      choose() {
        show();
        run();
      },
    });
    const showSettings = (): void => show(new SettingsScene(context));
    const publish = (): void => publishMaze(context);
    const saveCopy = (): void => saveMaze(context, true);
    const mirrorLeft = (): boolean => session.apply(mirror, "Mirrored.");
    const openPrevious = (): void => session.openPrevious();
    return [
      row("Name, size and settings", "Lives, speed, timings and tunnels.", showSettings),
      row("Share or export", "A link, or a map and a config as files.", () => session.share()),
      row("Save as a copy", "Saves it under a new name, and keeps the earlier one.", saveCopy),
      row("Open a maze", "One of ours, today's, or one of your own.", () => this.#pickMaze()),
      row("New blank maze", "An empty room with the usual settings.", () => session.startBlank()),
      row("Generate a maze", "A new one every time.", () => session.generate()),
      row("Back to the previous maze", "The one that you worked on before this.", openPrevious),
      row("Mirror left to right", "Copies the left half onto the right.", mirrorLeft),
      row("Clear the grid", "Keeps the name, size and settings.", () => session.clear()),
      {
        label: "Bot's skill",
        help: "How well the bot plays your maze.",
        value: tester.skill,
        change: (by) => tester.skill = cycle(SKILLS, tester.skill, by),
      },
      ...serverOf(context.host)
        ? [row("Publish", "For everyone on this server. Clear it yourself first.", publish)]
        : [],
      this.backRow(),
    ];
  }

  #pickMaze(): void {
    const { host, session, show } = this.context;
    const done = (maze: NamedMaze | null): void => {
      show();
      if (maze) session.open(maze);
    };
    show(new OpenMazeScene(host, playableMaze(session.document), done, 1));
  }
}
