import { AppShell, Box, Burger, Container, Drawer, Group, Stack, Text } from "@mantine/core";
import { useDidUpdate, useDisclosure } from "@mantine/hooks";
import { type ComponentType, type ReactElement, type ReactNode, useRef } from "react";
import { NavLink, Outlet, useLocation } from "react-router";
import { Action } from "../parts/action.tsx";
import { Status } from "../parts/states.tsx";
import { useCanWrite, useSession } from "../session/gate.tsx";
import { t } from "../words/language.ts";
import { Brand, LanguageSwitch, standInNames } from "./brand.tsx";

export interface MenuSection {
  readonly title: string;
  readonly pages: readonly { path: string; name: string; Icon: ComponentType }[];
}

interface MenuProps {
  readonly sections: readonly MenuSection[];
  /** Whose pages these are. It stands in the header, or on a phone in the menu. */
  readonly subject: ReactNode;
}

const menuName = t("Menu");

export function Frame({ sections, subject }: MenuProps): ReactElement {
  const { standIn } = useSession();
  const [isMenuOpen, menu] = useDisclosure();
  const main = useRef<HTMLElement>(null);
  const { pathname, key } = useLocation();
  useDidUpdate(menu.close, [key]);
  // As after a real page load, the keyboard and screen readers start again at the top.
  useDidUpdate(() => {
    main.current?.focus();
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <AppShell header={{ height: 56 }} navbar={{ width: 230, breakpoint: "md", collapsed: { mobile: true } }}>
      <AppShell.Header>
        <a className="skip-link" href="#content">
          {t("Skip to the content")}
        </a>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger hiddenFrom="md" size="sm" aria-label={menuName} onClick={menu.open} />
          <Brand />
          {standIn && <Status tone="waiting">{standInNames[standIn]}</Status>}
          <Group ms="auto" wrap="nowrap">
            <Box visibleFrom="sm">{subject}</Box>
            <LanguageSwitch />
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar visibleFrom="md" p="sm" style={{ overflowY: "auto" }}>
        <Menu sections={sections} subject={subject} />
      </AppShell.Navbar>
      <Drawer opened={isMenuOpen} onClose={menu.close} title={menuName} size="xs">
        <Menu sections={sections} subject={subject} />
      </Drawer>
      <AppShell.Main id="content" ref={main} tabIndex={-1}>
        <Container size={1160} py="lg" px={{ base: "sm", sm: "xl" }}>
          <Outlet />
        </Container>
      </AppShell.Main>
    </AppShell>
  );
}

function Menu({ sections, subject }: MenuProps): ReactElement {
  const { me, signOut } = useSession();
  const canWrite = useCanWrite();
  return (
    <Stack flex={1} gap="xs">
      <Box hiddenFrom="sm" px="sm">
        {subject}
      </Box>
      {sections.map(({ title, pages }) => (
        <div key={title}>
          <Text size="xs" c="dimmed" px="sm" py={4}>
            {title}
          </Text>
          {pages.map(({ path, name, Icon }) => (
            <NavLink key={path} to={path} end={path === "/"} className="menu-link">
              <Icon aria-hidden />
              {name}
            </NavLink>
          ))}
        </div>
      ))}
      <Box mt="auto" px="sm">
        <Text size="xs" c="dimmed" mb={6} truncate>
          <bdi>{me.name}</bdi>
        </Text>
        <Group gap="xs">
          <Action size="xs" run={signOut}>
            {t("Sign out")}
          </Action>
          {!canWrite && <Status tone="plain">{t("Read only")}</Status>}
        </Group>
      </Box>
    </Stack>
  );
}
