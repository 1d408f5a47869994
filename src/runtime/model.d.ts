// The plain data that the runtime works on. `Route` and what it holds mirror src/model, where each field is explained.

export type Keys = string[];
export type Args = Record<string, unknown>;
export type Escape = (text: string) => string;
export type Pair = [name: string, value: string];

export interface Server {
  url: string;
  variables?: Record<string, { default: string }>;
}

export interface Scheme {
  type: "apiKey" | "basic" | "token" | "oauth2";
  /** Where an API key goes. */
  in?: "query" | "header" | "cookie";
  name?: string;
  /** What stands before a token. */
  prefix?: string;
  tokenUrl?: string;
  passwordUrl?: string;
}

export type Schemes = Record<string, Scheme>;

export interface Encoding {
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  segments?: boolean;
  type?: string;
  file?: boolean;
}

export interface Placement extends Encoding {
  in: "path" | "query" | "querystring" | "header" | "cookie" | "body";
  name?: string;
  constant?: unknown;
  fields?: Record<string, Encoding>;
}

export type Codec = "json" | "form" | "multipart" | "text" | "bytes";

export interface Body {
  type: string;
  as: Codec;
  whole?: boolean;
  required?: boolean;
  fields?: Record<string, Encoding>;
  lines?: boolean;
  arrayType?: string;
  fileTypes?: string[];
  /** The keys that a merged body takes. */
  keys?: string[];
}

export interface Way {
  by: "link" | "url" | "cursor" | "header" | "item" | "page" | "offset";
  arg?: Keys;
  from?: Keys;
  when?: Keys;
  back?: boolean;
  first?: number;
  more?: Keys;
  done?: Keys;
  total?: Keys;
  pages?: Keys;
}

export interface Route {
  call: string;
  method: string;
  /** As it is sent, with the keys of arguments in its braces. */
  path: string;
  args?: Record<string, Placement>;
  body?: Body;
  accept?: string;
  reply?: Exclude<Codec, "form" | "multipart">;
  stream?: string;
  events?: { envelope?: boolean; text?: boolean };
  streamFlag?: { arg: Keys; default?: boolean };
  /** The result's type leaves room for a reply that is not JSON. */
  mayBeText?: boolean;
  /** The arguments that take a date without a time. */
  days?: string[];
  server?: Server;
  auth?: string[][];
  scopes?: Record<string, string[]>;
  read?: boolean;
  idempotency?: string;
  items?: Keys;
  paging?: Way[];
  parts: Parts;
}

/** What parts.js gives, as far as a route or an API needs it. */
export interface Parts {
  // These add to what the rest of the runtime does, or take its place, wherever they are there.
  ListCall?: typeof import("./call.js").ListCall;
  StreamCall?: typeof import("./call.js").StreamCall;
  Keyring?: typeof import("./exchange/keyring.js").Keyring;
  tokenSource?: typeof import("./exchange/oauth.js").tokenSource;
  sendForList?: typeof import("./exchange/lists.js").sendForList;
  restoreSecrets?: typeof import("./exchange/lists.js").restoreSecrets;
  replyPastEnd?: typeof import("./exchange/lists.js").replyPastEnd;
  encodeForStream?: typeof import("./exchange/streams.js").encodeForStream;
  turnWithMarks?: typeof import("./reply/counting.js").turnWithMarks;
  readEnvelope?: typeof import("./reply/envelope.js").readEnvelope;
  decodeAny?: typeof import("./reply/texts.js").decodeAny;
  completeArguments?: typeof import("./request/arguments.js").completeArguments;
  addBody?: typeof import("./request/body.js").addBody;
  acceptHeader?: typeof import("./request/headers.js").acceptHeader;
  encodeMultipart?: typeof import("./request/multipart.js").encodeMultipart;
  addParameter?: typeof import("./request/parameters.js").addParameter;
  toPathText?: typeof import("./request/parameters.js").toPathText;
  fillServer?: typeof import("./request/server.js").fillServer;
  uploadInit?(body: Part | Part[]): RequestInit;

  // These are called only for a route or a scheme that needs them, so they are there whenever they are called.
  turnPage: typeof import("./reply/paging.js").turnPage;
  turnByCount: typeof import("./reply/counting.js").turnByCount;
  cursorOf: typeof import("./reply/cursors.js").cursorOf;
  turnByCursor: typeof import("./reply/cursors.js").turnByCursor;
  addKey: typeof import("./request/keys.js").addKey;
  basicHeader: typeof import("./request/basic.js").basicHeader;
  secretsInBasic: typeof import("./request/basic.js").secretsInBasic;
  Secrets: typeof import("./secrets/redact.js").Secrets;
  randomUuid(): string;
}

