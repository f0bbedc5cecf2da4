import { getPublication } from "@falaj/contracts/publication";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

export function publicationRoutes({ directory }: Gateway): Served[] {
  return [
    serve(getPublication, async ({ params }) => {
      const { kind } = await directory.lookUp(params.participantId);
      const published = kind === "no-answer" ? null : kind === "registered";
      return { status: 200, body: { network: directory.network, published } };
    }),
  ];
}
