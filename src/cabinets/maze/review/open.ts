import type { ReplayContext } from "./context.ts";

/** The button that starts a review, without its action. */
export const REVIEW = { keys: ["r"], pad: "RB", label: "Review" } as const;

/** Loads the coach and puts one of its scenes on the stack, unless the player has moved on meanwhile. */
export async function openCoach(
  context: ReplayContext,
  scene: "ReviewScene" | "PracticeScene" = "ReviewScene",
  tick = 0,
): Promise<void> {
  const { host, stack } = context;
  const { top } = stack;
  const scenes = await import("./scenes.ts").catch(() => null);
  if (!scenes) host.notify("The coach could not be loaded. Check the connection and reload the page.");
  else if (stack.top === top && stack.attended) stack.push(new scenes[scene](context, tick));
}
