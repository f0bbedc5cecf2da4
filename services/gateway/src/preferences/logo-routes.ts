import { deleteLogo, getLogo, saveLogo } from "@falaj/contracts/preferences";
import { type Logo, reportingContract } from "@falaj/contracts/reporting";
import { violation } from "@falaj/invoice";
import { imageSize } from "image-size";
import type { Gateway } from "../gateway.ts";
import { type Caller, HttpError, type Served, serve } from "../http/index.ts";

const MAX_BYTES = 256 * 1024;
/** A small file can unpack into a picture that exhausts the browser, which all tenants share. */
const MAX_SIDE = 3000;
const SIGNATURES = { "image/png": "89504e47", "image/jpeg": "ffd8ff" } as const;

export function logoRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  const save = async (caller: Caller, logo: Logo | null): Promise<{ status: 204; body: undefined }> => {
    await reporting.saveLogo({ tenantId: caller.tenantId, actor: caller.actor, logo }, caller);
    return { status: 204, body: undefined };
  };
  return [
    serve(getLogo, async ({ caller }) => {
      const logo = await reporting.readLogo({ tenantId: caller.tenantId }, caller);
      if (!logo) throw new HttpError(404, "The tenant has no logo.");
      return { status: 200, body: logo.bytes, headers: { "content-type": logo.mediaType } };
    }),
    serve(saveLogo, async ({ caller, body }) => {
      const logo = logoOf(body);
      if (typeof logo === "string")
        return { status: 422, body: { violations: [violation("FIELD_FORMAT", "logo", logo)] } };
      return save(caller, logo);
    }),
    serve(deleteLogo, ({ caller }) => save(caller, null)),
  ];
}

/** Or else what is wrong with it. */
function logoOf(bytes: Uint8Array): Logo | string {
  const start = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  const mediaType = (["image/png", "image/jpeg"] as const).find((type) => start.startsWith(SIGNATURES[type]));
  if (!mediaType) return "The logo must be a PNG or JPEG file.";
  if (bytes.length > MAX_BYTES) return "The logo is larger than 256 KiB. Save it smaller.";
  try {
    const { width, height } = imageSize(bytes);
    return Math.max(width, height) > MAX_SIDE
      ? `The logo is over ${MAX_SIDE} pixels wide or high. Save it smaller.`
      : { mediaType, bytes };
  } catch {
    return "The logo's file is damaged.";
  }
}
