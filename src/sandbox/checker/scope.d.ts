// The globals that a script sees. The SDK's prelude is put before this text.
// Other globals need no types, because only the script's use of the API is checked.

export declare const api: Client;
/** `$$client` is replaced with the name of the SDK's default client. */
export declare const $$client: Client;

/** The module that every import resolves to. */
export declare const $$sdk: {
  api: Client;
  $$client: Client;
  ApiError: typeof ApiError;
  createClient: typeof createClient;
  configure: typeof configure;
};

export interface Errors {
  [call: string]: { default: unknown };
}

export interface ReplyHeaders extends Iterable<[string, string]> {
  entries(): Iterable<[string, string]>;
  keys(): Iterable<string>;
  values(): Iterable<string>;
}
