import { answerCalls } from "../../../src/server/threads/mod.ts";

answerCalls((word: string) => {
  if (word === "throw") throw new Error("thrown");
  if (word !== "crash") return word.toUpperCase();
  return new Promise<string>(() => reportError(new Error("crashed on purpose")));
});
