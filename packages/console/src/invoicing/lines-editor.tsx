import type { Product } from "@falaj/contracts/master-data";
import type { Draft, DraftLine } from "@falaj/invoice/calculator";
import { Autocomplete, Button, CloseButton, Grid, Group, Text } from "@mantine/core";
import type { ChangeEvent, ReactElement, ReactNode } from "react";
import { Totals } from "../documents/invoice-view.tsx";
import { Adjustments } from "../documents/line-facts.tsx";
import { Choice, choose, Field } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { Money, Pager, usePages } from "../parts/records.tsx";
import { Failure } from "../parts/states.tsx";
import { exemptions, goodsTypes, taxCategories, units } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { amountText, nothing } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { useLiveTotals } from "./live-totals.ts";
import { blankRow, type Currency, priceOf, type Row, withProduct } from "./rows.ts";

interface Props {
  readonly rows: readonly Row[];
  readonly onChange: (rows: Row[]) => void;
  readonly draft: Draft;
  readonly products: readonly Product[];
}

export function LinesEditor({ rows, onChange, draft, products }: Props): ReactElement {
  const { invoice, error } = useLiveTotals(draft);
  const { shown, ...pager } = usePages(rows, 25);
  const add = (): void => {
    onChange([...rows, blankRow()]);
    pager.onChange(pager.pages + 1);
  };
  return (
    <Panel title={t("Lines")}>
      {shown.map(([row, index]) => (
        <fieldset key={row.key} className="line" aria-label={`${fields.lines} ${index + 1}`}>
          <LineFields
            row={row}
            currency={{ currencyCode: draft.currencyCode ?? "AED", exchangeRate: draft.exchangeRate }}
            products={products}
            onChange={(changed) => onChange(rows.with(index, changed))}
          >
            <DiscountField
              row={row}
              netAmount={invoice?.lines[index]?.netAmount}
              onChange={(discount) => onChange(rows.with(index, { ...row, discount }))}
            />
          </LineFields>
          <Group justify="end" gap="xs" mt="xs">
            <Adjustments line={invoice?.lines[index]} currency={draft.currencyCode} />
            <Text size="sm" fw={600}>
              <Money amount={invoice?.lines[index]?.netAmount} currency={draft.currencyCode} />
            </Text>
            {rows.length > 1 && (
              <CloseButton aria-label={t("Remove the line")} onClick={() => onChange(rows.toSpliced(index, 1))} />
            )}
          </Group>
        </fieldset>
      ))}
      <Pager {...pager} />
      <Group align="start">
        <Button variant="default" onClick={add}>
          {t("Add a line")}
        </Button>
        <Totals totals={invoice?.totals} currency={draft.currencyCode} />
      </Group>
      {error && <Failure error={error} />}
    </Panel>
  );
}

export const DISCOUNT_FIELD = { isNumber: true, placeholder: t("10% or 25"), pattern: "[\\d,]*\\.?\\d+ ?%?" };

interface DiscountProps {
  readonly row: Row;
  readonly netAmount: string | undefined;
  readonly onChange: (discount: string) => void;
}

function DiscountField({ row: { line, discount = "" }, netAmount, onChange }: DiscountProps): ReactElement {
  const isTooLarge = discount && netAmount?.startsWith("-") && !line.quantity?.startsWith("-");
  const problem = isTooLarge ? t("More than the line") : "";
  return (
    <Field
      label={fields.allowances}
      {...DISCOUNT_FIELD}
      error={problem}
      ref={(input) => input?.setCustomValidity(problem)}
      value={discount}
      onChange={({ target }) => onChange(target.value.trim())}
    />
  );
}

type Change = ChangeEvent<HTMLInputElement | HTMLSelectElement>;
type TextField = "quantity" | "unitOfMeasureCode" | "itemTaxExemptionReasonCode" | "itemGtin" | "goodsTypeCode";

interface LineProps {
  readonly row: Row;
  readonly currency: Currency;
  readonly products: readonly Product[];
  readonly onChange: (row: Row) => void;
  /** The discount's field. */
  readonly children: ReactNode;
}

const untaxed = { itemTaxRate: undefined, itemTaxExemptionReasonCode: undefined, goodsTypeCode: undefined };

/** Never the bare name, so that only choosing a product fills the line, and typing does not. */
function labelOf({ name, code, unitPrice }: Product): string {
  return `${name} (${code ?? unitPrice ?? nothing})`;
}

function LineFields({ row, currency, products, onChange: onRow, children }: LineProps): ReactElement {
  const { line, aedPrice } = row;
  const onChange = (changed: DraftLine): void => onRow({ ...row, line: changed });
  const isConverted = aedPrice !== undefined && currency.currencyCode !== "AED";
  const category = line.itemTaxCategoryCode;
  const byLabel = new Map(products.map((product) => [labelOf(product), product]));
  const name = (typed: string): void => {
    const product = byLabel.get(typed);
    const renamed = { ...line, itemName: typed, itemDescription: undefined, itemSellerId: undefined };
    onRow(product ? withProduct(row, product) : { ...row, line: renamed });
  };
  const bound = (field: TextField): object => ({
    label: fields[field],
    required: true,
    value: line[field] ?? "",
    onChange: ({ target }: Change) => onChange({ ...line, [field]: target.value || undefined }),
  });
  return (
    <Grid gutter="sm">
      <Grid.Col span={{ base: 12, md: 3 }}>
        <Autocomplete
          label={fields.itemName}
          required
          data={[...byLabel.keys()]}
          limit={20}
          value={line.itemName ?? ""}
          onChange={name}
        />
      </Grid.Col>
      <Grid.Col span={{ base: 6, md: 1.5 }}>
        <Field {...bound("quantity")} inputMode="decimal" />
      </Grid.Col>
      <Grid.Col span={{ base: 6, md: 1.75 }}>
        <Choice {...bound("unitOfMeasureCode")} words={units} />
      </Grid.Col>
      <Grid.Col span={{ base: 6, md: 1.75 }}>
        <Field
          label={fields.itemNetPrice}
          required
          inputMode="decimal"
          description={isConverted && t("From AED {price}", { price: amountText(aedPrice) })}
          inputWrapperOrder={["label", "input", "description", "error"]}
          value={priceOf(row, currency) ?? ""}
          onChange={({ target }) =>
            onRow({ ...row, aedPrice: undefined, line: { ...line, itemNetPrice: target.value } })
          }
        />
      </Grid.Col>
      <Grid.Col span={{ base: 6, md: 1.5 }}>{children}</Grid.Col>
      <Grid.Col span={{ base: 12, md: 2.5 }}>
        <Choice
          label={fields.itemTaxCategoryCode}
          words={taxCategories}
          value={category}
          onChange={({ target }) => onChange({ ...line, ...untaxed, itemTaxCategoryCode: target.value })}
        />
      </Grid.Col>
      {category === "E" && (
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Choice {...bound("itemTaxExemptionReasonCode")} words={exemptions} blank={choose} />
        </Grid.Col>
      )}
      {category === "AE" && (
        <Grid.Col span={12}>
          <Group grow>
            <Choice {...bound("goodsTypeCode")} words={goodsTypes} blank={choose} />
            <Field {...bound("itemGtin")} />
          </Group>
        </Grid.Col>
      )}
    </Grid>
  );
}
