// Runs a Python file in Pyodide, with a folder of installed packages on its path.
// Usage: node in_pyodide.mjs PACKAGES SCRIPT
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [packages, script] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.mkdir("/packages");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: packages }, "/packages");
pyodide.runPython("import sys; sys.path.insert(0, '/packages'); print(sys.version, file=sys.stderr)");
pyodide.runPython(readFileSync(script, "utf8"));
