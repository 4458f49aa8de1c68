// Loaded into a planlint process, to kill it or to fail it at its Nth change to the file system.
const fs = require("node:fs");

const [mode, at] = process.env.FAULT.split(":");
let calls = 0;

for (const name of ["writeFileSync", "renameSync", "unlinkSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++calls !== Number(at)) return real(...args);
    if (name === "writeFileSync") real(args[0], args[1].slice(0, 100));
    if (mode === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
}
