import { buildLevel, type GhostStart, SKILLS } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, COLOUR } from "../../engine/draw/mod.ts";
import { cycle } from "../../engine/scenes/mod.ts";
import { type Lineup, MazeGame, type MazeSetup, type TitleSetting } from "../maze/mod.ts";

function ghostName(ghosts: readonly GhostStart[], index: number): string {
  if (ghosts.length === 0) return "none";
  const ofKind = ghosts.filter(({ kind }) => kind === ghosts[index].kind);
  return ghosts[index].kind + (ofKind.length > 1 ? ` ${ofKind.indexOf(ghosts[index]) + 1}` : "");
}

function choices({ maze, lineup }: MazeSetup, change: (lineup: Lineup) => void): TitleSetting[] {
  if (lineup.mode !== "ghost") return [];
  const { ghosts } = buildLevel(maze.source);
  return [{
    keys: ["g"],
    pad: "LB",
    label: "Ghost",
    value: ghostName(ghosts, lineup.ghost),
    press: () => change({ ...lineup, ghost: lineup.ghost + 1 }),
  }, {
    keys: ["l"],
    pad: "RB",
    label: "Waka",
    value: lineup.waka === "human" ? "player 2" : lineup.waka,
    press: () => change({ ...lineup, waka: cycle([...SKILLS, "human"], lineup.waka) }),
  }];
}

function fit({ maze, lineup }: MazeSetup): Lineup | string {
  const { ghosts } = buildLevel(maze.source);
  if (ghosts.length === 0) return "This maze has no ghost";
  return lineup.mode === "ghost" ? { ...lineup, ghost: lineup.ghost % ghosts.length } : lineup;
}

/** The cabinet's name and colours. */
export const GHOST_BRAND: Brand = {
  lines: ["BE THE", "GHOST"],
  colour: COLOUR.cyan,
  shadow: 0x7a2cff,
  slogan: "PICK A GHOST. CUT WAKA OFF.",
};

/** Who plays until that is changed, and in the demo. */
export const GHOST_LINEUP: Lineup = { mode: "ghost", ghost: 1, waka: "normal" };

/** Be the Ghost: the player hunts, and a bot or a second person plays Waka. `playOnline` leads to a party. */
export function ghostGame(host: CabinetHost, playOnline?: () => void): MazeGame {
  const party = playOnline
    ? [{ keys: ["j"], pad: "RT", label: "Party", value: "2 to 5 online", press: playOnline } as const]
    : [];
  return new MazeGame(host, {
    id: "ghost",
    brand: GHOST_BRAND,
    lineup: GHOST_LINEUP,
    choices: (setup, change) => [...party, ...choices(setup, change)],
    fit,
  });
}
