import * as v from "valibot";
import { type GameOptions, type NamedMaze, type Skill, SKILLS } from "../../core/waka/mod.ts";

/** A lineup in untrusted JSON. */
export const LineupSchema = v.variant("mode", [
  v.object({ mode: v.literal("solo") }),
  v.object({ mode: v.literal("pair"), partner: v.picklist(["human", "bot"]) }),
  v.object({
    mode: v.literal("ghost"),
    ghost: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    waka: v.picklist([...SKILLS, "human"]),
  }),
]);

/** Who plays a maze game on one computer. */
export type Lineup = v.InferOutput<typeof LineupSchema>;

/** A cabinet's maze, and who would play it. */
export interface MazeSetup {
  readonly maze: NamedMaze;
  readonly lineup: Lineup;
}

/** Who presses a seat's keys: one stick, either stick, or a bot of some skill. */
export type Driver = 0 | 1 | "either" | Skill;

/** The driver of each seat, in the order of the game's inputs. */
export function driversOf(lineup: Lineup): Driver[] {
  if (lineup.mode === "solo") return ["either"];
  if (lineup.mode === "pair") return lineup.partner === "human" ? [0, 1] : ["either", "hard"];
  return lineup.waka === "human" ? [1, 0] : [lineup.waka, "either"];
}

/** What `newGame` needs for a lineup. */
export function gameOptionsOf(lineup: Lineup, seed: number): GameOptions {
  const options = { seed, players: lineup.mode === "pair" ? 2 : 1 } as const;
  return lineup.mode === "ghost" ? { ...options, ghost: lineup.ghost } : options;
}

/** What the sticks do, for the hints. With two people, it names whom the first and the second stick steer. */
export function steeringOf(lineup: Lineup): string {
  if (driversOf(lineup).includes("either")) return "Steer";
  return lineup.mode === "ghost" ? "Ghost / Waka" : "Waka / Ms. Waka";
}

/** The score category: the way of playing, in a few words. Each has high scores of its own, so these words must not change. */
export function scoreCategoryOf(lineup: Lineup, slowed: boolean): string {
  const speed = slowed ? ["slow"] : [];
  if (lineup.mode === "solo") return speed.join(" ");
  if (lineup.mode === "ghost") return ["ghost v", lineup.waka, ...speed].join(" ");
  return [lineup.partner === "human" ? "pair" : "with bot", ...speed].join(" ");
}
