import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { checkChoice, ChoiceError, describeValue } from "../../core/shared/mod.ts";
import { importModule } from "../import_module.ts";
import type { TaskProgress } from "./tasks.ts";

/** A user's module did something that loses its game. */
class BotFault extends Error {}

/** Why a bot loses, given what was thrown in its task. Any other error is ours, and is thrown again. */
export function faultOf(error: unknown): string {
  if (error instanceof BotFault || error instanceof ChoiceError) return error.message;
  throw error;
}

const MOST_MESSAGE_CHARS = 500;

/** What was thrown, with the innermost place in the user's file that led to it. */
function describeThrown(thrown: unknown, path: string): string {
  if (!(thrown instanceof Error)) return `${describeValue(thrown)}.`;
  const name = basename(path);
  const frames = thrown.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
  const frame = frames.find((line) => [name, encodeURI(name)].some((text) => line.includes(`/${text}:`)));
  const place = frame?.match(/:\d+:\d+/g)?.at(-1);
  const message = stripVTControlCharacters(`${thrown.name}: ${thrown.message}`).slice(0, MOST_MESSAGE_CHARS);
  return place ? `${message} (${name}${place})` : message;
}

/** Freezes plain data, so that a bot which changes the game throws, and cannot make it differ from its replay. */
function deepFreeze(value: unknown): void {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value)) {
    return;
  }
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
}

/** What a module's default export makes. */
export type UserBot = Record<string, unknown>;

/** A user's module. Each call into it is timed, and whatever it throws becomes a fault. */
export class UserModule {
  static readonly #loaded = new Map<string, UserModule>();

  private constructor(
    private readonly path: string,
    private readonly factory: (...args: unknown[]) => unknown,
    private readonly progress: TaskProgress,
  ) {}

  /** Imports a module, once in each thread. */
  static async load(path: string, progress: TaskProgress): Promise<UserModule> {
    const module = this.#loaded.get(path) ?? await this.#import(path, progress);
    this.#loaded.set(path, module);
    return module;
  }

  static async #import(path: string, progress: TaskProgress): Promise<UserModule> {
    progress.beat("starting");
    const { default: factory } = await importModule(path).catch((error) => {
      throw new BotFault(`The bot cannot be loaded. ${describeThrown(error, path)}`);
    });
    if (typeof factory !== "function") {
      throw new BotFault(
        `The default export must be a function that makes a bot, not ${describeValue(factory)}.`,
      );
    }
    const isClass = /^class\b/.test(Function.prototype.toString.call(factory));
    return new UserModule(
      path,
      (...args) => isClass ? Reflect.construct(factory, args) : factory(...args),
      progress,
    );
  }

  /** Calls the default export, which must give an object that has `method`. */
  make(method: string, ...args: unknown[]): UserBot {
    this.progress.beat("starting");
    const bot = this.#call(this.factory, undefined, args) as UserBot | null | undefined;
    if (typeof bot?.[method] === "function") return bot;
    throw new BotFault(
      `The default export must give an object with a method "${method}", but gave ${describeValue(bot)}.`,
    );
  }

  /** Calls a bot's method, which must give one of `allowed`. Undefined counts as null where that is allowed. */
  ask<Answer>(
    bot: UserBot,
    method: string,
    args: unknown[],
    allowed: readonly Answer[],
    noun: string,
  ): Answer {
    this.progress.beat("moving");
    const given = this.#call(bot[method], bot, args);
    const answer = given === undefined && allowed.includes(null as Answer) ? null : given;
    checkChoice(answer, allowed, noun);
    // Until the next call, only our own code runs, and making a maze is no part of the bot's time.
    this.progress.beat("starting");
    return answer;
  }

  #call(method: unknown, self: unknown, args: unknown[]): unknown {
    args.forEach(deepFreeze);
    try {
      const result = Reflect.apply(method as () => unknown, self, args);
      // It is refused as it is. Its rejection must not end the thread in a later game.
      if (result instanceof Promise) result.catch(() => {});
      return result;
    } catch (error) {
      throw new BotFault(`The bot threw ${describeThrown(error, this.path)}`);
    }
  }
}
