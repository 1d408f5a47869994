// The checker's messages, which protocol.rs mirrors, and the internals of the vendored compiler that it uses.
import type TypeScript from "typescript";

export interface Diagnostic {
  line: number;
  message: string;
  /** The declaration of the operation, group or client that was misused. */
  about?: string;
  /** The method or group that the script used, but that `about` does not have. */
  lacks?: string;
}

export type Verdict =
  | { runnable: { code: string; map?: string } }
  | { refused: { kind: "syntax" | "type"; diagnostics: Diagnostic[] } };

export interface SourceFile extends TypeScript.SourceFile {
  externalModuleIndicator: boolean;
  parseDiagnostics: TypeScript.DiagnosticWithLocation[];
  transformFlags: number;
  /** `locals` and `symbol` exist once the file is bound. */
  locals: Map<string, TypeScript.Symbol>;
  symbol: { exports: Map<string, TypeScript.Symbol> };
}

export interface Internals {
  bindSourceFile(file: SourceFile, options: TypeScript.CompilerOptions): void;
  isAssignmentTarget(node: TypeScript.Node): boolean;
  getSpellingSuggestion(name: string, candidates: string[], nameOf: (each: string) => string): string | undefined;
}
