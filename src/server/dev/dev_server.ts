import type { Terminal } from "../../cli/mod.ts";
import type { Endpoint } from "../endpoint.ts";
import botPanelScript from "./bot_panel.js" with { type: "text" };
import type { BotHost } from "./bot_host.ts";
import reloadScript from "./reload.js" with { type: "text" };
import { ArcadeServer } from "../arcade_server.ts";
import type { ServerSocket } from "../websockets.ts";
import { INDEX, readSiteFiles, type SiteFiles, withHead } from "../static_site.ts";

/** A file of the user's, as the page gets it. */
export interface SharedFile {
  readonly name: string;
  readonly base64: string;
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const NOTHING_BUILT: SiteFiles = new Map([[
  INDEX,
  encode(`<!doctype html><html lang="en"><head><title>Waka Arcade</title></head>
<p>The site is not built yet. If this page stays, the terminal says why. It reloads by itself.</p></html>`),
]]);
/**
 * Removes a service worker that the built site left at this address. It does so on install, as Chromium can delay
 * a new worker's activation by five minutes.
 */
const NO_SERVICE_WORKER = encode("oninstall = () => void registration.unregister();");

/** The dev server: the usual server, whose open pages follow each build and each saved file. */
export class DevServer {
  /** The server underneath. */
  readonly server: ArcadeServer = new ArcadeServer({
    routes: (path) => {
      const { bot } = this;
      if (bot && path === "/dev/bot") return (page) => bot.accept(page);
      return path === "/dev/news" ? (page) => this.#accept(page) : null;
    },
  });
  readonly #pages = new Set<ServerSocket>();
  #build = "";
  #files: readonly SharedFile[] = [];

  constructor(private readonly terminal: Terminal, private readonly bot: BotHost | null = null) {}

  /** Starts listening, with a page that waits for the first build. */
  async start(endpoint: Endpoint): Promise<void> {
    await this.server.start(endpoint);
    this.#publish(NOTHING_BUILT);
  }

  /** Builds and reloads the pages. After an error, the last good build stays. Says whether it worked. */
  async rebuild(build: (folder: string) => Promise<void>): Promise<boolean> {
    const folder = await Deno.makeTempDir({ prefix: "waka-dev-" });
    try {
      await build(`${folder}/site`);
      this.#publish(readSiteFiles(`${folder}/site`));
      return true;
    } catch (error) {
      this.terminal.err(`${(error as Error).message}\nThe build failed. Save a file to try again.\n`);
      return false;
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  }

  /** Hands files to every page, open now or later. */
  share(files: readonly SharedFile[]): void {
    this.#files = files;
    for (const page of this.#pages) this.#notify(page);
  }

  #publish(files: SiteFiles): void {
    this.#build = crypto.randomUUID();
    const scripts = [
      `reload.js?build=${this.#build}`,
      ...this.bot && files !== NOTHING_BUILT ? ["bot_panel.js"] : [],
    ];
    const tags = scripts.map((script) => `<script type="module" src="dev/${script}"></script>`).join("");
    this.server.publish(
      new Map([
        ...withHead(files, tags),
        ["dev/reload.js", encode(reloadScript)],
        ["dev/bot_panel.js", encode(botPanelScript)],
        ["sw.js", NO_SERVICE_WORKER],
      ]),
    );
    for (const page of this.#pages) this.#notify(page);
  }

  #accept(page: ServerSocket): void {
    this.#pages.add(page.on("close", () => this.#pages.delete(page)));
    this.#notify(page);
  }

  #notify(page: ServerSocket): void {
    page.send(JSON.stringify({ build: this.#build, files: this.#files }));
  }
}
