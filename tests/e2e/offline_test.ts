import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { BrowserContext, Page } from "playwright-core";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import { DevServer } from "../../src/server/dev/dev_server.ts";
import { CABINETS } from "../../src/web/floor_plan.ts";
import { buildSite } from "../../build.ts";
import keptLink from "../core/waka/replay/kept/link.txt" with { type: "text" };
import { decodeAnyReplayLink, encodeReplayFile, REPLAY_EXTENSION } from "../../src/core/waka/mod.ts";
import { freePort } from "../server/nginx.ts";
import { FakeTerminal } from "../support/terminal.ts";
import { buildEdited } from "./edited_build.ts";
import { StaticHost } from "./static_host.ts";
import { drop, readDataset, until, useTestSite, waitForExpression, waitForSpeech } from "./support.ts";

const site = useTestSite();

const newVisitor = (setUp?: () => void) =>
  site.newContext({ viewport: { width: 480, height: 320 }, serviceWorkers: "allow" }, setUp);

async function visit(address: string, visitor: BrowserContext): Promise<Page> {
  const page = await site.open(address, visitor);
  await until(page, { offline: "ready" });
  return page;
}

/** The browser logs each request that fails, even one that the page expects to. */
function forgetFailedRequests(): void {
  site.errors = site.errors.filter((error) => !/Failed to load resource|WebSocket connection/.test(error));
}

function cachedScripts(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.flatMap(({ url }) => url.match(/assets\/.*\.js$/) ?? []).sort();
  });
}

describe("with no network", () => {
  // One visit, then the host is gone. Each cabinet's own code, a replay link and the file reader all come from the cache.
  it("every cabinet opens, at any address under a sub-path", async () => {
    await using host = new StaticHost(site.files);
    const page = await visit(`${host.address}?flat`, await newVisitor());
    await host.stop();
    for (const { id } of CABINETS) {
      await page.goto(`${host.address}?flat&cabinet=${id}`);
      await until(page, { cabinet: id, offline: "ready" });
      await waitForSpeech(page, /^(?!This cabinet is out of order|Walking|In front)./);
    }
    await page.goto(`${host.address}index.html?flat#replay=${keptLink.trim()}`);
    await until(page, { replay: 1 });
    await drop(page, { "lane.txt": "61115\n277p2\n41113" });
    await until(page, { replay: null, score: 20 });
    forgetFailedRequests();
  });

  // A network that neither answers nor fails must not keep the page blank.
  it("opens while the host stalls", async () => {
    await using host = new StaticHost(site.files);
    const page = await visit(`${host.address}?flat`, await newVisitor());
    host.stalled = Promise.withResolvers();
    await page.goto(`${host.address}?flat&cabinet=pig`, { waitUntil: "commit" });
    await until(page, { pigState: "title" });
    await page.close();
  });

  // The cached page still knows that its site has a server, and joins the room with no key pressed.
  it("an online room says so, and opens when the server is back", async () => {
    const endpoint = { hostname: "127.0.0.1", port: freePort() };
    const servers = [new ArcadeServer(), new ArcadeServer()];
    await servers[0].start(endpoint);
    servers[0].publish(site.files);
    const page = await visit(`${servers[0].address}?flat`, await newVisitor());
    const board = await page.context().newPage();
    await board.goto(`${servers[0].address}board`);
    assertEquals(await board.locator("#stage").count(), 0, "the worker took the board for the page");
    await board.close();
    await servers[0].stop();

    await page.goto(`${servers[0].address}?flat&room=BACK`);
    await waitForSpeech(page, "The server does not answer. Still trying.");
    await servers[1].start(endpoint);
    try {
      await until(page, { room: "BACK", players: 1 });
    } finally {
      await page.close();
      await servers[1].stop();
    }
    forgetFailedRequests();
  });
});

