import { hasStatus, request } from "../api/request.ts";
import { Verbatim } from "../parts/findings.tsx";
import { Gate } from "../session/gate.tsx";
import { openSession } from "../session/open-session.ts";
import { startConsole } from "../shell/start.tsx";
import { t } from "../words/language.ts";
import { OperatorPages } from "./pages.tsx";

const opening = openSession({
  readInstallation: async () => (await fetch(`${import.meta.env.BASE_URL}installation.json`)).json(),
  readMe: () => request("GET /ops/me").catch((error) => (hasStatus(error, 403) ? undefined : Promise.reject(error))),
});

startConsole(
  <Verbatim value>
    <Gate
      opening={opening}
      title={t("Operator's console")}
      welcome={t("For those who run Falaj for its tenants.")}
      refusal={t("This account is not an operator's. Sign out, and sign in with one that is.")}
    >
      <OperatorPages />
    </Gate>
  </Verbatim>,
);
