import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { containerServer } from "./container.ts";
import { exchange, freePort, LOOPBACK } from "./ports.ts";
import { Program } from "./program.ts";
import { installedFolder, type Probe, type Server, usesContainers } from "./server.ts";

/** The middle of the harmless EICAR test string, anywhere in a file of any type. */
const SIGNATURE = `Eicar-Test-Signature:0:*:${Buffer.from("EICAR-STANDARD-ANTIVIRUS-TEST-FILE").toString("hex")}\n`;

export interface Clamd extends Server {
  /** `host:port` */
  address: string;
}

/** Knows one signature and fetches no others. */
export async function clamdServer(folder: string): Promise<Clamd> {
  const port = await freePort();
  const home = join(folder, "clamd");
  await mkdir(home);
  await writeFile(join(home, "test.ndb"), SIGNATURE);
  const probe = async (): Promise<boolean> => String(await exchange(port, "zPING\0")).startsWith("PONG");
  const server = usesContainers()
    ? await containerServer({
        service: "clamd",
        port: { container: 3310, host: port },
        command: ["clamd", "--foreground"],
        files: [{ source: join(home, "test.ndb"), target: "/var/lib/clamav/test.ndb" }],
        probe,
      })
    : await clamdProgram(home, port, probe);
  return Object.assign(server, { address: `${LOOPBACK}:${port}` });
}

async function clamdProgram(home: string, port: number, probe: Probe): Promise<Server> {
  const installed = installedFolder("clamd");
  const file = join(home, "clamd.conf");
  await writeFile(file, `Foreground yes\nDatabaseDirectory ${home}\nTCPAddr ${LOOPBACK}\nTCPSocket ${port}\n`);
  return new Program({
    command: join(installed, "bin/clamd"),
    args: [`--config-file=${file}`],
    env: { LD_LIBRARY_PATH: join(installed, "libraries") },
    logFile: `${home}.log`,
    probe,
  });
}
