import { API_LIMITS, DAY_MS } from "../../net/mod.ts";
import { type Database, Links, Scores } from "../database/mod.ts";
import type { Log } from "../monitoring/mod.ts";

/** How often a server deletes what has expired. */
export const EXPIRY_INTERVAL_MS = 60 * 60 * 1000;

/** Deletes old scores that are on no board, and links past their time. A failure is logged, and left to the next call. */
export async function expireReplays(database: Database, now: number, log: Log): Promise<void> {
  try {
    const scores = await new Scores(database).expire(now - API_LIMITS.unrankedDays * DAY_MS);
    const links = await new Links(database).expire(now);
    if (scores + links > 0) log.info({ scores, links }, "Deleted old unranked replays");
  } catch (err) {
    log.warn({ err }, "Old unranked replays could not be deleted");
  }
}
