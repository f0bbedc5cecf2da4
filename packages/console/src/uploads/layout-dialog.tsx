import type { FileOutline } from "@falaj/contracts/files";
import { Text, Title } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { Choice, Columns, type Entered, Field, FormDialog } from "../parts/form.tsx";
import type { Words } from "../words/codes.ts";
import { columnNames } from "../words/columns.ts";
import { t } from "../words/language.ts";
import { CellFields, cellsEntered } from "./cell-fields.tsx";
import type { Checked } from "./check-file.ts";
import { isInOwnColumns, keyOf, type Layout } from "./layouts.ts";
import { type Fixing, saveAndCheck } from "./repair-dialog.tsx";

interface Props extends Fixing {
  readonly checked: Checked;
  readonly outline: FileOutline;
  /** The layout in use, or a new one to start from. */
  readonly layout: Layout;
}

const dateOrders: Words = {
  dmy: t("Day first: 31/12/2026"),
  mdy: t("Month first: 12/31/2026"),
  ymd: t("Year first: 26-12-31"),
};
const decimalMarks: Words = { point: "1,250.50", comma: "1.250,50" };
const encodings: Words = {
  "utf-8": "UTF-8",
  "windows-1256": t("Arabic (Windows)"),
  "windows-1252": t("Western (Windows)"),
  macintosh: t("Western (Mac)"),
};
const asFound = t("As the file shows");
const TARGET = "column.";

export function LayoutDialog({ checked, outline, layout, change }: Props): ReactElement {
  const save = (entered: Entered): Promise<unknown> =>
    change((current) => {
      const { name = "", dateOrder, decimalMark, encoding, idPrefix } = entered;
      const chosen = outline.columns.map((each, at) => ({ ...each, target: entered[TARGET + at] ?? "" }));
      const isInFile = (header: string): boolean => chosen.some((each) => keyOf(each.header) === keyOf(header));
      const isOwn = (header: string): boolean =>
        Object.keys(current.columns).some((each) => keyOf(each) === keyOf(header));
      // What a preset says stays the preset's.
      const stated = chosen.filter(
        ({ header, column, target }) => !current.preset || isOwn(header) || target !== (column ?? ""),
      );
      const others = Object.entries(current.columns).filter(
        ([header, to]) => !isInFile(header) && header !== to && !chosen.some(({ target }) => target === to),
      );
      const columns = Object.fromEntries([...others, ...stated.map(({ header, target }) => [header, target])]);
      return {
        ...current,
        name,
        columns,
        defaults: cellsEntered(entered),
        dateOrder,
        decimalMark,
        encoding,
        idPrefix,
      } as Layout;
    });
  const isRefused = checked.refusals.length > 0;
  return (
    <FormDialog
      label={t("Match the columns")}
      submit={saveAndCheck}
      button={{ variant: isRefused && !outline.preset ? "filled" : "default" }}
      save={save}
    >
      <Text size="sm">{t("Say what each column holds. Falaj remembers it for the next file.")}</Text>
      <Matches checked={checked} outline={outline} layout={layout} />
      <Columns>
        <Choice
          name="dateOrder"
          label={t("Dates")}
          words={dateOrders}
          blank={asFound}
          defaultValue={layout.dateOrder}
        />
        <Choice
          name="decimalMark"
          label={t("Numbers")}
          words={decimalMarks}
          blank={asFound}
          defaultValue={layout.decimalMark}
        />
        {outline.sheet === null && (
          <Choice
            name="encoding"
            label={t("Letters")}
            words={encodings}
            blank={asFound}
            defaultValue={layout.encoding}
          />
        )}
        <Field
          name="idPrefix"
          label={t("Before each invoice number")}
          description={t("If your numbers restart each year, write {year}-", { year: "{year}" })}
          dir="ltr"
          defaultValue={layout.idPrefix}
        />
        <Field name="name" label={t("Name of this layout")} required maxLength={100} defaultValue={layout.name} />
      </Columns>
    </FormDialog>
  );
}

function Matches({ checked, outline, layout }: Omit<Props, "change">): ReactElement {
  // Only a file that nobody has matched yet is guessed at.
  const isUnmatched = checked.refusals.length > 0 && isInOwnColumns(layout);
  const isFresh = !layout.preset && (!checked.layout || isUnmatched);
  const [targets, setTargets] = useState(() =>
    outline.columns.map(({ column, guess }) => (isFresh ? guess : column) ?? ""),
  );
  const isFed = (column: string): boolean =>
    targets.includes(column) || (column === "unit_price" && targets.includes("line_net"));
  const missing = (checked.refusals[0]?.detail?.missing ?? []).filter(
    (column) => Object.hasOwn(columnNames, column) && !/^(buyer_|invoice_id)/.test(column),
  );
  const asked = [...missing, "prices_include_tax", "transaction_type"].filter((column) => !isFed(column));
  return (
    <>
      <Columns>
        {outline.columns.map(({ header, words, column }, at) => (
          <Choice
            key={header}
            name={TARGET + at}
            label={<bdi>{header}</bdi>}
            description={<bdi className="samples">{words.slice(0, 3).join(" · ") || t("Blank in this file")}</bdi>}
            // An ERP exports dozens of columns that are never filled.
            display={layout.preset && !column && words.length === 0 ? "none" : undefined}
            words={columnNames}
            blank={t("Leave it out")}
            value={targets[at]}
            onChange={({ target }) => setTargets(targets.with(at, target.value))}
          />
        ))}
      </Columns>
      <Title order={3} size="h6">
        {t("For every invoice")}
      </Title>
      <Text size="sm">{t("These fill what the file, your partners and your products leave blank.")}</Text>
      <CellFields asked={asked} saved={layout.defaults} />
    </>
  );
}
