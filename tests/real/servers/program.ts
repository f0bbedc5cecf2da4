import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { becomesReady, type Probe, type Server } from "./server.ts";

export interface ProgramPlan {
  command: string;
  args: string[];
  env?: Record<string, string | undefined>;
  user?: { uid: number; gid: number };
  logFile: string;
  probe: Probe;
  stopSignal?: NodeJS.Signals;
  /** For a server whose children would go on working after `kill`. */
  killsChildren?: boolean;
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A child process that can be stopped, killed and started again. It never outlives this one's exit. */
export class Program implements Server {
  readonly #plan: ProgramPlan;
  #child: ChildProcess | undefined;
  #ended: Promise<void> = Promise.resolve();

  constructor(plan: ProgramPlan) {
    this.#plan = plan;
  }

  get pid(): number | undefined {
    return this.isRunning ? this.#child?.pid : undefined;
  }

  get isRunning(): boolean {
    return this.#child !== undefined && running.has(this.#child);
  }

  /** Null while it runs, and when a signal ended it. */
  get exitCode(): number | null {
    return this.#child?.exitCode ?? null;
  }

  /** What it has written, over all its starts. */
  log(): string {
    return readFileSync(this.#plan.logFile, "utf8");
  }

  async start(): Promise<void> {
    if (!this.isRunning) this.#spawn();
    if (await becomesReady(this.#plan.probe, () => !this.isRunning)) return;
    await this.kill();
    throw new Error(`${this.#plan.command} did not start. ${this.#plan.logFile} ends:\n${this.log().slice(-3000)}`);
  }

  async stop(): Promise<void> {
    const patience = setTimeout(() => void this.kill(), 40_000);
    this.#child?.kill(this.#plan.stopSignal ?? "SIGTERM");
    await this.#ended;
    clearTimeout(patience);
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    // Stopped first, it can start no further child.
    if (this.#plan.killsChildren && this.pid && this.#child?.kill("SIGSTOP")) {
      const children = readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, "utf8").match(/\d+/g) ?? [];
      for (const pid of children) process.kill(Number(pid), "SIGKILL");
    }
    this.#child?.kill("SIGKILL");
    await this.#ended;
  }

  #spawn(): void {
    const { command, args, env, user, logFile } = this.#plan;
    const log = openSync(logFile, "a");
    const child = spawn(command, args, {
      ...user,
      cwd: "/",
      env: { PATH: process.env.PATH, JAVA_HOME: process.env.JAVA_HOME, ...env },
      stdio: ["ignore", log, log],
    });
    closeSync(log);
    running.add(child);
    this.#child = child;
    this.#ended = new Promise((ended) => {
      const end = (): void => {
        running.delete(child);
        ended();
      };
      child.once("exit", end).once("error", end);
    });
  }
}
