import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const locate = createRequire(import.meta.url).resolve;

/** Where ranges overlap the later face wins, so Latin comes last and supplies digits and punctuation. */
const FACES = [
  { font: "noto-sans", subsets: ["cyrillic", "greek", "devanagari", "vietnamese", "latin-ext"] },
  { font: "noto-sans-arabic", subsets: ["arabic"] },
  { font: "noto-sans", subsets: ["latin"] },
];

const WEIGHTS = [400, 600];

/** The family "Invoice", with its files inlined: a PDF looks the same whatever fonts the machine has. */
export async function fontFaces(): Promise<string> {
  const faces = FACES.flatMap(({ font, subsets }) =>
    subsets.flatMap((subset) => WEIGHTS.map((weight) => fontFace(font, subset, weight))),
  );
  return (await Promise.all(faces)).join("\n");
}

async function fontFace(font: string, subset: string, weight: number): Promise<string> {
  const ranges: Record<string, string> = JSON.parse(await readFile(locate(`@fontsource/${font}/unicode.json`), "utf8"));
  const file = await readFile(locate(`@fontsource/${font}/files/${font}-${subset}-${weight}-normal.woff2`), "base64");
  return `@font-face {
    font-family: Invoice; font-weight: ${weight}; unicode-range: ${ranges[subset]};
    src: url(data:font/woff2;base64,${file});
  }`;
}
