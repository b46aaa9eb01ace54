// `deno task dev`: the server for working on the game or on a maze.
import { fileURLToPath } from "node:url";
import { buildSite } from "../../build.ts";
import { exitCodeOf, processTerminal, readArguments, showHelp } from "../cli/mod.ts";
import { DevServer } from "./dev/dev_server.ts";
import { ENDPOINT_HELP, endpointOf } from "./endpoint.ts";
import { stopRequested } from "./signals.ts";
import { ConfigWatcher } from "./dev/config_watcher.ts";
import { FileWatcher } from "./dev/file_watcher.ts";

const HELP = `Usage: deno task dev [--port N] [--host H] [--config FILE]

Builds the site and serves it with online rooms. A change in src/, static/ or maps/ reloads the page.

${ENDPOINT_HELP}
  --config FILE  play this config or map, and load it again whenever it or its map is saved
`;

const SOURCES = ["src", "static", "maps"].map((name) => fileURLToPath(import.meta.resolve(`../../${name}`)));

const terminal = processTerminal();
Deno.exit(
  await exitCodeOf(terminal, async () => {
    const flags = readArguments(Deno.args, ["port", "host", "config"]);
    if (flags.switches.has("help")) return showHelp(terminal, HELP);
    const endpoint = endpointOf(flags);
    const config = flags.values.config === undefined
      ? null
      : new ConfigWatcher(flags.values.config, terminal);
    const devServer = new DevServer(terminal);
    await devServer.start(endpoint);
    config?.follow((files) => devServer.share(files));
    const stopped = stopRequested();
    await devServer.rebuild(buildSite);
    const sources = new FileWatcher(SOURCES, async () => {
      if (await devServer.rebuild(buildSite)) terminal.err("Rebuilt.\n");
    });
    terminal.out(devServer.server.greeting);
    terminal.err("Data is kept in memory, and lost when the server stops.\n");
    await stopped;
    await Promise.all([sources.close(), config?.close(), devServer.server.stop()]);
    return 0;
  }),
);
