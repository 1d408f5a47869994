// Runs once, before the snapshot is taken. V8 compiles a function when it is first called, so
// whatever parts of the compiler this reaches are ready at every later start.
{
  const declarations = compiler.parse(
    "index.d.ts",
    `/** A reply. */
    export interface Reply<T> extends Promise<T> { withResponse(): Promise<{ data: T; status: number }> }
    export interface List<T, Item> extends Reply<T>, AsyncIterable<Item> {}
    export declare class Failure<Body = unknown> extends Error { constructor(body: Body); readonly body: Body }
    export type Bytes = Uint8Array | ArrayBuffer;
    export type Maybe<T> = T extends readonly (infer Item)[] ? Item : { [Key in keyof T]?: T[Key] };
    export interface Base { id: number | bigint; "x-tag"?: string | null; kind: "a" | "b" | 1 | -1 | true }
    export interface Tree extends Base { children?: Tree[]; pair: [string, number?, ...boolean[]] }
    export type Node = Base & { labels: { [key: string]: string | undefined; name?: string }; file?: Bytes };
    export interface Client {
      trees: {
        get(args: { id: number }, options?: { retry?: () => void }): Reply<Tree | Node>;
        list(args?: Record<string, never>): List<{ data: Tree[] }, Tree>;
      };
    }
    export declare function create(options?: Maybe<Base>): Client;
    export declare const api: Client;`,
  );
  const script = compiler.parse(
    "script.ts",
    `import { api, Failure, type Tree } from "./index.js";
    const found: Tree[] = [];
    for await (const tree of api.trees.list()) if (tree.children?.length) found.push({ ...tree });
    try {
      const [{ id }] = await Promise.all(found.map(async (tree) => api.trees.get({ id: Number(tree.id) })));
      await api.trees.get({ id: \`\${id}\`, extra: true });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    export const kinds = Object.keys(found[0] ?? {}).filter((key) => key !== "id") as string[];`,
  );
  const program = compiler.program([declarations, script]);
  const errors = [declarations, script].flatMap((file) => compiler.errors(program, file));
  const messages = errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, "\n"));
  if (messages.length !== 1) throw new Error(`the warm-up has one mistake, but the compiler found: ${messages.join()}`);
  program.emit(script);
}
