import { mirror } from "../../core/editor/mod.ts";
import { SKILLS } from "../../core/waka/mod.ts";
import { cycle } from "../../engine/scenes/mod.ts";
import type { EditorContext } from "./commands.ts";
import type { HelpedRow } from "./menu_scene.ts";

/** The pages that the list of commands leads to. */
export interface MoreMenuActions {
  grid(): void;
  picker(): void;
}

/** The commands that have no icon. */
export function moreRows(
  { session, tester, save, showSettings }: EditorContext,
  actions: MoreMenuActions,
): HelpedRow[] {
  const command = (label: string, help: string, run: () => void): HelpedRow => ({
    label,
    help,
    choose() {
      actions.grid();
      run();
    },
  });
  return [
    { label: "Name, size and settings", help: "Lives, speed, timings and tunnels.", choose: showSettings },
    command("Share or export", "A link, or a map and a config as files.", () => session.share()),
    command("Save as a copy", "Saves it under a new name, and keeps the earlier one.", () => save(true)),
    { label: "Open a maze", help: "One of ours, today's, or one of your own.", choose: actions.picker },
    command("New blank maze", "An empty room with the usual settings.", () => session.startBlank()),
    command("Generate a maze", "A new one every time.", () => session.generate()),
    command(
      "Back to the previous maze",
      "The one that you worked on before this.",
      () => session.openPrevious(),
    ),
    command(
      "Mirror left to right",
      "Copies the left half onto the right.",
      () => session.apply(mirror, "Mirrored."),
    ),
    command("Clear the grid", "Keeps the name, size and settings.", () => session.clear()),
    {
      label: "Bot's skill",
      help: "How well the bot plays your maze.",
      value: tester.skill,
      change: (by) => tester.skill = cycle(SKILLS, tester.skill, by),
    },
  ];
}
