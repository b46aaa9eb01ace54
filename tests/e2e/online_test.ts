import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { freePort, itWithNginx, startNginx } from "../server/nginx.ts";
import { eventually, LOOPBACK, tempFolder } from "../server/support.ts";
import {
  drop,
  launchChromium,
  PLAIN_HOST,
  readDataset,
  TestSite,
  until,
  useTestSite,
  waitForSpeech,
} from "./support.ts";

const TINY = { viewport: { width: 480, height: 320 } };
const ONE_WAY_MS = 75;

/** Neither player, nor the bot that stands in for one, can reach the other's fruit. */
const MAP = "61111115\n27770p02\n21111112\n27700m02\n41111113";

/** Passes bytes on late, and in order. */
function relay(from: Socket, to: Socket): void {
  let queue: Promise<unknown> = Promise.resolve();
  const later = (act: () => void): void => void (queue = Promise.all([queue, delay(ONE_WAY_MS)]).then(act));
  from.setNoDelay();
  from.on("data", (bytes) => later(() => to.writable && to.write(bytes)));
  from.on("close", () => later(() => to.destroy()));
  from.on("error", () => from.destroy());
}

/** A TCP proxy on loopback that adds a round trip of 150 ms to a server's. */
async function delayingProxy(address: string): Promise<{ url: string; stop(): Promise<void> }> {
  const sockets: Socket[] = [];
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(address).port), "127.0.0.1");
    sockets.push(browser, server);
    relay(browser, server);
    relay(server, browser);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return {
    url: `http://${PLAIN_HOST}:${(proxy.address() as AddressInfo).port}/`,
    async stop() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
      await delay(2 * ONE_WAY_MS);
    },
  };
}

const site = useTestSite();

