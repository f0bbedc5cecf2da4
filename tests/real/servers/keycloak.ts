import { randomBytes } from "node:crypto";
import { cp, readFile, symlink } from "node:fs/promises";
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
  const password = usesContainers()
    ? randomBytes(16).toString("hex")
    : await readFile(join(installedFolder("keycloak_data"), "admin-password"), "utf8");
  const admin = { username: "admin", password };
  const args = ["start", "--import-realm", "--http-enabled=true", `--hostname=${url}`, "--cache=local"];
  const plan = {
    env: {
      ...env,
      KC_BOOTSTRAP_ADMIN_USERNAME: admin.username,
      KC_BOOTSTRAP_ADMIN_PASSWORD: admin.password,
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
        command: "java",
        args: [
          ...(await javaArguments(folder, realmFiles)),
          ...args,
          "--optimized",
          `--http-host=${LOOPBACK}`,
          `--http-port=${port}`,
        ],
        logFile: join(folder, "keycloak.log"),
      });
  return Object.assign(server, { url, admin });
}

/** What kc.sh would run, but in a home of this run's own, and with no shell that `kill -9` would hit instead. */
async function javaArguments(folder: string, realmFiles: string[]): Promise<string[]> {
  const installed = installedFolder("keycloak");
  const home = join(folder, "keycloak");
  await cp(join(installedFolder("keycloak_data"), "h2"), join(home, "data/h2"), { recursive: true });
  for (const file of realmFiles) await cp(file, join(home, "data/import", basename(file)));
  for (const part of ["conf", "lib", "providers", "themes"]) await symlink(join(installed, part), join(home, part));
  return [
    ...smallJvm,
    ...["util", "util.concurrent", "security", "lang"].map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`),
    "-Dpicocli.disable.closures=true",
    `-Dkc.home.dir=${home}`,
    "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
    "-Djava.util.concurrent.ForkJoinPool.common.threadFactory=io.quarkus.bootstrap.forkjoin.QuarkusForkJoinWorkerThreadFactory",
    ...["-cp", join(home, "lib/quarkus-run.jar"), "io.quarkus.bootstrap.runner.QuarkusEntryPoint"],
  ];
}
