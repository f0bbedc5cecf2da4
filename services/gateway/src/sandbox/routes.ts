import type { Api } from "@falaj/contracts";
import {
  getSandboxEnvelope,
  listSandboxRecords,
  sandboxContract,
  setSandboxTaxAuthority,
} from "@falaj/contracts/sandbox";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function sandboxRoutes({ calls, network }: Gateway): Served[] {
  const sandbox = (): Api<typeof sandboxContract> => {
    if (network !== "sandbox") throw new HttpError(404, "The network is not the sandbox.");
    return calls.to(sandboxContract);
  };
  return [
    serve(listSandboxRecords, async ({ query, caller }) => ({
      status: 200,
      body: await sandbox().listRecords(query, caller),
    })),
    serve(getSandboxEnvelope, async ({ params, caller }) => {
      const body = await sandbox().fetchEnvelope(params, caller);
      if (!body) throw new HttpError(404, "The sandbox has no such transmission.");
      return { status: 200, body, headers: { "content-type": "application/xml" } };
    }),
    serve(setSandboxTaxAuthority, async ({ body, caller }) => ({
      status: 200,
      body: await sandbox().setTaxAuthority(body, caller),
    })),
  ];
}
