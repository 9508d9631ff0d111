import { commands, StatusBarAlignment, ThemeColor, window } from "vscode";
import { isProse } from "./documents";

/** The server's `nomls/status` notification. */
export interface Status {
  state: "starting" | "ready" | "failed" | "idle";
  message: string;
}

const LABELS = {
  starting: "$(loading~spin) nomls: loading models",
  ready: "$(check) nomls",
  failed: "$(warning) nomls",
  idle: "$(circle-outline) nomls",
};

export class StatusItem {
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right);
  private readonly listener = window.onDidChangeActiveTextEditor(() => this.followEditor());

  constructor() {
    this.item.name = "nomls";
    this.set({ state: "idle", message: "Not started" });
    this.followEditor();
  }

  set({ state, message }: Status): void {
    this.item.text = LABELS[state];
    this.item.tooltip = message;
    this.item.accessibilityInformation = { label: `nomls is ${state}. ${message}` };
    this.item.backgroundColor = state === "failed" ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    this.item.command = state === "failed" ? "nomls.restart" : "nomls.showLog";
  }

  followEditor(): void {
    const inProse = isProse(window.activeTextEditor?.document);
    void commands.executeCommand("setContext", "nomls.inProse", inProse);
    if (inProse) this.item.show();
    else this.item.hide();
  }

  dispose(): void {
    this.listener.dispose();
    this.item.dispose();
  }
}
