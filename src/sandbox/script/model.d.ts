// What passes between a script's isolate and its worker. The messages mirror protocol.rs.
import type { Route } from "../../runtime/model.js";

/** What the engine hands to the isolate. */
export interface Natives {
  /** Calls into the worker: see worker/runner.rs. It throws a TypeError if that fails. */
  ask(job: string, ...args: (string | Uint8Array | undefined)[]): any;
  clone<T>(value: T): T;
  /** The reasons of the rejected promises that nothing has handled. */
  unhandled(): unknown[];
}

/** As much of a route as reading its replies takes. */
export type Method = Route;

export type Kind = "arguments" | "denied" | "api" | "limit" | "runtime";

/** The body is the message's payload. */
export interface Head {
  status: number;
  headers: [string, string][];
  body: "empty" | "json" | "text" | "bytes" | "stream";
  hasNext: boolean;
  /** Why the list's next page cannot be reached. */
  stuck?: string;
  /** How many of this page's first items came on an earlier page. */
  repeated: number;
}

/** What the host answers to a request. For a stream's next lines, neither field is there. */
export interface Outcome {
  head?: Head;
  error?: { kind: Kind; message: string };
}

export type Payload = string | Uint8Array;

declare global {
  interface ErrorConstructor {
    stackTraceLimit: number;
    captureStackTrace(holder: object, below: Function): void;
  }

  interface JSON {
    rawJSON(text: string): object;
  }
}
