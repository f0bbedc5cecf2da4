import type { SentInvoice } from "@falaj/invoice";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { fields } from "../words/fields.ts";
import { amountText } from "../words/formats.ts";
import { t } from "../words/language.ts";

type Line = Partial<Pick<SentInvoice["lines"][number], "itemPriceBaseQuantity">> &
  Partial<Record<"allowances" | "charges", readonly { amount?: string | null }[] | null>>;

/** Where a price is not for one unit, so that it is not misread. */
export function perText({ itemPriceBaseQuantity: base }: Line): string | undefined {
  return base && Number(base) !== 1 ? t("per {base}", { base }) : undefined;
}

/** Why a line's amount is not its quantity times its price. */
export function Adjustments({ line, currency }: { line: Line | undefined; currency: string | undefined }): ReactNode {
  return (["allowances", "charges"] as const).map((side) => {
    const amounts = line?.[side]?.flatMap(({ amount }) => (amount ? amountText(amount, currency) : [])) ?? [];
    return (
      amounts.length > 0 && (
        <Text key={side} size="xs" c="dimmed">
          {fields[side]} <bdi dir="ltr">{amounts.join(" + ")}</bdi>
        </Text>
      )
    );
  });
}
