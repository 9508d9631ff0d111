import { commands, ExtensionContext, window, workspace } from "vscode";
import { isProse } from "./documents";
import { showReport } from "./report";
import { Server } from "./server";
import { StatusItem } from "./status";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("nomls", { log: true });
  const status = new StatusItem();
  const server = (running = new Server(status, log));

  // The extension wakes for any plain text, but only prose is worth starting the server for.
  const startForProse = () => {
    status.followEditor();
    if (workspace.textDocuments.some(isProse)) void server.startOnce();
  };
  const offer = (kind: string) => commands.executeCommand("editor.action.codeAction", { kind, apply: "never" });

  context.subscriptions.push(
    log,
    status,
    commands.registerCommand("nomls.unpack", () => offer("refactor.rewrite.unpack")),
    commands.registerCommand("nomls.nominalize", () => offer("refactor.rewrite.nominalize")),
    commands.registerCommand("nomls.showReport", () => showReport(log)),
    commands.registerCommand("nomls.showLog", () => log.show()),
    commands.registerCommand("nomls.restart", () => server.restart()),
    workspace.onDidOpenTextDocument(startForProse),
    workspace.onDidChangeConfiguration((change) => {
      if (["nomls.path", "nomls.models"].some((key) => change.affectsConfiguration(key))) void server.restart();
    }),
  );
  startForProse();
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}
