import { ledgerContract } from "@falaj/contracts/ledger";
import { isMailAddress, listSandboxMail, mailContract, mailDocument } from "@falaj/contracts/mail";
import { rolesOf, violation } from "@falaj/invoice";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { mailAddressOf } from "./address.ts";

export function mailRoutes({ calls, db, network }: Gateway): Served[] {
  const notifier = calls.to(mailContract);
  return [
    serve(mailDocument, async ({ caller, params: { integrationId }, body }) => {
      const { tenantId, actor } = caller;
      const { direction, header } = found(
        await calls.to(ledgerContract).getDocument({ tenantId, integrationId }, caller),
      );
      if (direction !== "outbound" || !header)
        throw new HttpError(409, "Only a document that you issued can be mailed.");
      const to = body.to?.trim() || (await mailAddressOf(db, tenantId, header[rolesOf(header).receiver]));
      if (!to || !isMailAddress(to)) {
        const problem = to
          ? violation("FIELD_FORMAT", "to", "to must be one address, such as accounts@example.com.")
          : violation("MANDATORY_FIELD", "to", "Neither the document nor a partner has the buyer's address. Give to.");
        return { status: 422, body: { violations: [problem] } };
      }
      const queued = await notifier.queueMail({ tenantId, integrationId, actor, to }, caller);
      if (queued.kind === "conflict") throw new HttpError(409, queued.reason);
      return { status: 202, body: queued.mail };
    }),
    serve(listSandboxMail, async ({ caller, query }) => {
      if (network !== "sandbox") throw new HttpError(404, "The network is not the sandbox.");
      return { status: 200, body: { items: await notifier.listSandboxMail(query, caller) } };
    }),
  ];
}
