import { CallbackEvent } from "@falaj/contracts/callbacks";

const HEADERS = {
  "x-svc-event-id": "The event's `id`.",
  "x-svc-timestamp": "Unix seconds, of this attempt. Refuse one that is over five minutes off.",
  "x-svc-signature":
    "`sha256=` and the hex HMAC-SHA256 of `<timestamp>.<body bytes>`, keyed with the secret. Check it before parsing the body.",
};

const example: CallbackEvent = {
  schemaVersion: 1,
  id: "01a2d5c9-2a8e-719b-9b2b-18240ce2caae",
  tenantId: "demo",
  integrationId: "EXAMPLE-1",
  type: "outbound-delivered",
  occurredAt: "2026-11-16T08:30:01.366Z",
};

/** What Falaj posts to the `url` that `PUT /callbacks` saves. */
export const callbacks = {
  event: {
    "{$request.body#/url}": {
      post: {
        summary: "A document has arrived, or a leg has settled",
        description: "Events come at least once and in any order, so keep each `tenantId` and `id` once.",
        security: [],
        parameters: Object.entries(HEADERS).map(([name, description]) => ({
          name,
          in: "header",
          required: true,
          description,
          schema: { type: "string" },
        })),
        requestBody: { required: true, content: { "application/json": { schema: CallbackEvent, example } } },
        responses: {
          "2XX": { description: "The event is stored. Answer within five seconds, and to a duplicate too." },
          default: { description: "After a 408, a 429 or a 5xx it is sent again, up to six times in all." },
        },
      },
    },
  },
};
