import { type Static, Type } from "@sinclair/typebox";
import { Nullable, OneOf, Timestamp } from "../schemas.ts";

/** One plain address: no name, list, quotes or white space, so nothing in it can mean more in a header. */
const ADDRESS = /^[\w!#$%&'*+/=?^`{|}~.-]{1,64}@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+$/;

export function isMailAddress(text: string): boolean {
  return text.length <= 254 && ADDRESS.test(text);
}

export const Mail = Type.Object(
  {
    to: Type.String(),
    state: OneOf(["PENDING", "SENT", "FAILED"], { description: "`SENT`: the mail server has taken it." }),
    attempts: Type.Integer(),
    sentAt: Nullable(Timestamp),
    lastError: Nullable(Type.String()),
  },
  { title: "Mail" },
);
export type Mail = Static<typeof Mail>;

export const SandboxMail = Type.Object({
  tenantId: Type.String(),
  integrationId: Type.String(),
  to: Type.String(),
  subject: Type.String(),
  attachments: Type.Array(Type.Object({ filename: Type.String() })),
});
export type SandboxMail = Static<typeof SandboxMail>;
