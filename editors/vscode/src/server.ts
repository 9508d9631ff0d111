import { LogOutputChannel } from "vscode";
import { LanguageClient, State } from "vscode-languageclient/node";
import { PROSE } from "./documents";
import { findProgram } from "./program";
import { Status, StatusItem } from "./status";

export class Server {
  private client: LanguageClient | undefined;
  /** The latest start. Each waits for the one before, so that two servers never run at once. */
  private latest: Promise<void> | undefined;

  constructor(
    private readonly status: StatusItem,
    private readonly log: LogOutputChannel,
  ) {}

  startOnce(): Promise<void> {
    return this.latest ?? this.restart();
  }

  restart(): Promise<void> {
    this.latest = Promise.resolve(this.latest)
      .then(() => this.stop())
      .then(() => this.start())
      .catch((error) => this.status.set({ state: "failed", message: String(error) }));
    return this.latest;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // The client ends the process even where the server does not answer.
    await client?.dispose().catch((error) => this.log.warn(String(error)));
  }

  private async start(): Promise<void> {
    const program = findProgram();
    if (program === undefined) {
      this.status.set({ state: "failed", message: "The nomls program was not found" });
      return;
    }
    const options = { documentSelector: PROSE, outputChannel: this.log, initializationOptions: { status: true } };
    const client = new LanguageClient("nomls", "nomls", { ...program, args: ["serve"] }, options);
    this.client = client;
    client.onNotification("nomls/status", (status: Status) => this.status.set(status));
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Starting) this.status.set({ state: "starting", message: "Starting the server" });
      if (newState === State.Stopped && client === this.client) {
        this.status.set({ state: "failed", message: "The server has stopped. Click to restart it." });
      }
    });
    await client.start();
  }
}
