import { type CSSVariablesResolver, createTheme } from "@mantine/core";
import { t } from "../words/language.ts";
import "./console.css";

const overlay = { defaultProps: { lockScroll: false, closeButtonProps: { "aria-label": t("Close") } } };
const notABanner = { defaultProps: { role: "none" } };

export const theme = createTheme({
  fontFamily: '"Noto Sans", "Noto Sans Arabic", system-ui, sans-serif',
  primaryColor: "falaj",
  primaryShade: 7,
  colors: {
    falaj: [
      "#eef7f6",
      "#d8edeb",
      "#aedad6",
      "#80c4be",
      "#52aea6",
      "#2b988f",
      "#12857e",
      "#0b6b66",
      "#095854",
      "#0a3836",
    ],
  },
  defaultRadius: "md",
  respectReducedMotion: true,
  headings: { fontWeight: "600", sizes: { h1: { fontSize: "1.5rem" }, h2: { fontSize: "1.05rem" } } },
  components: {
    Checkbox: { defaultProps: { radius: "sm" } },
    Paper: { defaultProps: { withBorder: true } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ["label", "input", "description", "error"] } },
    Modal: overlay,
    Drawer: overlay,
    ModalHeader: notABanner,
    DrawerHeader: notABanner,
  },
});

/** Mantine's own greys and reds are too pale to read. */
export const colours: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    "--mantine-color-text": "#162524",
    "--mantine-color-dimmed": "#546463",
    "--mantine-color-placeholder": "#687776",
    "--mantine-color-error": "#b3261e",
    "--mantine-color-red-filled": "#b3261e",
    "--mantine-color-red-filled-hover": "#911d17",
    "--mantine-color-red-light-color": "#a3201a",
    "--mantine-color-red-outline": "#a3201a",
  },
});