describe("a new version", () => {
  // Two real builds. The host drops the first one's files while a game runs in one tab, which has not loaded the Maze Maker.
  it("waits for the game to end, and strands no tab", async () => {
    const next = await buildEdited(
      "src/cabinets/editor/game.ts",
      (text) => `${text}document.title = "Second build";`,
    );
    await using host = new StaticHost(site.files);
    const visitor = await newVisitor();
    const idle = await visit(`${host.address}?flat`, visitor);
    const busy = await visit(`${host.address}?flat&cabinet=pig`, visitor);
    await busy.keyboard.press("Enter");
    await waitForExpression(busy, "document.body.dataset.pigScores");

    host.files = next;
    await busy.evaluate(() => dispatchEvent(new Event("online")));
    await idle.getByRole("button", { name: "Update", exact: true }).waitFor();
    await waitForExpression(busy, `!document.getElementById("menu-update").hidden`);
    assertEquals(await busy.locator("#update").isVisible(), false, "offered during a game");

    await idle.getByRole("button", { name: "Update", exact: true }).click();
    await until(idle, { offline: "ready" });
    await idle.goto(`${host.address}?flat&cabinet=mazes`);
    await waitForExpression(idle, `document.title === "Second build"`);
    assertEquals(await idle.locator("#update").isVisible(), false, "offered to the new version");

    await busy.keyboard.press("p");
    await busy.getByRole("button", { name: "MAZE MAKER" }).press("Enter");
    await until(busy, { editor: "grid" });
    assertEquals(await busy.title(), "Waka Arcade");
    await busy.keyboard.press("p");
    await busy.getByRole("button", { name: "WAKA WAKA", exact: true }).press("Enter");
    await busy.getByRole("button", { name: "Later" }).click();
    assertEquals(await busy.locator("#update").isVisible(), false, "still offered after Later");

    // Once the tabs have closed, the next visit clears the first build away.
    await Promise.all([idle.close(), busy.close()]);
    const later = await visit(`${host.address}?flat`, visitor);
    assertEquals(
      await cachedScripts(later),
      [...next.keys()].filter((path) => /^assets.*js$/.test(path)).sort(),
    );
  });

  // The built site has left a worker at this address, which must not answer for the dev server.
  it("from the dev server shows at once, and is never cached", async () => {
    const endpoint = { hostname: "127.0.0.1", port: freePort() };
    const server = new ArcadeServer();
    await server.start(endpoint);
    server.publish(site.files);
    const page = await visit(`${server.address}?flat`, await newVisitor());
    await server.stop();

    const dev = new DevServer(new FakeTerminal());
    await dev.start(endpoint);
    try {
      await dev.rebuild(buildSite);
      await page.reload();
      assertEquals(await page.locator(`script[src^="dev/reload.js"]`).count(), 1);
      await page.evaluate(async () => {
        while (await navigator.serviceWorker.getRegistration()) await new Promise(requestAnimationFrame);
      });
      await page.reload();
      await until(page, { view: "playing" });
      assertEquals(await page.evaluate(() => navigator.serviceWorker.controller), null);
      assertEquals(await page.locator("#update").isVisible(), false);
    } finally {
      await page.close();
      await dev.server.stop();
    }
    forgetFailedRequests();
  });
});

describe("the installed arcade", () => {
  // Chromium's own verdict on the manifest and its icons. A test's profile is private, which is no fault of the site.
  it("has a manifest that Chromium accepts, and a picture for links", async () => {
    await using host = new StaticHost(site.files);
    const page = await visit(`${host.address}?flat`, await newVisitor());
    const session = await page.context().newCDPSession(page);
    const { errors, manifest, data } = await session.send("Page.getAppManifest");
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    const faults = [...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")];
    assertEquals({ faults, start: manifest.startUrl }, { faults: [], start: host.address });
    assertEquals(Object.values(JSON.parse(data!).file_handlers[0].accept), [[REPLAY_EXTENSION]]);
    const picture = await page.locator(`meta[property="og:image"]`).getAttribute("content");
    for (const address of [picture!, ...manifest.icons!.map(({ url }) => url)]) {
      assert((await page.request.get(new URL(address, host.address).href)).ok(), `${address} is missing`);
    }
  });

  // The launch queue is a stand-in, as only an installed page gets a real one.
  it("plays a replay file that the system opens with it", async () => {
    const visitor = await newVisitor(() => {
      const setConsumer = (consume: unknown) => Object.assign(globalThis, { consume });
      Object.defineProperty(globalThis, "launchQueue", { value: { setConsumer } });
    });
    const page = await site.open("?flat", visitor);
    await waitForExpression(page, "globalThis.consume");
    const replay = decodeAnyReplayLink(keptLink.trim());
    assert(replay.ok);
    const file = `new File([${JSON.stringify(encodeReplayFile(replay.value))}], "best.wakareplay")`;
    await page.evaluate(`consume({ files: [{ getFile: async () => ${file} }] })`);
    await until(page, { replay: 1 });
    assertEquals((await readDataset(page)).cabinet, "waka");
  });
});