describe("the online cabinet", () => {
  // Two Chromiums, over plain HTTP. Waka reloads with his fruit eaten, and Ms. Waka's last turn wins for both.
  it("joins two browsers through a slow link, and a reload gets its seat back", async () => {
    const proxy = await delayingProxy(site.server.address);
    const other = Object.assign(new TestSite(), site, { browser: await launchChromium() });
    try {
      const host = await site.open(`${proxy.url}?flat`, await site.newContext(TINY));
      assertEquals(await host.evaluate("isSecureContext"), false);
      await drop(host, { "lanes.txt": MAP });
      await until(host, { cabinet: "waka", held: "title" });
      await waitForSpeech(host, "lanes");
      await host.goto(`${proxy.url}?flat&cabinet=online`);
      await until(host, { players: 1 });
      await host.keyboard.press("c");
      await host.keyboard.press("Enter");
      await waitForSpeech(host, "Arcade.");
      await host.keyboard.press("ArrowLeft");
      await waitForSpeech(host, "lanes");
      await host.keyboard.press("Enter");
      await waitForSpeech(host, "Maze: lanes");
      await host.keyboard.press("l");
      const link = await host.getByLabel("Link").inputValue();
      assertEquals(link, `${proxy.url}?room=${(await readDataset(host)).room}`);
      await host.keyboard.press("Escape");

      const guest = await other.open(`${link}&flat`, await other.newContext(TINY));
      await waitForSpeech(guest, /You are Ms\. Waka.*Maze: lanes/);
      for (const page of [host, guest]) await page.keyboard.press("Enter");
      for (const page of [host, guest]) await until(page, { phase: "playing", score: 30, players: 2 });

      const missed = waitForSpeech(guest, "The bot plays Waka");
      // The reload is held until the guest's line is seen, as polling could miss so brief a state.
      await host.route("**/assets/main-*.js", (route) => missed.then(() => route.continue()), { times: 1 });
      await host.reload();
      await missed;
      await until(host, { phase: "playing", score: 30, players: 2, held: null });
      await host.keyboard.press("p");
      await waitForSpeech(guest, /^Waka paused/);
      await host.keyboard.press("Escape");
      await until(guest, { held: null });

      await guest.keyboard.press("ArrowLeft");
      for (const page of [host, guest]) await waitForSpeech(page, /You win\. Score 50\. HIGH SCORE NO\. 1/);
    } finally {
      await other.browser.close();
      for (const context of site.browser.contexts()) await context.close();
      await proxy.stop();
    }
  });

  // Real storage and a real dialog. The second tab is player two, and a third takes her seat once she has closed hers.
  it("waits for a dialog, and gives a closed tab's seat back", async () => {
    const visitor = await site.newContext(TINY);
    const host = await site.open("?flat&room=SEAT", visitor);
    await until(host, { players: 1 });
    await host.keyboard.press("Enter");
    await waitForSpeech(host, "Waiting for Ms. Waka");
    await host.keyboard.press("l");
    const guest = await site.open("?flat&room=SEAT", visitor);
    await waitForSpeech(guest, /You are Ms\. Waka/);
    await guest.keyboard.press("Enter");
    await waitForSpeech(guest, "Waka has a menu open");
    await guest.close();
    await until(host, { players: 1 });
    const again = await site.open("?flat&room=SEAT", visitor);
    await until(again, { players: 2, phase: "ready" });
    await host.keyboard.press("Escape");
    await until(again, { players: 2, phase: "playing" });
  });

  // The keys are those of a Russian layout, and the link then replaces what they typed.
  it("takes a code by key position, or from a pasted link", async () => {
    const page = await site.open("?flat&cabinet=online", await site.newContext(TINY));
    await until(page, { players: 1 });
    await page.keyboard.press("j");
    await waitForSpeech(page, "Join a room");
    const session = await page.context().newCDPSession(page);
    for (const [code, key] of Object.entries({ KeyB: "и", KeyC: "с", KeyD: "в", Digit4: "4", KeyF: "а" })) {
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
      await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    }
    await waitForSpeech(page, "Code: B C D 4 F");
    await page.keyboard.insertText("http://192.168.1.7:8000/?room=GHJK7");
    await waitForSpeech(page, "Code: G H J K 7");
  });

  // A bad link has a way on, and blocked storage does not keep anyone out of a room.
  it("keeps the room in the address until it is left", async () => {
    const visitor = await site.newContext(TINY, () => {
      Object.defineProperty(globalThis, "sessionStorage", { get: () => JSON.parse("blocked") });
    });
    const page = await site.open("?flat&room=no!", visitor);
    await waitForSpeech(page, "Not a room link");
    assertEquals(new URL(page.url()).search, "?flat");
    await page.keyboard.press("Enter");
    await until(page, { players: 1 });
    await waitForSpeech(page, "--host 0.0.0.0");
    assertMatch(page.url(), /\?flat&room=\w{5}$/);
    for (const key of ["c", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await until(page, { players: 0, room: null });
    assertEquals(new URL(page.url()).search, "?flat");
  });

  // The shipped config with its HTTPS lines on. The invitation, the origin check and the page's policy must all follow.
  itWithNginx("plays behind an HTTPS proxy", async () => {
    using folder = tempFolder();
    const port = freePort();
    const address = `https://${PLAIN_HOST}:${port}/`;
    await using _nginx = startNginx(folder.path, address, [site.server.address, site.server.address]);
    await eventually(() =>
      Deno.connect({ ...LOOPBACK, port }).then((open) => (open.close(), true), () => false)
    );
    const visitor = () => site.newContext({ ...TINY, ignoreHTTPSErrors: true });
    const host = await site.open(`${address}?flat&cabinet=online`, await visitor());
    await until(host, { players: 1 });
    await host.keyboard.press("l");
    const link = await host.getByLabel("Link").inputValue();
    assertEquals(link, `${address}?room=${(await readDataset(host)).room}`);
    await host.keyboard.press("Escape");
    const guest = await site.open(`${link}&flat`, await visitor());
    await waitForSpeech(guest, /You are Ms\. Waka/);
    for (const page of [host, guest]) await page.keyboard.press("Enter");
    for (const page of [host, guest]) await until(page, { phase: "playing", players: 2 });
  });
});
