/** Documents from rows of author, text and fields. Each is a work, named by its index. */
export const corpusOf = (...rows) =>
  rows.map(([author, text, fields], i) => ({ name: `${i}`, work: `${i}`, author, text, fields }));
