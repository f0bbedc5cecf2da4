import type { BoxName, VatReturn } from "@falaj/contracts/reporting";
import { Anchor } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import { type Column, Money, Records } from "../parts/records.tsx";
import { countText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { boxTitles, isTotal, noteTexts } from "./words.ts";

interface Props {
  readonly draft: VatReturn;
  /** Whether a row leads to its documents. */
  readonly opens: boolean;
}

export const figureNames = { amount: t("Amount|VAT return"), vat: t("VAT|VAT return"), adjustment: t("Adjustment") };

function linked({ draft: { from, to }, opens }: Props, box: string, text: string): ReactNode {
  return opens ? (
    <Anchor component={Link} to={`/vat/documents?${new URLSearchParams({ from, to, box })}`} size="sm">
      {text}
    </Anchor>
  ) : (
    text
  );
}

export function BoxTable(props: Props): ReactElement {
  const { boxes } = props.draft;
  const figure = (name: keyof typeof figureNames, has: (box: BoxName) => boolean): Column<BoxName> => ({
    title: figureNames[name],
    isNumber: true,
    cell: (box) => has(box) && stressed(box, <Money amount={boxes[box][name]} />),
  });
  const columns: Column<BoxName>[] = [
    { title: t("Box|VAT return"), cell: (box) => stressed(box, box) },
    {
      title: t("What it holds"),
      cell: (box) => (isTotal(box) ? <b>{boxTitles.get(box)}</b> : linked(props, box, boxTitles.get(box) ?? "")),
    },
    figure("amount", (box) => !(Number(box) > 11)),
    figure("vat", (box) => box !== "4" && box !== "5"),
    ...(Object.values(boxes).some(({ adjustment }) => adjustment)
      ? [figure("adjustment", (box) => Boolean(boxes[box].adjustment))]
      : []),
  ];
  return <Records items={[...boxTitles.keys()]} columns={columns} keyOf={(box) => box} />;
}

function stressed(box: BoxName, content: ReactNode): ReactNode {
  return isTotal(box) ? <b>{content}</b> : content;
}

export function NoteTable(props: Props): ReactElement {
  const columns: Column<VatReturn["notes"][number]>[] = [
    { title: t("Among your documents"), cell: ({ code }) => linked(props, code, noteTexts[code]) },
    { title: t("Documents"), isNumber: true, cell: ({ documents }) => countText(documents) },
    {
      title: figureNames.amount,
      isNumber: true,
      cell: ({ code, amount }) => code !== "REJECTED" && <Money amount={amount} />,
    },
    { title: figureNames.vat, isNumber: true, cell: ({ code, vat }) => code !== "REJECTED" && <Money amount={vat} /> },
  ];
  return <Records items={props.draft.notes} columns={columns} keyOf={({ code }) => code} />;
}
