// What a script sees besides the SDK's prelude, which comes before this in the same file.
// Its other globals need no types: only its use of the API is checked.

export declare const api: Client;
/** Stands for the ready client's own name. */
export declare const $$client: Client;

/** What any import gives. */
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
