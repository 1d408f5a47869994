// What a file of `servers/` gives the runner, and what the runner records.

/** Requests by plain `fetch`, which use none of the product. */
export type Plain = ReturnType<typeof import("../../tests/js/servers/server.mjs").plainClient>;

export interface Suite {
  /** Starts an empty server. `tests/js/servers/server.mjs` says what it gives. */
  start(test: unknown): Promise<{ spec: string; baseUrl: string; plain: Plain; stop(): void }>;
  /** Adds what the questions are about. No task changes it. */
  seed(plain: Plain): Promise<unknown>;
  tasks: Record<string, Task>;
}

/** Tasks on one server may run at once, so each changes only what its own `setUp` made. */
export interface Task {
  /** All that the agent is told. */
  prompt: string;
  setUp?(plain: Plain): Promise<unknown>;
  /** Reads what the task should have changed, and what it should have left. Without it, the agent's answer is judged. */
  state?(plain: Plain): Promise<unknown>;
  expected: unknown;
}

export interface Agent {
  /** A command for the shell. */
  command: string;
  /** The time for one task, in milliseconds. */
  timeout: number;
}

export interface Attempt {
  task: string;
  /** An agent is silently wrong if it gives an answer, or says that it is done, and the check fails. */
  verdict: "right" | "silently wrong" | "gave up";
  /** What was judged. */
  found: unknown;
  turns: Turn[];
}

/** One call of `search` or `execute`. */
export interface Turn {
  tool: string;
  args: unknown;
  answer: string;
}
