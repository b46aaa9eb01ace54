import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { ApiClient } from "./api_client.ts";

/** What every part of the server's client works with. */
export interface ClientContext extends Pick<CabinetHost, "records" | "now" | "notify" | "uniqueId"> {
  readonly api: ApiClient;
  /** An answer has come, so what the screens show may be out of date. */
  changed(): void;
}
