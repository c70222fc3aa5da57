/** The values that the reported cases' expected.json speaks of. */
export function summaryOf(documents, opening = '', findings = []) {
  const authors = [...new Set(documents.map(({ author }) => author))].sort();
  return {
    documents: documents.length,
    words: documents.reduce((total, { words }) => total + words, 0),
    works: new Set(documents.map(({ author, work }) => `${author}/${work}`)).size,
    kept: !findings.some(({ excluded }) => excluded),
    authors,
    authorCount: authors.filter(Boolean).length,
    script: documents[0]?.script,
    opening: documents[0]?.opening.join(' ').slice(0, opening.length),
  };
}
