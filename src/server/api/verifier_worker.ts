// The thread that plays submitted replays, so that the rooms' thread does not have to.
import { answerCalls } from "../threads/mod.ts";
import { runJob } from "./verifier_jobs.ts";

answerCalls(runJob);
