import { readFileSync, readdirSync } from 'node:fs';

const SAMPLE = 'samples/bengali-styles';

/** The Bengali sample: three styles, and an unlabelled text in each. */
export const BENGALI = readdirSync(SAMPLE).flatMap((folder) =>
  readdirSync(`${SAMPLE}/${folder}`).map((file) => ({
    name: file,
    author: folder === 'unknown' ? null : folder,
    work: file,
    text: readFileSync(`${SAMPLE}/${folder}/${file}`, 'utf8'),
  })),
);

export const UNKNOWN = BENGALI.filter(({ author }) => author === null).map(({ text }) => text);
