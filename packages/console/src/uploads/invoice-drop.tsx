import { Text } from "@mantine/core";
import { UploadIcon } from "@radix-ui/react-icons";
import type { ReactElement } from "react";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { DropZone } from "../parts/drop-zone.tsx";
import { t } from "../words/language.ts";
import { extensions } from "./check-file.ts";

function downloadTemplate(): Promise<void> {
  return download("falaj-invoices.xlsx", "GET /ingest/file/template", { query: { format: "xlsx" } });
}

export function InvoiceDrop(props: { onFile: (file: File) => void; isCompact: boolean }): ReactElement {
  const action = (
    <Action variant="subtle" run={downloadTemplate}>
      {t("Download a template")}
    </Action>
  );
  return (
    <DropZone {...props} extensions={extensions} action={action}>
      {!props.isCompact && <UploadIcon width={32} height={32} aria-hidden />}
      <Text>{t("Drop an Excel, CSV or XML file here")}</Text>
    </DropZone>
  );
}
