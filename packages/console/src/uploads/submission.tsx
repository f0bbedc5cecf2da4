import type { Invoice } from "@falaj/invoice";
import { Button, Progress, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactElement, useState } from "react";
import { useChange } from "../api/queries.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { Findings } from "../parts/findings.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Failure, Status } from "../parts/states.tsx";
import { documentKinds } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { countText, dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import type { Checked } from "./check-file.ts";
import { type Submitted, submitFile } from "./submit-file.ts";

const results: Record<Submitted["kind"], ReactElement> = {
  conflict: <Status tone="bad">{t("Number already used", "الرقم مستخدم لفاتورة أخرى")}</Status>,
  invalid: <Status tone="bad">{t("Refused", "مرفوضة")}</Status>,
  duplicate: <Status tone="plain">{t("Already issued", "صدرت من قبل")}</Status>,
  created: <Status tone="good">{t("Issued", "صدرت")}</Status>,
};
const worstFirst = Object.keys(results);

const columns: Column<Submitted>[] = [
  {
    title: t("Invoice", "الفاتورة"),
    cell: ({ integrationId: id, invoiceId }) => (id ? <DocumentLink id={id} /> : invoiceId),
  },
  {
    title: t("Result", "النتيجة"),
    cell: ({ kind, violations }) => (
      <>
        {results[kind]}
        <Findings findings={violations} />
      </>
    ),
  },
];

const previewColumns: Column<Invoice>[] = [
  { title: t("Invoice", "الفاتورة"), cell: ({ id }) => id },
  { title: fields.buyer, cell: ({ buyer }) => buyer.name },
  { title: fields.documentKind, cell: ({ documentKind }) => documentKinds[documentKind] },
  { title: fields.issueDate, cell: ({ issueDate }) => dayText(issueDate) },
  {
    title: fields.taxInclusiveAmount,
    isNumber: true,
    cell: ({ totals, currencyCode }) => <Money amount={totals.taxInclusiveAmount} currency={currencyCode} />,
  },
];

export function Submission({ checked }: { checked: Checked }): ReactElement {
  const [submitted, setSubmitted] = useState<Submitted[]>([]);
  const { mutate, isPending, isIdle, isSuccess, error } = useChange(async () => {
    setSubmitted([]);
    for await (const result of submitFile(checked)) setSubmitted((earlier) => [...earlier, result]);
  });
  useWindowEvent("beforeunload", (event) => isPending && event.preventDefault());
  const ready = checked.items.flatMap(({ envelope }) => envelope?.invoice ?? []);
  const [done, all] = [countText(submitted.length), countText(ready.length)];
  return (
    <Panel
      title={t(`Ready to issue: ${all}`, `جاهزة للإصدار: ${all}`)}
      about={t("Sending a file again never issues an invoice twice.", "إعادة إرسال الملف لا تصدر أي فاتورة مرتين.")}
      actions={
        !isSuccess && (
          <Button loading={isPending} onClick={() => mutate()}>
            {t("Issue them", "إصدار الفواتير")}
          </Button>
        )
      }
    >
      {isIdle && <Records items={ready} columns={previewColumns} keyOf={({ id }) => id} />}
      {!isIdle && (
        <>
          <Progress value={(100 * submitted.length) / ready.length} aria-label={t("Progress", "التقدم")} />
          <Text size="sm" role={isPending ? undefined : "status"}>
            {t(`${done} of ${all} handled`, `تمت معالجة ${done} من ${all}`)}
          </Text>
        </>
      )}
      {error && <Failure error={error} />}
      {!isPending && submitted.length > 0 && (
        <Records
          items={submitted.toSorted((a, b) => worstFirst.indexOf(a.kind) - worstFirst.indexOf(b.kind))}
          columns={columns}
          keyOf={({ index }) => index}
        />
      )}
    </Panel>
  );
}
