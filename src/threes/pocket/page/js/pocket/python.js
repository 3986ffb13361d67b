// Pyodide with the product in it, and the passing of values to and from it.

import { address } from "./site.js";
import { readSolved } from "./solved.js";

const HOME = "/threes";
const CACHE = `${HOME}/cache`;
const PACKAGES = "/packages";
// Each file is written at once. Pyodide's own way leaves a copy of it in memory for every 64 kB.
const UNPACK = `
import importlib, io, pathlib, zipfile

def unpack(content, folder):
    with zipfile.ZipFile(io.BytesIO(content.to_bytes())) as archive:
        for name in archive.namelist():
            path = pathlib.Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.read(name))
    importlib.invalidate_caches()

unpack`;
const NATIVE = `
import sys
files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
[file for file in files if file.endswith(".so")]`;

/** @type {(bytes: any) => void} At once, where the collector would wait half a minute. */
const free = (bytes) => bytes.buffer.transfer?.(0);

/** @param {string} name */
async function download(name, folder = "runtime") {
  const response = await fetch(address(`${folder}/${name}`));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * An import cannot be put off, so this holds up the worker until it has the file, or has failed.
 * @param {string} name
 */
function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", address(`runtime/${name}`), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null; // There is no signal.
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}

export class Python {
  #pyodide;
  #known = new Set(); // The solved tables that are kept already.
  #inwards = (/** @type {any} */ value) => this.#pyodide.toPy(value);

  /** @param {Promise<boolean>} restKept Whether the browser has `rest.zip`, once that is known. */
  static async start(restKept) {
    const { loadPyodide } = await import(address("runtime/pyodide.mjs"));
    const env = { THREES_HOME: HOME, THREES_BUDGET: "phone", PYTHONPATH: `${PACKAGES}:${PACKAGES}.zip` };
    const [pyodide, packages, threes, words] = await Promise.all([
      loadPyodide({ indexURL: address("runtime/"), env }),
      download("packages.zip"),
      download("threes.zip"),
      download("catalogue.zip", `languages/${self.name}`), // A worker is named for its language.
    ]);
    pyodide.FS.mkdirTree(CACHE);
    pyodide.FS.writeFile(`${PACKAGES}.zip`, packages, { canOwn: true });
    const python = new Python(pyodide);
    python.#unpack(threes, PACKAGES);
    python.#unpack(words, PACKAGES);
    python.#findTheRest(restKept);
    return python;
  }

  /** @param {any} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
  }

  /** Adds the product's compiled modules, without which it is slower to start. */
  async addCompiled() {
    this.#unpack(await download("compiled.zip"), PACKAGES);
  }

  /** Adds what thinking takes: NumPy, and the tables that are solved already. */
  async equip() {
    const [numpy, ahead, solved] = await Promise.all([
      download("numpy.zip"),
      download("solved.zip"),
      readSolved(),
      this.addCompiled(),
    ]);
    this.#unpack(numpy, PACKAGES);
    this.#unpack(ahead, CACHE);
    for (const [name, content] of solved) this.#pyodide.FS.writeFile(`${CACHE}/${name}`, content, { canOwn: true });
    this.#known = new Set(this.#cached());
  }

  /** Native modules are the largest files, and one that has been imported is not read again. */
  dropNativeFiles() {
    const { FS } = this.#pyodide;
    for (const path of new Set(plain(this.#pyodide.runPython(NATIVE)))) {
      const { contents } = FS.lookupPath(path).node;
      FS.unlink(path);
      free(contents);
    }
  }

  /** @returns {import("./solved.js").Solved[]} What it has solved since it was last asked. */
  news() {
    const names = this.#cached().filter((name) => !this.#known.has(name));
    for (const name of names) this.#known.add(name);
    return names.map((name) => [name, this.#pyodide.FS.readFile(`${CACHE}/${name}`)]);
  }

  /**
   * Makes a Python object, with plain values going in and coming out of its methods.
   * @param {string} name Of its class, with the module's.
   * @param {any[]} given
   * @returns {(method: string, ...given: any[]) => Promise<any>}
   */
  make(name, ...given) {
    const made = this.#pyodide.pyimport(name)(...given.map(this.#inwards));
    return async (method, ...values) => {
      const lent = values.map(this.#inwards);
      const result = await made[method](...lent);
      const outcome = plain(result);
      for (const proxy of [...lent, result]) proxy?.destroy?.();
      return outcome;
    };
  }

  /** @param {Record<string, (...given: any[]) => any>} functions Become an object's methods, for Python to await. */
  offer(functions) {
    const methods = Object.entries(functions).map(([name, offered]) => [
      name,
      async (/** @type {any[]} */ ...values) => this.#inwards(await offered(...values.map(plain))),
    ]);
    return this.#pyodide.pyimport("types.SimpleNamespace").callKwargs(Object.fromEntries(methods));
  }

  /**
   * See `rest.py`. It is read ahead once it is kept, so that no import then waits or needs a signal.
   * @param {Promise<boolean>} restKept
   */
  #findTheRest(restKept) {
    /** @type {Uint8Array | null} */
    let rest = null;
    restKept.then(async (kept) => kept && (rest = await download("rest.zip"))).catch(console.warn);
    this.#pyodide.pyimport("threes.pocket.rest.find_the_rest")(PACKAGES, (/** @type {string} */ path) => {
      rest ??= downloadNow("rest.zip");
      if (rest) this.#pyodide.FS.writeFile(path, rest, { canOwn: true });
      return Boolean(rest);
    });
  }

  /** @returns {string[]} */
  #cached() {
    const names = this.#pyodide.FS.readdir(CACHE);
    return names.filter((/** @type {string} */ name) => name.endsWith(".npz"));
  }

  /**
   * @param {Uint8Array} archive
   * @param {string} folder
   */
  #unpack(archive, folder) {
    this.#pyodide.runPython(UNPACK)(archive, folder);
    free(archive);
  }
}

/** @param {any} value */
const plain = (value) => value?.toJs?.({ create_pyproxies: false }) ?? value;
