import { randomBytes } from "node:crypto";
import { cp, mkdir, symlink } from "node:fs/promises";
import { basename, join } from "node:path";
import { containerServer } from "./container.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { Program } from "./program.ts";
import { installedFolder, type Server, smallJvm, usesContainers } from "./server.ts";

export interface Keycloak extends Server {
  url: string;
  /** Of the master realm, for `grant_type=password` with `client_id=admin-cli`. */
  admin: { username: string; password: string };
}

/** Imports the realm files at the first start. `env` fills their `${NAME}` placeholders. */
export async function keycloakServer(
  folder: string,
  realmFiles: string[],
  env: Record<string, string | undefined>,
): Promise<Keycloak> {
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const admin = { username: "admin", password: randomBytes(16).toString("hex") };
  const args = ["start", "--import-realm", "--http-enabled=true", `--hostname=${url}`, "--cache=local"];
  const plan = {
    env: {
      ...env,
      KC_BOOTSTRAP_ADMIN_USERNAME: admin.username,
      KC_BOOTSTRAP_ADMIN_PASSWORD: admin.password,
      JAVA_OPTS: smallJvm.join(" "),
    },
    probe: async () => (await fetch(`${url}/realms/master`)).ok,
  };
  const server = usesContainers()
    ? await containerServer({
        ...plan,
        service: "keycloak",
        port: { container: 8080, host: port },
        command: [...args, "--db=dev-file"],
        files: realmFiles.map((source) => ({ source, target: `/opt/keycloak/data/import/${basename(source)}` })),
      })
    : new Program({
        ...plan,
        command: join(await privateHome(folder, realmFiles), "bin/kc.sh"),
        args: [...args, "--optimized", `--http-host=${LOOPBACK}`, `--http-port=${port}`],
        logFile: join(folder, "keycloak.log"),
      });
  return Object.assign(server, { url, admin });
}

/** Keycloak keeps its data beside its start script, so each run gets a home that shares only the jars. */
async function privateHome(folder: string, realmFiles: string[]): Promise<string> {
  const installed = installedFolder("keycloak");
  const home = join(folder, "keycloak");
  await mkdir(join(home, "data/import"), { recursive: true });
  for (const part of ["bin/kc.sh", "conf"]) await cp(join(installed, part), join(home, part), { recursive: true });
  for (const part of ["lib", "providers", "themes"]) await symlink(join(installed, part), join(home, part));
  for (const file of realmFiles) await cp(file, join(home, "data/import", basename(file)));
  return home;
}
