import { expect, test } from "vitest";
import { resetPassword } from "./users.ts";

// Falaj's own realm gives a user one tenant, so only a realm that was changed answers like this.
test("one tenant cannot take over a user whom it shares with another", async () => {
  const shared = { id: "u-1", username: "accountant", attributes: { tenant: ["demo", "other"] } };
  const changes = [];
  const api = async (method, path) => {
    if (method !== "GET") changes.push(path);
    return { status: 200, body: [shared] };
  };
  expect([await resetPassword(api, "demo", shared.id, "chosen"), changes]).toEqual(["shared", []]);
});
