import { Button, FileButton, Group, Stack, Text } from "@mantine/core";
import { UploadIcon } from "@radix-ui/react-icons";
import { type ReactElement, useRef, useState } from "react";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { t } from "../words/language.ts";
import { extensions } from "./check-file.ts";

function downloadTemplate(): Promise<void> {
  return download("falaj-invoices.xlsx", "GET /ingest/file/template", { query: { format: "xlsx" } });
}

export function DropZone({ onFile, isCompact }: { onFile: (file: File) => void; isCompact: boolean }): ReactElement {
  const [isOver, setOver] = useState(false);
  const reset = useRef<() => void>(null);
  const take = (file: File | null | undefined): void => {
    if (file) onFile(file);
    // So that the same file can be chosen again once it is corrected.
    reset.current?.();
  };
  return (
    <Stack
      className="drop-zone"
      align="center"
      gap="sm"
      py={isCompact ? "sm" : 56}
      data-over={isOver}
      onDragLeave={() => setOver(false)}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files[0]);
      }}
    >
      {!isCompact && <UploadIcon width={32} height={32} aria-hidden />}
      <Text>{t("Drop an Excel, CSV or XML file here")}</Text>
      <Group justify="center" gap="xs">
        <FileButton resetRef={reset} accept={extensions.join()} onChange={take}>
          {(props) => (
            <Button variant={isCompact ? "default" : "filled"} {...props}>
              {t("Choose a file")}
            </Button>
          )}
        </FileButton>
        <Action variant="subtle" run={downloadTemplate}>
          {t("Download a template")}
        </Action>
      </Group>
    </Stack>
  );
}
