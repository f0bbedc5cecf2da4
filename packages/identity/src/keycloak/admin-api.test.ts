import { once } from "node:events";
import { createServer } from "node:http";
import { isOutage } from "@falaj/platform";
import { expect, onTestFinished, test } from "vitest";
import { adminApi } from "./admin-api.ts";

test.each([
  [400, "request", /policy/],
  [403, "set-up", /roles/],
  [404, undefined, /404/],
  [500, undefined, /500/],
])("an answer of %i is the fault of the %s, or else an outage", async (status, blame, message) => {
  const keycloak = createServer(({ url }, response) => {
    const body = { access_token: "token", errorMessage: "Password policy not met" };
    response.writeHead(url.endsWith("/token") ? 200 : status, { "content-type": "application/json" });
    response.end(JSON.stringify(body));
  });
  await once(keycloak.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void keycloak.close());
  const api = adminApi({
    realmUrl: `http://127.0.0.1:${keycloak.address().port}/realms/falaj`,
    clientSecret: "secret",
  });
  const error = await api("POST", "/users").catch((refusal) => refusal);
  expect([error.blame, isOutage(error), error.message]).toEqual([blame, !blame, expect.stringMatching(message)]);
});
