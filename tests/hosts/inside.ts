// Runs inside a network namespace that has only loopback: a scripted model, and one host that talks to it.
// Its argument is the run as JSON. It prints the host's output and the requests that took a step.
import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { text } from "node:stream/consumers";
import { WIRES } from "./wires.ts";

const { program, args, cwd, env, port, calls } = JSON.parse(process.argv[2]);
if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("The network is not isolated.");

const requests = [];

/** `{hint}` stands for the command that planlint has given the model, with its blanks filled in. */
function withHint(call) {
  const command = /append an entry: (.*? --reason TEXT)/.exec(requests.at(-1))?.[1] ?? "false";
  const filled = command.replace("ID CHOICE", "UI-1 badge").replace("NAME", "codex");
  return call && JSON.parse(JSON.stringify(call).replace("{hint}", () => filled));
}

const server = createServer(async (request, response) => {
  const body = await text(request);
  const path = request.url.replace(/\?.*/, "");
  const [, wire] = Object.entries(WIRES).find(([ending]) => path.endsWith(ending)) ?? [];
  if (!wire) return response.writeHead(404).end("{}");
  // A request that offers no tools is a side job, such as a title.
  const takesStep = JSON.parse(body).tools?.length > 0;
  if (takesStep) requests.push(body);
  const call = takesStep ? withHint(calls[requests.length - 1]) : undefined;
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of wire(call, `step${requests.length}`))
    response.write(
      `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
    );
  response.end();
});

server.listen(port, "127.0.0.1", () => {
  const options = { cwd, env, timeout: 150_000, maxBuffer: Infinity };
  const host = execFile(program, args, options, (error, stdout, stderr) => {
    const result = { failed: Boolean(error), output: stdout + stderr, requests };
    process.stdout.write(JSON.stringify(result), () => process.exit());
  });
  host.stdin.end();
});
