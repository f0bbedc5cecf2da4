import { SimpleGrid, Text } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import type { Answer } from "../api/routes.ts";
import { Field } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { thisQuarter } from "../words/calendar.ts";
import { emirates, taxCategories, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { countText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { sideNames } from "./monthly-charts.tsx";

const columns: Column<Answer<"GET /reports/vat">["items"][number]>[] = [
  { title: fields.documentKind, cell: ({ side }) => sideNames[side] },
  { title: fields.itemTaxCategoryCode, cell: ({ categoryCode }) => wordFor(taxCategories, categoryCode) },
  { title: t("Seller's emirate"), cell: ({ emirate }) => wordFor(emirates, emirate) },
  { title: t("Documents"), isNumber: true, cell: ({ documents }) => countText(documents) },
  { title: fields.taxExclusiveAmount, isNumber: true, cell: ({ taxableAmount }) => <Money amount={taxableAmount} /> },
  { title: fields.taxTotalAmount, isNumber: true, cell: ({ taxAmount }) => <Money amount={taxAmount} /> },
];

export function VatPage(): ReactElement {
  const [period, setPeriod] = useState(thisQuarter);
  const summary = useAnswer("GET /reports/vat", { query: period });
  const bound = (name: "from" | "to", label: string): ReactElement => (
    <Field
      type="date"
      label={label}
      defaultValue={period[name]}
      onChange={({ target: { value } }) => value && setPeriod({ ...period, [name]: value })}
    />
  );
  return (
    <Page
      title={t("VAT summary")}
      about={t("In AED, by issue date, less credit notes. It helps you check a return; it is not one.")}
      actions={
        <>
          {bound("from", t("From"))}
          {bound("to", t("To"))}
        </>
      }
    >
      <Loaded query={summary}>
        {({ totals, items }) => (
          <>
            <SimpleGrid cols={{ base: 1, sm: 3 }}>
              <Figure name={t("VAT on sales")} amount={totals.sales.taxAmount} />
              <Figure name={t("VAT on purchases")} amount={totals.purchases.taxAmount} />
              <Figure name={t("Net VAT")} amount={totals.netTaxAmount} />
            </SimpleGrid>
            <Panel>
              <Records
                items={items}
                columns={columns}
                keyOf={(_, index) => index}
                empty={t("No documents in this period.")}
              />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Figure({ name, amount }: { name: string; amount: string }): ReactElement {
  return (
    <Panel>
      <Text size="sm" c="dimmed">
        {name}
      </Text>
      <Text fz="1.5rem" fw={600} lh={1}>
        <Money amount={amount} currency="AED" />
      </Text>
    </Panel>
  );
}
