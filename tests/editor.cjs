// Stands for a person who keeps typing in a file and saving it in place, until standard input ends.
const { clearInterval, setInterval } = require("node:timers");
const fs = require("node:fs");

let saves = 0;
let ticks = 0;
const timer = setInterval(() => {
  // On a busy machine a write outlasts the time between two saves, and can only land in a pause.
  if (ticks++ % 20 >= 15) return;
  const file = fs.openSync(process.argv[2], "r+");
  const typed = fs.readFileSync(file, "utf8").replace(/^# .*/m, "$& WIP");
  fs.writeSync(file, typed, 0);
  fs.closeSync(file);
  saves++;
}, 100);

process.stdin.resume().on("end", () => {
  clearInterval(timer);
  process.stdout.write(String(saves));
});
