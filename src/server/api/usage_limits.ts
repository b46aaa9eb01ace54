import { type Arguments, UsageError, wholeNumber } from "../../cli/mod.ts";

const MIB = 1024 * 1024;

/** How much one token, and everyone at one address, may ask of a server. */
export const USAGE_LIMITS = {
  /** In a minute. */
  requestsPerToken: 300,
  /** In a minute. */
  requestsPerAddress: 6000,
  /** Stored at any one time. */
  bytesPerToken: 32 * MIB,
  /** Stored in a day. No address is kept, so there is no total. */
  bytesPerAddress: 256 * MIB,
};

/** Those limits, as a host has set them. */
export type UsageLimits = Readonly<typeof USAGE_LIMITS>;

/** The lines of `--help` for the flag that `usageLimitsOf` reads. */
export const LIMITS_HELP = `  --limits NAME=N,...
                 change ${Object.keys(USAGE_LIMITS).join(", ")}`;

/** Reads `--limits`. */
export function usageLimitsOf({ values }: Arguments): UsageLimits {
  const changes = (values.limits?.split(",") ?? []).map((change) => {
    const [, name, value] = change.match(/^([^=]*)(?:=(.*))?$/s)!;
    if (Object.hasOwn(USAGE_LIMITS, name)) return [name, wholeNumber(name, value, 1, 1e12)];
    throw new UsageError(
      `--limits knows ${Object.keys(USAGE_LIMITS).join(", ")}, but not ${JSON.stringify(name)}.`,
    );
  });
  return { ...USAGE_LIMITS, ...Object.fromEntries(changes) };
}
