import { createLogger, Unavailable } from "@falaj/platform";
import { fastify } from "fastify";
import { expect, test } from "vitest";
import { sendError } from "./errors.ts";

test.each(["Keycloak gave no answer", "Keycloak gave no answer."])(
  "an outage is told as two sentences: %s",
  async (cause) => {
    const app = fastify().get("/", (request, reply) =>
      sendError(new Unavailable(cause), request, reply, createLogger("silent")),
    );
    expect((await app.inject("/")).json()).toMatchObject({
      statusCode: 503,
      message: "Keycloak gave no answer. Send the same request again.",
    });
  },
);
