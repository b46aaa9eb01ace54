import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CABINET_PLACES, placeBefore } from "../../src/core/world/mod.ts";
import { SCREEN } from "../../src/engine/draw/mod.ts";
import { onScreen, PICTURE } from "../../src/room/geometry/cabinet_shape.ts";
import { worldPoint } from "../../src/room/geometry/vector.ts";
import { findCabinet, knobsOf, stationOf, TABLE_SEAT } from "../../src/room/mod.ts";
import { CABINETS } from "../../src/web/floor_plan.ts";
import { cellSpot } from "../cabinets/editor/support.ts";
import { plugInHeadset, Wearer } from "./headset.ts";
import { countPixels } from "./pixels.ts";
import {
  blurWindow,
  installManualFrames,
  readDataset,
  runFrames,
  SMALL,
  until,
  useTestSite,
  waitForExpression,
} from "./support.ts";

const site = useTestSite();

/** Points at a cabinet or the table and pulls the trigger, which cuts to the player's spot. */
async function stepUp(wearer: Wearer, seat: string): Promise<void> {
  const { place, standOff } = stationOf(CABINETS, seat);
  await wearer.aim("right", { ...place, y: seat === TABLE_SEAT ? 0.8 : 1.2 });
  await wearer.press("right", "trigger");
  await until(wearer.page, { view: "playing" });
  wearer.place = placeBefore(place, standOff);
  await wearer.look(0, -0.5);
}

/** The point of the room at which a cabinet shows a game pixel. */
function pixelOf(cabinet: keyof typeof CABINET_PLACES, [x, y]: readonly number[]) {
  const right = (x / SCREEN.width - 0.5) * PICTURE.width;
  return worldPoint(CABINET_PLACES[cabinet], onScreen(right, (0.5 - y / SCREEN.height) * PICTURE.height));
}

const scored = (least: number) => `document.body.dataset.score >= ${least}`;

