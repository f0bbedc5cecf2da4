import { Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactElement, ReactNode } from "react";
import { productName } from "../shell/brand.tsx";

interface Props {
  readonly title: string;
  readonly about?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function Page({ children, ...heading }: Props): ReactElement {
  useDocumentTitle(`${heading.title} · ${productName}`);
  return (
    <Stack>
      <Heading order={1} {...heading} />
      {children}
    </Stack>
  );
}

export function Panel({ title, children, ...heading }: Partial<Props>): ReactElement {
  return (
    <Paper p={{ base: "sm", sm: "lg" }}>
      <Stack gap="sm">
        {title && <Heading order={2} title={title} {...heading} />}
        {children}
      </Stack>
    </Paper>
  );
}

function Heading({ order, title, about, actions }: Props & { order: 1 | 2 }): ReactElement {
  return (
    <Group justify="space-between" gap="sm">
      <div>
        <Title order={order}>
          <bdi>{title}</bdi>
        </Title>
        {about && (
          <Text component="div" size="sm" c="dimmed" mt={2}>
            {about}
          </Text>
        )}
      </div>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}
