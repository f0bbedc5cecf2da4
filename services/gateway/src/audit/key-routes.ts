import { auditContract, listSigningKeys, rotateSigningKey } from "@falaj/contracts/audit";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

export function signingKeyRoutes({ calls }: Gateway): Served[] {
  const audit = calls.to(auditContract);
  return [
    serve(listSigningKeys, async ({ caller }) => ({
      status: 200,
      body: { items: await audit.listKeys(null, caller) },
    })),
    serve(rotateSigningKey, async ({ caller }) => ({
      status: 201,
      body: await audit.rotateKey({ actor: caller.actor }, caller),
    })),
  ];
}
