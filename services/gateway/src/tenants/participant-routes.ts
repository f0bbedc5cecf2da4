import { listParticipants, registerParticipant, releaseParticipant } from "@falaj/contracts/gateway";
import { actionEvent, newEvent } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { dated, demandTenant, registrationEvents } from "./store.ts";

export function participantRoutes({ prisma, change }: Gateway): Served[] {
  return [
    serve(registerParticipant, ({ caller, params: { id: tenantId }, body: { participantId, trn } }) =>
      change(async (tx, publish) => {
        await demandTenant(tx, tenantId);
        const data = [{ participantId, tenantId, trn }];
        const [created] = await tx.participant.createManyAndReturn({ data, skipDuplicates: true });
        if (!created) throw new HttpError(409, `${participantId} already belongs to a tenant. Release it first.`);
        const { registration: _, ...participant } = created;
        await publish(...registrationEvents({ ...caller, tenantId }, created));
        return { status: 201, body: dated(participant) };
      }),
    ),
    serve(listParticipants, async ({ params: { id: tenantId } }) => {
      await demandTenant(prisma, tenantId);
      const participants = await prisma.participant.findMany({
        where: { tenantId },
        omit: { registration: true },
        orderBy: { participantId: "asc" },
      });
      return { status: 200, body: { items: participants.map(dated) } };
    }),
    serve(releaseParticipant, ({ caller, params: { id: tenantId, participantId } }) =>
      change(async (tx, publish) => {
        const held = await tx.participant.findFirst({ where: { tenantId, participantId } });
        if (!held) throw new HttpError(404, `The tenant ${tenantId} has no participant ${participantId}.`);
        const { registration } = held;
        await tx.participant.deleteMany({ where: { participantId, registration } });
        const acting = { ...caller, tenantId, subject: participantId };
        await publish(
          newEvent("participant.released", acting, { participantId, registration }),
          actionEvent(acting, "participant.released", participantId),
        );
        return { status: 204, body: undefined };
      }),
    ),
  ];
}
