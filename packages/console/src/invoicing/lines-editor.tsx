import type { Product } from "@falaj/contracts/master-data";
import type { Draft, DraftLine } from "@falaj/invoice/calculator";
import { Autocomplete, Button, CloseButton, Grid, Group, Text } from "@mantine/core";
import type { ChangeEvent, ReactElement, ReactNode } from "react";
import { Totals } from "../documents/invoice-view.tsx";
import { Adjustments, perText } from "../documents/line-facts.tsx";
import { Choice, choose, Field, given } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { Money, Pager, usePages } from "../parts/records.tsx";
import { Failure } from "../parts/states.tsx";
import { exemptions, goodsTypes, taxCategories, units } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { nothing } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { blankLine, lineOf, type Row, repriced, rowOf } from "./drafts.ts";
import { useLiveTotals } from "./issue.ts";

interface Props {
  readonly rows: readonly Row[];
  readonly onChange: (rows: Row[]) => void;
  readonly draft: Draft;
  readonly products: readonly Product[];
  /** A credit note's discounts are its invoice's. */
  readonly takesDiscounts?: boolean;
}

export function LinesEditor({ rows, onChange, draft, products, takesDiscounts }: Props): ReactElement {
  const { invoice, error } = useLiveTotals(draft);
  const { shown, ...pager } = usePages(rows, 25);
  const add = (): void => {
    onChange([...rows, rowOf(blankLine)]);
    pager.onChange(pager.pages + 1);
  };
  return (
    <Panel title={t("Lines")}>
      {shown.map(([row, index]) => (
        <fieldset key={row.key} className="line" aria-label={`${fields.lines} ${index + 1}`}>
          <LineFields
            line={row.line}
            products={products}
            onChange={(line) => onChange(rows.with(index, { ...row, line }))}
          >
            {takesDiscounts && (
              <DiscountField
                row={row}
                netAmount={invoice?.lines[index]?.netAmount}
                onChange={(discount) => onChange(rows.with(index, { ...row, discount }))}
              />
            )}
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
      isNumber
      placeholder={t("10% or 25")}
      pattern="\d+(\.\d+)?%?"
      error={problem}
      ref={(input) => input?.setCustomValidity(problem)}
      value={discount}
      onChange={({ target }) => onChange(target.value.trim())}
    />
  );
}

type Change = ChangeEvent<HTMLInputElement | HTMLSelectElement>;
type TextField = "unitOfMeasureCode" | "itemTaxExemptionReasonCode" | "itemGtin" | "goodsTypeCode";

interface LineProps {
  readonly line: DraftLine;
  readonly products: readonly Product[];
  readonly onChange: (line: DraftLine) => void;
  /** The discount's field, if there is one. */
  readonly children: ReactNode;
}

const untaxed = { itemTaxRate: undefined, itemTaxExemptionReasonCode: undefined, goodsTypeCode: undefined };

/** Never the bare name, so that only choosing a product fills the line, and typing does not. */
function labelOf({ name, code, unitPrice }: Product): string {
  return `${name} (${code ?? unitPrice ?? nothing})`;
}

function LineFields({ line, products, onChange, children }: LineProps): ReactElement {
  const category = line.itemTaxCategoryCode;
  const byLabel = new Map(products.map((product) => [labelOf(product), product]));
  const name = (typed: string): void => {
    const product = byLabel.get(typed);
    const renamed = { ...line, itemName: typed, itemDescription: undefined, itemSellerId: undefined };
    onChange(product ? { ...lineOf(product), quantity: line.quantity } : renamed);
  };
  const bound = (field: TextField): object => ({
    label: fields[field],
    required: true,
    value: line[field] ?? "",
    onChange: ({ target }: Change) => onChange({ ...line, [field]: target.value || undefined }),
  });
  const number = (field: "quantity" | "itemNetPrice"): object => ({
    label: fields[field],
    required: true,
    inputMode: "decimal",
    value: line[field] ?? "",
    onChange: ({ target }: Change) => onChange(repriced(line, { [field]: given(target.value) })),
  });
  return (
    <Grid gutter="sm">
      <Grid.Col span={{ base: 12, md: children ? 3 : 4.5 }}>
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
        <Field {...number("quantity")} />
      </Grid.Col>
      <Grid.Col span={{ base: 6, md: 1.75 }}>
        <Choice {...bound("unitOfMeasureCode")} words={units} />
      </Grid.Col>
      <Grid.Col span={{ base: 6, md: 1.75 }}>
        <Field {...number("itemNetPrice")} description={perText(line)} />
      </Grid.Col>
      {children && <Grid.Col span={{ base: 6, md: 1.5 }}>{children}</Grid.Col>}
      <Grid.Col span={{ base: children ? 12 : 6, md: 2.5 }}>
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
