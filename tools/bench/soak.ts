// Presses random keys at every cabinet of the real page, in a hall whose visitors come and go.
// Fails on any error, or if memory keeps growing.
import { exitCodeOf, processTerminal, readArguments, wholeNumber } from "../../src/cli/command.ts";
import { Random } from "../../src/core/shared/random.ts";
import { EMOTES } from "../../src/net/mod.ts";
import { CABINETS } from "../../src/web/floor_plan.ts";
import { readDataset, TestSite } from "../../tests/e2e/support.ts";
import { CABINET_IDS } from "../../tests/net/hall/scripted_visitor.ts";
import { HallCrowd } from "../../tests/server/hall_crowd.ts";
import { heldBy } from "./heap.ts";

const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const KEYS = [
  ...ARROWS,
  ...ARROWS,
  ...ARROWS,
  "Enter",
  "Enter",
  "Enter",
  "Space",
  "Backspace",
  "Escape",
  "Delete",
  ..."abcdefghijklmnoprrstuvwxyz?,.[]-=123",
];
const WIDTH = 480;
const HEIGHT = 300;
const OTHER_VISITORS = 12;
const SAMPLES = 10;
const VISIT_MS = 20_000;
const MOST_GROWTH = 1.1;

/** Has one of the hall's other visitors do something. What they show on a screen is no game. */
function stir({ visitors }: HallCrowd, random: Random): void {
  const visitor = random.pick(visitors);
  random.pick([
    () => visitor.alone = !visitor.alone && random.below(3) === 0,
    () => visitor.stand(random.below(2) === 0 ? null : random.pick(CABINET_IDS)),
    () => visitor.session.client?.emote(random.below(EMOTES.length)),
    () => visitor.session.screen.start([random.below(100)]),
    () => visitor.session.screen.append([random.below(100)]),
    () => visitor.look = { ...visitor.look, colour: random.below(8) },
  ])();
}

async function soak(minutes: number): Promise<number> {
  const site = await new TestSite().start();
  const random = new Random(1);
  const page = await site.open(
    "?stats",
    await site.newContext({ viewport: { width: WIDTH, height: HEIGHT } }),
  );
  page.on("filechooser", () => {});
  page.on("popup", (popup) => popup.close());
  const crowd = new HallCrowd(site.server.address, [null], OTHER_VISITORS, 0);
  let mostVisitors = 0;
  const heaps: number[] = [];
  const states = new Set<string>();
  const start = performance.now();
  for (let inputs = 0; heaps.length < SAMPLES; inputs++) {
    const elapsed = performance.now() - start;
    const { id } = CABINETS[Math.floor(elapsed / VISIT_MS) % CABINETS.length];
    if (inputs % 15 === 0) await page.evaluate(`document.querySelector("#cabinets [value=${id}]").click()`);
    const key = random.pick(KEYS);
    if (random.below(8) === 0) await page.mouse.click(random.below(WIDTH), random.below(HEIGHT));
    else await page.keyboard.press(key, { delay: random.below(120) });
    stir(crowd, random);
    const { cabinet, view, phase, visitors = 0 } = await readDataset(page);
    mostVisitors = Math.max(mostVisitors, Number(visitors));
    states.add(`${cabinet} ${view} ${phase}`);
    if (elapsed < ((heaps.length + 1) * minutes * 60_000) / SAMPLES) continue;
    const held = await heldBy(page);
    heaps.push(held.heapKb);
    console.log(
      `${(elapsed / 60_000).toFixed(1)} min, ${inputs} inputs, ${states.size} states:`,
      JSON.stringify(held),
    );
  }
  crowd.leave();
  await site.stop();
  // The first half loads and compiles. What is held swings with the games in progress, so troughs are compared.
  const growth = Math.min(...heaps.slice(-2)) / Math.min(...heaps.slice(4, 6));
  console.log(
    `Heap at the end: ${
      growth.toFixed(3)
    } × that at half time. Most visitors: ${mostVisitors}. Errors: ${site.errors.length}.`,
    ...site.errors,
  );
  return site.errors.length === 0 && growth < MOST_GROWTH && mostVisitors > 1 ? 0 : 1;
}

Deno.exit(
  await exitCodeOf(processTerminal(), () => {
    const { values, switches } = readArguments(Deno.args, ["minutes"]);
    if (!switches.has("help")) return soak(wholeNumber("--minutes", values.minutes ?? "30", 1, 600));
    console.log("Usage: deno task soak [--minutes N]");
    return 0;
  }),
);
