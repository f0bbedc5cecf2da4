import type { Logo } from "@falaj/contracts/reporting";
import { type Acting, actionEvent, excluded, type Queryable, type ServiceContext, sha256Of } from "@falaj/platform";
import { tables } from "#tables";

export async function readLogo(db: Queryable, tenantId: string): Promise<Logo | null> {
  const [logo] = await db.query(
    tables.selectFrom("logos").select(["mediaType", "bytes"]).where("tenantId", "=", tenantId),
  );
  return logo ?? null;
}

export async function saveLogo({ db, outbox }: ServiceContext, acting: Acting, logo: Logo | null): Promise<null> {
  const { tenantId } = acting;
  const change = logo
    ? tables.insertRows("logos", [{ tenantId, ...logo }], ["tenantId", "mediaType", "bytes"], {
        onConflict: (conflict) => conflict.column("tenantId").doUpdateSet(excluded(["mediaType", "bytes"])),
      })
    : tables.deleteFrom("logos").where("tenantId", "=", tenantId);
  const action = actionEvent(
    acting,
    logo ? "logo.saved" : "logo.deleted",
    "logo",
    logo ? { sha256: sha256Of(logo.bytes) } : {},
  );
  await db.write(change, outbox.add([action]));
  return null;
}
