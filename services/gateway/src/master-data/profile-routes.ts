import { getProfile, saveProfile } from "@falaj/contracts/master-data";
import { checkProfile } from "@falaj/csv/master-data";
import { actionEvent } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { findProfile } from "./store.ts";

export function profileRoutes({ prisma, change }: Gateway): Served[] {
  return [
    serve(getProfile, async ({ caller }) => {
      const profile = await findProfile(prisma, caller.tenantId);
      if (!profile) throw new HttpError(404, "The tenant has no profile yet. Save one with PUT /profile.");
      return { status: 200, body: profile };
    }),
    serve(saveProfile, async ({ caller, body }) => {
      const checked = checkProfile(body);
      if (checked.kind === "invalid") return { status: 422, body: { violations: checked.violations } };
      const { tenantId } = caller;
      const data = checked.value;
      await change(async (tx, publish) => {
        await tx.profile.upsert({ where: { tenantId }, create: { tenantId, data }, update: { data } });
        // Whole, since an auditor will ask who changed the account that buyers pay into.
        await publish(actionEvent(caller, "profile.saved", "profile", data));
      });
      return { status: 200, body: data };
    }),
  ];
}
