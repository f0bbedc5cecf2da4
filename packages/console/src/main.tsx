import { request } from "./api/request.ts";
import { Gate } from "./session/gate.tsx";
import { openSession } from "./session/open-session.ts";
import { Pages } from "./shell/pages.tsx";
import { startConsole } from "./shell/start.tsx";
import { t } from "./words/language.ts";

const opening = openSession({
  readInstallation: () => request("GET /info"),
  readMe: () => request("GET /me").then((me) => (me.tenantId ? me : undefined)),
});

startConsole(
  <Gate
    opening={opening}
    title={t("Electronic invoicing")}
    welcome={t("Send, receive and report your UAE tax invoices.")}
    refusal={t("This account belongs to no company. Sign in with one that does.")}
  >
    <Pages />
  </Gate>,
);
