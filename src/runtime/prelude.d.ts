/** Makes a client with settings of its own. */
export declare function createClient(options?: ClientOptions): Client;

/** Sets up the ready client, in place of any earlier settings. */
export declare function configure(options: ClientOptions): void;

export interface ClientOptions extends RequestOptions {
  /** Replaces every server in the document, with its path. In a browser it may be relative to the page. */
  baseUrl?: string | undefined;
  /** Fills the `{variables}` in the server's URL. */
  serverVariables?: ServerVariables | undefined;
  /** Credentials, by the name of their security scheme. */
  auth?: { [Scheme in keyof Auth]?: Credential | undefined } | undefined;
  /** Schemas to check replies against, by call, such as `results` from zod.js. One that differs is a `ValidationError`. */
  validate?: { readonly [Call in keyof Errors]?: { readonly "~standard": { validate(value: unknown): unknown } } } | undefined;
}

export interface RequestOptions {
  /** Headers to add, or a function that gives them for each request. `null` takes one away. */
  headers?: Headers_ | ((context: { operation: keyof Errors }) => Headers_ | Promise<Headers_>) | undefined;
  /**
   * Milliseconds for one request, its reply's body included; for a stream, between two chunks.
   * One minute by default, and an hour for an upload.
   */
  timeout?: number | undefined;
  /** How often a request that is safe to repeat is tried again. Twice by default. */
  retries?: number | undefined;
  /** Ends the call, its waits and its later pages. */
  signal?: (typeof globalThis extends { AbortSignal: { prototype: infer Signal } } ? Signal : never) | undefined;
  /** Sends every request in place of the platform's `fetch`: the place to log, trace or mock. */
  fetch?: Fetch | undefined;

  // These go to `fetch` as they are.
  cache?: "default" | "force-cache" | "no-cache" | "no-store" | "only-if-cached" | "reload" | undefined;
  credentials?: "include" | "omit" | "same-origin" | undefined;
  keepalive?: boolean | undefined;
  mode?: "cors" | "same-origin" | undefined;
  priority?: "auto" | "high" | "low" | undefined;
  referrer?: string | undefined;
  referrerPolicy?: string | undefined;
  /** Node's: an agent of `undici`, for a proxy or a client certificate. */
  dispatcher?: object | undefined;
  /** Next.js's settings for its cache. */
  next?: { revalidate?: number | false; tags?: string[] } | undefined;
  /** Cloudflare Workers' settings. */
  cf?: object | undefined;
}

type Headers_ = { readonly [name: string]: string | null | undefined };

export type Fetch = typeof globalThis extends { fetch(url: never, init?: infer Init): infer Result }
  ? (url: string, init: Init & {}) => Result
  : (url: string, init: object) => Promise<unknown>;

/** A key or a token, a user and password, an OAuth 2 client, or a function that gives a fresh token if there is one. */
export type Credential =
  | string
  | { username: string; password?: string; clientId?: string; clientSecret?: string; scopes?: readonly string[]; tokenUrl?: string }
  | { clientId: string; clientSecret: string; scopes?: readonly string[]; tokenUrl?: string }
  | ((context: { /** The API has just refused the last token. */ expired: boolean }) =>
      | string
      | null
      | undefined
      | Promise<string | null | undefined>);

/** A `Uint8Array`, a `Blob` or `File`, or a stream of bytes. */
export type Bytes =
  | Uint8Array
  | (typeof globalThis extends { Blob: { prototype: infer Blob } } ? Blob : never)
  | AsyncIterable<Uint8Array>;

/** A `Uint8Array` over an `ArrayBuffer`, as `new Blob([bytes])` needs, in a form that every TypeScript 5 reads. */
export type ReplyBytes = globalThis.ReturnType<Uint8Array["slice"]>;

export type NoArguments = { [key: string]: never };

/** The platform's `Headers`, to read. */
export interface ReplyHeaders {
  get(name: string): string | null;
  has(name: string): boolean;
  forEach(visit: (value: string, name: string) => void): void;
}

/** Await it for the payload. A status outside 2xx throws an {@link ApiError}. */
export interface Reply<T> extends Promise<T> {
  withResponse(): Promise<{ data: T; status: number; headers: ReplyHeaders }>;
  /** The body as it arrives, for a download too large to hold. */
  chunks(): AsyncIterable<ReplyBytes>;
}

/** `for await` yields the items of every page. `await` gives the first page alone. */
export interface List<Page, Item> extends Reply<Page>, AsyncIterable<Item> {
  /** Collects the items of every page, or the first `limit` of them. */
  all(options?: { limit?: number }): Promise<Item[]>;
  pages(): AsyncIterable<Page>;
}

/** `for await` yields events as they arrive, and leaving the loop hangs up. `await` gives the whole reply. */
export interface Stream<Result, Event> extends Reply<Result>, AsyncIterable<Event> {
  /** Collects every event, or the first `limit` of them. */
  all(options?: { limit?: number }): Promise<Event[]>;
}

/** The API answered with a status outside 2xx. */
export declare class ApiError extends Error {
  constructor(operation: string, status: number, headers: ReplyHeaders, body: unknown);
  /** The call that failed: `"group.method"`. */
  readonly operation: string;
  readonly status: number;
  readonly headers: ReplyHeaders;
  /** Parsed if it is JSON, and otherwise text. */
  readonly body: unknown;
  /** Whether that call failed with that status. If so, `body` has the type that the document gives it. */
  is<Call extends keyof Errors, Status extends number>(
    operation: Call,
    status: Status,
  ): this is { readonly operation: Call; readonly status: Status; readonly body: ErrorBody<Errors[Call], Status> };
}

/** The body for a status: its own, else its range's, else the default one. */
export type ErrorBody<Bodies, Status extends number> = Status extends keyof Bodies
  ? Bodies[Status]
  : (`${Status}` extends `${infer Digit}${string}` ? `${Digit}XX` : "") extends infer Range extends keyof Bodies
    ? Bodies[Range]
    : Bodies extends { default: infer Default }
      ? Default
      : unknown;
