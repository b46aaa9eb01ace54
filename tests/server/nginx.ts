import { existsSync } from "node:fs";
import { it } from "@std/testing/bdd";
import shipped from "../../docs/nginx.conf" with { type: "text" };
import { builtSite, Child, LOOPBACK, serveIn, tempFolder } from "./support.ts";

// Debian keeps nginx in a folder that is not on every user's path.
const PATH = `${Deno.env.get("PATH")}:/usr/sbin`;

/** Whether the tests that need nginx run. */
export const hasNginx = Deno.env.has("CI") || PATH.split(":").some((folder) => existsSync(`${folder}/nginx`));

/** A test that needs nginx. A newcomer need not install it to run the tests, but CI may not skip these. */
export const itWithNginx = hasNginx ? it : it.skip;

/** A port on loopback that nothing listens on. */
export function freePort(): number {
  using listener = Deno.listen(LOOPBACK);
  return listener.addr.port;
}

/** Puts a self-signed certificate in a folder, and gives the shipped config with its HTTPS lines switched on. */
function withHttps(folder: string): string {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=waka -keyout privkey.pem -out fullchain.pem";
  const { success, stderr } = new Deno.Command("openssl", { args: request.split(" "), cwd: folder })
    .outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return shipped.replace("listen 80;", "").replace(/# (?=listen|ssl_)/g, "").replaceAll(
    "/etc/ssl/arcade",
    folder,
  );
}

/** Runs nginx in a folder of its own with the shipped config, changing only its addresses. */
export function startNginx(folder: string, address: string, upstreams: string[]): Child {
  const { protocol, port } = new URL(address);
  const site = (protocol === "https:" ? withHttps(folder) : shipped)
    .replace(/127\.0\.0\.1:800([12])/g, (_, number) => new URL(upstreams[number - 1]).host)
    .replace(/listen \d+/, `listen 127.0.0.1:${port}`);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) =>
    `${name}_temp_path ${name};`
  );
  const main = `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")}\n${site}}`;
  Deno.writeTextFileSync(`${folder}/nginx.conf`, main);
  return new Child("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env: { PATH } });
}

/** Two servers with their data in memory, and nginx in front of them. All stop at the end of the block. */
export async function startTwoBehindNginx(): Promise<
  { address: string; upstreams: string[]; nginx: Child } & AsyncDisposable
> {
  await using starting = new AsyncDisposableStack();
  const folder = starting.use(builtSite());
  const prefix = starting.use(tempFolder());
  const upstreams = await Promise.all(
    [0, 1].map(() => starting.use(serveIn(folder.path, "--port", "0")).address()),
  );
  const address = `http://127.0.0.1:${freePort()}/`;
  const nginx = starting.use(startNginx(prefix.path, address, upstreams));
  const started = starting.move();
  return { address, upstreams, nginx, [Symbol.asyncDispose]: () => started.disposeAsync() };
}
