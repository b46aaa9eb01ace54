import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { HallCrowd } from "../server/hall_crowd.ts";
import { eventually } from "../server/support.ts";
import { violations } from "./axe.ts";
import { Wearer } from "./headset.ts";
import { drop, PLAIN_HOST, until, useTestSite, waitForExpression, waitForSpeech, walkTo } from "./support.ts";

const TINY = { viewport: { width: 400, height: 300 } };

const site = useTestSite();

/** Notes the side of each sound that is given one as it is made. */
function recordSides(): void {
  const sides: number[] = [];
  Object.assign(globalThis, { sides });
  globalThis.StereoPannerNode = class extends StereoPannerNode {
    constructor(context: BaseAudioContext, options?: StereoPannerOptions) {
      super(context, options);
      if (options?.pan !== undefined) sides.push(options.pan);
    }
  };
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function waitForText(page: Page, selector: string, text: string): Promise<void> {
  await page.locator(selector, { hasText: text }).waitFor({ state: "attached" });
}

async function allSee(pages: readonly Page[], visitors: number): Promise<void> {
  for (const page of pages) await until(page, { visitors });
}

describe("a hall with three browsers", () => {
  // Ann and Cat use the flat view, and Bob walks. Ann makes the hall over plain HTTP, as a second computer would.
  it("is made, joined by its link, and leads into a game by walking up and by the menu", async () => {
    const address = site.server.address.replace("127.0.0.1", PLAIN_HOST);
    const ann = await site.open(`${address}?flat&cabinet=pig`, await site.newContext(TINY));
    await ann.keyboard.press("p");
    await press(ann, "Your figure");
    for (const [at, which] of ["First", "Second", "Third"].entries()) {
      await ann.getByLabel(`${which} initial`).selectOption("ANN"[at]);
    }
    assertEquals(await violations(ann), []);
    await ann.keyboard.press("Escape");
    await until(ann, { view: "playing" });
    await ann.keyboard.press("p");
    await press(ann, "Make a private hall");
    const link = await ann.inputValue("#share-link");
    assert(await ann.getByRole("img", { name: "QR code" }).isVisible(), "there is no QR code");
    await ann.keyboard.press("Escape");
    await until(ann, { view: "playing" });

    const bob = await site.open(`${link}&view=walk&quality=low`, await site.newContext(TINY, recordSides));
    await allSee([ann, bob], 2);
    const cat = await site.open(`${link}&flat`, await site.newContext(TINY));
    await allSee([ann, bob, cat], 3);

    await ann.keyboard.press("j");
    await ann.getByRole("button", { name: "Open to the hall" }).waitFor();
    await ann.keyboard.press("u");
    await waitForText(bob, "#notices", "ANN waits for players at PIG.");
    await bob.keyboard.press("5");
    await waitForText(cat, "#notices", "P2: Next game?");
    await cat.keyboard.press("p");
    await press(cat, "Say something");
    await press(cat, "Yes, please!");
    await waitForText(bob, "#hall-speech", "P3: Yes, please!");
    // Cat stands at Waka Waka, which is to the left of the door.
    await waitForExpression(bob, "sides.at(-1) < 0");

    await bob.keyboard.down("w");
    await bob.waitForSelector('body:not([data-facing=""])', { state: "attached" });
    await bob.keyboard.up("w");
    await walkTo(bob, "d", "pig");
    await waitForSpeech(bob, "ANN waits here");
    await bob.keyboard.press("e");
    await until(ann, { players: 2 });
    await cat.keyboard.press("p");
    await waitForText(cat, "#hall-people", "ANN waits for players at PIG");
    assertEquals(await violations(cat), []);
    await press(cat, "Join ANN");
    for (const page of [ann, bob, cat]) await until(page, { cabinet: "pig", players: 3, visitors: 3 });
  });
});

describe("a private hall's visitors", () => {
  // Only the maker can remove anyone, and a reload does not undo it. The maze is won with no key.
  it("are counted through a reload, visiting alone and a removal, and hear of a record", async () => {
    const pages: Page[] = [];
    for (const count of [1, 2, 3]) {
      pages.push(await site.open("?flat&hall=club", await site.newContext(TINY)));
      await pages.at(-1)!.keyboard.press("p");
      await waitForText(pages.at(-1)!, "#hall-people", `P${count} (you)`);
    }
    const [maker, guest, other] = pages;
    await guest.reload();
    await allSee(pages, 3);
    await other.getByLabel("Visit alone").check();
    await allSee([maker, guest], 2);
    await until(other, { visitors: 1 });
    await other.getByLabel("Visit alone").uncheck();
    await press(other, "Hide P2");
    await waitForText(other, "#hall-people", "Visitor 2 is hidden");
    assertEquals(await other.getByRole("button", { name: "Remove" }).count(), 0);
    await press(maker, "Remove P2");
    await press(maker, "Remove");
    await waitForText(guest, "#notices", "has removed you");
    await guest.reload();
    await waitForText(guest, "#notices", "has removed you");
    await allSee([maker, other], 2);
    await until(guest, { visitors: 1 });
    await other.keyboard.press("Escape");
    await until(other, { view: "playing" });
    await drop(other, { "win.txt": "611115\n2777p2\n411113" });
    await waitForText(maker, "#notices", "A new hall record: P3 scored 30 at WAKA WAKA.");
  });
});

// The other visitor is a script. The teleport is far longer than a stride, so a server that refused it would never pass it on.
it("shows the hall a headset's head and hands, through a teleport", async () => {
  const wearer = await Wearer.enter(site, "hall=VISOR");
  using crowd = new HallCrowd(site.server.address, ["VISOR"], 1, 0);
  const [{ session }] = crowd.visitors;
  const seen = () => {
    const other = session.people.find((person) => session.shows(person));
    return other && session.client!.crowd.visitorAt(other.id, Infinity)?.pose.tracking;
  };
  await wearer.look(0, 0, [0, 1.3, 0]);
  await wearer.reach("left", { x: -0.4, y: 1.7, z: 2.2 });
  await eventually(() => Math.abs((seen()?.hands[0]?.y ?? 0) - 1.7) < 0.1);
  assertAlmostEquals(seen()!.head.y, 1.3, 0.03, "the head's height");
  await wearer.aim("right", { x: 0, y: 1.4, z: -1.5 });
  await wearer.flick("right", 0, -1);
  await eventually(() => seen()!.head.z < 0);
});
