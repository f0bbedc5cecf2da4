import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { keySettings } from "@falaj/peppol";
import { canRun } from "@falaj/tools/test-data";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeSecrets } from "../../packages/cli/src/deployed/secrets.ts";
import { addressSettings, deployableNames } from "../../packages/cli/src/deployed/settings.ts";
import { serviceTlsSettings } from "../../packages/platform/src/http-calls/settings.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";
import { repositoryRoot } from "./servers/server.ts";

const { cert, key, ca, port } = serviceTlsSettings;
const read = (path) => readFileSync(join(repositoryRoot, path), "utf8");

// Reading the file needs no Docker engine.
const compose = [["docker-compose"], ["docker", "compose"]].find(
  ([command, ...args]) => spawnSync(command, [...args, "version"]).status === 0,
);

describe.runIf(canRun("The compose file's tests", "Docker Compose", Boolean(compose)))("docker-compose.yml", () => {
  let services;
  let secrets;
  const servicesOf = (...files) => {
    const [command, ...args] = [
      ...compose,
      ...files.map((file) => `--file=${file}`),
      "--profile=*",
      "config",
      "--format=json",
    ];
    const env = { ...process.env, FALAJ_NETWORK: "sandbox" };
    return JSON.parse(execFileSync(command, args, { cwd: repositoryRoot, env })).services;
  };
  beforeAll(async () => {
    services = servicesOf("docker-compose.yml");
    secrets = await scratchFolder();
    writeSecrets(secrets, new URL(services.secrets.command.at(-1)));
  });
  afterAll(() => rmSync(secrets, { recursive: true }));

  test.each(deployableNames)("gives %s the secrets that are made for it, and no others", (name) => {
    const { environment, volumes } = services[name];
    const files = Object.entries(environment).filter(([, value]) => value.startsWith("/secrets/"));
    expect(Object.fromEntries(files)).toEqual(
      Object.fromEntries(readdirSync(join(secrets, name)).map((secret) => [`${secret}_FILE`, `/secrets/${secret}`])),
    );
    const { source } = services.secrets.volumes.find(({ target }) => target === `/secrets/${name}`);
    expect(volumes.filter(({ type }) => type === "volume")).toMatchObject([
      { source, target: "/secrets", read_only: true },
    ]);
    expect(environment[addressSettings[name].name]).toBe(`http://${name}:8082`);
    expect(
      read("infra/Dockerfile")
        .match(/for holder in (.*);/)[1]
        .split(" "),
    ).toContain(name);
  });

  test("gives the certificates to the access point alone, and keeps them out of git and the image", () => {
    const mounts = Object.entries(services).flatMap(([name, { volumes = [] }]) =>
      volumes.filter(({ source }) => source === join(repositoryRoot, "certificates")).map((mount) => [name, mount]),
    );
    expect(mounts).toMatchObject([["access-point", { target: "/certificates", read_only: true }]]);
    const { environment, profiles } = services["access-point"];
    expect(profiles).toEqual(["access-point"]);
    for (const { name } of Object.values(keySettings)) expect(environment[`${name}_FILE`]).toMatch(/^\/certificates\//);
    expect(read(".gitignore").split("\n")).toContain("/certificates/");
    expect(read("infra/Dockerfile.dockerignore").split("\n")).toContain("certificates");
  });

  test("with compose.tls.yml, every service has the certificate and calls the others over TLS", () => {
    const overTls = servicesOf("docker-compose.yml", "infra/compose.tls.yml");
    const urls = deployableNames.map((name) => [addressSettings[name].name, `https://${name}:${port.fallback}`]);
    const files = [cert, key, ca].map(({ name }) => [`${name}_FILE`, expect.stringMatching(/^\/tls\//)]);
    for (const name of deployableNames) {
      const { environment, volumes } = services[name];
      expect(overTls[name].environment).toEqual({ ...environment, ...Object.fromEntries([...urls, ...files]) });
      const source = join(repositoryRoot, "certificates/services");
      expect(overTls[name].volumes).toMatchObject([...volumes, { source, target: "/tls", read_only: true }]);
    }
  });

  test("publishes only the gateway and Keycloak, and only on loopback", () => {
    const published = Object.entries(services).flatMap(([name, { ports = [] }]) =>
      ports.map(({ host_ip }) => `${name} ${host_ip}`),
    );
    expect(new Set(published)).toEqual(new Set(["gateway 127.0.0.1", "keycloak 127.0.0.1"]));
  });
});
