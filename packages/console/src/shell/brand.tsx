import { Button, Group, Text } from "@mantine/core";
import type { ReactElement } from "react";
import { Notice } from "../parts/states.tsx";
import { switchLanguage, t } from "../words/language.ts";
import icon from "./icon.svg";

export const productName = t("Falaj");

export function Brand(): ReactElement {
  return (
    <Group gap="xs" wrap="nowrap">
      <img src={icon} alt="" width={28} height={28} />
      <Text fw={600} size="lg">
        {productName}
      </Text>
    </Group>
  );
}

export function LanguageSwitch(): ReactElement {
  return (
    <Button variant="subtle" size="compact-sm" lang={t("ar")} onClick={switchLanguage}>
      {t("العربية")}
    </Button>
  );
}

export const standInNames = { sandbox: t("Sandbox"), "test-network": t("Test network") };

export function StandInNotice({ standIn }: { standIn: keyof typeof standInNames }): ReactElement {
  return (
    <Notice tone="waiting">
      <b>{standInNames[standIn]}: </b>
      {t("nothing here reaches a real buyer or the tax authority.")}
    </Notice>
  );
}
