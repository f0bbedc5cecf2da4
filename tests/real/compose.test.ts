import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { canRun } from "@falaj/tools/test-data";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeSecrets } from "../../packages/cli/src/deployed/secrets.ts";
import { deployableNames } from "../../packages/cli/src/deployed/settings.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";
import { repositoryRoot } from "./servers/server.ts";

// Reading the file needs no Docker engine.
const compose = [["docker-compose"], ["docker", "compose"]].find(
  ([command, ...args]) => spawnSync(command, [...args, "version"]).status === 0,
);

describe.runIf(canRun("The compose file's tests", "Docker Compose", Boolean(compose)))("docker-compose.yml", () => {
  let services;
  let secrets;
  beforeAll(async () => {
    const [command, ...args] = [...compose, "--profile=sandbox", "config", "--format=json"];
    const env = { ...process.env, FALAJ_NETWORK: "sandbox" };
    ({ services } = JSON.parse(execFileSync(command, args, { cwd: repositoryRoot, env })));
    secrets = await scratchFolder();
    writeSecrets(secrets, new URL(services.secrets.command.at(-1)));
  });
  afterAll(() => rmSync(secrets, { recursive: true }));

  test.each(deployableNames)("gives %s the secrets that are made for it, and no others", (name) => {
    const { environment, volumes } = services[name];
    const files = Object.entries(environment).filter(([setting]) => setting.endsWith("_FILE"));
    expect(Object.fromEntries(files)).toEqual(
      Object.fromEntries(readdirSync(join(secrets, name)).map((secret) => [`${secret}_FILE`, `/secrets/${secret}`])),
    );
    const { source } = services.secrets.volumes.find(({ target }) => target === `/secrets/${name}`);
    expect(volumes).toMatchObject([{ source, target: "/secrets", read_only: true }]);
  });

  test("publishes only the gateway and Keycloak, and only on loopback", () => {
    const published = Object.entries(services).flatMap(([name, { ports = [] }]) =>
      ports.map(({ host_ip }) => `${name} ${host_ip}`),
    );
    expect(new Set(published)).toEqual(new Set(["gateway 127.0.0.1", "keycloak 127.0.0.1"]));
  });
});
