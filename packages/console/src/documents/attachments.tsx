import type { SentInvoice } from "@falaj/invoice";
import { Anchor, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { download } from "../api/request.ts";
import { Action, inRow } from "../parts/action.tsx";
import { t } from "../words/language.ts";

const EXTENSIONS: Readonly<Record<string, string>> = {
  pdf: "pdf",
  png: "png",
  jpeg: "jpg",
  csv: "csv",
  xml: "xml",
  sheet: "xlsx",
  spreadsheet: "ods",
};

/** The extension follows the media type, which the rules limit. A supplier's own could make a program of the file. */
function fileNameOf(filename: string, mimeCode: string): string {
  return `${filename.replace(/\.\w{1,5}$/, "")}.${EXTENSIONS[mimeCode.split(/[/.]/).at(-1) ?? ""] ?? "bin"}`;
}

export function Attachments({ integrationId, invoice }: { integrationId: string; invoice: SentInvoice }): ReactNode {
  const shown = (invoice.attachments ?? []).flatMap(({ id, description, embedded, externalUri }, index) => {
    const params = { integrationId, position: index + 1 };
    const name = embedded?.filename ?? description ?? id ?? "";
    if (embedded?.content) {
      const file = fileNameOf(name, embedded.mimeCode ?? "");
      const run = (): Promise<void> =>
        download(file, "GET /documents/{integrationId}/attachments/{position}", { params });
      return (
        <Action key={params.position} {...inRow} run={run}>
          {file}
        </Action>
      );
    }
    return externalUri && /^https?:\/\//i.test(externalUri) ? (
      <Anchor key={params.position} href={externalUri} target="_blank" rel="noopener noreferrer" size="sm" dir="ltr">
        {externalUri}
      </Anchor>
    ) : (
      []
    );
  });
  return (
    shown.length > 0 && (
      <Group gap="xs">
        {t("Attachments")}: {shown}
      </Group>
    )
  );
}
