// Strict TypeScript programs over files in memory. globals.d.ts describes what this defines.
/** @import { CompilerHost, CompilerOptions, SourceFile } from "typescript" */

globalThis.compiler = (() => {
  /** @type {CompilerOptions} */
  const options = {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noLib: true,
    types: [],
  };

  /** What V8 runs, less threads and the large and rarely used Temporal. */
  const LIBS = ["es2025", "esnext.array", "esnext.disposable", "esnext.error", "esnext.typedarrays"];

  /** @type {SourceFile[]} */
  let libs = [];

  /** @type {typeof compiler.parse} */
  const parse = (name, text) =>
    ts.createSourceFile(name, text, {
      languageVersion: ts.ScriptTarget.ESNext,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    });

  /**
   * @param {SourceFile[]} files
   * @returns {CompilerHost}
   */
  function hostOf(files) {
    /** @param {string} name */
    const rooted = (name) => (name.startsWith("/") ? name : `/${name}`);
    const byPath = new Map(files.map((file) => [rooted(file.fileName), file]));
    return {
      getSourceFile: (name) => byPath.get(rooted(name)),
      fileExists: (name) => byPath.has(rooted(name)),
      readFile: (name) => byPath.get(rooted(name))?.text,
      writeFile() {},
      getDefaultLibFileName: () => "/lib.d.ts",
      getCurrentDirectory: () => "/",
      getCanonicalFileName: (name) => name,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
    };
  }

  /** @type {typeof compiler.install} */
  function install(texts) {
    const all = Object.entries(texts).map(([name, text]) => parse(`/${name}`, text));
    const lib = LIBS.map((name) => `lib.${name}.d.ts`);
    const root = parse("/root.ts", "");
    const ordered = ts.createProgram([root.fileName], { ...options, noLib: false, lib }, hostOf([...all, root]));
    const used = ordered.getSourceFiles().filter((file) => file !== root);

    // Every new checker merges the globals of every file, so one file starts much faster than ninety.
    const printer = ts.createPrinter({ removeComments: true });
    /** @param {SourceFile} file */
    const print = (file) =>
      file.statements.map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, file)).join("\n");
    const globals = used.filter((file) => !ts.isExternalModule(file));
    const modules = used.filter((file) => ts.isExternalModule(file));
    libs = [
      parse("/lib.d.ts", globals.map(print).join("\n")),
      ...modules.map((file) => parse(file.fileName, print(file))),
    ];
  }

  /** @type {typeof compiler.program} */
  function program(files, overrides) {
    const all = [...libs, ...files];
    const names = all.map((file) => file.fileName);
    return ts.createProgram(names, { ...options, ...overrides }, hostOf(all));
  }

  /** @type {typeof compiler.errors} */
  function errors(checked, file) {
    const syntax = checked.getSyntacticDiagnostics(file);
    return syntax.length > 0 ? syntax : checked.getSemanticDiagnostics(file);
  }

  return { options, install, parse, program, errors };
})();
