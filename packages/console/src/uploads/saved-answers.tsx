import type { ReactElement, ReactNode } from "react";
import { request } from "../api/request.ts";
import { Action, ConfirmedAction, inRow } from "../parts/action.tsx";
import { Field, FormDialog } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Status } from "../parts/states.tsx";
import { wordFor } from "../words/codes.ts";
import { columnNames } from "../words/columns.ts";
import { listText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { CellFields, type Cells, cellsEntered, cellsText } from "./cell-fields.tsx";
import type { Checked } from "./check-file.ts";
import type { Layout } from "./layouts.ts";
import { type Fixing, saveAndCheck, withMeaning } from "./repair-dialog.tsx";
import { conditionText } from "./row-dialogs.tsx";

/** One thing that a layout remembers. */
interface SavedAnswer {
  readonly where: string;
  /** None for rows that are left out. */
  readonly cells?: Cells;
  readonly more?: ReactNode;
  /** The layout with other cells for it, or without it. */
  edit(layout: Layout, cells?: Cells): Layout;
}

/** By content, since a colleague may have changed the list meanwhile. */
function replaced<Item extends object>(items: readonly Item[] = [], old: Item, set: Cells | undefined): Item[] {
  return items.flatMap((item) => (JSON.stringify(item) !== JSON.stringify(old) ? item : set ? { ...item, set } : []));
}

function answersOf(layout: Layout, { items, outline }: Checked): SavedAnswer[] {
  const { defaults = {}, values = {}, rules = [], repairs = [], skip = {} } = layout;
  const fingerprints = new Map(items.map(({ invoiceId, fingerprint }) => [invoiceId, fingerprint]));
  const condition = (header: string, word: string): string => conditionText(wordFor(columnNames, header), word);
  const columnOf = (header: string): string =>
    layout.columns[header] || outline?.columns.find((each) => each.header === header)?.column || header;
  const forAll: SavedAnswer = {
    where: t("Every invoice"),
    cells: defaults,
    edit: (saved, cells) => ({ ...saved, defaults: cells }),
  };
  return [
    ...(Object.keys(defaults).length > 0 ? [forAll] : []),
    ...Object.entries(skip).flatMap(([header, words]) =>
      words.map(
        (word): SavedAnswer => ({
          where: condition(header, word),
          edit: (saved) => {
            const lists = Object.entries(saved.skip ?? {}).map(
              ([name, all]) => [name, all.filter((each) => name !== header || each !== word)] as const,
            );
            return { ...saved, skip: Object.fromEntries(lists.filter(([, left]) => left.length > 0)) };
          },
        }),
      ),
    ),
    ...Object.entries(values).flatMap(([header, words]) =>
      Object.entries(words).map(
        ([word, meaning]): SavedAnswer => ({
          where: condition(header, word),
          cells: typeof meaning === "object" ? meaning : { [columnOf(header)]: meaning },
          edit: (saved, cells) => withMeaning(saved, header, word, cells),
        }),
      ),
    ),
    ...rules.map(
      (rule): SavedAnswer => ({
        where: listText(Object.entries(rule.when).map(([header, word]) => condition(header, word))),
        cells: rule.set ?? {},
        more: Object.entries(rule.copy ?? {})
          .map(([column, header]) => `${wordFor(columnNames, column)}: [${header}]`)
          .join(" "),
        edit: (saved, cells) => ({ ...saved, rules: replaced(saved.rules, rule, cells) }),
      }),
    ),
    ...repairs.map(
      (repair): SavedAnswer => ({
        where: t("Invoice {id}", { id: repair.invoiceId }),
        cells: repair.set,
        more: (fingerprints.get(repair.invoiceId) ?? repair.fingerprint) !== repair.fingerprint && (
          <Status tone="waiting">{t("Lapsed")}</Status>
        ),
        edit: (saved, cells) => ({ ...saved, repairs: replaced(saved.repairs, repair, cells) }),
      }),
    ),
  ];
}

interface Props extends Fixing {
  readonly checked: Checked;
  readonly layout: Layout;
  readonly onDeleted: () => void;
}

export function SavedAnswers({ checked, layout, change, onDeleted }: Props): ReactElement {
  const { name } = layout;
  const columns: Column<SavedAnswer>[] = [
    { title: t("Where"), cell: ({ where }) => where },
    {
      title: t("Then"),
      cell: ({ cells, more }) => (
        <>
          <bdi>{cells ? cellsText(cells) : t("The row is left out")}</bdi> {more}
        </>
      ),
    },
    {
      cell: ({ where, cells, edit }) => (
        <>
          {cells && (
            <FormDialog
              label={t("Edit")}
              title={where}
              button={inRow}
              submit={saveAndCheck}
              save={(entered) => change((saved) => edit(saved, cellsEntered(entered)))}
            >
              <CellFields saved={cells} />
            </FormDialog>
          )}
          <Action {...inRow} color="red" run={() => change((saved) => edit(saved))}>
            {t("Remove")}
          </Action>
        </>
      ),
    },
  ];
  return (
    <Panel
      title={t("Saved with the layout “{name}”", { name })}
      actions={
        <>
          <FormDialog
            label={t("Rename")}
            button={inRow}
            save={(entered) => change((saved) => ({ ...saved, name: entered.name ?? name }))}
          >
            <Field
              name="name"
              label={t("Name of this layout")}
              required
              maxLength={100}
              defaultValue={name}
              data-autofocus
            />
          </FormDialog>
          <ConfirmedAction
            question={t("Delete {name}, with all that it remembers? Issued invoices stay as they are.", { name })}
            run={() => request("DELETE /csv-mappings/{name}", { params: { name } }).then(onDeleted)}
          >
            {t("Delete the layout")}
          </ConfirmedAction>
        </>
      }
    >
      <Records
        items={answersOf(layout, checked)}
        columns={columns}
        keyOf={(_, index) => index}
        empty={t("It holds only the columns.")}
      />
    </Panel>
  );
}
