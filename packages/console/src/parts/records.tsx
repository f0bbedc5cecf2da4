import { Button, Group, Pagination, Table, VisuallyHidden } from "@mantine/core";
import { type ReactElement, type ReactNode, useState } from "react";
import { useCanWrite } from "../session/gate.tsx";
import { amountText, nothing } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { Empty } from "./states.tsx";

export interface Column<Item> {
  /** None for a column of buttons. */
  readonly title?: string;
  readonly cell: (item: Item) => ReactNode;
  readonly isNumber?: boolean;
  /** Its buttons change something, so a viewer is not shown it. */
  readonly writes?: boolean;
}

interface Props<Item> {
  readonly items: readonly Item[];
  readonly columns: readonly Column<Item>[];
  readonly keyOf: (item: Item, index: number) => string | number;
  readonly empty?: string;
}

interface Paged<Item> extends PagerProps {
  /** The items of this page, each with its index among all. */
  readonly shown: readonly (readonly [Item, number])[];
}

/** A page past the last is the last. */
export function usePages<Item>(items: readonly Item[], size: number): Paged<Item> {
  const [chosen, onChange] = useState(1);
  const pages = Math.ceil(items.length / size);
  const page = Math.min(chosen, pages);
  const first = (page - 1) * size;
  return { pages, page, onChange, shown: items.slice(first, first + size).map((item, at) => [item, first + at]) };
}

export function Records<Item>({ items, columns: all, keyOf, empty }: Props<Item>): ReactElement {
  const canWrite = useCanWrite();
  const columns = all.filter(({ writes }) => canWrite || !writes);
  const { shown, ...pager } = usePages(items, 100);
  if (items.length === 0) return <Empty>{empty}</Empty>;
  const atEnd = ({ title, isNumber }: Column<Item>): string | undefined => {
    if (isNumber) return "number";
    return title ? undefined : "buttons";
  };
  return (
    <>
      <Table className="records" verticalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            {columns.map((column) => (
              <Table.Th key={column.title ?? ""} data-end={atEnd(column)}>
                {column.title ?? <VisuallyHidden>{t("Actions")}</VisuallyHidden>}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {shown.map(([item, index]) => (
            <Table.Tr key={keyOf(item, index)}>
              {columns.map((column) => (
                <Table.Td key={column.title ?? ""} data-title={column.title} data-end={atEnd(column)}>
                  <div>{isolated(column.cell(item))}</div>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Pager {...pager} />
    </>
  );
}

/** A name in one script must not reorder the text of the other around it. */
function isolated(content: ReactNode): ReactNode {
  return typeof content === "string" ? <bdi>{content}</bdi> : (content ?? nothing);
}

interface PagerProps {
  readonly pages: number;
  readonly page: number;
  readonly onChange: (page: number) => void;
}

export function Pager({ pages, page, onChange }: PagerProps): ReactNode {
  if (pages < 2) return null;
  return (
    <Group justify="center">
      <Pagination total={pages} value={page} onChange={onChange} withControls={false} />
    </Group>
  );
}

interface OlderPagesProps {
  readonly isAtNewest: boolean;
  /** The cursor of the next page. */
  readonly older: string | null;
  /** Null asks for the newest. */
  readonly onChange: (cursor: string | null) => void;
}

export function OlderPages({ isAtNewest, older, onChange }: OlderPagesProps): ReactNode {
  if (isAtNewest && !older) return null;
  return (
    <Group justify="center">
      <Button variant="default" disabled={isAtNewest} onClick={() => onChange(null)}>
        {t("Newest")}
      </Button>
      <Button variant="default" disabled={!older} onClick={() => onChange(older)}>
        {t("Older")}
      </Button>
    </Group>
  );
}

interface MoneyProps {
  readonly amount?: string | null;
  readonly currency?: string | null;
  /** With the currency's decimals, but without its code. */
  readonly bare?: boolean;
}

export function Money({ amount, currency, bare }: MoneyProps): ReactNode {
  if (!amount) return nothing;
  return (
    <bdi className="amount" dir="ltr">
      {currency && !bare && `${currency} `}
      {amountText(amount, currency)}
    </bdi>
  );
}
