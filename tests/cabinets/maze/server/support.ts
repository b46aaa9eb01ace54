import { ApiClient } from "../../../../src/cabinets/maze/server/api_client.ts";
import { ServerClient } from "../../../../src/cabinets/maze/server/client.ts";
import { ServerFeatures } from "../../../../src/cabinets/maze/server/features.ts";
import type { Race } from "../../../../src/cabinets/maze/server_link.ts";
import { wakaGame } from "../../../../src/cabinets/waka/game.ts";
import { type AnyReplay, encodeReplayFile, type NamedMaze } from "../../../../src/core/waka/mod.ts";
import type { CabinetGame } from "../../../../src/engine/scenes/scene.ts";
import { type ApiServer, classicGame } from "../../../server/api/support.ts";
import { FakeHost, FakeStorage, pressKey, tickFor, typeKeys } from "../../../support/cabinet.ts";
import { texts, untilPhase, WIN } from "../support.ts";

/** Publishes a maze that is won with no key pressed, and gives its id. */
export async function publish(server: ApiServer, maze: NamedMaze = WIN, initials = "MAK"): Promise<string> {
  const maker = server.player(initials);
  const replay = encodeReplayFile(classicGame(maze, 1, () => null));
  return (await maker.send("POST", "mazes", { token: maker.token, initials, replay })).id;
}

/** How a tab is opened. A second tab on the same storage is a reload, or another tab of that browser. */
export interface TabOptions {
  readonly storage?: FakeStorage;
  readonly make?: (host: FakeHost) => CabinetGame;
  readonly fixedSeed?: boolean;
  readonly away?: boolean;
}

/** A page with one cabinet, talking to a real server on the server's clock. */
export class ServerTab {
  readonly host: FakeHost & { server?: object };
  readonly client: ServerClient;
  readonly cabinet: CabinetGame;
  /** Each request, as its method and path. */
  readonly requests: string[] = [];
  readonly watched: { replay: AnyReplay; close(): void }[] = [];
  readonly races: Race[] = [];
  /** Whether the network is down. */
  away: boolean;
  readonly #pending = new Set<Promise<unknown>>();

  constructor(private readonly server: ApiServer, options: TabOptions = {}) {
    const { storage = new FakeStorage(), make = wakaGame, fixedSeed = false, away = false } = options;
    const host = this.host = new FakeHost(storage);
    this.away = away;
    host.now = () => server.clock.now;
    const api = new ApiClient((address, init) => this.#fetch(address, init));
    this.client = new ServerClient({ ...host, api, changed() {} }, true);
    this.host.server = new ServerFeatures(this.client, {
      fixedSeed,
      watch: (replay, close) => void this.watched.push({ replay, close }),
      race: (race) => void this.races.push(race),
    });
    this.cabinet = make(host);
    this.cabinet.enter();
  }

  /** A tab at the title of a published maze, with its tickets fetched. */
  static async at(server: ApiServer, id: string, options: TabOptions = {}): Promise<ServerTab> {
    const tab = new ServerTab(server, options);
    const { maze } = await server.player("ANY").send("GET", `mazes/${id}`);
    tab.cabinet.open!({ maze: tab.client.mazes.read(id, maze), start: false });
    await tab.wait();
    return tab;
  }

  /** All the words on the screen. */
  get words(): string {
    return texts(this.cabinet).join(" ");
  }

  /** Lets time pass on every clock, runs a tick, and waits for all that the page then asks of the server. */
  async wait(seconds = 2): Promise<void> {
    this.server.clock.now += 1000 * seconds;
    tickFor(this.cabinet, 1);
    void this.client.poll();
    await this.settle();
  }

  /** Waits until no request is on its way. */
  async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.#pending);
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#pending.size > 0);
  }

  /** Presses a key, and waits for what that asks of the server. */
  async press(key: string): Promise<void> {
    pressKey(this.cabinet, key);
    await this.settle();
  }

  /** Plays the game in progress to its end, in as much time as that takes, and gives initials if asked. */
  async finish(initials = "", phase = "won"): Promise<void> {
    await this.settle();
    untilPhase(this.cabinet, phase);
    this.server.clock.now += 600_000;
    if (!this.cabinet.scene.field) return await this.settle();
    typeKeys(this.cabinet, initials);
    await this.press("Enter");
  }

  /** Starts from the title, and finishes. */
  async play(initials = "", phase = "won"): Promise<void> {
    await this.press("Enter");
    await this.finish(initials, phase);
  }

  /** Agrees to publish, from a result. */
  async agree(): Promise<void> {
    await this.press("u");
    await this.press("Enter");
  }

  #fetch(address: string, init: RequestInit): Promise<Response> {
    this.requests.push(`${init.method ?? "GET"} ${address.replace("api/v1/", "")}`);
    if (this.away) return Promise.reject(new TypeError("Failed to fetch"));
    const answer = fetch(this.server.address + address, { ...init, signal: null })
      .then(async (response) => new Response(await response.text(), response))
      .finally(() => this.#pending.delete(answer));
    this.#pending.add(answer);
    return answer;
  }
}

/** The initials on a board, best first. */
export async function initialsOn(server: ApiServer, board: string): Promise<string[]> {
  const { entries } = await server.player("ANY").send("GET", `boards/${board}`);
  return entries.map(({ initials }: { initials: string }) => initials);
}
