import { Text } from "@mantine/core";
import type { ReactElement } from "react";
import { DropZone } from "../parts/drop-zone.tsx";
import { extensions } from "../uploads/check-file.ts";
import { t } from "../words/language.ts";

const spreadsheets = extensions.filter((extension) => extension !== ".xml");

export function RegisterDrop(props: { onFile: (file: File) => void; isCompact: boolean }): ReactElement {
  return (
    <DropZone {...props} extensions={spreadsheets}>
      <Text>{t("Drop your sales register here, as an Excel or CSV file")}</Text>
      {!props.isCompact && (
        <Text size="sm" c="dimmed">
          {t("Two columns are enough: each document's number, and its total with VAT.")}
        </Text>
      )}
    </DropZone>
  );
}
