// Pig online: seeded games over simulated links that lag, stall and break.
import { soakPigGames } from "../../tests/net/turns/soak.ts";
import type { Figure } from "./figure.ts";

const GAMES = 1000;

/** Counts what goes wrong in a thousand games. */
export function measure(): Figure[] {
  const { desyncs, stuckTurns, lostResults, faults, moves, mishaps, restarts } = soakPigGames(GAMES);
  return [
    { name: `moves in ${GAMES} games`, value: moves, unit: "moves" },
    { name: "stalls, cuts, reloads, absences and restarts", value: mishaps, unit: "times" },
    { name: "of those, restarts of the server", value: restarts, unit: "times" },
    { name: "desyncs", value: desyncs, unit: "", atMost: 0 },
    { name: "stuck turns", value: stuckTurns, unit: "", atMost: 0 },
    { name: "lost results", value: lostResults, unit: "", atMost: 0 },
    { name: "rooms closed by a fault", value: faults, unit: "", atMost: 0 },
  ];
}
