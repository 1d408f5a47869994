// What scripts find in a compiler isolate.
import type TypeScript from "typescript";

declare global {
  const ts: typeof TypeScript;

  var compiler: {
    /** Strict, for the newest JavaScript, with no host's globals. */
    options: TypeScript.CompilerOptions;
    /** Parses the language's own declarations, given by file name. The build does this once. */
    install(libs: Record<string, string>): void;
    /** Parses a file. The result can serve any number of programs. */
    parse(name: string, text: string): TypeScript.SourceFile;
    /** A program of these files and the language's declarations. Imports resolve among `files` only. */
    program(files: TypeScript.SourceFile[], options?: TypeScript.CompilerOptions): TypeScript.Program;
    /** The syntax errors in one file of a program or, if it has none, the type errors. */
    errors(program: TypeScript.Program, file: TypeScript.SourceFile): readonly TypeScript.Diagnostic[];
  };
}
