import type { Button } from "../../engine/scenes/mod.ts";
import type { MazeView } from "./draw/maze_view.ts";

/** Switches a view's DEBUG lines on and off. */
export function debugButton(view: MazeView): Button {
  return { keys: [" "], pad: "X", panelButton: 1, label: "Debug", press: () => view.debug = !view.debug };
}
