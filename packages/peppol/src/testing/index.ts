export { localServer } from "./local-server.ts";
export { standInPhoss } from "./phoss.ts";

export const secrets = {
  inbound: "inbound-0123456789abcdef0123456789abcdef",
  receipt: "receipt-0123456789abcdef0123456789abcdef",
  mls: "mls-0123456789abcdef0123456789abcdef",
};

export const webhookEnv = {
  FALAJ_WEBHOOK_SECRET_INBOUND: secrets.inbound,
  FALAJ_WEBHOOK_SECRET_RECEIPT: secrets.receipt,
  FALAJ_WEBHOOK_SECRET_MLS: secrets.mls,
};
