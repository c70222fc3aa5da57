import { readFileSync } from 'node:fs';

export const STUDY = 'docs/study.md';

/** The year and the leader in each row of the study's table. */
export const STUDY_LEADERS = Array.from(
  readFileSync(STUDY, 'utf8').matchAll(/^\| (\d{4}) \| (.*) \|$/gm),
  (row) => row.slice(1),
);
