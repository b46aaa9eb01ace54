// `deno task serve`: the production server.
import { basename, extname } from "node:path";
import {
  exitCodeOf,
  InputError,
  loadLevelFile,
  processTerminal,
  readArguments,
  showHelp,
} from "../cli/mod.ts";
import { cleanMazeName, type NamedMaze } from "../core/waka/mod.ts";
import { LIMITS_HELP, proxiesOf, PROXY_HELP, usageLimitsOf } from "./api/mod.ts";
import { ENDPOINT_HELP, endpointOf } from "./endpoint.ts";
import { ArcadeServer } from "./arcade_server.ts";
import { describeLocation, LOCATION_FLAGS, LOCATION_HELP, locationOf, openDatabase } from "./database/mod.ts";
import { createLog, LOG_HELP, logLevelOf, LogWriter } from "./monitoring/mod.ts";
import { stopRequested } from "./signals.ts";
import { INDEX, readSiteFiles, type SiteFiles } from "./static_site.ts";
import { canStartWorkers } from "./threads/mod.ts";

const HELP = `Usage: deno task serve [--port N] [--host H] [--data DIR | --database URL] [--config FILE]

Serves the built site in dist/, online rooms, leaderboards, /board, /healthz and /metrics.

${ENDPOINT_HELP}
${LOCATION_HELP}
  --config FILE  feature this config or map for everyone, with a board of its own
${PROXY_HELP}
${LIMITS_HELP}
${LOG_HELP}
`;

const IN_MEMORY = "Data is kept in memory, and lost when the server stops. To keep it, add --data DIR.\n";
const NO_WORKERS =
  "Without --allow-read for src/, replays are checked and stored on the rooms' own thread.\n";

function builtSite(): SiteFiles {
  try {
    Deno.statSync(`dist/${INDEX}`);
    return readSiteFiles("dist");
  } catch (error) {
    throw new InputError(`Cannot read the site in dist/ (${(error as Error).name}). Run deno task build.`);
  }
}

const terminal = processTerminal();

function featuredMaze(path: string): NamedMaze {
  return { name: cleanMazeName(basename(path, extname(path))), source: loadLevelFile(path, terminal) };
}

Deno.exit(
  await exitCodeOf(terminal, async () => {
    const flags = readArguments(Deno.args, [
      "port",
      "host",
      "config",
      "trust-proxy",
      "limits",
      "log",
      ...LOCATION_FLAGS,
    ]);
    if (flags.switches.has("help")) return showHelp(terminal, HELP);
    const endpoint = endpointOf(flags);
    const location = locationOf(flags);
    const usage = { limits: usageLimitsOf(flags), proxies: proxiesOf(flags) };
    const level = logLevelOf(flags);
    const featured = flags.values.config === undefined ? undefined : featuredMaze(flags.values.config);
    const files = builtSite();
    const database = await openDatabase(location);
    const writer = new LogWriter(Deno.stderr);
    const log = createLog(level, (record) => writer.write(record));
    const server = new ArcadeServer({ database, log, api: { ...usage, featured } });
    await server.start(endpoint);
    const stopped = stopRequested();
    server.publish(files);
    terminal.out(server.greeting);
    terminal.err(location.kind === "memory" ? IN_MEMORY : `Data is kept ${describeLocation(location)}.\n`);
    if (!canStartWorkers()) terminal.err(NO_WORKERS);
    if (featured) terminal.err(`The featured maze is ${featured.name}.\n`);
    terminal.err("For a projector, the high scores are at /board.\n");
    log.info({ port: Number(new URL(server.address).port || 80), storage: database.kind }, "Started");
    await stopped;
    await server.stop();
    await database.close();
    log.info("Stopped");
    await writer.flush();
    return 0;
  }),
);