/** What a body is made of. Only a transport looks inside bytes. */
export type Part = string | Uint8Array | Blob | AsyncIterable<Uint8Array>;

/** A request's body, and its `Content-Type`. */
export interface Content {
  type: string;
  content: Part | Part[];
}

export interface Request {
  method: string;
  url: string;
  /** By names in lower case. */
  headers: Record<string, string>;
  body?: Part | Part[];
  /** It has left the API's origin, so it gets no credentials. */
  foreign?: boolean;
  /** Its URL or body holds a credential, so it must not follow a redirect to another origin. */
  confidential?: boolean;
}

/** How bytes move and how time passes. It is all that differs between the SDK and the server. */
export interface Transport {
  /** Sends one request, and follows no redirect. */
  send(request: Request, attempt: Attempt): Promise<Reply>;
  /** Gives false, without waiting, if the call would run out of time. */
  wait(milliseconds: number): Promise<boolean>;
  /** Waits for work that other calls share, unless this call is cancelled first. */
  join<T>(work: Promise<T>): Promise<T>;
  uuid: () => string;
}

/** Sends a request that holds these credentials. A connection that fails gives only an error, and a status outside 2xx gives both. */
export type SendOnce = (request: Request, credentials?: Credentials) => Promise<{ reply?: Reply; error?: Error }>;

export interface Attempt {
  route: Route;
  /** Whether the body is left to be read later. Otherwise `send` reads it, so that a cut connection can be retried. */
  staysOpen(head: Head): boolean;
  /** What to throw when the network fails. No other error is retried. */
  connectionError(cause: unknown): Error;
}

export interface Head {
  status: number;
  headers: Headers;
}

