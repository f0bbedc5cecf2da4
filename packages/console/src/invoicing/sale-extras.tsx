import type { Attachment, Flags } from "@falaj/invoice";
import { Button, Checkbox, CloseButton, FileButton, Group, SimpleGrid } from "@mantine/core";
import type { ReactElement } from "react";
import { Choice, Columns, choose, Field } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { taxCategories, type Words, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { categoriesOf, type Sale } from "./drafts.ts";
import { DISCOUNT_FIELD } from "./lines-editor.tsx";
import { discountOf } from "./rows.ts";
import type { UnsentForm } from "./unsent.ts";

const flagWords: Words<Exclude<keyof Flags, "marginScheme">> = {
  export: t("This is an export, delivered to the buyer's address"),
  eCommerce: t("An online sale, delivered to the buyer's address"),
  freeZone: t("A supply in a free zone"),
  summary: t("A summary of a month's supplies"),
  continuousSupply: t("A continuous supply"),
  disclosedAgent: t("We bill as a disclosed agent"),
  deemedSupply: t("A deemed supply, which is only reported"),
};

/** Windows calls a CSV file a workbook, so the name decides. The API refuses any other kind, and says why. */
const mediaTypes: Partial<Words> = {
  pdf: "application/pdf",
  csv: "text/csv",
  xml: "application/xml",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ods: "application/vnd.oasis.opendocument.spreadsheet",
};

const MAX_BYTES = 512 * 1024;

async function attachmentOf(file: File): Promise<Attachment> {
  const mimeCode = mediaTypes[file.name.split(".").at(-1)?.toLowerCase() ?? ""] ?? file.type;
  // One byte over the limit is enough for the API to say so, and still fits a request.
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { id: file.name, embedded: { content, mimeCode, filename: file.name } };
}

export function SaleExtras({ form: { values, set, bound } }: { form: UnsentForm<Sale> }): ReactElement {
  const { flags, attachments } = values;
  const categories = categoriesOf(values);
  const without = (id: string | undefined): Attachment[] => attachments.filter((each) => each.id !== id);
  const attach = async (file: File): Promise<void> =>
    set({ attachments: [...without(file.name), await attachmentOf(file)] });
  return (
    <Panel title={t("More")}>
      <Checkbox.Group
        label={t("Kind of sale")}
        value={[...flags]}
        onChange={(ticked) => set({ flags: ticked as Sale["flags"] })}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="xs" mt="xs">
          {Object.entries(flagWords).map(([flag, label]) => (
            <Checkbox key={flag} value={flag} label={label} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Columns count={3}>
        {flags.includes("freeZone") && (
          <Field {...bound("beneficiaryId")} label={fields.beneficiaryId} isNumber required />
        )}
        {flags.includes("disclosedAgent") && (
          <Field {...bound("principalId")} label={fields.principalId} isNumber required />
        )}
        {(flags.includes("summary") || flags.includes("continuousSupply")) && (
          <>
            <Field {...bound("periodStart")} type="date" label={fields.startDate} required />
            <Field {...bound("periodEnd")} type="date" label={fields.endDate} required />
          </>
        )}
        <Field {...bound("discount")} {...DISCOUNT_FIELD} label={t("Discount on the whole invoice")} />
        {discountOf(values.discount)?.amount && categories.length > 1 && (
          <Choice
            {...bound("discountCategory")}
            value={categories.includes(values.discountCategory) ? values.discountCategory : ""}
            label={t("Taken off the lines that are")}
            words={Object.fromEntries(categories.map((code) => [code, wordFor(taxCategories, code)]))}
            blank={choose}
            required
          />
        )}
      </Columns>
      <Group gap="xs">
        <FileButton
          key={attachments.length}
          accept=".pdf,.csv,.xml,.xlsx,.ods"
          onChange={(file) => file && attach(file)}
        >
          {(props) => (
            <Button variant="default" {...props}>
              {t("Attach a file")}
            </Button>
          )}
        </FileButton>
        {attachments.map(({ id }) => (
          <Group key={id} gap={2}>
            <bdi>{id}</bdi>
            <CloseButton aria-label={`${t("Remove")} ${id}`} onClick={() => set({ attachments: without(id) })} />
          </Group>
        ))}
      </Group>
    </Panel>
  );
}
