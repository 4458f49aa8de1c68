// The VS Code extension. VS Code starts it only in a trusted workspace, as its manifest asks.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { commands, window, workspace } from "vscode";
import type { ExtensionContext, WorkspaceFolder } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node.js";

let clients: LanguageClient[] = [];

export async function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("planlint");
  // Each folder has its own server, since each may have another version of planlint.
  const clientFor = (folder: WorkspaceFolder) => {
    const cwd = folder.uri.fsPath;
    const module = projectCopy(cwd) ?? context.asAbsolutePath("server.cjs");
    outputChannel.appendLine(`${folder.name} uses ${module}`);
    const pattern = `${cwd.replaceAll("\\", "/").replace(/[[\]{}*?]/g, "[$&]")}/**/*`;
    return new LanguageClient(
      "planlint",
      { module, args: ["lsp"], transport: TransportKind.stdio, options: { cwd } },
      { documentSelector: [{ scheme: "file", pattern }], workspaceFolder: folder, outputChannel },
    );
  };
  const restart = async () => {
    await deactivate();
    clients = (workspace.workspaceFolders ?? []).map(clientFor);
    await Promise.all(clients.map((client) => client.start()));
  };
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("planlint.restart", restart),
    workspace.onDidChangeWorkspaceFolders(restart),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  await Promise.allSettled(clients.splice(0).map((client) => client.dispose()));
}

function projectCopy(folder: string): string | undefined {
  const program = join(folder, "node_modules/planlint/dist/cli.cjs");
  if (existsSync(program)) return program;
  return dirname(folder) === folder ? undefined : projectCopy(dirname(folder));
}
