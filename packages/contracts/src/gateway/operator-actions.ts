import { Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { Limit, Nullable, Timestamp } from "../schemas.ts";
import { getMe } from "./system.ts";

const Action = Type.String({ description: "The route's `operationId`, such as `setDispatch`." });

const OperatorAction = Type.Object(
  {
    id: Type.String(),
    occurredAt: Timestamp,
    actor: Type.String(),
    action: Action,
    params: Type.Optional(Type.Unknown({ description: "The values in the request's path." })),
    body: Type.Optional(Type.Unknown({ description: "The request's body." })),
    status: Nullable(Type.Integer({ description: "Of the answer. Null if the outcome is not known." })),
    requestId: Type.String(),
  },
  { title: "OperatorAction" },
);

export const listOperatorActions = route({
  id: "listOperatorActions",
  method: "GET",
  path: "/ops/actions",
  access: "operator",
  tag: "Upkeep",
  summary: "List the changes that operators have asked for, newest first",
  query: Type.Object({
    action: Type.Optional(Action),
    after: Type.Optional(Type.String({ format: "uuid", description: "The `nextAfter` of the page before." })),
    limit: Limit,
  }),
  responses: { 200: Type.Object({ items: Type.Array(OperatorAction), nextAfter: Nullable(Type.String()) }) },
});

export const getOperator = route({
  ...getMe,
  id: "getOperator",
  path: "/ops/me",
  access: "operator",
  tag: "Upkeep",
});
