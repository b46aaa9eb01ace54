import type { Settings } from "../../src/core/waka/settings.ts";
import type { Level } from "../../src/core/waka/level.ts";
import { levelOf } from "./waka.ts";

/** Fair, and cleared with no key pressed: the ghosts follow Waka along 100 fruit, and never catch up. */
export function sprintMaze(settings: Partial<Settings> = {}): Level {
  return levelOf(`${".".repeat(100)}p____cc`, settings);
}

/** Fair, with four ghosts in a dead end. With no key pressed, Waka takes the pick-up and runs into them all. */
export function feastMaze(pickup: "8" | "9" | "_"): Level {
  const wall = "#".repeat(14);
  const fruit = ".".repeat(50);
  return levelOf(`c__c__c__c__${pickup}p${fruit} ${wall}${fruit}`);
}
