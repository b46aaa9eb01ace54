import { getMimeType } from "hono/utils/mime";
import { INDEX, type SiteFiles } from "../../src/server/static_site.ts";

const SUB_PATH = "/club/arcade/";

/** A static host on loopback, with the site under a sub-path. It forbids caching, so only a service worker can keep a file. */
export class StaticHost {
  /** While this is set, no request is answered, as on a Wi-Fi that leads nowhere. */
  stalled: PromiseWithResolvers<void> | null = null;
  readonly #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => this.#respond(request),
  );
  readonly address = `http://127.0.0.1:${this.#server.addr.port}${SUB_PATH}`;
  #stopped: Promise<void> | null = null;

  constructor(public files: SiteFiles) {}

  stop(): Promise<void> {
    this.stalled?.resolve();
    return this.#stopped ??= this.#server.shutdown();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  async #respond({ url }: Request): Promise<Response> {
    await this.stalled?.promise;
    const path = new URL(url).pathname.replace(SUB_PATH, "") || INDEX;
    const file = this.files.get(path);
    const headers = { "Content-Type": getMimeType(path) ?? "text/plain", "Cache-Control": "no-store" };
    return new Response(file?.slice(), { status: file ? 200 : 404, headers });
  }
}
