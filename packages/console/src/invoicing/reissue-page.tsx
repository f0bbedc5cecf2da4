import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { Invoice, Party, RulePackId, SentInvoice } from "@falaj/invoice";
import type { Calculated } from "@falaj/invoice/calculator";
import { withPackTerms } from "@falaj/invoice/pack-terms";
import { addressedOffNetwork, isForUaeBuyer } from "@falaj/invoice/participants";
import { nearestBuiltIn } from "@falaj/invoice/rule-packs";
import { Radio, Stack } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { CreditList } from "../documents/credit-list.tsx";
import { DocumentLink } from "../documents/document-list.tsx";
import { isCancelled, undeliveredOf } from "../documents/steps.ts";
import { PartnerDialog } from "../master-data/partner-dialog.tsx";
import { inRow } from "../parts/action.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { today } from "../words/calendar.ts";
import { fields } from "../words/fields.ts";
import { caution } from "../words/findings.ts";
import { t } from "../words/language.ts";
import { buyerOf } from "./drafts.ts";
import { IssueForm } from "./issue-form.tsx";
import { PartnerPicker } from "./partner-picker.tsx";

export function ReissuePage(): ReactElement {
  const integrationId = useSearchParams()[0].get("id") ?? "";
  return (
    <Page
      title={t("Credit and issue again")}
      about={
        <>
          {t("For the invoice ")}
          <DocumentLink id={integrationId} />
        </>
      }
    >
      <Loaded query={useAnswer("GET /documents/{integrationId}", { params: { integrationId } })}>
        {(document) =>
          document.credits?.items.length && !isCancelled(document) ? (
            <Notice tone="waiting">
              {t(
                "A part of it is credited, so a copy would ask for too much. Credit the rest, and write a new invoice.",
              )}
            </Notice>
          ) : (
            <ReissueForm document={document} />
          )
        }
      </Loaded>
    </Page>
  );
}

/** The same for whoever takes this step, however often, so that neither document can be issued twice. */
async function uuidAfter({ uuid }: SentInvoice, step: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${step} ${uuid.toLowerCase()}`));
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** An invoice is kept as it was sent, where null and an empty text mean absent. */
function withoutBlanks(invoice: SentInvoice): Invoice {
  return JSON.parse(JSON.stringify(invoice, (_name, value) => (value === null || value === "" ? undefined : value)));
}

function copyOf(invoice: Invoice, uuid: string, buyer: Party, rulePackId: RulePackId): Calculated {
  const { id: _id, issueTime: _time, paymentDueDate: due, ...kept } = invoice;
  const issueDate = today();
  const paymentDueDate = due && due < issueDate ? issueDate : due;
  const wentToBuyer = JSON.stringify(invoice.delivery?.address) === JSON.stringify(invoice.buyer.address);
  const delivery = wentToBuyer ? { ...invoice.delivery, address: buyer.address } : invoice.delivery;
  return withPackTerms({ ...kept, uuid, buyer, delivery, issueDate, paymentDueDate }, rulePackId) as Calculated;
}

function ReissueForm({ document }: { document: DocumentDetail }): ReactElement {
  const { integrationId, header } = document;
  const partners = useAnswer("GET /partners").data?.items ?? [];
  const rulePackId = nearestBuiltIn(useAnswer("GET /info").data?.rulePackId);
  const mayStayHere = header !== null && isForUaeBuyer(header) && undeliveredOf(document) === "not-on-network";
  const [way, setWay] = useState(mayStayHere ? "report-only" : "same");
  const [partnerId, setPartnerId] = useState<string | null>(null);
  const partner = partners.find(({ id }) => id === partnerId);

  const calculate = async (): Promise<Calculated[]> => {
    const invoice = withoutBlanks(
      await request("GET /documents/{integrationId}/invoice", { params: { integrationId } }),
    );
    const { buyer } = way === "report-only" ? addressedOffNetwork(invoice) : invoice;
    const copy = copyOf(
      invoice,
      await uuidAfter(invoice, "again"),
      way === "partner" && partner ? buyerOf(partner) : buyer,
      rulePackId,
    );
    if (isCancelled(document)) return [copy];
    const credit = await request("POST /calculate/credit-note", {
      body: { integrationId, reason: "DL8.61.1.A", eventDate: today() },
    });
    return [{ ...credit.invoice, uuid: await uuidAfter(invoice, "credit") }, copy];
  };
  return (
    <IssueForm calculate={calculate} cautions={isCancelled(document) ? [caution("MAY_BE_REISSUED")] : []}>
      <CreditList document={document} />
      <Panel
        title={header?.buyer.name}
        about={t(
          "The invoice is already reported, so a new one alone would declare its VAT twice. A credit note cancels it, and a copy goes out under a new number.",
        )}
        actions={
          way === "partner" && (
            <PartnerDialog key={partnerId} partner={partner} button={inRow} onSaved={({ id }) => setPartnerId(id)} />
          )
        }
      >
        <Radio.Group label={fields.delivery} value={way} onChange={setWay}>
          <Stack gap="xs" mt="xs">
            {mayStayHere && (
              <Radio
                value="report-only"
                label={t("They are not on the network yet: only report it, and give them the PDF")}
              />
            )}
            <Radio value="same" label={t("To the same address again")} />
            <Radio value="partner" label={t("Their details were wrong: take them from a partner")} />
          </Stack>
        </Radio.Group>
        {way === "partner" && <PartnerPicker partners={partners} value={partnerId} onChange={setPartnerId} required />}
      </Panel>
    </IssueForm>
  );
}
