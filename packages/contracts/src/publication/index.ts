import { type Static, Type } from "@sinclair/typebox";
import { networks } from "../documents.ts";
import { route } from "../routes.ts";
import { Nullable, OneOf } from "../schemas.ts";

const Publication = Type.Object({
  network: OneOf(networks),
  published: Nullable(Type.Boolean({ description: "Null when the look-up gave no answer." })),
});
export type Publication = Static<typeof Publication>;

export const getPublication = route({
  id: "getPublication",
  method: "GET",
  path: "/ops/participants/{participantId}/publication",
  access: "operator",
  tag: "Tenants",
  summary: "Ask whether a participant is published on the network",
  description:
    "Falaj's own SMP publishes a participant at onboarding; any other must be told. Until then, nobody can send to it.",
  params: Type.Object({ participantId: Type.String({ pattern: "^0235:[0-9]{10}$" }) }),
  responses: { 200: Publication },
});
