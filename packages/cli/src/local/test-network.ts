import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { codeOf, productPath, type Running } from "@falaj/platform";
import { settingsOf, startTestNetwork, type TakenReport } from "@falaj/sandbox/test-network";
import { printable } from "../terminal/text.ts";
import { type Credentials, credentialsFile } from "./credentials.ts";
import { madeUp } from "./demo-tenants.ts";
import { quoted } from "./welcome.ts";

/** Both installations have both demo tenants, so the network says whose each address is. */
const INSTALLATIONS = [
  { member: "seller", port: 8080, owns: madeUp.participantIds[0] },
  { member: "buyer", port: 8280, owns: madeUp.participantIds[1] },
] as const;

export async function runTestNetwork(given: string, port: number): Promise<Running> {
  const folder = resolve(given);
  const pkiFolder = join(folder, "pki");
  const smpOf = (member: string): string | null => {
    const file = join(folder, member, credentialsFile);
    return existsSync(file) ? `${(JSON.parse(readFileSync(file, "utf8")) as Credentials).baseUrl}/smp` : null;
  };
  const smpsOf = (participantId: string): (string | null)[] => {
    const owner = INSTALLATIONS.find(({ owns }) => owns === participantId);
    return owner ? [smpOf(owner.member)] : INSTALLATIONS.flatMap(({ member }) => smpOf(member) ?? []);
  };
  const network = await startTestNetwork({ pkiFolder, port, smpsOf, onReport: print }).catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Is the test network running already? If not, choose another with --port.`);
  });

  const [seller, buyer] = INSTALLATIONS.map(({ member, port: apiPort }) => {
    const own = { FALAJ_DATA_DIR: join(folder, member), FALAJ_PORT: apiPort, FALAJ_OPS_PORT: apiPort + 1 };
    const settings = Object.entries({ ...settingsOf(member, pkiFolder, network.smpUrl), ...own });
    const file = join(folder, `${member}.env`);
    writeFileSync(file, settings.map(([name, value]) => `${name}='${value}'\n`).join(""));
    return `--settings ${quoted(relative(".", file))}`;
  });
  const [, script = ""] = process.argv;
  const falaj = script.endsWith(".js") ? `node ${quoted(relative(".", script))}` : "falaj";
  console.log(`
A private test network is running: nothing reaches the Peppol network or the tax authority.
  Test SMP  ${network.smpUrl}

Start its two installations, each in a terminal of its own:
  ${falaj} start ${seller}
  ${falaj} start ${buyer}
Then send an invoice from one to the other:
  ${falaj} send ${seller} ${quoted(relative(".", productPath("examples", "invoice.json")))}
`);
  return network;
}

function print({ sender, subject, problems }: TakenReport): void {
  const verdict = problems.length > 0 ? `rejected: ${problems.join(" ")}` : "accepted.";
  console.log(printable(`Stand-in authority: the report of ${subject} from ${sender} is ${verdict}`));
}
