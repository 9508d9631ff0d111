import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { commands, window, workspace } from "vscode";

export interface Program {
  command: string;
  options: { cwd: string; env: NodeJS.ProcessEnv };
}

const NAME = process.platform === "win32" ? "nomls.exe" : "nomls";

/** How to run nomls; where it is missing, says how to install it. Both settings read here are machine-scoped. */
export function findProgram(): Program | undefined {
  const settings = workspace.getConfiguration("nomls");
  const chosen = settings.get("path", "").replace(/^~(?=[/\\])/, homedir());
  // An editor started from the desktop often lacks the shell's PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(homedir(), ".local", "bin")];
  const candidates = isAbsolute(chosen) ? [chosen] : folders.map((folder) => join(folder, chosen || NAME));
  const command = candidates.find((path) => isAbsolute(path) && isFile(path));
  if (command === undefined) {
    void explainInstall(chosen);
    return undefined;
  }
  const env = { ...process.env };
  for (const [key, value] of Object.entries(settings.get<Record<string, string>>("models", {}))) {
    if (value && value !== "auto") env[`NOMLS_MODELS_${key.toUpperCase()}`] = value;
  }
  // Never the workspace, so that nothing in it can be taken for a program, a module or a model.
  return { command, options: { cwd: homedir(), env } };
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function explainInstall(chosen: string): Promise<void> {
  const message = chosen
    ? "The setting nomls.path names no program. Correct it, or clear it to have nomls looked for."
    : 'The nomls program was not found. Run "make install" in your copy of nomls, or set its path.';
  const choice = await window.showErrorMessage(message, "Try Again", "Set Path");
  if (choice === "Try Again") await commands.executeCommand("nomls.restart");
  if (choice === "Set Path") await commands.executeCommand("workbench.action.openSettings", "nomls.path");
}
