import { Button, FileButton, Stack, Text } from "@mantine/core";
import { type ReactElement, useRef, useState } from "react";
import { extensions } from "../uploads/check-file.ts";
import { t } from "../words/language.ts";

const spreadsheets = extensions.filter((extension) => extension !== ".xml").join();

export function RegisterDrop({
  onFile,
  isCompact,
}: {
  onFile: (file: File) => void;
  isCompact: boolean;
}): ReactElement {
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
      <Text>{t("Drop your sales register here, as an Excel or CSV file")}</Text>
      {!isCompact && (
        <Text size="sm" c="dimmed">
          {t("Two columns are enough: each document's number, and its total with VAT.")}
        </Text>
      )}
      <FileButton resetRef={reset} accept={spreadsheets} onChange={take}>
        {(props) => (
          <Button variant={isCompact ? "default" : "filled"} {...props}>
            {t("Choose a file")}
          </Button>
        )}
      </FileButton>
    </Stack>
  );
}
