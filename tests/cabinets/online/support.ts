import { GhostCabinet } from "../../../src/cabinets/ghost/cabinet.ts";
import { OnlineGame } from "../../../src/cabinets/online/game.ts";
import type { BrowserTab, TextStorage } from "../../../src/cabinets/lobby/browser_tab.ts";
import { PigCabinet } from "../../../src/cabinets/pig/cabinet.ts";
import type { LocalAndOnline } from "../../../src/cabinets/lobby/mod.ts";
import type { RoomLink } from "../../../src/engine/scenes/mod.ts";
import type { Direction } from "../../../src/core/shared/directions.ts";
import type { NamedMaze } from "../../../src/core/waka/files/link.ts";
import type { Transport, TransportEvents } from "../../../src/net/protocol/connection.ts";
import { TICK_MS } from "../../../src/net/protocol/timing.ts";
import type { World } from "../../net/world.ts";
import { FakeHost, FakePainter, painted, pressKey, typeKeys } from "../../support/cabinet.ts";

const ONE_WAY_MS = 30;

/** The cabinet of each online game. */
const CABINETS: Record<string, (tab: Tab) => LocalAndOnline> = {
  coop: (tab) => new OnlineGame(tab.host, tab),
  ghost: (tab) => new GhostCabinet(tab.host, tab),
  pig: (tab) => new PigCabinet(tab.host, tab),
};

function memoryStorage(): TextStorage {
  const texts = new Map<string, string | null>();
  return { get: (name) => texts.get(name) ?? null, set: (name, text) => void texts.set(name, text) };
}

/** A browser tab with an online game's cabinet in it, at the end of a delaying link to a world's rooms. */
export class Tab implements BrowserTab {
  readonly pageUrl = "http://localhost:8000/";
  host = new FakeHost();
  readonly dialled: string[] = [];
  cabinet: LocalAndOnline;
  /** The value of `?room=` in the address bar. */
  room: string | null;
  /** While true, no new connection gets through. */
  offline = false;
  /** May change what the tab says to the server. */
  tamper = (text: string) => text;
  /** Ends the current connection at both ends. */
  cut = () => {};
  /** Whether a dialog covers the screen. */
  dialog = false;
  /** What the tabs of one browser share. */
  browserStorage = memoryStorage();
  readonly tabStorage = memoryStorage();
  readonly #painter = new FakePainter();
  #hidden = false;
  #closed = false;

  constructor(
    readonly world: Omit<World, "game" | "enter" | "startPair">,
    room: string | null = null,
    readonly serverAddresses: string | null = "http://192.168.1.7:8000/",
    public game = "coop",
  ) {
    this.room = room;
    this.cabinet = this.#load();
    world.every(TICK_MS, () => this.#hidden || this.#closed || this.cabinet.tick(true));
    world.every(1000, () => this.#hidden && this.cabinet.poll());
  }

  now = () => this.world.nowMs;
  fraction = () => this.world.random.fraction();
  hasDialog = () => this.dialog;
  bookmark = (_game: string, code: string | null) => void (this.room = code);

  get dataset() {
    return this.cabinet.dataset();
  }

  get speech() {
    return this.cabinet.scene.speech();
  }

  /** All the text on the screen. */
  get screen() {
    return painted(this.cabinet.scene).texts.join(" ");
  }

  get labels() {
    return this.cabinet.scene.buttons().map(({ label }) => label);
  }

  dial(address: string, events: TransportEvents): Transport {
    this.dialled.push(address);
    let live = true;
    const later = (act: () => void) => this.world.at(this.world.nowMs + ONE_WAY_MS, () => live && act());
    if (this.offline) {
      later(events.close);
      return { send() {}, close() {} };
    }
    const cut = this.cut = () => {
      live = false;
      connection.closed();
      events.close();
    };
    later(events.open);
    const connection = this.world.manager.connect(address.split("/").at(-1)!, {
      bufferedAmount: 0,
      send: (text) => later(() => events.text(text)),
      close: () => later(cut),
    });
    return { send: (text) => later(() => connection.receive(this.tamper(text))), close: () => later(cut) };
  }

  /** Steps up, and gives the server a second to answer. */
  arrive(): this {
    this.cabinet.enter();
    return this.wait();
  }

  /** Lets time pass, and then paints, as the page does after every input. */
  wait(ms = 1000): this {
    this.world.run(ms);
    this.#painter.begin(576);
    this.cabinet.scene.paint(this.#painter);
    return this;
  }

  press(key: string): this {
    pressKey(this.cabinet, key);
    return this.wait(400);
  }

  push(dir: Direction, stick: 0 | 1 = 0): this {
    this.cabinet.scene.steer?.({ stick, dir, repeat: false });
    return this;
  }

  tap(x: number, y: number): this {
    for (const phase of ["down", "up"] as const) {
      this.cabinet.scene.point?.({ phase, x, y, secondary: false });
    }
    return this.wait(400);
  }

  type(text: string): this {
    typeKeys(this.cabinet, text);
    return this;
  }

  /** Moves down a menu to a row, and selects it. */
  choose(label: string): this {
    for (let rows = 0; !this.speech.endsWith(label); rows++) {
      if (rows === 8) throw new Error(`No row is "${label}": ${this.screen}`);
      this.push("down");
    }
    return this.press("Enter").wait();
  }

  /** Adds a maze to the player's own, and picks it for the room. */
  pick(maze: NamedMaze, menuKey = "c"): this {
    this.host.mazes.save(maze);
    this.press(menuKey).choose("Pick another maze");
    while (!this.speech.startsWith(maze.name)) this.push("right");
    return this.press("Enter").wait();
  }

  hide(hidden: boolean): this {
    this.cabinet.setHidden(this.#hidden = hidden);
    return this.wait();
  }

  /** Closes the tab for good. */
  close(): this {
    this.#closed = true;
    this.cut();
    return this.wait();
  }

  /** Opens this tab's link in a new tab of the same browser. */
  openAgain(): Tab {
    const tab = new Tab(this.world, this.room, this.serverAddresses, this.game);
    tab.browserStorage = this.browserStorage;
    tab.host = new FakeHost(this.host.storage);
    return tab.reload();
  }

  /** Starts a new page with the same address and storage. */
  reload(): this {
    this.cut();
    this.cabinet = this.#load();
    return this.arrive();
  }

  #load(
    link: RoomLink | null = this.room === null ? null : { code: this.room, mode: "open" },
  ): LocalAndOnline {
    this.host.joinRoom = (game, code) => {
      if (!(game in CABINETS)) return false;
      this.cabinet.exit();
      this.game = game;
      this.cabinet = this.#load({ code, mode: "join" });
      this.cabinet.enter();
      return true;
    };
    const cabinet = CABINETS[this.game](this);
    if (link) cabinet.openRoom(link);
    return cabinet;
  }
}

/** A host and a guest whose game on a maze has begun to move. */
export function startGame(world: World, maze: NamedMaze): [Tab, Tab] {
  const host = new Tab(world).arrive().pick(maze).press("Enter");
  const guest = new Tab(world, host.room).arrive().press("Enter");
  world.until(() => host.dataset.phase === "playing" && guest.dataset.phase === "playing");
  return [host, guest];
}
