import { Button, FileButton, Group, Stack } from "@mantine/core";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { t } from "../words/language.ts";

interface Props {
  readonly onFile: (file: File) => void;
  readonly isCompact: boolean;
  readonly extensions: readonly string[];
  /** Beside the button that chooses a file. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function DropZone({ onFile, isCompact, extensions, action, children }: Props): ReactElement {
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
      {children}
      <Group justify="center" gap="xs">
        <FileButton resetRef={reset} accept={extensions.join()} onChange={take}>
          {(props) => (
            <Button variant={isCompact ? "default" : "filled"} {...props}>
              {t("Choose a file")}
            </Button>
          )}
        </FileButton>
        {action}
      </Group>
    </Stack>
  );
}
