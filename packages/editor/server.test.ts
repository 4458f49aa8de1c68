import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { on, once, EventEmitter } from "node:events";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";
import { SPEC, spec, TASKS } from "../../tests/feature.ts";
import * as library from "../../tests/library.ts";
import { PLAN, plan, SAVINGS, withoutGoals } from "../../tests/plans.ts";
import { CLI, lineOf, scenario, swap } from "../../tests/sandbox.ts";

/** An editor, on the protocol's own client library. The server starts outside the workspace. */
function edited(name, body) {
  scenario(name, async (box) => {
    const server = spawn(process.execPath, [CLI, "lsp", "--stdio"], {
      cwd: box.path(".."),
      env: box.env,
    });
    const connection = createProtocolConnection(server.stdout, server.stdin);
    const heard = new EventEmitter();
    for (const method of ["textDocument/publishDiagnostics", "window/showMessage"]) {
      connection.onNotification(method, (params) => heard.emit(method, params));
    }
    const next = async (method, isAwaited) => {
      for await (const [params] of on(heard, method, { signal: AbortSignal.timeout(30_000) })) {
        if (isAwaited(params)) return params;
      }
    };
    let version = 0;
    const uri = pathToFileURL(box.path(PLAN)).href;
    const editor = {
      connection,
      uri,
      next,
      diagnostics: async (isAwaited) =>
        (await next("textDocument/publishDiagnostics", isAwaited)).diagnostics,
      /** Opens or changes the plan, and gives the diagnostics of that very version. */
      type(text) {
        const textDocument = { uri, version: ++version, languageId: "markdown", text };
        const method = version === 1 ? "textDocument/didOpen" : "textDocument/didChange";
        connection.sendNotification(method, { textDocument, contentChanges: [{ text }] });
        return editor.diagnostics((params) => params.version === version);
      },
      actions: (range, only) =>
        connection.sendRequest("textDocument/codeAction", {
          textDocument: { uri },
          range,
          context: { diagnostics: [], only },
        }),
    };
    try {
      connection.listen();
      assert.is(await editor.actions().catch(({ code }) => code), -32002);
      await connection.sendRequest("initialize", {
        capabilities: {},
        rootUri: pathToFileURL(box.root).href,
      });
      connection.sendNotification("initialized", {});
      await body(editor, box);
      await connection.sendRequest("shutdown");
      assert.is(await editor.actions().catch(({ code }) => code), -32600);
      connection.sendNotification("exit");
      assert.equal(await once(server, "exit"), [0, null]);
    } finally {
      connection.dispose();
      server.kill();
    }
  });
}

function apply(text, { edit }) {
  const starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
  const at = ({ line, character }) => starts[line] + character;
  return Object.values(edit.changes)[0].reduceRight(
    (result, { range, newText }) =>
      result.slice(0, at(range.start)) + newText + result.slice(at(range.end)),
    text,
  );
}

const emoji = plan.replaceAll("SQLite", "🔍 排名");
const miscounted = swap(emoji, "排名 | 2 |", "排名 | 1 |");

edited("unsaved text gets diagnostics at UTF-16 positions, until it is closed", async (editor) => {
  assert.equal(await editor.type(plan), []);
  const [{ code, severity, range, message }] = await editor.type(miscounted);
  assert.equal([code, severity], ["plan-pact/flip-count", 1]);
  assert.match(message, "\n");
  const line = lineOf(miscounted, "| DB-1") - 1;
  assert.equal(range, { start: { line, character: 17 }, end: { line, character: 18 } });

  editor.connection.sendNotification("textDocument/didClose", {
    textDocument: { uri: editor.uri },
  });
  await editor.diagnostics(({ diagnostics }) => diagnostics.length === 0);
});

edited("a quick fix and fix-all fix the text, however it was saved", async (editor) => {
  for (const save of [String, ...Object.values(SAVINGS)]) {
    const [{ range }] = await editor.type(save(miscounted));
    const actions = await editor.actions(range);
    assert.equal(
      actions.map(({ kind }) => kind),
      ["quickfix", "source.fixAll.planlint"],
    );
    for (const action of actions) assert.is(apply(save(miscounted), action), save(emoji));
  }
  const top = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
  assert.equal(await editor.actions(top), []);
  assert.is((await editor.actions(top, ["source.fixAll"])).length, 1);
});

edited("a change to the config is picked up, and a broken one is named", async (editor, box) => {
  assert.is((await editor.type(withoutGoals)).length, 1);
  box.write({ ".planlintrc.yaml": "rules: { plan-pact/required-sections: warn }" });
  await editor.diagnostics(({ diagnostics }) => diagnostics[0]?.severity === 2);
  box.write({ ".planlintrc.yaml": "rule: {}" });
  await editor.next("window/showMessage", ({ message }) => message.includes('"rules"'));
  box.write({ ".planlintrc.yaml": "" });
  await editor.diagnostics(({ diagnostics }) => diagnostics[0]?.severity === 1);
});

