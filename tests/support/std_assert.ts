// Stands in for @std/assert where JSR cannot be reached. Same signatures, same meaning.
import node from "node:assert/strict";

/** Node tells -0 from 0 and @std's assertEquals does not, so both sides lose the sign first. */
function withoutNegativeZero(value: unknown): unknown {
  if (value === 0) return 0;
  if (Array.isArray(value)) return value.map(withoutNegativeZero);
  if (value !== null && typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutNegativeZero(item)]));
  }
  return value;
}

export function assert(condition: unknown, message = ""): asserts condition {
  node.ok(condition, message || "Expected a truthy value");
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  const sides = [withoutNegativeZero(actual), withoutNegativeZero(expected)] as const;
  if (message === undefined) node.deepEqual(...sides);
  else node.deepEqual(...sides, message);
}

export function assertNotEquals<T>(actual: T, expected: T, message = "Expected the values to differ"): void {
  node.notDeepEqual(withoutNegativeZero(actual), withoutNegativeZero(expected), message);
}

export function assertAlmostEquals(actual: number, expected: number, tolerance: number, message = ""): void {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}. ${message}`);
}

export function assertStringIncludes(actual: string, expected: string, message = ""): void {
  assert(actual.includes(expected), `Expected "${actual}" to contain "${expected}". ${message}`);
}

export function assertMatch(actual: string, expected: RegExp, message = ""): void {
  assert(expected.test(actual), `Expected "${actual}" to match ${expected}. ${message}`);
}

export function assertThrows<E extends Error>(
  run: () => unknown,
  ErrorClass: abstract new (...args: never[]) => E,
  messageIncludes = "",
): E {
  try {
    run();
  } catch (error) {
    assert(error instanceof ErrorClass, `Expected ${ErrorClass.name}, got ${error}`);
    assertStringIncludes(error.message, messageIncludes);
    return error;
  }
  return node.fail("Expected the function to throw");
}
