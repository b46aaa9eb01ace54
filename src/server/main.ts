// `deno task serve`: the production server.
import { exitCodeOf, InputError, processTerminal, readArguments, showHelp } from "../cli/mod.ts";
import { ENDPOINT_HELP, endpointOf } from "./endpoint.ts";
import { ArcadeServer } from "./arcade_server.ts";
import { describeLocation, LOCATION_FLAGS, LOCATION_HELP, locationOf, openDatabase } from "./database/mod.ts";
import { stopRequested } from "./signals.ts";
import { INDEX, readSiteFiles, type SiteFiles } from "./static_site.ts";
import { canStartWorkers } from "./threads/mod.ts";

const HELP = `Usage: deno task serve [--port N] [--host H] [--data DIR | --database URL]

Serves the built site in dist/, online rooms, leaderboards and /healthz.

${ENDPOINT_HELP}
${LOCATION_HELP}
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
Deno.exit(
  await exitCodeOf(terminal, async () => {
    const flags = readArguments(Deno.args, ["port", "host", ...LOCATION_FLAGS]);
    if (flags.switches.has("help")) return showHelp(terminal, HELP);
    const endpoint = endpointOf(flags);
    const location = locationOf(flags);
    const files = builtSite();
    const database = await openDatabase(location);
    const server = new ArcadeServer({ database });
    await server.start(endpoint);
    const stopped = stopRequested();
    server.publish(files);
    terminal.out(server.greeting);
    terminal.err(location.kind === "memory" ? IN_MEMORY : `Data is kept ${describeLocation(location)}.\n`);
    if (!canStartWorkers()) terminal.err(NO_WORKERS);
    await stopped;
    await server.stop();
    await database.close();
    return 0;
  }),
);
