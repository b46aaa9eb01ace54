import type { Button } from "../engine/scenes/mod.ts";
import type { Dialogs } from "./menus/dialogs.ts";
import { openDialog } from "./menus/dom.ts";
import { notify, withdrawNotice } from "./menus/notices.ts";
import type { Options } from "./options.ts";

function soundNotice(muted: boolean): string {
  return muted ? "Sound is off." : "Sound is on.";
}

/** The keys that work anywhere. */
export function shortcuts(options: Options, dialogs: Dialogs): Button[] {
  const mute = (): void => {
    options.change({ muted: !options.values.muted });
    notify(soundNotice(options.values.muted));
  };
  options.follow(() => withdrawNotice(soundNotice(!options.values.muted)));
  return [
    { keys: ["m"], label: "Mute", press: mute },
    { keys: ["f"], label: "Flat screen", press: () => options.change({ flat: !options.values.flat }) },
    { keys: ["?"], label: "Help", press: () => dialogs.toggle("help") },
    // In the flat view the menu is the pause screen, so the same key ends it.
    { keys: ["p"], label: "Carry on", press: () => openDialog()?.id === "menu" && dialogs.close() },
    { keys: ["o"], label: "Options", press: () => dialogs.toggle("options") },
  ];
}
