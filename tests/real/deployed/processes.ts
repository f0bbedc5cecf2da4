import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as plainRequest } from "node:http";
import { request as tlsRequest } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { falaj, freeAddresses, replicaOf } from "../deployment/replica.ts";
import { selfSignedCertificate } from "../servers/certificate.ts";
import { freePort, LOOPBACK } from "../servers/ports.ts";

export function testProcesses({ services, gateways, folder }) {
  const { FALAJ_SERVICE_PORT, FALAJ_PORT, FALAJ_OPS_PORT, ...gatewayEnv } = services.gateway[0].env;

  test.each([
    ["ledger", { FALAJ_SERVICE_SECRET_FILE: "" }, "FALAJ_SERVICE_SECRET is not set"],
    ["ledger", { FALAJ_SERVICE_SECRET: "password".repeat(5) }, "FALAJ_SERVICE_SECRET must be a random secret"],
    ["inbound", { FALAJ_WEBHOOK_SECRET_MLS: "changeme" }, "FALAJ_WEBHOOK_SECRET_MLS must be a random secret"],
    ["gateway", { FALAJ_KEYCLOAK_SECRET_FILE: `${folder}/absent` }, "FALAJ_KEYCLOAK_SECRET_FILE names"],
    ["gateway", { FALAJ_HOST: "0.0.0.0" }, "FALAJ_BEHIND_TLS_PROXY"],
    ["ledger", { FALAJ_SERVICE_TLS_CA: "no certificate" }, "FALAJ_SERVICE_TLS_CA must be"],
    ["validator", { FALAJ_CLAMD: "" }, "FALAJ_CLAMD is not set"],
    ["sandbox", { FALAJ_NETWORK: "peppol" }, "only with FALAJ_NETWORK=sandbox"],
  ])("does not start as %s with %o, and names the setting", async (name, settings, message) => {
    await expect(falaj(["serve", name], { ...services[name][0].env, ...settings })).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("serves HTTPS when it is a gateway with a certificate", async () => {
    const { keyFile, certificateFile } = selfSignedCertificate(folder);
    const tls = { FALAJ_TLS_CERT_FILE: certificateFile, FALAJ_TLS_KEY_FILE: keyFile };
    const gateway = replicaOf("gateway", await freeAddresses(), folder, { ...gatewayEnv, ...tls });
    onTestFinished(() => gateway.stop());
    await gateway.start();
    const health = tlsRequest(`${gateway.baseUrl.replace("http", "https")}/health`, {
      ca: readFileSync(certificateFile),
    });
    const [answer] = await once(health.end(), "response");
    expect(answer.resume().statusCode).toBe(200);
  });

  test("calls another service over TLS", async () => {
    const { keyFile, certificateFile } = selfSignedCertificate(folder);
    const port = await freePort();
    const { FALAJ_SERVICE_PORT, ...validatorEnv } = services.validator[0].env;
    const validator = replicaOf("validator", await freeAddresses(), folder, {
      ...Object.fromEntries(Object.entries(validatorEnv).filter(([, value]) => !value?.startsWith("http:"))),
      FALAJ_SERVICE_TLS_CERT_FILE: certificateFile,
      FALAJ_SERVICE_TLS_KEY_FILE: keyFile,
      FALAJ_SERVICE_TLS_PORT: `${port}`,
    });
    const gateway = replicaOf("gateway", await freeAddresses(), folder, {
      ...gatewayEnv,
      FALAJ_SERVICE_TLS_CA_FILE: certificateFile,
      FALAJ_VALIDATOR_URL: `https://${LOOPBACK}:${port}`,
    });
    onTestFinished(() => Promise.all([validator.stop(), gateway.stop()]));
    await Promise.all([validator.start(), gateway.start()]);
    const { erp, anEnvelope } = gateways[0].tenant("demo");
    const answer = await fetch(`${gateway.baseUrl}/validate/invoice`, {
      method: "POST",
      headers: { ...(await erp.headers()), "content-type": "application/json" },
      body: JSON.stringify(anEnvelope().invoice),
    });
    expect(await answer.json()).toMatchObject({ report: { valid: true } });
  });

  test("answers the request in hand after SIGTERM, then exits with 0", async () => {
    const gateway = services.gateway[1];
    const { erp, anEnvelope } = gateways[1].tenant("demo");
    const headers = { ...(await erp.headers()), "content-type": "application/json", expect: "100-continue" };
    const request = plainRequest(`${gateway.baseUrl}/ingest`, { method: "POST", headers });
    await once(request, "continue");

    const stopped = gateway.stop();
    await expect
      .poll(() =>
        fetch(`${gateway.baseUrl}/health`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(false);
    const [answer] = await once(request.end(JSON.stringify(anEnvelope())), "response");
    expect(answer.resume().statusCode).toBe(201);
    await stopped;
    expect(gateway.exitCode).toBe(0);
    await gateway.start();
  });

  test("is not missed by callers when it is one of two ledgers and stops", async () => {
    const { erp, anEnvelope } = gateways[0].tenant("demo");
    const statuses = new Set();
    const callers = Array.from({ length: 4 }, async () => {
      while (services.ledger[1].isRunning) statuses.add((await erp.ingest(anEnvelope())).status);
    });
    await expect.poll(() => statuses.size).toBeGreaterThan(0);
    await services.ledger[1].stop();
    await Promise.all(callers);
    const { exitCode } = services.ledger[1];
    await services.ledger[1].start();
    expect({ exitCode, statuses }).toEqual({ exitCode: 0, statuses: new Set([201]) });
  });
}
