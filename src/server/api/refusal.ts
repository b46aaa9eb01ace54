import type { ApiErrorCode } from "../../net/mod.ts";

/** Thrown anywhere under a route, it becomes the answer `{error, message}` with the code's status. */
export class Refusal extends Error {
  constructor(readonly code: ApiErrorCode, message: string) {
    super(message);
  }
}
