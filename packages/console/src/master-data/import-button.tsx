import { Button, FileButton, Modal, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useRef } from "react";
import { queryClient } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { English } from "../parts/findings.tsx";
import { Failure } from "../parts/states.tsx";
import { copyOf } from "../uploads/check-file.ts";
import { t } from "../words/language.ts";

/** Adds or updates partners or products from a spreadsheet, and says what became of its rows. */
export function ImportButton({
  operation,
}: {
  operation: "POST /partners/import" | "POST /products/import";
}): ReactElement {
  const forget = useRef<() => void>(null);
  const { mutate, isPending, data, error, reset } = useMutation({
    mutationFn: async (file: File) => request(operation, { file: await copyOf(file) }),
    onSettled: () => {
      forget.current?.();
      void queryClient.invalidateQueries();
    },
  });
  const label = t("Import a list");
  return (
    <>
      <FileButton resetRef={forget} accept=".csv,.xlsx" onChange={(file) => file && mutate(file)}>
        {(props) => (
          <Button variant="default" loading={isPending} {...props}>
            {label}
          </Button>
        )}
      </FileButton>
      <Modal opened={Boolean(data ?? error)} onClose={reset} title={label} size="lg">
        <Stack gap="xs">
          {error && <Failure error={error} />}
          {data && (
            <Text role="status">
              {t("Added: {created, number}. Updated: {updated, number}. Refused: {invalid, number}.", data.summary)}
            </Text>
          )}
          {[...(data?.warnings ?? []), ...(data?.items.flatMap(({ violations }) => violations) ?? [])]
            .slice(0, 100)
            .map(({ message }) => (
              <English key={message}>{message}</English>
            ))}
          <Button ms="auto" onClick={reset}>
            {t("Done")}
          </Button>
        </Stack>
      </Modal>
    </>
  );
}
