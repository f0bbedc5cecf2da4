import type { NumberSeries, Preferences } from "@falaj/contracts/preferences";
import { Checkbox, Stack } from "@mantine/core";
import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { request, requestFile } from "../api/request.ts";
import { changeSeries, SeriesDialog, seriesKinds } from "../invoicing/series.tsx";
import { ConfirmedAction } from "../parts/action.tsx";
import { Choice, type Entered } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { useCanWrite, useSession } from "../session/gate.tsx";
import { WritableForm } from "../session/writable-form.tsx";
import { fields } from "../words/fields.ts";
import { aboutTheBooks } from "../words/findings.ts";
import { t } from "../words/language.ts";
import { ExportPanel } from "./export-panel.tsx";
import { LogoPanel } from "./logo-panel.tsx";

const seriesColumns: Column<NumberSeries>[] = [
  {
    title: t("First number"),
    cell: ({ prefix, firstNumber, width }) => prefix + String(firstNumber).padStart(width, "0"),
  },
  { title: fields.documentKind, cell: ({ kind }) => seriesKinds[kind] },
  {
    writes: true,
    cell: ({ prefix }) => (
      <ConfirmedAction
        question={t("Remove the series {prefix}? Its documents stay as they are.", { prefix })}
        run={() => changeSeries(prefix)}
      >
        {t("Remove")}
      </ConfirmedAction>
    ),
  },
];

const vatPeriods: Record<Preferences["vatPeriod"], string> = {
  "jan-mar": t("Quarters from January"),
  "feb-apr": t("Quarters from February"),
  "mar-may": t("Quarters from March"),
  monthly: t("Monthly"),
};

export function PreferencesPage(): ReactElement {
  const canWrite = useCanWrite();
  const tenantId = useSession().me.tenantId ?? "";
  return (
    <Page title={t("Preferences")}>
      <Loaded query={useAnswer("GET /preferences")}>
        {(preferences) => (
          <>
            <Choices preferences={preferences} />
            <Panel title={fields.numberSeries} actions={canWrite && <SeriesDialog button={{ variant: "default" }} />}>
              <Records
                items={preferences.numberSeries}
                columns={seriesColumns}
                keyOf={({ prefix }) => prefix}
                empty={t("None yet. Numbers count from 1, after INV or CN and the year.")}
              />
            </Panel>
          </>
        )}
      </Loaded>
      {canWrite && <LogoPanel />}
      <ExportPanel tenantId={tenantId} read={() => requestFile("GET /exports/tenant.zip")} />
    </Page>
  );
}

function Choices({
  preferences: { refuseWarnings, unregisteredBuyers, emailPdf, vatPeriod },
}: {
  preferences: Preferences;
}): ReactElement {
  const save = (entered: Entered): Promise<unknown> =>
    request("PATCH /preferences", {
      body: {
        unregisteredBuyers: entered.reportOnly ? "report-only" : "as-addressed",
        emailPdf: Boolean(entered.emailPdf),
        vatPeriod: entered.vatPeriod as Preferences["vatPeriod"],
        // Codes that were set through the API, and that this page does not show, stay.
        refuseWarnings: [
          ...refuseWarnings.filter((code) => !aboutTheBooks[code]),
          ...Object.keys(aboutTheBooks).filter((code) => entered[code]),
        ],
      },
    });
  return (
    <WritableForm save={save} done={t("Saved.")}>
      <Panel title={t("Buyers who are not on the network")}>
        <Checkbox
          name="reportOnly"
          label={t("Only report their invoices, and do not try to send them")}
          description={t("For invoices that you write here or upload as a spreadsheet.")}
          defaultChecked={unregisteredBuyers === "report-only"}
        />
        <Checkbox
          name="emailPdf"
          label={t("Mail them the PDF")}
          description={t("To the address on the invoice, or else the partner's. Buyers abroad get it too.")}
          defaultChecked={emailPdf}
        />
      </Panel>
      <Panel title={t("VAT return")}>
        <Choice name="vatPeriod" label={t("VAT period")} words={vatPeriods} defaultValue={vatPeriod} maw={320} />
      </Panel>
      <Panel title={t("Refuse, and not only warn")} about={t("This holds for your ERP's invoices too.")}>
        <Stack gap="xs">
          {Object.entries(aboutTheBooks).map(([code, label]) => (
            <Checkbox key={code} name={code} label={label} defaultChecked={refuseWarnings.includes(code)} />
          ))}
        </Stack>
      </Panel>
    </WritableForm>
  );
}
