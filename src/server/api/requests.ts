import type { Context } from "hono";
import * as v from "valibot";
import { brief, parseJson } from "../../core/shared/mod.ts";
import { API_LIMITS } from "../../net/mod.ts";
import { playerOf } from "../database/mod.ts";
import { Refusal } from "./refusal.ts";

/** A replay file in a body, as its JSON or as its text. It comes out as text. */
export const ReplayTextSchema: v.GenericSchema<unknown, string> = v.union([
  v.string(),
  v.pipe(v.custom<object>((data) => typeof data === "object" && data !== null), v.transform(textOf)),
]);

function textOf(data: object): string {
  try {
    return JSON.stringify(data);
  } catch {
    // Only nesting too deep for the stack gets here.
    throw new Refusal("altered", "This is not a Waka Arcade replay.");
  }
}

/** Whether a text could be an id. Others are never looked up, as Postgres refuses some characters. */
export function isId(text: string): boolean {
  return /^[\w-]{1,32}$/.test(text);
}

/**
 * A request's JSON body, whatever its content type says.
 *
 * @throws {Refusal} If it does not fit the schema.
 */
export async function readBody<T>(context: Context, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const text = await context.req.text().catch(() => "");
  const { success, output, issues } = v.safeParse(schema, parseJson(text), { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new Refusal(
    "badRequest",
    field
      ? `The field "${brief(field)}" is missing or of the wrong kind.`
      : "The body must be a JSON object.",
  );
}

/**
 * The player that a token stands for.
 *
 * @throws {Refusal} If it is not a token.
 */
export function readPlayer(token: unknown): string {
  const { minTokenChars, maxTokenChars } = API_LIMITS;
  if (typeof token === "string" && token.length >= minTokenChars && token.length <= maxTokenChars) {
    return playerOf(token);
  }
  throw new Refusal("badToken", `This needs a token of ${minTokenChars} to ${maxTokenChars} characters.`);
}

/** The token in a request's `Authorization: Bearer` header. Another scheme is a proxy's business. */
export function bearerOf(context: Context): string | undefined {
  return context.req.header("Authorization")?.match(/^Bearer (.*)$/i)?.[1];
}

/**
 * A whole number in a request's query.
 *
 * @throws {Refusal} If it is there and out of range.
 */
export function readQueryNumber(
  context: Context,
  name: string,
  { least, most, usual }: { least: number; most: number; usual: number },
): number {
  const text = context.req.query(name) ?? `${usual}`;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Refusal("badRequest", `${name} must be a whole number from ${least} to ${most}.`);
}
