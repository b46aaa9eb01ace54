import { describeValue } from "./printable.ts";

/** Untyped code, such as a user's bot, gave a value that is not among those allowed. */
export class ChoiceError extends TypeError {}

/**
 * Checks that a value is one of a few. `noun` is what it should be, such as `move`.
 *
 * @throws {ChoiceError} Naming the value, what is allowed, and the tick if one is given.
 */
export function checkChoice<Allowed>(
  value: unknown,
  allowed: readonly Allowed[],
  noun: string,
  tick?: number,
): asserts value is Allowed {
  if (allowed.includes(value as Allowed)) return;
  const names = allowed.map(describeValue);
  throw new ChoiceError(
    `${tick === undefined ? "" : `Tick ${tick}: `}${describeValue(value)} is not a ${noun}. ` +
      `A ${noun} is ${names.slice(0, -1).join(", ")} or ${names.at(-1)}.` +
      (value instanceof Promise ? " The function that gives it cannot be async." : ""),
  );
}
