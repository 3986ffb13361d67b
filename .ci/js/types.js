// `tsc --checkJs` on the page. The command itself cannot leave out a file that another imports.

import ts from "typescript";

import { EXEMPT } from "./exempt.js";

const { options, errors } = ts.convertCompilerOptionsFromJson(
  {
    allowJs: true,
    checkJs: true,
    noEmit: true,
    strict: true,
    strictNullChecks: false, // Else a field that an untyped file starts as null can only be null.
    target: "es2022",
    module: "es2022",
    lib: ["es2022", "dom", "dom.iterable"],
    types: [],
    useUnknownInCatchVariables: false,
    rootDirs: ["src/threes/web/page", "src/threes/pocket/page"], // The build lays one over the other.
  },
  ts.sys.getCurrentDirectory(),
);
const files = ts.sys.readDirectory("src", [".js"], ["**/vendor"]); // The one .mjs is for Node.
const program = ts.createProgram(files, options);
const checked = files.filter((file) => !EXEMPT.includes(file));
const faults = checked.flatMap((file) =>
  ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
);
const report = ts.formatDiagnostics([...errors, ...faults], ts.createCompilerHost(options));
console.log(report || `The types hold in ${checked.length} files.`);
process.exitCode = report ? 1 : 0;
