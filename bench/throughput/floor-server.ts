// The least that any gateway must do for an invoice: verify its token and insert its body.
import { fastify } from "fastify";
import { createRemoteJWKSet, jwtVerify } from "jose";
import pg from "pg";

const { DATABASE_URL, ISSUER } = process.env;
const keys = createRemoteJWKSet(new URL(`${ISSUER}/protocol/openid-connect/certs`));
const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 10 });
await pool.query("CREATE TABLE IF NOT EXISTS floor (id bigserial PRIMARY KEY, tenant text, body json)");

const app = fastify();
app.post("/ingest", async ({ headers, body }, reply) => {
  const token = headers.authorization?.slice("Bearer ".length) ?? "";
  await jwtVerify(token, keys, { issuer: ISSUER, audience: "falaj-api", algorithms: ["RS256"] });
  await pool.query("INSERT INTO floor (tenant, body) VALUES ($1, $2)", [headers["x-tenant-id"], JSON.stringify(body)]);
  return reply.code(201).send({ created: true });
});
process.send?.(await app.listen({ host: "127.0.0.1", port: 0 }));
process.on("disconnect", () => process.exit());
