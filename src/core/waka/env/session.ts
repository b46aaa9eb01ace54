import {
  checkChoice,
  ChoiceError,
  describeValue,
  type Direction,
  DIRECTIONS,
  parseJson,
  SEED_LIMIT,
} from "../../shared/mod.ts";
import { teamScore } from "../game.ts";
import type { Level } from "../level.ts";
import { Environment, type Observation } from "./environment.ts";

/** The most games that one batch steps. */
export const MAX_BATCH = 1024;

/** The most characters in a request. The largest batch fits. */
export const MAX_REQUEST_CHARS = 100_000;

/** The answer to a reset or a step. */
export interface StepResult {
  readonly observation: Observation;
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
  readonly info: {
    readonly seed: number;
    readonly tick: number;
    readonly score: number;
    readonly won: boolean;
  };
}

type Request =
  | { readonly type: "reset"; readonly seed?: number }
  | { readonly type: "step"; readonly action: Direction };

interface Episode {
  readonly seed: number;
  readonly environment: Environment;
}

class RequestError extends Error {}

function fieldsOf(data: unknown): Record<string, unknown> {
  if (typeof data === "object" && data !== null && !Array.isArray(data)) {
    return data as Record<string, unknown>;
  }
  throw new RequestError(`A request is an object such as {"type": "reset"}, not ${describeValue(data)}.`);
}

function readSeed(seed: unknown): number | undefined {
  if (seed === undefined || seed === null) return undefined;
  if (typeof seed === "number" && Number.isInteger(seed) && seed >= 0 && seed < SEED_LIMIT) return seed;
  throw new RequestError(`A seed is a whole number from 0 to ${SEED_LIMIT - 1}, not ${describeValue(seed)}.`);
}

/** The protocol of `waka env`: requests and answers as lines of JSON, for any number of games in one maze. */
export class EnvSession {
  /** By their place in a batch. A request outside a batch is for the first. */
  readonly #episodes: (Episode | undefined)[] = [];
  #nextSeed = 0;

  constructor(private readonly level: Level) {}

  /** Answers one line. A bad one gets an error, and changes nothing. */
  answer(line: string): string {
    try {
      return JSON.stringify(this.#answer(line));
    } catch (error) {
      if (!(error instanceof RequestError || error instanceof ChoiceError)) throw error;
      return JSON.stringify({ error: error.message });
    }
  }

  #answer(line: string): StepResult | { results: (StepResult | null)[] } {
    if (line.length > MAX_REQUEST_CHARS) {
      throw new RequestError(`A line has at most ${MAX_REQUEST_CHARS} characters.`);
    }
    const data = parseJson(line);
    if (data === undefined) throw new RequestError('The line is not JSON. Start with {"type": "reset"}.');
    const fields = fieldsOf(data);
    checkChoice(fields.type, ["reset", "step", "batch"], "request type");
    if (fields.type !== "batch") return this.#perform(this.#read(fields, 0), 0);
    const results = this.#readBatch(fields.requests).map((request, at) =>
      request && this.#perform(request, at)
    );
    return { results };
  }

  #readBatch(requests: unknown): (Request | null)[] {
    if (!Array.isArray(requests) || requests.length > MAX_BATCH) {
      throw new RequestError(`A batch needs "requests": a list of at most ${MAX_BATCH}, one for each game.`);
    }
    return requests.map((request, at) => {
      try {
        return request === null ? null : this.#read(fieldsOf(request), at);
      } catch (error) {
        throw new RequestError(`Game ${at}: ${(error as Error).message}`);
      }
    });
  }

  #read({ type, seed, action }: Record<string, unknown>, at: number): Request {
    checkChoice(type, ["reset", "step"] as const, "request type");
    if (type === "reset") return { type, seed: readSeed(seed) };
    const environment = this.#episodes[at]?.environment;
    if (!environment || environment.ended) {
      throw new RequestError(`The game has ${environment ? "ended" : "not begun"}. Send {"type": "reset"}.`);
    }
    checkChoice(action, DIRECTIONS, "move", environment.game.tick);
    return { type, action };
  }

  #perform(request: Request, at: number): StepResult {
    if (request.type === "reset") {
      const seed = request.seed ?? this.#nextSeed;
      this.#nextSeed = (seed + 1) % SEED_LIMIT;
      this.#episodes[at] = { seed, environment: new Environment(this.level, seed) };
    }
    const { seed, environment } = this.#episodes[at]!;
    const reward = request.type === "step" ? environment.step(request.action) : 0;
    const { game, terminated, truncated } = environment;
    const info = { seed, tick: game.tick, score: teamScore(game), won: game.phase === "won" };
    return { observation: environment.observe(), reward, terminated, truncated, info };
  }
}
