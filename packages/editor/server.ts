import type * as lsp from "vscode-languageserver";
import type { Project } from "#config";
import { FolderWatcher } from "#files";
import { adviceIn, messageOf } from "#kernel";
import manifest from "../../package.json" with { type: "json" };
import { codeActions, FIX_ALL, QUICK_FIX } from "./code-actions.ts";
import { Session } from "./session.ts";
import type { Folder } from "./session.ts";
import { toDiagnostic } from "./translate.ts";

const [FULL_SYNC, ERROR] = [1, 1] as const;
const [NOT_INITIALIZED, INVALID_REQUEST, REQUEST_FAILED] = [-32002, -32600, -32803];

const CAPABILITIES: lsp.ServerCapabilities = {
  positionEncoding: "utf-16",
  textDocumentSync: { openClose: true, change: FULL_SYNC, save: true },
  codeActionProvider: { codeActionKinds: [QUICK_FIX, FIX_ALL] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: { label: "planlint" },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** @param open Called for every pass, so that each sees the config as it is by then. */
export async function serveLsp(open: () => Project): Promise<void> {
  const { createConnection, ResponseError, TextDocuments } =
    await import("vscode-languageserver/node");
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments({
    create: (uri, _language, version, text) => ({ uri, version, text }),
    update: ({ uri, text }, changes, version) => ({
      uri,
      version,
      text: changes.at(-1)?.text ?? text,
    }),
  });
  const session = new Session(open, () => documents.all());
  let shownFailures = new Set<string>();
  /** The files that are not open, and have diagnostics on show. */
  let shownClosed: string[] = [];
  let phase: "new" | "running" | "shut down" = "new";

  // One document's diagnostics can depend on another, so every pass covers all that are open,
  // and the other documents of their plans.
  const publish = async () => {
    if (phase !== "running") return [];
    const { verdicts, consulted } = await session.lint();
    const failures = new Set(verdicts.flatMap(({ failure }) => failure ?? []));
    for (const message of [...failures].filter((failure) => !shownFailures.has(failure))) {
      await connection.sendNotification("window/showMessage", { type: ERROR, message });
    }
    shownFailures = failures;
    const stale = new Set(shownClosed);
    shownClosed = [];
    for (const { document, diagnostics: found } of verdicts) {
      const { uri, version, text } = document;
      const diagnostics = found.map((diagnostic) => toDiagnostic(diagnostic, text));
      const isClosed = version === undefined;
      if (isClosed ? diagnostics.length === 0 : documents.get(uri) !== document) continue;
      if (isClosed) shownClosed.push(uri);
      stale.delete(uri);
      await connection.sendDiagnostics({ uri, version, diagnostics });
    }
    for (const uri of stale) await connection.sendDiagnostics({ uri, diagnostics: [] });
    return consulted;
  };
  const watcher = new FolderWatcher(publish, (message) => connection.console.error(message));

  connection.onShutdown(() => {
    phase = "shut down";
  });
  // The library installs a handler of its own for this as it initializes, which ours must replace.
  connection.onInitialized(() => {
    connection.onNotification(
      "workspace/didChangeWorkspaceFolders",
      ({ event }: lsp.DidChangeWorkspaceFoldersParams) => {
        session.changeRoots(event.added, event.removed);
        watcher.schedule();
      },
    );
  });
  connection.onInitialize((params) => {
    phase = "running";
    session.changeRoots(rootsOf(params));
    const { name, version } = manifest;
    return { capabilities: CAPABILITIES, serverInfo: { name, version } };
  });
  documents.onDidChangeContent(() => watcher.schedule());
  documents.onDidSave(() => watcher.schedule());
  documents.onDidClose(({ document: { uri } }) => {
    void connection.sendDiagnostics({ uri, diagnostics: [] });
    watcher.schedule();
  });
  connection.onDidChangeWatchedFiles(() => watcher.schedule());
  connection.onDidChangeConfiguration(() => watcher.schedule());
  const assertRunning = () => {
    if (phase === "new") throw new ResponseError(NOT_INITIALIZED, "The server is not initialized.");
    if (phase === "shut down") throw new ResponseError(INVALID_REQUEST, "The server is shut down.");
  };
  connection.onCodeAction(async (params) => {
    assertRunning();
    const [verdict] = (await session.lint(params.textDocument.uri)).verdicts;
    return verdict ? codeActions(verdict, params) : [];
  });
  /** A config that cannot be loaded has been shown once, with the diagnostics. */
  const navigate = ({ textDocument }: lsp.DocumentSymbolParams) => {
    assertRunning();
    return session.navigate(textDocument.uri).catch(() => undefined);
  };
  connection.onHover(async (params) => (await navigate(params))?.hover(params.position));
  connection.onDefinition(async (params) => (await navigate(params))?.definition(params.position));
  connection.onReferences(async (params) =>
    (await navigate(params))?.references(params.position, params.context.includeDeclaration),
  );
  connection.onDocumentSymbol(async (params) => (await navigate(params))?.outline());
  connection.onPrepareRename(async (params) =>
    (await navigate(params))?.prepareRename(params.position),
  );
  connection.onRenameRequest(async (params) => {
    const navigator = await navigate(params);
    try {
      return navigator?.rename(params.position, params.newName);
    } catch (error) {
      const message = `${messageOf(error)} ${adviceIn(error).hint ?? ""}`.trim();
      return new ResponseError(REQUEST_FAILED, message);
    }
  });
  documents.listen(connection);
  connection.listen();
}

/** Many clients still send only `rootUri`. */
function rootsOf(params: { workspaceFolders?: Folder[] | null; rootUri?: string | null }) {
  const folders = params.workspaceFolders ?? [];
  return params.rootUri ? [...folders, { uri: params.rootUri }] : folders;
}
