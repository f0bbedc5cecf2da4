import { expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const search = (query) => tenant.erp.get(`/documents?q=common&${query}`);

test("a total is exact, unless the caller asks it to stop, and is never less than the page", async () => {
  for (const id of ["COMMON-1", "COMMON-2", "COMMON-3"]) await tenant.erp.ingest(tenant.anEnvelope({ id }));
  const { body } = await until(
    () => search("limit=1"),
    ({ body }) => body.total === 3,
  );
  expect(body).not.toHaveProperty("totalIsLowerBound");
  expect((await search("limit=1&countUpTo=2")).body).toMatchObject({ total: 2, totalIsLowerBound: true });

  const whole = (await search("countUpTo=1")).body;
  expect([whole.items.length, whole.total, whole.totalIsLowerBound]).toEqual([3, 3, undefined]);
  expect(await search("countUpTo=0")).toMatchObject({ status: 400 });
});
