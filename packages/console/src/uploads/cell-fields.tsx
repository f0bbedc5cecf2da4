import { type ReactElement, useState } from "react";
import { Choice, Columns, choose, type Entered, Field } from "../parts/form.tsx";
import { wordFor } from "../words/codes.ts";
import { canBeSupplied, columnChoices, columnNames } from "../words/columns.ts";
import { listText } from "../words/formats.ts";
import { t } from "../words/language.ts";

/** Values by Falaj's column. */
export type Cells = Readonly<Record<string, string | number | boolean>>;

const PREFIX = "cell.";
const EXPORT = "00000001";

export function cellsEntered(entered: Entered): Cells {
  return Object.fromEntries(
    Object.entries(entered).flatMap(([name, value]) =>
      name.startsWith(PREFIX) && value ? [[name.slice(PREFIX.length), value]] : [],
    ),
  );
}

export function cellsText(cells: Cells): string {
  return listText(
    Object.entries(cells).map(
      ([column, value]) => `${wordFor(columnNames, column)}: ${wordFor(columnChoices[column] ?? {}, String(value))}`,
    ),
  );
}

/** What one answer makes it necessary to ask. */
function followersOf(
  { tax_category: category, transaction_type: sale, buyer_trn: trn, buyer_tin: tin }: Cells,
  asked: readonly string[],
): string[] {
  return [
    ...(category === "Z" || category === "N" ? ["transaction_type"] : []),
    ...(category === "AE" ? ["goods_type", "gtin"] : []),
    ...(category === "E" ? ["exemption_code"] : []),
    ...(sale === EXPORT ? ["delivered_to_buyer"] : []),
    ...(asked.includes("buyer_trn") && !trn ? ["buyer_tin"] : []),
    ...(tin && !trn ? ["buyer_identifier"] : []),
  ];
}

interface Props {
  readonly asked?: readonly string[];
  readonly saved?: Cells;
}

/** Fields for the columns that are asked for or saved, for those that follow from them, and for any that the user adds. */
export function CellFields({ asked = [], saved = {} }: Props): ReactElement {
  const [values, setValues] = useState(saved);
  const [added, setAdded] = useState<string[]>([]);
  const shown = [...new Set([...asked, ...Object.keys(saved), ...added, ...followersOf(values, asked)])];
  const others = Object.entries(columnNames).filter(([column]) => canBeSupplied(column) && !shown.includes(column));
  return (
    <Columns>
      {shown.map((column) => {
        const input = {
          name: PREFIX + column,
          label: wordFor(columnNames, column),
          value: String(values[column] ?? ""),
          onChange: ({ target }: { target: { value: string } }) => setValues({ ...values, [column]: target.value }),
        };
        const words = columnChoices[column];
        if (words) return <Choice key={column} {...input} words={words} blank={choose} />;
        return <Field key={column} {...input} type={/_date$|^period_/.test(column) ? "date" : "text"} />;
      })}
      <Choice
        label={t("Also give")}
        words={Object.fromEntries(others)}
        blank={choose}
        value=""
        onChange={({ target }) => setAdded([...added, target.value])}
      />
    </Columns>
  );
}
