// Runs the built command line again and again in one thread, which spares each call Node's start.
const fs = require("node:fs");
const threads = require("node:worker_threads");

/** Like spawnSync, it waits for the end. */
exports.runWarm = function runWarm(args, { cwd, env, input }) {
  const { port1, port2 } = new threads.MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const home = process.cwd();
  // A thread has the working directory of its process.
  process.chdir(cwd);
  try {
    worker().postMessage({ args, env, input, done, port: port2 }, [port2]);
    Atomics.wait(done, 0, 0, 60_000);
    return threads.receiveMessageOnPort(port1).message;
  } finally {
    process.chdir(home);
    port1.close();
  }
};

let started;
function worker() {
  started ??= new threads.Worker(__filename, { execArgv: [] });
  started.unref();
  return started;
}

async function serve({ args, env, input = "", done, port }) {
  const result = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) process[name].write = (text) => (result[name] += text);
  const { readFileSync } = fs;
  fs.readFileSync = (file, ...rest) => (file === 0 ? input : readFileSync(file, ...rest));
  Object.assign(process, { env, exitCode: 0 });

  await require("../dist/main.cjs").main(args);

  fs.readFileSync = readFileSync;
  port.postMessage({ ...result, status: process.exitCode });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}

if (require.main === module) threads.parentPort.on("message", serve);
