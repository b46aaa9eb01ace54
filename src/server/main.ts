// `deno task serve`: the production server.
import { exitCodeOf, InputError, processTerminal, readArguments, showHelp } from "../cli/mod.ts";
import { ENDPOINT_HELP, endpointOf } from "./endpoint.ts";
import { ArcadeServer } from "./arcade_server.ts";
import { stopRequested } from "./signals.ts";
import { INDEX, readSiteFiles, type SiteFiles } from "./static_site.ts";

const HELP = `Usage: deno task serve [--port N] [--host H]

Serves the built site in dist/, online rooms and /healthz.

${ENDPOINT_HELP}
`;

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
    const flags = readArguments(Deno.args, ["port", "host"]);
    if (flags.switches.has("help")) return showHelp(terminal, HELP);
    const endpoint = endpointOf(flags);
    const files = builtSite();
    const server = new ArcadeServer();
    await server.start(endpoint);
    const stopped = stopRequested();
    server.publish(files);
    terminal.out(server.greeting);
    await stopped;
    await server.stop();
    return 0;
  }),
);
