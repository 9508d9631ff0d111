import { languages, TextDocument } from "vscode";

const LANGUAGES = "latex tex rsweave markdown pandoc quarto rmd org restructuredtext typst".split(" ");
const SUFFIXES = "tex ltx latex rnw md markdown mdown mkd qmd rmd pandoc org rst rest typ txt text".split(" ");

const inAnyCase = (suffix: string) => suffix.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** Without other extensions VS Code calls Typst, Org and Quarto plain text, as it does every log: the suffix decides. */
export const PROSE = [
  ...LANGUAGES.map((language) => ({ scheme: "file", language })),
  ...SUFFIXES.map((suffix) => ({ scheme: "file", language: "plaintext", pattern: `**/*.${inAnyCase(suffix)}` })),
  ...[...LANGUAGES, "plaintext"].map((language) => ({ scheme: "untitled", language })),
];

export function isProse(document: TextDocument | undefined): boolean {
  return document !== undefined && languages.match(PROSE, document) > 0;
}
