// `deno task dev`: the server for working on the game or on a maze.
import { fileURLToPath } from "node:url";
import { buildSite } from "../../build.ts";
import { botFlags, exitCodeOf, MOVE_MS_HELP, processTerminal, readArguments, showHelp } from "../cli/mod.ts";
import { BotHost } from "./dev/bot_host.ts";
import { DevServer } from "./dev/dev_server.ts";
import { ENDPOINT_HELP, endpointOf } from "./endpoint.ts";
import { stopRequested } from "./signals.ts";
import { ConfigWatcher } from "./dev/config_watcher.ts";
import { FileWatcher } from "./dev/file_watcher.ts";

const HELP = `Usage: deno task dev [--port N] [--host H] [--config FILE] [--bot MODULE | --exec "COMMAND"]

Builds the site and serves it with online rooms. A change in src/, static/ or maps/ reloads the page.

${ENDPOINT_HELP}
  --config FILE  play this config or map, and load it again whenever it or its map is saved
  --bot MODULE   watch your bot play, and again whenever it is saved; its games earn no score or trophy
  --exec "COMMAND"  the same for a program; "deno task waka bot --help" describes both
  --move-ms N    ${MOVE_MS_HELP}
`;

const SOURCES = ["src", "static", "maps"].map((name) => fileURLToPath(import.meta.resolve(`../../${name}`)));

const terminal = processTerminal();
Deno.exit(
  await exitCodeOf(terminal, async () => {
    const flags = readArguments(Deno.args, ["port", "host", "config", "bot", "exec", "move-ms"]);
    if (flags.switches.has("help")) return showHelp(terminal, HELP);
    const endpoint = endpointOf(flags);
    const config = flags.values.config === undefined
      ? null
      : new ConfigWatcher(flags.values.config, terminal);
    const own = botFlags(flags);
    const bot = own && new BotHost(own, terminal);
    const devServer = new DevServer(terminal, bot);
    await devServer.start(endpoint);
    config?.follow((files) => {
      const { maze } = config;
      if (bot && maze) bot.setMaze(maze);
      // A bot's page gets the files only to say why they are refused, or it would start a game of its own.
      devServer.share(bot && maze ? [] : files);
    });
    const stopped = stopRequested();
    await Promise.all([devServer.rebuild(buildSite), bot?.follow()]);
    const sources = new FileWatcher(SOURCES, async () => {
      if (await devServer.rebuild(buildSite)) terminal.err("Rebuilt.\n");
    });
    terminal.out(devServer.server.greeting);
    terminal.err("Data is kept in memory, and lost when the server stops.\n");
    await stopped;
    await Promise.all([sources.close(), config?.close(), bot?.close(), devServer.server.stop()]);
    return 0;
  }),
);