edited("a bad request gets an error, and the server goes on", async (editor) => {
  const { connection } = editor;
  const codeOf = (method, params) =>
    connection.sendRequest(method, params).catch(({ code }) => code);
  assert.is(await codeOf("no/such", {}), -32601);
  assert.ok((await codeOf("textDocument/codeAction", {})) < 0);
  connection.sendNotification("textDocument/didOpen", {});
  connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri: "untitled:1", version: 9, text: "" },
  });
  connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri: `${editor.uri}.plan.md`, version: 9 },
  });
  assert.is((await editor.type(withoutGoals)).length, 1);
});

edited("an unsaved edit shows its error in a sibling that is not open", async (editor, box) => {
  box.copy("blocks");
  const [uri, sibling] = [SPEC, TASKS].map((path) => pathToFileURL(box.path(path)).href);
  const inSibling = () => editor.diagnostics((params) => params.uri === sibling);
  const textDocument = { uri, version: 1, languageId: "markdown", text: swap(spec, "FR-002", "") };
  editor.connection.sendNotification("textDocument/didOpen", { textDocument });
  assert.match((await inSibling())[0].message, "T002 cites FR-002");
  editor.connection.sendNotification("textDocument/didClose", { textDocument });
  assert.equal(await inSibling(), []);
});

edited("deleting a file that an open plan links to shows at once", async (editor, box) => {
  const old = "plans/archive/2026-01-05-grep.plan.md";
  assert.equal(await editor.type(box.copy("agent-team").read(PLAN)), []);
  const shown = editor.diagnostics(({ diagnostics }) => diagnostics.length > 0);
  rmSync(box.path(old));
  assert.match((await shown)[0].message, old);
});

edited("a folder that is added to the workspace gets diagnostics", async (editor, box) => {
  const { connection } = editor;
  const folder = pathToFileURL(box.path("shop")).href;
  const change = (event) =>
    connection.sendNotification("workspace/didChangeWorkspaceFolders", { event });
  const pact = pathToFileURL(box.path(`shop/${PLAN}`)).href;
  connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri: pact, version: 1, text: withoutGoals },
  });
  const messages = async (isAwaited) =>
    (
      await editor.diagnostics((params) => params.uri === pact && isAwaited(params.diagnostics))
    ).map(({ code }) => code);
  assert.ok((await messages(() => true)).includes("plan-pact/location"));
  change({ added: [{ uri: folder, name: "shop" }], removed: [] });
  assert.equal(await messages(({ length }) => length === 1), ["plan-pact/required-sections"]);
});

edited(
  "it follows an ID: hover, definition, references, rename and the outline",
  async (editor, box) => {
    library.underWay(box, { [library.SPEC]: library.spec.replaceAll("\n", "\r\n") });
    const [uri, specUri] = [library.TASKS, library.SPEC].map(
      (path) => pathToFileURL(box.path(path)).href,
    );
    const text = `\n${library.tasks}`;
    editor.connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, version: 1, languageId: "markdown", text },
    });
    const position = { line: 4, character: text.split("\n")[4].indexOf("FR-002") + 2 };
    const ask = (method, more) =>
      editor.connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri },
        position,
        ...more,
      });

    assert.match(
      (await ask("hover")).contents.value,
      /Two bookings MUST NOT overlap[^]*T002[^]*T004/,
    );
    assert.is(await ask("hover", { position: { line: 1, character: 3 } }), null);
    assert.equal(await ask("definition"), {
      uri: specUri,
      range: { start: { line: 7, character: 4 }, end: { line: 7, character: 10 } },
    });
    const references = await ask("references", { context: { includeDeclaration: false } });
    assert.equal(
      references.map(({ range }) => range.start.line),
      [4, 6],
    );
    const { changes } = await ask("rename", { newName: "FR-007" });
    assert.is(
      apply(text, { edit: { changes: { [uri]: changes[uri] } } }),
      text.replaceAll("FR-002", "FR-007"),
    );
    assert.is(changes[specUri].length, 1);
    assert.match(
      await ask("rename", { newName: "FR-001" }).catch(({ message }) => message),
      "FR-001 is taken.",
    );
    assert.equal(
      (await ask("documentSymbol")).map(({ name }) => name.slice(0, 6)),
      ["☑ T001", "☐ T002", "☐ T003", "☐ T004"],
    );
  },
);

edited(
  "unsaved text is compared with HEAD, and a commit clears what that found",
  async (editor, box) => {
    library.underWay(box);
    const uri = pathToFileURL(box.path(library.TASKS)).href;
    const text = library.without(library.tasks, "T004");
    editor.connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, version: 1, languageId: "markdown", text },
    });
    const found = await editor.diagnostics((params) => params.uri === uri);
    assert.equal(
      found.map(({ code }) => code),
      ["planlint/lost-work"],
    );
    const cleared = editor.diagnostics(
      (params) => params.uri === uri && params.diagnostics.length === 0,
    );
    box.write({ [library.TASKS]: text }).commit();
    assert.equal(await cleared, []);
  },
);

test.run();
