import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { type Arguments, InputError, UsageError, wholeNumber } from "../cli/mod.ts";
import { isLocalHost } from "../net/mod.ts";

/** Where a server listens. */
export interface Endpoint {
  readonly hostname: string;
  readonly port: number;
}

/** The lines of `--help` for the flags that `endpointOf` reads. */
export const ENDPOINT_HELP = `  --port N       the port to listen on (default 8000; 0 takes any free one)
  --host H       the address to listen on (default 127.0.0.1; 0.0.0.0 lets other computers in)`;

const EVERY_INTERFACE = ["0.0.0.0", "::"];

/** Reads `--host` and `--port`. */
export function endpointOf({ values, positionals }: Arguments): Endpoint {
  if (positionals.length > 0) throw new UsageError(`Unexpected argument ${JSON.stringify(positionals[0])}.`);
  const hostname = (values.host ?? "127.0.0.1").replace(/^\[(.*)\]$/, "$1");
  if (!/^[\w.:-]+$/.test(hostname) || !URL.canParse(urlOf(hostname, 80))) {
    throw new UsageError(`--host needs an address such as 0.0.0.0, not ${JSON.stringify(values.host)}.`);
  }
  return { hostname, port: wholeNumber("--port", values.port ?? "8000", 0, 65535) };
}

function urlOf(hostname: string, port: number): string {
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}/`;
}

/** The address to open on this computer. */
export function localAddress({ hostname, port }: Endpoint): string {
  return urlOf(EVERY_INTERFACE.includes(hostname) ? "127.0.0.1" : hostname, port);
}

/** The addresses that other computers may be able to open, in the system's order. On loopback there are none. */
export function sharedAddresses(
  { hostname, port }: Endpoint,
  interfaces: () => Pick<Deno.NetworkInterfaceInfo, "family" | "address">[] = Deno.networkInterfaces,
): string[] {
  const hosts = !EVERY_INTERFACE.includes(hostname) ? [hostname] : interfaces()
    .filter(({ family, address }) => family === "IPv4" && !address.startsWith("169.254."))
    .map(({ address }) => address);
  return hosts.map((host) => urlOf(host, port)).filter((url) => !isLocalHost(new URL(url).hostname));
}

/** Starts listening and gives the port, or says in the user's terms why that cannot be done. */
export async function listen(server: Server, { hostname, port }: Endpoint): Promise<number> {
  try {
    await once(server.listen(port, hostname), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    throw new InputError(
      code === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop what uses it, or choose another with --port.`
        : `Cannot listen on ${hostname}, port ${port} (${message}). Check --host and --port.`,
    );
  }
}
