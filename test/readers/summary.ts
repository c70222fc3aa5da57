/** The values that the reported cases' expected.json speaks of. */
export function summaryOf(documents, opening = '') {
  const authors = [...new Set(documents.map(({ author }) => author))].sort();
  return {
    documents: documents.length,
    words: documents.reduce((total, { words }) => total + words, 0),
    works: new Set(documents.map(({ author, work }) => `${author}/${work}`)).size,
    authors,
    authorCount: authors.length,
    script: documents[0]?.script,
    opening: documents[0]?.opening.join(' ').slice(0, opening.length),
  };
}
