import { expect, test } from "vitest";
import { secretOf } from "../deployment/servers.ts";
import { query } from "../servers/postgres.ts";

const insufficientPrivilege = { code: "42501" };

export function testSeparation({ services, folder }) {
  const names = Object.keys(services);

  test.each(names)("the role of %s reads its own schema, and can neither read nor make another", async (name) => {
    const url = secretOf(folder, name, "DATABASE_URL");
    expect(await query(url, `SELECT FROM ${name}._prisma_migrations`)).not.toEqual([]);
    const forbidden = [
      ...names.filter((other) => other !== name).map((other) => `SELECT FROM ${other}.jobs`),
      "CREATE SCHEMA mine",
      "CREATE TABLE public.mine ()",
    ];
    for (const sql of forbidden) await expect(query(url, sql), sql).rejects.toMatchObject(insufficientPrivilege);
  });

  test.each(names)("%s refuses a call without the service secret", async (name) => {
    const call = `${services[name][0].privateUrl}/calls/${name}/listDeadLetters`;
    expect((await fetch(call, { method: "POST" })).status).toBe(401);
    expect((await fetch(call, { method: "POST", headers: { "x-service-secret": "a guess" } })).status).toBe(401);
  });
}