describe("the arcade in a headset", () => {
  // Without a headset there is no button, a refusal is said plainly, and neither fetches the code.
  it("is offered only on foot with a headset, and says when it is refused", async () => {
    const button = { name: "Enter VR" };
    const without = await site.open("?view=walk&quality=low", await site.newContext(SMALL));
    await without.getByRole("button", { name: "Menu" }).waitFor();
    assertEquals(await without.getByRole("button", button).count(), 0);
    await without.close();

    const page = await site.open(
      "?cabinet=waka&quality=low",
      await plugInHeadset(await site.newContext(SMALL)),
    );
    await page.getByRole("button", { name: "Step back" }).waitFor();
    assertEquals(await page.getByRole("button", button).count(), 0);
    await page.keyboard.press("p");
    await page.evaluate(
      `void (navigator.xr.requestSession = () => Promise.reject(new DOMException("", "SecurityError")))`,
    );
    await page.getByRole("button", button).click();
    await page.locator("#notices", { hasText: "The browser refused VR." }).waitFor();
    await page.getByRole("button", button).waitFor();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name)
    );
    const holdsVr = (path: string) =>
      new TextDecoder().decode(site.files.get(path)).includes('selectstart",({');
    assertEquals(
      [...site.files.keys()].filter(holdsVr).map((path) => fetched.some((url) => url.endsWith(path))),
      [false],
    );
  });

  // Teleport, turn, step up, steer by thumb and by the cabinet's stick, feel it, lose things, and leave.
  it("moves about, plays Waka Waka, pauses when it must, and leaves the game intact", async () => {
    const wearer = await Wearer.enter(site, "quality=low&seed=3");
    const { page } = wearer;
    const pulses = await wearer.feel();
    const { width, height } = page.viewportSize()!;
    for (const x of [0, width / 2]) {
      const eye = await countPixels(page, { x, y: 0, width: width / 2, height });
      assert(eye.black < eye.all / 2, `an eye sees no room: ${JSON.stringify(eye)}`);
    }
    await wearer.capture("enter");

    await wearer.aim("right", { x: -0.45, y: 1.35, z: -2 });
    await wearer.tilt("right", 0, -1);
    await wearer.capture("teleport");
    await until(page, { facing: "" });
    await wearer.tilt("right", 0, 0);
    await until(page, { facing: "waka" });
    await wearer.flick("left", -1, 0);
    await until(page, { facing: "ghost" });
    await wearer.capture("turn");
    await wearer.flick("right", 1, 0);
    await until(page, { facing: "waka" });

    await wearer.press("right", "a-button");
    await until(page, { view: "playing", cabinet: "waka", held: "title" });
    wearer.place = placeBefore(CABINET_PLACES.waka, stationOf(CABINETS, "waka").standOff);
    await wearer.look(0, -0.5);
    await wearer.capture("step-up");
    await wearer.flick("left", 1, 0);
    await waitForExpression(page, scored(30));
    assert((await pulses()).length >= 3, "eating gave no pulses");
    await wearer.run(`headset.updateVisibilityState("visible-blurred")`);
    await until(page, { held: "paused" });
    await wearer.run(`headset.updateVisibilityState("visible")`);

    const before = Number((await readDataset(page)).score);
    const [knob] = knobsOf(findCabinet(CABINETS, "waka"));
    await wearer.reach("right", knob);
    await wearer.set("right", "squeeze", true);
    await wearer.reach("right", { ...knob, x: knob.x - 0.04 });
    await wearer.capture("eat");
    await waitForExpression(page, scored(before + 30));
    await wearer.run("headset.controllers.left.connected = false");
    await until(page, { held: "paused" });
    await page.locator("#notices", { hasText: "A controller was disconnected." }).waitFor({
      state: "attached",
    });

    const { tick, score } = await readDataset(page);
    await wearer.press("right", "thumbstick");
    await until(page, { view: "walking" });
    await wearer.flick("right", 1, 0);
    await until(page, { facing: "pig" });
    await wearer.run("headset.activeSession.end()");
    await until(page, {
      xr: null,
      device: "keyboard",
      view: "walking",
      facing: "pig",
      tick: tick!,
      score: score!,
    });
    await wearer.capture("leave");
    const window = await countPixels(page);
    assert(window.black < window.all * 0.6, `the window shows no room: ${JSON.stringify(window)}`);
    await wearer.putOn();
    await until(page, { facing: "pig", held: "paused", tick: tick! });
  });

  // The menu leads to each cabinet by stick, the die is felt, and a ray draws as a mouse does.
  it("uses the menu, plays a turn of Pig and draws a wall", async () => {
    const wearer = await Wearer.enter(site, "quality=low&seed=0");
    const { page } = wearer;
    const pulses = await wearer.feel();
    await wearer.press("left", "thumbstick");
    await wearer.flick("right", 0, 1);
    await wearer.capture("menu");
    await wearer.press("right", "a-button");
    await until(page, { view: "playing", cabinet: "pig", pigState: "title" });
    await wearer.look(0, -0.5);
    await wearer.press("right", "a-button");
    await until(page, { pigState: "asking", pigTurn: 0 });
    const thrown = (await pulses()).length;
    await wearer.press("right", "a-button");
    await until(page, { pigState: "asking", pigTurn: 0 });
    const { pigRisk } = await readDataset(page);
    await wearer.capture("pig");
    assertEquals((await pulses()).length, thrown + 1, "the pulses of one throw");
    await wearer.press("right", "b-button");
    await waitForExpression(page, `document.body.dataset.pigScores.startsWith("${pigRisk},")`);

    await wearer.press("right", "thumbstick");
    wearer.place = placeBefore(CABINET_PLACES.pig, stationOf(CABINETS, "pig").standOff);
    await wearer.look(0, 0);
    await wearer.press("left", "thumbstick");
    for (let row = 0; row < 3; row++) await wearer.flick("right", 0, 1);
    await wearer.press("right", "a-button");
    await until(page, { cabinet: "mazes", editor: "grid" });
    wearer.place = placeBefore(CABINET_PLACES.mazes, stationOf(CABINETS, "mazes").standOff);
    await wearer.look(0, -0.5);
    await wearer.aim("right", pixelOf("mazes", cellSpot([12, 18])));
    await wearer.set("right", "trigger", true);
    await wearer.aim("right", pixelOf("mazes", cellSpot([16, 18])));
    await wearer.set("right", "trigger", false);
    await until(page, { cursor: "16,18" });
    await wearer.capture("wall");
    const row =
      `JSON.parse(JSON.parse(localStorage["waka-arcade/draft/current"]).data.at(-1).draft).tiles[18]`;
    await waitForExpression(page, `/^[1-6]{5}$/.test(${row}.slice(12, 17))`);
  });

  // The wearer leans over it. Walking away from it in earnest steps back, and the menu's button leaves.
  it("plays at the table", async () => {
    const wearer = await Wearer.enter(site, "quality=low&seed=3");
    const { page } = wearer;
    await wearer.look(0.9, 0);
    await waitForExpression(
      page,
      `(headset.position.set(-1.2, 1.6, -0.8), speech.textContent.includes("maze table"))`,
    );
    await wearer.look(0, 0);
    await stepUp(wearer, TABLE_SEAT);
    await until(page, { surface: "table", cabinet: "waka", held: "title" });
    await wearer.look(0, -0.95, [0, 1.45, -0.35]);
    await wearer.flick("right", 1, 0);
    await waitForExpression(page, scored(30));
    await wearer.capture("table");
    await wearer.look(0, 0, [0, 1.6, 1.7]);
    await until(page, { view: "walking", held: "paused" });

    await wearer.press("left", "thumbstick");
    await page.locator("#menu-leave-vr").focus();
    await wearer.press("right", "a-button");
    await until(page, { xr: null, held: "paused" });
  });

  // The test plays the headset's display: a sixth of a second of its frames is ten ticks, at each of its rates.
  it("runs 60 ticks a second at 72, 90 and 120 Hz", async () => {
    const context = await site.newContext({ viewport: { width: 64, height: 32 } }, installManualFrames);
    await (await plugInHeadset(context)).addInitScript("performance.now = () => display.nowMs");
    const page = await context.newPage();
    await page.goto(`${site.server.address}?view=walk&quality=low&seed=3`);
    const frameUntil = async (expression: string) => {
      await waitForExpression(page, `(display.next?.(display.nowMs += 1), ${expression})`);
    };
    await frameUntil(`hints.textContent.includes("Enter VR")`);
    await page.getByText("Enter VR").dispatchEvent("click");
    await frameUntil("document.body.dataset.xr");
    await page.locator("#cabinets [value=waka]").dispatchEvent("click");
    await frameUntil(`document.body.dataset.view === "playing"`);
    await page.keyboard.press("Enter");
    for (const hertz of [72, 90, 120]) await runFrames(page, hertz / 6, 1000 / hertz);
    await blurWindow(page);
    await runFrames(page, 1, 0);
    assertEquals((await readDataset(page)).tick, "30");
  });
});
