import { decodeAnyReplayFile, encodeReplayFile } from "../../core/waka/mod.ts";
import type { ApiRefusal } from "../../net/mod.ts";
import { type Claim, type Proof, prove } from "./proof.ts";

/** What the verifier's thread is given: a claim to prove, or the text of a replay file that is only to be read. */
export type VerifierJob = Claim | string;

/** A replay that can be opened. */
export interface ReadReplay {
  /** The name of its maze. */
  readonly name: string;
  /** The file written afresh, so that it holds nothing that was not checked. */
  readonly replay: string;
}

/** Does a job. A refusal comes back as data, so that it can cross threads. */
export async function runJob(job: VerifierJob): Promise<Proof | ReadReplay | ApiRefusal> {
  if (typeof job !== "string") return await prove(job);
  const decoded = decodeAnyReplayFile(job);
  if (!decoded.ok) return { error: "altered", message: decoded.error };
  return { name: decoded.value.name, replay: encodeReplayFile(decoded.value) };
}
