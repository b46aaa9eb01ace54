import { DEFAULT_SETTINGS, type NamedMaze } from "../../../src/core/waka/mod.ts";
import { type Database, Links, Mazes } from "../../../src/server/database/mod.ts";

/** A corridor with no ghost, which holding Right clears. Each length is another maze. */
export function corridor(fruit: number, name = `Corridor ${fruit}`): NamedMaze {
  const wall = "1".repeat(fruit + 1);
  const rows = [`6${wall}5`, `2p${"7".repeat(fruit)}2`, `4${wall}3`];
  return { name, source: { rows, settings: DEFAULT_SETTINGS } };
}

/** Publishes a corridor at the time of its length, and gives its id. */
export async function storeMaze(
  database: Database,
  player: string,
  fruit: number,
  name?: string,
): Promise<string> {
  const made = { player, initials: "MAK", at: fruit, maze: corridor(fruit, name) };
  return (await new Mazes(database).add(made)).stored.id;
}

/** Stores a link to some text, and gives its id. */
export async function storeLink(database: Database, player: string, content = "{}"): Promise<string> {
  return (await new Links(database).add({ player, kind: "replay", content, at: 0, expires: 4e12 })).id;
}
