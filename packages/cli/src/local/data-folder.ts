import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readJsonFile } from "./json-file.ts";

/** Local mode's private folder. */
export class DataFolder {
  readonly path: string;

  constructor(path: string) {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    this.path = realpathSync(path);
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  readJson<Content>(name: string): Content | undefined {
    return readJsonFile(this.pathOf(name));
  }

  writeJson(name: string, content: unknown): void {
    this.write(name, `${JSON.stringify(content, null, 2)}\n`);
  }

  /** For its owner alone, and whole or not at all. */
  write(name: string, content: string): void {
    const draft = this.pathOf(`${name}.new`);
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    renameSync(draft, this.pathOf(name));
  }

  /**
   * Two processes on one embedded database would destroy it. The lock is a listening socket, which the system frees
   * however the process ends. Returns the function that releases it.
   */
  async lock(): Promise<() => void> {
    const name = `falaj-${createHash("sha256").update(this.path).digest("hex").slice(0, 24)}`;
    const named: Partial<Record<NodeJS.Platform, string>> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
    const address = named[process.platform] ?? (await unlessStale(join(tmpdir(), name)));
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(address), "listening").catch((cause: unknown) => {
      throw new Error(`Falaj is already running on ${this.path}. Stop it, or set FALAJ_DATA_DIR to another folder.`, {
        cause,
      });
    });
    return () => server.close();
  }
}

/** A socket that is a file outlives a crash. */
async function unlessStale(socketFile: string): Promise<string> {
  const probe = connect(socketFile);
  await once(probe, "connect").then(
    () => probe.destroy(),
    () => rmSync(socketFile, { force: true }),
  );
  return socketFile;
}