export interface Reply extends Head {
  body(): Promise<ReplyBody>;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** A whole body, in each form that it can be read in. */
export interface ReplyBody {
  bytes(): unknown;
  /** A charset that the platform does not know is read as UTF-8. */
  text(charset: string): string;
  /** Throws a SyntaxError unless the body is JSON in UTF-8. */
  json(): unknown;
}

/** The settings of one call. */
export interface Exchange {
  transport: Transport;
  retries?: number;
  clientHeaders?: RequestOptions["headers"];
  callHeaders?: RequestOptions["headers"];
  onSecrets?: RequestOptions["onSecrets"];
  wantsEvents?(): boolean | Promise<boolean>;
  /** Whether a successful reply's body is left to be read later. */
  staysOpen?(head: Head): boolean;
}

/** One page of a list: how to ask for it, and what the walk has learned on the way. It is plain JSON. */
export interface Page {
  args: Args;
  /** The URL of the page before. The first page has none. */
  previousUrl?: string;
  /** Where the page is, if the API gave a URL. It may be relative to `previousUrl`. */
  link?: string;
  way?: Way;
  /** Every cursor and link followed so far. */
  seen?: Record<string, true>;
  /** Whether this page has new items. It is certain unless this says otherwise. */
  odds?: "certain" | "possible" | "unlikely";
  /** Its arguments alone may give items that have come before. */
  needsWalk?: boolean;
  /** Nothing has promised this page, so a 404 for it is the end of the list. */
  mayBePastEnd?: boolean;
  /** The first page's number or offset, once it is known. */
  first?: number;
  /** How many items come before the walk's first page. It is only a lower bound if `isMidway`. */
  start?: number;
  /** The caller chose a later page to start from. */
  isMidway?: boolean;
  /** How many items the pages before held. */
  count?: number;
  /** The most that one of them held. */
  size?: number;
  /** The highest total that the API has stated. */
  total?: number;
  /** The total, while no page but the first has had new items and that one held as many. */
  whole?: number;
  /** The field that marks are made from. */
  key?: string;
  /** The marks of the page before. */
  marks?: number[];
  /** The marks of the walk's first few items. */
  head?: number[];
  /** A page has held items that were all alike. */
  hadAlike?: boolean;
  /** The page before was asked for with no number. */
  afterOpening?: boolean;
  /** The marks of that page's items that have yet to come again, after the walk has started over. */
  given?: number[];
}

/** What a reply's body says of its list. A bare array has only its items. */
export interface Listing extends Turn {
  total?: number;
  /** A field says that there is a next page, whether or not the document mentions it. */
  hasMoreField?: boolean;
  /** Whether more pages remain, if the way has a flag that says. */
  moreFlag?(way: Way): boolean | undefined;
}

/** A page's reply and its place in the walk, as paging reads them. */
export interface Sheet extends Listing {
  data: unknown;
  headers: Headers;
  /** The total that the body or a header states, or `NaN`. */
  stated: number;
  /** The same, or `NaN` if it may count only this page. */
  total: number;
  /** This is the first page of the whole list. */
  isStart: boolean;
  /** How many items the walk has given with this page, and how many it should give in all if that is known. */
  count: number;
  expected?: number;
}

export interface MarkedSheet extends Sheet {
  key: string;
  marks: number[];
}

/** A page's new items, and then the page that follows or why it cannot be reached. */
export interface Turn {
  items: unknown[];
  next?: Page;
  error?: string;
}

/** A successful reply, as a `Call` reads it. */
export interface Answer extends Head {
  /** The payload, or a promise of it. */
  read(): unknown;
  chunks: Reply["chunks"];
  turn(data: unknown): { items: unknown[]; repeated: number; page?: Page; next?: () => Promise<Answer>; error?: Error };
}

export type Reading = "whole" | "events" | "bytes";

/** How the caller of a method reads its reply. */
export interface Reader {
  /** It is `undefined` until the caller has begun. */
  reading(): Reading | undefined;
  wantsEvents(): Promise<boolean>;
}

/** With a `username` it is for the password flow, or else for basic authentication. */
export interface OAuthClient {
  clientId?: string;
  clientSecret?: string;
  username?: string;
  password?: string;
  scopes?: readonly string[];
  tokenUrl?: string;
}

export type Credential = string | OAuthClient | ((context: { expired: boolean }) => unknown);

export type ExtraHeaders = Record<string, string | null | undefined>;

export interface RequestOptions {
  /** The page to start at, as `turn` gave it. Only query.js passes it. */
  page?: Page;
  /** Is told the credentials of each request. Only tools.js passes it. */
  onSecrets?(secrets: import("./secrets/redact.js").Secrets): void;
  headers?: ExtraHeaders | ((context: { operation: string }) => ExtraHeaders | Promise<ExtraHeaders>);
  cache?: unknown;
  next?: unknown;
  timeout?: number;
  retries?: number;
  signal?: AbortSignal;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface TransportOptions extends Pick<RequestOptions, "timeout" | "signal" | "fetch"> {
  /** Further options for `fetch`. */
  init: object;
}

/** As much of a Standard Schema as checking a reply needs. */
export interface Validator {
  "~standard": { validate(value: unknown): Verdict | Promise<Verdict> };
}

type Verdict = { issues?: { message: string; path?: PropertyKey[] }[] };

export interface ClientOptions extends RequestOptions {
  validate?: Record<string, Validator>;
  baseUrl?: string;
  serverVariables?: Record<string, string | undefined>;
  auth?: Record<string, Credential | undefined>;
}

export interface SessionOptions extends ClientOptions {
  /** Further values to keep out of sight, such as those of bound arguments. */
  secrets?: Secret[];
}

/** What a request is sent with, by the name of each scheme. For basic authentication it is `user:password`. */
export type Credentials = Record<string, string>;

export interface Secret {
  value: string;
  /** The header or parameter that it is sent in. */
  name?: string;
  /** It is base64 already, and so cannot be taken for ordinary data. */
  isEncoded?: boolean;
}

/** How sure it is that a field holds a secret. This and the next two are described in src/access/secrets. */
export type FieldLevel = "exempt" | "never" | "possible" | "likely" | "certain" | "stated";

export interface FieldRules {
  names: [level: FieldLevel, pattern: string][];
  holders: string[];
  values: string;
  flags: string;
  suspects: string[];
  schemas: Record<number, SchemaRule>;
}

export interface SchemaRule {
  stated?: boolean;
  levels?: Record<string, FieldLevel>;
  others?: FieldLevel;
  fields?: Record<string, number>;
  rest?: number;
  also?: number[];
}

/** One line of the table in index.js: `"METHOD /path"`, and whatever is not the default. */
export type Stub = [line: string, details?: StubDetails];

export interface StubDetails extends Omit<Partial<Route>, "body"> {
  query?: string[];
  header?: string[];
  body?: Partial<Body>;
}

export interface Api {
  server?: Server;
  schemes?: Schemes;
  defaults: Partial<Route>;
  parts: Parts;
  groups: Record<string, () => Record<string, Stub>>;
}
