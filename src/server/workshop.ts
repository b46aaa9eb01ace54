import { Hono } from "hono";
import type { Terminal } from "../cli/command.ts";
import type { Endpoint } from "./listener.ts";
import { ownSocketsOnly } from "./origin.ts";
import reloadScript from "./reload.js" with { type: "text" };
import { ArcadeServer } from "./server.ts";
import { type Files, INDEX, readFiles, withHead } from "./site.ts";

/** A file of the user's, as the page gets it. */
export interface SharedFile {
  readonly name: string;
  readonly base64: string;
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const NOTHING_BUILT: Files = new Map([[
  INDEX,
  encode(`<!doctype html><html lang="en"><head><title>Waka Arcade</title></head>
<p>The site is not built yet. If this page stays, the terminal says why. It reloads by itself.</p></html>`),
]]);

/** The dev server: the usual server, whose open pages follow each build and each saved file. */
export class Workshop {
  /** The server underneath. */
  readonly server: ArcadeServer;
  readonly #terminal: Terminal;
  readonly #pages = new Set<WebSocket>();
  #build = "";
  #files: readonly SharedFile[] = [];

  constructor(endpoint: Endpoint, terminal: Terminal) {
    this.#terminal = terminal;
    const routes = new Hono().get("/dev/news", ownSocketsOnly, (context) => this.#accept(context.req.raw));
    this.server = new ArcadeServer(endpoint, { routes });
    this.#publish(NOTHING_BUILT);
  }

  /** Builds and reloads the pages. After an error, the last good build stays. Says whether it worked. */
  async rebuild(build: (folder: string) => Promise<void>): Promise<boolean> {
    const folder = await Deno.makeTempDir({ prefix: "waka-dev-" });
    try {
      await build(`${folder}/site`);
      this.#publish(readFiles(`${folder}/site`));
      return true;
    } catch (error) {
      this.#terminal.err(`${(error as Error).message}\nThe build failed. Save a file to try again.\n`);
      return false;
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  }

  /** Hands files to every page, open now or later. */
  share(files: readonly SharedFile[]): void {
    this.#files = files;
    for (const page of this.#pages) this.#tell(page);
  }

  /** Lets the pages go, and stops. */
  stop(): Promise<void> {
    for (const page of this.#pages) page.close();
    return this.server.stop();
  }

  #publish(files: Files): void {
    this.#build = crypto.randomUUID();
    const tag = `<script type="module" src="dev/reload.js?build=${this.#build}"></script>`;
    this.server.publish(new Map(withHead(files, tag)).set("dev/reload.js", encode(reloadScript)));
    for (const page of this.#pages) this.#tell(page);
  }

  #accept(request: Request): Response {
    const { socket, response } = Deno.upgradeWebSocket(request);
    socket.onopen = () => {
      this.#pages.add(socket);
      this.#tell(socket);
    };
    socket.onclose = () => this.#pages.delete(socket);
    return response;
  }

  #tell(page: WebSocket): void {
    if (page.readyState === WebSocket.OPEN) {
      page.send(JSON.stringify({ build: this.#build, files: this.#files }));
    }
  }
}
