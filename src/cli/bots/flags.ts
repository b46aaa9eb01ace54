import { type Arguments, UsageError } from "../command.ts";
import { ModuleBot } from "./module_bot.ts";
import type { OwnBot } from "./own_bot.ts";
import { ProgramBot } from "./program_bot.ts";
import { moveMsFlag } from "./time_limit.ts";

/** The bot that `--bot` or `--exec` names, before it is loaded. */
export interface BotFlags {
  readonly kind: "module" | "program";
  /** The path or the command. */
  readonly name: string;
  readonly moveMs: number;
}

/** Reads `--bot`, `--exec` and `--move-ms`. Gives null if the user has named no bot. */
export function botFlags(flags: Arguments): BotFlags | null {
  const { bot, exec } = flags.values;
  if (bot !== undefined && exec !== undefined) throw new UsageError("Give --bot or --exec, not both.");
  if (bot?.trim() === "") throw new UsageError("--bot needs a module, such as my_bot.ts.");
  if (exec?.trim() === "") throw new UsageError('--exec needs a command, such as "python3 my_bot.py".');
  const name = bot ?? exec;
  if (name !== undefined) return { kind: bot ? "module" : "program", name, moveMs: moveMsFlag(flags) };
  if (flags.values["move-ms"] !== undefined) throw new UsageError("--move-ms is for a bot of your own.");
  return null;
}

/** @throws {InputError} If a module cannot be used at all. */
export async function loadOwnBot({ kind, name, moveMs }: BotFlags): Promise<OwnBot> {
  return kind === "module" ? await ModuleBot.load(name, moveMs) : new ProgramBot(name, moveMs);
}
