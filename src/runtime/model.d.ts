// The plain data that the runtime works on. `Route` and what it holds mirror src/api, where each field is explained.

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
}

export type Schemes = Record<string, Scheme>;

export interface Encoding {
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  type?: string;
  file?: boolean;
}

export interface Placement extends Encoding {
  in: "path" | "query" | "querystring" | "header" | "cookie" | "body";
  name?: string;
}

export type Codec = "json" | "form" | "multipart" | "text" | "bytes";

export interface Body {
  type: string;
  as: Codec;
  whole?: boolean;
  required?: boolean;
  fields?: Record<string, Encoding>;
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
  server?: Server;
  auth?: string[][];
  scopes?: Record<string, string[]>;
  read?: boolean;
  idempotency?: string;
  items?: Keys;
  paging?: Way[];
}

/** What a body is made of. Only a driver looks inside bytes. */
export type Part = string | Uint8Array | Blob | AsyncIterable<Uint8Array>;

export interface Request {
  method: string;
  url: string;
  /** By names in lower case. */
  headers: Record<string, string>;
  body?: Part | Part[];
  /** It has left the API's origin, so it gets no credentials. */
  foreign?: boolean;
  /** Its URL or body holds a credential. */
  confidential?: boolean;
}

export interface HeaderReader {
  get(name: string): string | null | undefined;
}

/** One page of a list: how to ask for it, and what the walk has learned on the way. */
export interface Page {
  args: Args;
  /** Where the page is, if the API gave a URL. It may be relative to the page before. */
  link?: string;
  way?: Way;
  /** Every cursor and link followed so far. */
  seen?: Record<string, true>;
  /** How many items came before. */
  count?: number;
  /** The first page's number, once a reply has settled it. */
  first?: number;
  /** A fingerprint of the page before. */
  before?: string;
}

/** A page's items, and then the page that follows or why it cannot be reached. */
export interface Turn<Next = Page> {
  items: unknown[];
  next?: Next;
  fault?: string;
}

/** A successful reply, as a transport hands it to a `Call`. */
export interface Answer {
  status: number;
  headers: HeaderReader;
  /** The payload, or a promise of it. */
  read(): unknown;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  turn(data: unknown): Turn<() => Promise<Answer>>;
}

/** How the caller is reading a reply, once it has said. */
export type Wanted = () => "whole" | "events" | "bytes" | undefined;

export interface OAuthClient {
  clientId: string;
  clientSecret: string;
  scopes?: readonly string[];
  tokenUrl?: string;
}

export type Credential =
  | string
  | { username: string; password?: string }
  | OAuthClient
  | ((context: { expired: boolean }) => string | Promise<string>);

export type ExtraHeaders = Record<string, string | null | undefined>;

export interface RequestOptions {
  headers?: ExtraHeaders;
  timeout?: number;
  retries?: number;
  signal?: AbortSignal;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface ClientOptions extends RequestOptions {
  baseUrl?: string;
  serverVariables?: Record<string, string | undefined>;
  auth?: Record<string, Credential | undefined>;
}

/** A client's options and a call's, together. */
export interface Settings extends RequestOptions {
  /** The call's own headers, which win even over credentials. */
  overrides?: ExtraHeaders;
}

/** By the name of their scheme. */
export type Secrets = Record<string, string>;

/** A call's secrets, or a way to get them. After a 401, `rejected` holds the ones that were sent. */
export type Keyring = Secrets | ((rejected?: Secrets) => Promise<Secrets>);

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
  groups: Record<string, () => Record<string, Stub>>;
}
