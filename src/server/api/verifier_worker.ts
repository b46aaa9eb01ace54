// The thread that plays submitted replays, so that the rooms' thread does not have to.
import { answerCalls } from "../threads/mod.ts";
import { prove } from "./proof.ts";

answerCalls(prove);
