// Runs packing.py under Pyodide. Node is started in a folder with Pyodide and the source in it.

import { loadPyodide } from "pyodide";

// Node would print the line that threw, which is the whole of Pyodide's script.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const pyodide = await loadPyodide({
  env: {
    PYTHONPATH: "/build/source",
    PYTHONHASHSEED: "0", // So that the same source gives the same files.
    PYTHONNODEBUGRANGES: "1", // A traceback needs lines, but columns are a tenth of the download.
    PYTHONDONTWRITEBYTECODE: "1",
  },
  fsInit(FS) {
    FS.mkdir("/build");
    FS.mount(FS.filesystems.NODEFS, { root: "." }, "/build");
  },
});
pyodide.runPython(`
from clockwidget.hosts.site import precompiled
precompiled.use()
from clockwidget.hosts.site import imported_modules
for_pupils, results = imported_modules.for_pupils(), dict(precompiled.results)
for_the_desk = imported_modules.for_the_desk()

from pathlib import Path
from clockwidget.hosts.site.packing import pack
pack(Path("/build/source"), Path("/build"), for_pupils, for_the_desk, results)
`);
