// What full halls cost their visitors and a real server, over loopback.
import { setTimeout as delay } from "node:timers/promises";
import { TICKS_PER_SECOND, times } from "../../src/core/shared/mod.ts";
import { HALL_LIMITS } from "../../src/net/mod.ts";
import { CABINET_IDS, swingHands } from "../../tests/net/hall/scripted_visitor.ts";
import { soakHall } from "../../tests/net/hall/soak.ts";
import { HallCrowd, type SocketVisitor } from "../../tests/server/hall_crowd.ts";
import { eventually } from "../../tests/server/support.ts";
import type { Figure } from "./figure.ts";
import { startMeteredServer, usageOf } from "./metered_server.ts";

const HALLS = 20;
const SECONDS = 20;
/** How many of a hall then wear headsets. Six is the worst case: the players, who otherwise send no pose. */
const HEADSETS = [6, 16, 32];
const HEADSET_SECONDS = 8;
const STILL_SECONDS = 3;
const SIMULATED_HALLS = 50;
/** What each live screen adds to its log in a frame: 400 characters a second. */
const ENTRY = "x".repeat(37);

function play({ session: { screen } }: SocketVisitor): void {
  if (!screen.append(ENTRY)) screen.start(ENTRY);
}

/** Puts headsets on the first visitors of each hall, and measures what that costs while their hands never rest. */
async function measureHeadsets({ visitors }: HallCrowd, address: string, count: number): Promise<Figure[]> {
  visitors.forEach((visitor, at) => visitor.track = at % HALL_LIMITS.visitors < count ? swingHands : null);
  await delay(500);
  const before = await usageOf(address);
  const starts = visitors.map(({ bytesReceived }) => bytesReceived);
  await delay(HEADSET_SECONDS * 1000);
  const after = await usageOf(address);
  const ms = after.nowMs - before.nowMs;
  const most = Math.max(...visitors.map(({ bytesReceived }, at) => bytesReceived - starts[at]));
  const name = `${count} headsets in each`;
  return [
    { name: `${name}: received by the busiest visitor`, value: 1000 * most / ms, unit: "B/s", atMost: 6000 },
    {
      name: `${name}: share of one core`,
      value: 100 * (after.cpuMs - before.cpuMs) / ms,
      unit: "%",
      atMost: 100,
    },
  ];
}

async function measureServer(): Promise<Figure[]> {
  await using server = startMeteredServer();
  const address = await server.address();
  using crowd = new HallCrowd(
    address,
    times(HALLS, (at) => `HALL${at}`),
    HALL_LIMITS.visitors,
    CABINET_IDS.length,
  );
  const { visitors } = crowd;
  crowd.play = play;
  const isFull = () => visitors.every(({ names }) => names.length === HALL_LIMITS.visitors);
  await eventually(isFull);
  await delay(2000);
  const before = await usageOf(address);
  const starts = visitors.map(({ bytesReceived, requests }) => ({ bytesReceived, requests }));
  await delay(SECONDS * 1000);
  const after = await usageOf(address);
  const seconds = (after.nowMs - before.nowMs) / 1000;
  const rates = (field: "bytesReceived" | "requests"): number[] =>
    visitors.map((visitor, at) => (visitor[field] - starts[at][field]) / seconds);
  const screens = visitors.filter(({ watches }) => watches).map(({ session: { client, people } }) =>
    people.filter(({ id }) => client!.crowd.screenOf(id)).length
  );
  const figures: Figure[] = [
    { name: "visitors", value: after.visitors, unit: "", atLeast: HALLS * HALL_LIMITS.visitors },
    {
      name: "live screens in the hall with fewest",
      value: Math.min(...screens),
      unit: "",
      atLeast: CABINET_IDS.length,
    },
    {
      name: "requests from a visitor, on average",
      value: rates("requests").reduce((a, b) => a + b) / visitors.length,
      unit: "a second",
      atLeast: 8,
    },
    {
      name: "received by the busiest visitor",
      value: Math.max(...rates("bytesReceived")),
      unit: "B/s",
      atMost: 6000,
    },
    { name: "share of one core", value: (after.cpuMs - before.cpuMs) / seconds / 10, unit: "%", atMost: 100 },
    {
      name: "late ticks",
      value: 100 * (after.lateTicks - before.lateTicks) / seconds / TICKS_PER_SECOND,
      unit: "%",
      atMost: 1,
    },
    { name: "heap", value: (await usageOf(address, true)).heapUsed / 2 ** 20, unit: "MB" },
  ];
  for (const count of HEADSETS) figures.push(...await measureHeadsets(crowd, address, count));
  figures.push({
    name: "moves refused",
    value: visitors.flatMap(({ told }) => told).length,
    unit: "",
    atMost: 0,
  });
  // Every other visitor keeps a headset on.
  visitors.forEach((visitor, at) => visitor.track = at % 2 === 0 ? (place) => swingHands(place, 0) : null);
  crowd.walking = false;
  await delay(500);
  const stillRequests = (): number =>
    visitors.reduce((sum, { cabinet, requests }) => sum + (cabinet ? 0 : requests), 0);
  const sent = stillRequests();
  await delay(STILL_SECONDS * 1000);
  figures.push({
    name: "sent standing still, other than pings",
    value: stillRequests() - sent,
    unit: `in ${STILL_SECONDS} s`,
    atMost: 0,
  });
  return figures.map((figure) => ({ ...figure, name: `${HALLS} halls: ${figure.name}` }));
}

function countFailedSoaks(): number {
  return times(SIMULATED_HALLS, (seed) => seed).filter((seed) => {
    try {
      soakHall(seed, 60);
    } catch (error) {
      console.error(error);
      return true;
    }
  }).length;
}

/** Measures 20 full halls, in which six visitors play and the rest walk, and then halls on bad, simulated links. */
export async function measure(): Promise<Figure[]> {
  return [
    ...await measureServer(),
    {
      name: "simulated halls that went wrong",
      value: countFailedSoaks(),
      unit: `of ${SIMULATED_HALLS}`,
      atMost: 0,
    },
  ];
}
