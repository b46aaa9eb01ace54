// The entry point of a `BotProcess`. The bot runs in a second thread, and the first keeps its time.
import { Console } from "node:console";
import process from "node:process";
import { Writable } from "node:stream";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { outputStream } from "../streams.ts";
import { type Task, TaskProgress, type TaskResult } from "./tasks.ts";
import { watchTime } from "./time_limit.ts";

function supervise(moveMs: number): void {
  const progress = new TaskProgress();
  const thread = new Worker(new URL(import.meta.url), { workerData: progress.memory });
  let stopWatching: (() => void) | null = null;
  let fatalFault: string | null = null;
  const answer = (fault: string | null): void => {
    if (!stopWatching) return;
    stopWatching();
    stopWatching = null;
    const result: TaskResult = { log: progress.log, fault, seat: progress.seat, fatal: fatalFault !== null };
    process.send!(result);
  };
  const fail = (fault: string): void => answer(fatalFault ??= fault);
  // The thread's first message says that it listens. Until then a task could be lost, and the time is not the bot's.
  const started = new Promise((resolve) => thread.once("message", resolve).once("exit", resolve));
  thread.on("message", answer);
  thread.on("error", (error) => fail(`The bot threw ${error}`));
  thread.on("exit", (code) => fail(`The bot exited with code ${code}.`));
  process.on("message", async (task) => {
    await started;
    progress.reset();
    stopWatching = watchTime(progress, moveMs, fail);
    // A timer of the bot's may have ended its thread since the last task.
    if (fatalFault) answer(fatalFault);
    else thread.postMessage(task);
  });
  // The command has gone, perhaps while the bot hangs.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
}

async function serve(progress: TaskProgress): Promise<void> {
  // Node would hold back a thread's prints until it is idle, which a bot that hangs never is.
  const stderr = outputStream(2);
  const write = (chunk: Uint8Array, _encoding: string, done: () => void): void => {
    stderr.write(chunk.toString());
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
  const { TaskRunner } = await import("./task_runner.ts");
  const runner = new TaskRunner(progress);
  parentPort!.on("message", async (task: Task) => parentPort!.postMessage(await runner.perform(task)));
  parentPort!.postMessage(null);
}

if (isMainThread) supervise(Number(process.argv[2]));
else await serve(new TaskProgress(workerData));
