import type { Api } from "@falaj/contracts";
import {
  accessPointContract,
  announceSmpCertificate,
  getProviderStatus,
  getServiceGroup,
  getServiceMetadata,
  getStatistics,
  moveParticipantOut,
  type OperatorResult,
  receiveAs4,
  registerWithSml,
  sendStatistics,
} from "@falaj/contracts/access-point";
import { usesOwnAccessPoint } from "@falaj/peppol";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function accessPointRoutes({ calls, env }: Gateway): Served[] {
  const isOwn = usesOwnAccessPoint(env);
  const service = (): Api<typeof accessPointContract> => {
    if (!isOwn) throw new HttpError(404, "Falaj is not its own access point here.");
    return calls.to(accessPointContract);
  };
  return [
    serve(receiveAs4, async ({ body, headers, caller }) => {
      const reply = await service().receive({ body, contentType: headers["content-type"] ?? "" }, caller);
      return { status: 200, body: reply.body, headers: { "content-type": reply.contentType } };
    }),
    serve(getServiceGroup, async ({ params, caller }) => xml("text/xml", await service().publish(params, caller))),
    serve(getServiceMetadata, async ({ params, caller }) => xml("text/xml", await service().publish(params, caller))),

    serve(getProviderStatus, async ({ caller }) => ({ status: 200, body: await service().describe(null, caller) })),
    serve(registerWithSml, async ({ params, body, caller }) => ({
      status: 200,
      body: done(await service().register({ ...params, ...body }, caller)),
    })),
    serve(moveParticipantOut, async ({ params, caller }) => ({
      status: 200,
      body: done(await service().moveOut(params, caller)),
    })),
    serve(announceSmpCertificate, async ({ body, caller }) => {
      done(await service().announceCertificate(body, caller));
      return { status: 204, body: undefined };
    }),
    serve(getStatistics, async ({ params, caller }) =>
      xml("application/xml", await service().readReport(params, caller)),
    ),
    serve(sendStatistics, async ({ params, caller }) => ({
      status: 202,
      body: { items: done(await service().sendReports(params, caller)) },
    })),
  ];
}

function xml(type: string, text: string | null): { status: 200; body: Buffer; headers: Record<string, string> } {
  if (text === null) throw new HttpError(404, "This participant, or this type of document, is not published here.");
  return { status: 200, body: Buffer.from(text), headers: { "content-type": `${type}; charset=UTF-8` } };
}

function done<Value>(result: OperatorResult<Value>): Value {
  if (result.kind === "conflict") throw new HttpError(409, result.reason);
  return result.value;
}
