import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { LogOutputChannel, ProgressLocation, Uri, ViewColumn, window, workspace } from "vscode";
import { findProgram, Program } from "./program";

/** Reports on the active document's workspace folder, or else on that document alone. */
export async function showReport(log: LogOutputChannel): Promise<void> {
  const active = window.activeTextEditor?.document.uri;
  const target =
    active?.scheme === "file"
      ? (workspace.getWorkspaceFolder(active)?.uri ?? active)
      : workspace.workspaceFolders?.[0]?.uri;
  if (target === undefined) {
    void window.showInformationMessage("Open the folder of your thesis, or save this document, to get a report.");
    return;
  }
  const program = findProgram();
  if (program === undefined) return;
  const abort = new AbortController();
  const progress = { location: ProgressLocation.Notification, title: "nomls: reading your thesis", cancellable: true };
  const html = await window.withProgress(progress, (_, cancellation) => {
    cancellation.onCancellationRequested(() => abort.abort());
    return page(program, target, abort.signal, log);
  });
  if (html !== undefined) {
    const title = `nomls: ${basename(target.fsPath)}`;
    window.createWebviewPanel("nomls.report", title, ViewColumn.Active, { enableFindWidget: true }).webview.html = html;
  } else if (!abort.signal.aborted) {
    void window.showErrorMessage("nomls could not write the report. Its log says why.");
    log.show(true);
  }
}

async function page(program: Program, target: Uri, signal: AbortSignal, log: LogOutputChannel) {
  const folder = await mkdtemp(join(tmpdir(), "nomls-"));
  const file = join(folder, "report.html");
  const settings = JSON.stringify(workspace.getConfiguration(undefined, target).get("nomls"));
  const args = ["report", target.fsPath, "--output", file, "--editor-settings", settings];
  // An unreadable file fails the command, yet the page is written, and names that file.
  await promisify(execFile)(program.command, args, { ...program.options, signal }).catch((error) =>
    log.error(error.stderr || error.message),
  );
  const html = await readFile(file, "utf8").catch(() => undefined);
  await rm(folder, { recursive: true, force: true });
  return html;
}
