/** Answers one request. Requests and answers are plain data, since they may cross to another thread. */
export type Handler<Request, Answer> = (request: Request) => Answer | Promise<Answer>;

/** A handler that may be running on another thread. */
export interface Thread<Request, Answer> {
  call(request: Request): Promise<Answer>;
  /** Ends the thread. Calls that still wait are rejected. */
  stop(): void;
}

type Reply<Answer> = { id: number; answer: Answer } | { id: number; error: unknown };

/** Whether this process may start a worker, for which Deno must be allowed to read the source. */
export function canStartWorkers(): boolean {
  return Deno.permissions.querySync({ name: "read", path: new URL("../..", import.meta.url) }).state ===
    "granted";
}

/** Runs a handler on the caller's own thread. */
export function sameThread<Request, Answer>(handler: Handler<Request, Answer>): Thread<Request, Answer> {
  return { call: async (request) => await handler(request), stop() {} };
}

/** Runs a module that calls `answerCalls` in a worker. The first call starts it, as does the first after a crash. */
export class WorkerThread<Request, Answer> implements Thread<Request, Answer> {
  readonly #waiting = new Map<number, PromiseWithResolvers<Answer>>();
  #worker: Worker | null = null;
  #calls = 0;

  constructor(private readonly module: string) {}

  call(request: Request): Promise<Answer> {
    const id = this.#calls++;
    const call = Promise.withResolvers<Answer>();
    (this.#worker ??= this.#start()).postMessage({ id, request });
    this.#waiting.set(id, call);
    return call.promise;
  }

  stop(reason = "The worker was stopped."): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const call of this.#waiting.values()) call.reject(new Error(reason));
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(this.module, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
      const call = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("error" in data) call?.reject(data.error);
      else call?.resolve(data.answer);
    };
    worker.onerror = (event) => {
      // An error that nobody handles would end the whole process.
      event.preventDefault();
      this.stop(event.message);
    };
    return worker;
  }
}

/** The worker's side of a `WorkerThread`. */
export function answerCalls<Request, Answer>(handler: Handler<Request, Answer>): void {
  self.onmessage = async ({ data: { id, request } }: MessageEvent<{ id: number; request: Request }>) => {
    try {
      self.postMessage({ id, answer: await handler(request) });
    } catch (error) {
      self.postMessage({ id, error });
    }
  };
}
