// Runs `rehearsal.py` in Pyodide: node rehearse.mjs FOLDER [BUDGET].

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = resolve(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(resolve(folder, "package/pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { THREES_HOME: "/stage/home", THREES_BUDGET: process.argv[3] ?? "" } });
pyodide.mountNodeFS("/stage", folder);
try {
  pyodide.runPython(`
import runpy, sys
sys.path.append("/stage/packages")
runpy.run_path("/stage/rehearsal.py", run_name="__main__")
`);
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source with it.
  process.exit(1);
}
