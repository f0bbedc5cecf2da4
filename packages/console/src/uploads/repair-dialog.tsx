import type { ValidatedItem } from "@falaj/contracts/files";
import type { Violation } from "@falaj/invoice";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { inRow } from "../parts/action.tsx";
import { Choice, type Entered, FormDialog } from "../parts/form.tsx";
import type { Words } from "../words/codes.ts";
import { canBeSupplied } from "../words/columns.ts";
import { t } from "../words/language.ts";
import { CellFields, type Cells, cellsEntered } from "./cell-fields.tsx";
import { type Change, keyOf, type Layout } from "./layouts.ts";

export interface Fixing {
  /** Saves a change to the file's layout, and checks the file again. */
  readonly change: (change: Change) => Promise<unknown>;
}

export const saveAndCheck = t("Save and check again");

interface Props extends Fixing {
  readonly item: ValidatedItem;
  /** Of one row, or of the invoice as a whole. */
  readonly findings: readonly Violation[];
}

/** Repairs go into the layout and leave the file alone, so the same file gives the same invoices next time. */
export function RepairDialog({ item, findings, change }: Props): ReactNode {
  const { invoiceId, fingerprint, buyerName } = item;
  const asked = findings.flatMap(({ detail }) => detail?.column ?? []);
  const [column] = asked;
  // The rule pack is the one to refuse a unit that is too long for a code.
  const word = findings[0]?.detail?.word ?? (column === "unit" ? findings[0]?.detail?.actual : undefined);
  // What an invoice's rows give wrongly must be corrected in the file.
  const isLacking = findings.every(
    ({ rule, message, detail }) =>
      word || (rule === "CSV_ROW" ? LACKING.test(message) : !detail?.actual && !rule.startsWith("CSV_")),
  );
  if (!invoiceId || !fingerprint || !column || !isLacking || !asked.every(canBeSupplied)) return null;

  const scopes: Words = {
    invoice: t("This invoice alone"),
    ...(buyerName && !column.startsWith("preceding_") && { buyer: t("Every invoice to {buyerName}", { buyerName }) }),
    // One buyer's details, or one credit note's invoice, are never everybody's.
    ...((word || !/^(buyer|preceding)_/.test(column)) && { all: t("Every invoice") }),
  };
  const save = (entered: Entered): Promise<unknown> => {
    const set = cellsEntered(entered);
    if (Object.keys(set).length === 0) return Promise.resolve();
    const alike = item.violations.filter(
      ({ detail }) => detail?.column === column && (detail.word ?? detail.actual) === word,
    );
    const rows = [...new Set(alike.map(({ detail }) => (detail?.row ?? 0) - (item.sourceRef.from ?? 0)))];
    return change((layout) => {
      const header = findings[0]?.detail?.header ?? column;
      if (entered.scope === "invoice") {
        const current = layout.repairs?.filter(
          (each) => each.invoiceId !== invoiceId || each.fingerprint === fingerprint,
        );
        return { ...layout, repairs: [...(current ?? []), { invoiceId, fingerprint, rows, set }] };
      }
      if (entered.scope === "buyer") {
        const when = { buyer_name: buyerName ?? "", ...(word && { [header]: word }) };
        return { ...layout, rules: [...(layout.rules ?? []), { when, set }] };
      }
      return word ? withMeaning(layout, header, word, set) : { ...layout, defaults: { ...layout.defaults, ...set } };
    });
  };
  return (
    <FormDialog
      label={word ? t("Explain") : t("Fill in")}
      title={word ? t("What does “{word}” mean?", { word }) : invoiceId}
      button={inRow}
      submit={saveAndCheck}
      save={save}
    >
      <CellFields asked={asked} />
      <Choice
        name="scope"
        label={t("This holds for")}
        words={scopes}
        defaultValue={word && word !== "0" ? "all" : "invoice"}
      />
      <Text size="sm">
        {t(
          "This is saved with the layout, where you can change or remove it. What you give for one invoice lapses when its rows change.",
        )}
      </Text>
    </FormDialog>
  );
}

const LACKING =
  /The cell is blank|does not say who|Is it an export|Where was it delivered|Say which of them|needs its exchange rate/;

export function withMeaning(layout: Layout, name: string, word: string, meaning: Cells | undefined): Layout {
  const { values = {}, columns } = layout;
  const header = Object.keys(values).find((each) => keyOf(each) === keyOf(name) || each === columns[name]) ?? name;
  const words = Object.entries({ ...values[header], [word]: meaning }).flatMap(([each, given]) =>
    given === undefined ? [] : [[each, given]],
  );
  const { [header]: _, ...others } = values;
  return { ...layout, values: words.length > 0 ? { ...values, [header]: Object.fromEntries(words) } : others };
}
