// `deno task admin`: looks after a server's data.
import { exitCodeOf, processTerminal } from "../cli/mod.ts";
import { runAdmin } from "./admin/admin_command.ts";

const terminal = processTerminal();
Deno.exit(await exitCodeOf(terminal, () => runAdmin(Deno.args, terminal)));
