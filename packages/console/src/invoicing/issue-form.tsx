import type { Calculated, Draft } from "@falaj/invoice/calculator";
import { Modal, Text } from "@mantine/core";
import { type ReactElement, type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { documentAddress } from "../documents/document-list.tsx";
import { Totals } from "../documents/invoice-view.tsx";
import { type Entered, Field, Form } from "../parts/form.tsx";
import { useSession } from "../session/gate.tsx";
import { documentKinds, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { calculated, issue, lastSeries, rememberSeries, type Series } from "./issue.ts";
import { useUnsent } from "./unsent.ts";

interface Props {
  readonly series: Series;
  readonly draft: Draft;
  readonly children: ReactNode;
}

/** An issued document cannot be changed, so its total is shown once more before it goes. */
export function IssueForm({ series, draft, children }: Props): ReactElement {
  const { tenantId } = useSession().me;
  const navigate = useNavigate();
  const [uuid] = useUnsent("uuid", () => crypto.randomUUID());
  const [reviewed, setReviewed] = useState<Calculated>();
  const close = (): void => setReviewed(undefined);
  const review = (): Promise<void> => calculated({ ...draft, uuid }).then(setReviewed);
  const send = async (invoice: Calculated, { numberSeries = "" }: Entered): Promise<void> => {
    const { integrationId, warnings } = await issue(invoice, numberSeries);
    rememberSeries(series, tenantId, numberSeries);
    await navigate(documentAddress(integrationId), { state: { warnings } });
  };
  return (
    <>
      <Form submit={t("Review and issue")} save={review}>
        {children}
      </Form>
      <Modal opened={Boolean(reviewed)} onClose={close} title={wordFor(documentKinds, reviewed?.documentKind)}>
        {reviewed && (
          <Form submit={t("Issue")} save={(entered) => send(reviewed, entered)} onCancel={close}>
            <Text fw={600}>
              <bdi>{reviewed.buyer?.name}</bdi>
            </Text>
            <Totals totals={reviewed.totals} currency={reviewed.currencyCode} />
            <Field
              name="numberSeries"
              label={fields.numberSeries}
              description={t("Falaj adds the next number, without gaps.")}
              defaultValue={lastSeries(series, tenantId)}
              dir="ltr"
              required
            />
            <Text size="sm">{t("Once issued, it is a legal record and cannot be changed.")}</Text>
          </Form>
        )}
      </Modal>
    </>
  );
}
