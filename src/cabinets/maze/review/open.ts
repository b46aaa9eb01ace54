import type { Replay } from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { Scene, SceneStack } from "../../../engine/scenes/mod.ts";
import type * as Scenes from "./scenes.ts";

/** The button that starts a review, without its action. */
export const REVIEW = { keys: ["r"], pad: "RB", label: "Review" } as const;

/** Loads the coach, and puts the scene that `make` gives on the stack, unless the player has moved on meanwhile. */
export async function openCoach(
  host: CabinetHost,
  stack: SceneStack,
  make: (scenes: typeof Scenes) => Scene,
): Promise<void> {
  const { top } = stack;
  const scenes = await import("./scenes.ts").catch(() => null);
  if (!scenes) host.notify("The coach could not be loaded. Check the connection and reload the page.");
  else if (stack.top === top && stack.attended) stack.push(make(scenes));
}

/** Opens the review of a finished game. */
export function openReview(host: CabinetHost, stack: SceneStack, replay: Replay): Promise<void> {
  return openCoach(host, stack, (coach) => new coach.ReviewScene(host, stack, coach.timelineOf(replay)));
}
