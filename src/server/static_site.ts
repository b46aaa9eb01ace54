import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/compress";
import { getMimeType } from "hono/utils/mime";

/** A built site's files by their path in it, such as `assets/main.js`. */
export type SiteFiles = ReadonlyMap<string, Uint8Array>;

/** The page itself. */
export const INDEX = "index.html";

interface Resource {
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly gzipped: Uint8Array<ArrayBuffer> | null;
  readonly headers: Readonly<Record<string, string>>;
}

/** Reads a folder whole. Links and hidden files are left out. */
export function readSiteFiles(folder: string, prefix = ""): SiteFiles {
  const entries = [...Deno.readDirSync(folder)].filter(({ name }) => !name.startsWith("."));
  return new Map(entries.flatMap(({ name, isDirectory, isFile }): [string, Uint8Array][] => {
    if (isDirectory) return [...readSiteFiles(`${folder}/${name}`, `${prefix}${name}/`)];
    return isFile ? [[prefix + name, Deno.readFileSync(`${folder}/${name}`)]] : [];
  }));
}

/** The same files, with `html` added to the page's head. */
export function withHead(files: SiteFiles, html: string): SiteFiles {
  const page = new TextDecoder().decode(files.get(INDEX));
  const marked = page.replace(/<\/head>|$/i, (end) => html + end);
  return new Map(files).set(INDEX, new TextEncoder().encode(marked));
}

function resourceOf(path: string, bytes: Uint8Array): Resource {
  const type = getMimeType(path) ?? "text/plain; charset=utf-8";
  return {
    plain: new Uint8Array(bytes),
    gzipped: COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type)
      ? new Uint8Array(gzipSync(bytes, { level: 9 }))
      : null,
    headers: {
      "Content-Type": type,
      // The names of assets hold a hash of their content.
      "Cache-Control": path.startsWith("assets/") ? "public, max-age=31536000, immutable" : "no-cache",
      "ETag": `W/"${createHash("sha256").update(bytes).digest("base64url").slice(0, 22)}"`,
      "Vary": "Accept-Encoding",
    },
  };
}

/**
 * A site held in memory and compressed once. No request reaches the disk, so none can name a file
 * outside the site, and none takes time from the rooms.
 */
export class StaticSite {
  #resources = new Map<string, Resource>();

  /** Serves these files from now on. */
  publish(files: SiteFiles): void {
    this.#resources = new Map([...files].map(([path, bytes]) => [`/${path}`, resourceOf(path, bytes)]));
  }

  /** Answers a GET request. */
  respond(context: Context): Response {
    const { path } = context.req;
    const resource = this.#resources.get(path === "/" ? `/${INDEX}` : path);
    if (!resource) return context.text("There is no such page.\n", 404);
    const { plain, gzipped, headers } = resource;
    const coding = accepts(context, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" });
    return gzipped && coding === "gzip"
      ? context.body(gzipped, 200, { ...headers, "Content-Encoding": "gzip" })
      : context.body(plain, 200, headers);
  }
}
