// What rooms cost a real server over loopback.
import { setTimeout as delay } from "node:timers/promises";
import { countTurns } from "../../tests/net/turn_accuracy.ts";
import { LoadGenerator } from "../../tests/server/load_generator.ts";
import { eventually } from "../../tests/server/support.ts";
import type { Figure } from "./figure.ts";
import { startMeteredServer, usageOf } from "./metered_server.ts";

const SECONDS = 20;
const MB = 2 ** 20;

async function measureRooms(address: string, rooms: number): Promise<Figure[]> {
  const load = new LoadGenerator(address, rooms);
  const { players } = load;
  await eventually(() =>
    players.length === 2 * rooms && players.every(({ confirmedTick }) => confirmedTick > 120)
  );
  const before = await usageOf(address);
  const starts = players.map(({ bytes, confirmedTick }) => ({ bytes, confirmedTick }));
  await delay(SECONDS * 1000);
  const after = await usageOf(address);
  const seconds = (after.nowMs - before.nowMs) / 1000;
  const rates = (field: "bytes" | "confirmedTick"): number[] =>
    players.map((player, i) => (player[field] - starts[i][field]) / seconds);
  const figures: Figure[] = [
    { name: "share of one core", value: (after.cpuMs - before.cpuMs) / seconds / 10, unit: "%", atMost: 100 },
    { name: "late ticks", value: after.lateTicks - before.lateTicks, unit: `in ${SECONDS} s`, atMost: 0 },
    {
      name: "the slowest client's game",
      value: Math.min(...rates("confirmedTick")),
      unit: "ticks/s",
      atLeast: 58,
    },
    { name: "the busiest client, both ways", value: Math.max(...rates("bytes")), unit: "B/s", atMost: 2000 },
    { name: "heap", value: (await usageOf(address, true)).heapUsed / MB, unit: "MB" },
    { name: "resident memory", value: after.rss / MB, unit: "MB" },
  ];
  load.leave();
  await eventually(async () => {
    const { rooms, connections } = await usageOf(address);
    return rooms + connections === 0;
  });
  return figures.map((figure) => ({ ...figure, name: `${rooms} rooms: ${figure.name}` }));
}

function measureTurns(roundTripMs: number, atLeast?: number): Figure {
  const { seen, kept } = countTurns({ roundTripMs, jitterMs: 60 }, 100);
  return {
    name: `turns as seen, at ${roundTripMs} ms with jitter`,
    value: 100 * kept / seen,
    unit: `% of ${seen}`,
    atLeast,
  };
}

/** Measures 50 and 500 rooms, the memory that they leave behind, and turns over a simulated link. */
export async function measure(): Promise<Figure[]> {
  await using server = startMeteredServer();
  const address = await server.address();
  const start = await usageOf(address, true);
  const figures = await measureRooms(address, 50);
  const warm = await usageOf(address, true);
  figures.push(...await measureRooms(address, 500));
  const end = await usageOf(address, true);
  return [
    { name: "no rooms yet: heap", value: start.heapUsed / MB, unit: "MB" },
    { name: "no rooms yet: resident memory", value: start.rss / MB, unit: "MB" },
    ...figures,
    { name: "all gone: heap", value: end.heapUsed / MB, unit: "MB" },
    // The first rooms leave compiled code behind. A leak would grow with the next 500.
    {
      name: "all gone: heap above that after the first 50",
      value: (end.heapUsed - warm.heapUsed) / MB,
      unit: "MB",
      atMost: 1,
    },
    { name: "all gone: resident memory", value: end.rss / MB, unit: "MB" },
    measureTurns(150, 99),
    measureTurns(300, 99),
    measureTurns(400),
  ];
}
