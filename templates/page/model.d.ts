// The data in the page, as `src/codegen/page/data.rs` writes it, and the published files that the page reads.

/** An index into `Data.schemas`. */
export type SchemaId = number;
/** A description that `src/codegen/page/markdown.rs` has rendered, and made safe. */
export type Html = string;

export interface Data {
  title: string;
  summary: string;
  description: Html;
  client: string;
  package: string;
  server: string | null;
  /** Where twinspec's own source is. May be empty. */
  repository: string;
  schemes: Record<string, Scheme>;
  schemeDescriptions: Record<string, string>;
  credentialVariables: string[];
  firstExample: Snippet;
  groups: [name: string, description: Html][];
  operations: Operation[];
  webhooks: [name: string, payload: SchemaId][];
  types: [name: string, schema: SchemaId, isExported: boolean][];
  schemas: Schema[];
  /** Example replies, as JSON text. A named type's is under its own schema. */
  examples: Record<SchemaId, string | undefined>;
  synonyms: [said: string, meant: string][];
}

export type Scheme =
  | { type: "apiKey"; in: string; name: string }
  | { type: "basic" }
  | { type: "token"; prefix: string }
  | { type: "oauth2"; tokenUrl?: string; passwordUrl?: string };

export interface Snippet {
  /** A `configure` statement, or nothing. */
  setup: string;
  statements: string;
}

export type Field = [name: string, schema: SchemaId, isRequired: boolean, location?: string];

export interface Operation {
  call: string;
  tool: string;
  method: string;
  path: string;
  summary: string;
  description: Html;
  deprecated?: true;
  read: boolean;
  auth: string[][];
  args: Field[];
  result: SchemaId;
  item?: SchemaId;
  event?: SchemaId;
  pagingAdvice?: Html;
  errors: [status: string, body: SchemaId][];
  example: Snippet;
  /** A loop over every item or event, where the example is not that already. */
  iteration?: string;
  /** JSON text. */
  toolArguments?: string;
}

export interface Schema {
  kind: "unknown" | "never" | "void" | "null" | "boolean" | "integer" | "number" | "string" | "bytes" | "enum" | "array" | "tuple" | "object" | "union" | "named";
  /** An index into `Data.types`. */
  named?: number;
  /** An enum's values as JSON text, since they may be integers that a number cannot hold. */
  values?: string[];
  fields?: Field[];
  /** A union's alternatives, or a tuple's first items. */
  members?: SchemaId[];
  /** An array's items, and a tuple's or an object's further values. */
  rest?: SchemaId;
  description?: Html;
  /** Its format, default and limits, by their JSON Schema keywords. */
  facts?: [keyword: string, value: string][];
  deprecated?: true;
}

/** An entry of `releases.json`. */
export interface Entry {
  version: string;
  stable: number;
  date?: string;
  tarball?: string;
  changes?: { breaking: number; warning: number; compatible: number; listed: string[] };
}

/** Where the page is, and what is published around it. */
export interface Site {
  kind: "disk" | "root" | "stable" | "pinned" | "unknown";
  /** The folder to import from, ending in a slash: a URL or, on a disk, a path. */
  home: string;
  /** The URL of the destination's root. Empty if it is not known. */
  root: string;
  /** Every move, oldest first. Empty if `releases.json` could not be read. */
  history: Entry[];
  /** The first entry of the release that this page describes. */
  entry?: Entry;
}

/** A result of a search. */
export interface Hit {
  href: string;
  label: string;
  title: string;
  detail: string;
}
