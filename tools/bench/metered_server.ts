// A real server in a process of its own, which tells what it uses. Run as a program, this file is that server.
import { cpuUsage } from "node:process";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import type { ServerSocket } from "../../src/server/websockets.ts";
import { Child, LOOPBACK } from "../../tests/server/support.ts";

type Usage = ArcadeServer["health"] & Deno.MemoryUsage & { cpuMs: number; nowMs: number };

/** A real server, whose `/healthz` also tells what the process uses. */
class MeteredServer extends ArcadeServer {
  override get health(): Usage {
    const { user, system } = cpuUsage();
    return {
      ...super.health,
      ...Deno.memoryUsage(),
      cpuMs: (user + system) / 1000,
      nowMs: performance.now(),
    };
  }
}

async function serve(): Promise<void> {
  const collect = (socket: ServerSocket): void => {
    Reflect.get(globalThis, "gc")({ type: "major", execution: "sync", flavor: "last-resort" });
    socket.close();
  };
  const server = new MeteredServer({ routes: () => collect });
  await server.start(LOOPBACK);
  console.log(server.address);
}

/** What a server has used so far. With `collect`, it collects its garbage first. */
export async function usageOf(address: string, collect = false): Promise<Usage> {
  if (collect) await new Promise((resolve) => new WebSocket(`${address}collect`).onclose = resolve);
  return await (await fetch(`${address}healthz`)).json();
}

/** Starts one on loopback. */
export function startMeteredServer(): Child {
  return new Child(Deno.execPath(), ["run", "-A", "--v8-flags=--expose-gc", import.meta.filename!]);
}

if (import.meta.main) await serve();
