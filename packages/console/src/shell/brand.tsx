import { Button, Group, Text } from "@mantine/core";
import type { ReactElement } from "react";
import { Notice } from "../parts/states.tsx";
import { switchLanguage, t } from "../words/language.ts";
import icon from "./icon.svg";

export const productName = t("Falaj", "فلج");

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
    <Button variant="subtle" size="compact-sm" lang={t("ar", "en")} onClick={switchLanguage}>
      {t("العربية", "English")}
    </Button>
  );
}

export const sandboxName = t("Sandbox", "بيئة تجريبية");

export function SandboxNotice(): ReactElement {
  return (
    <Notice tone="waiting">
      <b>{sandboxName}: </b>
      {t(
        "nothing here reaches a real buyer or the tax authority.",
        "لا يصل شيء من هنا إلى مشترٍ حقيقي أو إلى الهيئة الاتحادية للضرائب.",
      )}
    </Notice>
  );
}
