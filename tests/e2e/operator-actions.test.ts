import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { operator } = falaj;

async function recordOf(action, { headers }) {
  let after = "";
  do {
    const { body } = await operator.get(`/ops/actions?action=${action}&limit=1&after=${after}`);
    if (body.items[0]?.requestId === headers.get("x-request-id")) return body.items[0];
    after = body.nextAfter;
  } while (after);
}

test("a change to the whole installation is on record, with who asked for it and what", async () => {
  const first = await operator.put("/ops/holidays/2099-01-05", { holiday: true });
  await operator.put("/ops/holidays/2099-01-05", { holiday: false });
  expect(await recordOf("correctHoliday", first)).toMatchObject({
    actor: falaj.credentials.operator.username,
    params: { date: "2099-01-05" },
    body: { holiday: true },
    status: 200,
  });
});

test("so is one that was refused", async () => {
  const refused = await operator.post("/ops/ingest/unknown/retry");
  expect(await recordOf("retryIngestJob", refused)).toMatchObject({ params: { messageId: "unknown" }, status: 404 });
});

test("a record holds no password", async () => {
  const { id } = await falaj.newTenant();
  const added = await operator.post(`/ops/tenants/${id}/admins`, { username: `second-${id}` });
  const record = await recordOf("addTenantAdmin", added);
  expect(record.status).toBe(201);
  expect(JSON.stringify(record)).not.toContain(added.body.password);
});
