import { Button, Code, CopyButton, Group, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Notice } from "../parts/states.tsx";
import { t } from "../words/language.ts";

/** By what each is called. */
export type Secrets = Readonly<Record<string, string>>;

export function SecretNotice({ secrets, onClose }: { secrets?: Secrets; onClose: () => void }): ReactNode {
  if (!secrets) return null;
  return (
    <Modal opened onClose={onClose} closeOnClickOutside={false} size="lg" title={t("Keep this safe")}>
      <Stack>
        <Notice tone="waiting">{t("Copy it now. It is shown only this once.")}</Notice>
        {Object.entries(secrets).map(([name, value]) => (
          <div key={name}>
            <Text size="xs" c="dimmed">
              {name}
            </Text>
            <Group justify="space-between" wrap="nowrap">
              <Code fz="sm">
                <bdi>{value}</bdi>
              </Code>
              <CopyButton value={value}>
                {({ copied, copy }) => (
                  <Button variant="default" size="xs" flex="none" onClick={copy}>
                    {copied ? t("Copied") : t("Copy")}
                  </Button>
                )}
              </CopyButton>
            </Group>
          </div>
        ))}
        <Button ms="auto" onClick={onClose}>
          {t("Done")}
        </Button>
      </Stack>
    </Modal>
  );
}
