/** Past one of these, input is refused at once and by name. docs/input.md states them for users. */
export const LIMITS = {
  fileBytes: 500_000_000,
  /** For one archive with all that is nested in it. DOCX, ODT, EPUB and XLSX are archives too. */
  unpackedBytes: 500_000_000,
  /** In one archive or folder. */
  entries: 200_000,
  archiveNesting: 3,
  /** Of elements in HTML and XML. */
  markupNesting: 1000,
  tableCells: 5_000_000,
  /** As in Excel. */
  tableColumns: 16_384,
  authors: 5000,
  pastedCharacters: 5_000_000,
} as const;
