import { SEED_LIMIT } from "../core/shared/mod.ts";
import { QUALITIES } from "./auto_quality.ts";
import { CABINETS } from "./floor_plan.ts";
import type { OptionValues } from "./options.ts";

/** What the page's address asks for. */
export interface PageParameters {
  readonly cabinet: string;
  readonly walking: boolean;
  /** Whether it leads to a place of its own, and not just to the arcade. */
  readonly linked: boolean;
  readonly options: Partial<OptionValues>;
  readonly seed: number | null;
  /** As it was written: the cabinet checks it. */
  readonly room: string | null;
  readonly stats: boolean;
  /** A sentence for each value that was not understood, and so ignored. */
  readonly complaints: readonly string[];
}

/** Reads the part of an address from `?` on. */
export function readParameters(search: string): PageParameters {
  const query = new URLSearchParams(search);
  const complaints: string[] = [];
  const oneOf = <T extends string>(name: string, values: readonly T[]): T | undefined => {
    const value = values.find((value) => value === query.get(name)?.toLowerCase());
    if (query.has(name) && !value) complaints.push(`?${name} was ignored: it can be ${values.join(", ")}.`);
    return value;
  };
  const cabinet = oneOf("cabinet", CABINETS.map(({ id }) => id)) ?? "waka";
  const game = oneOf("game", CABINETS.flatMap(({ onlineGame }) => onlineGame ?? []));
  const gameCabinet = game && CABINETS.find(({ onlineGame }) => onlineGame === game)?.id;
  const quality = oneOf("quality", QUALITIES);
  const seed = /^\d+$/.test(query.get("seed") ?? "") ? Number(query.get("seed")) : NaN;
  if (query.has("seed") && !(seed < SEED_LIMIT)) {
    complaints.push(`?seed was ignored: it must be a whole number from 0 to ${SEED_LIMIT - 1}.`);
  }
  return {
    cabinet: gameCabinet ?? (query.has("room") ? "online" : cabinet),
    walking: oneOf("view", ["walk"]) !== undefined,
    linked: ["cabinet", "view", "room", "hall"].some((name) => query.has(name)),
    options: { ...(quality && { quality }), ...(query.has("flat") && { flat: true }) },
    seed: seed < SEED_LIMIT ? seed : null,
    room: query.get("room"),
    stats: query.has("stats"),
    complaints,
  };
}
