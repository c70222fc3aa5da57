import { version } from '../../../package.json';
import { groupBy } from '../../engine/numeric/arrays.ts';
import type { ClaimAnswer, ClassCheck } from '../../engine/verification/claims/verify-claims.ts';
import { inEnglish, notice } from '../../notice.ts';
import { commandOf } from '../command.ts';
import type { Say } from '../table.ts';
import * as Wording from './class-wording.ts';
import { markup, type Markup } from './markup.ts';
import { sha256Of, type Exhibit } from './record.ts';
import { list, reportPage, table, tableOf } from './report-page.ts';

export interface ClassRecord extends ClassCheck {
  release: string;
  madeAt: number;
  command: string;
  /** Each file, or each text that came from none. */
  inputs: { name: string; sha256: string | null }[];
}

/** `words` are the command's arguments. */
export async function recordClass(
  check: ClassCheck,
  exhibits: Exhibit[],
  words: string[],
): Promise<ClassRecord> {
  const inputs: ClassRecord['inputs'] = [];
  for (const [exhibit] of groupBy(exhibits, (one) => one.file ?? one).values())
    inputs.push({ name: exhibit.file?.path ?? exhibit.name, sha256: await sha256Of(exhibit) });
  return { ...check, release: version, madeAt: Date.now(), command: commandOf(['verify', ...words]), inputs };
}

export function renderClassReport(record: ClassRecord, say: Say = inEnglish, language = 'en'): string {
  const { answers, notes, command, inputs } = record;
  const noted = Wording.leastLikeFirst(answers).filter(
    (answer) => Wording.isUnlike(answer) || Wording.remarksOnClaim(answer).length > 0,
  );
  const hashes = inputs.map(({ name, sha256 }) => [markup`${name}<br><code>${sha256 ?? '–'}</code>`]);
  const body = markup`<style>td:not(:first-child) { white-space: normal; overflow-wrap: break-word }</style>
<h2>${say(notice('Result'))}</h2>
<div class="result"><p><strong>${say(Wording.describeClass(record))}</strong></p><p>${say(Wording.INNOCENT_CAUSES)}</p></div>
${list([Wording.describeClassErrors(record), ...notes], say)}
${tableOf({ ...Wording.claimsTable(record), note: Wording.ABOUT_THE_RATIO }, say)}
${noted.map((answer) => claimOf(answer, say))}
<h2>${say(notice('Method'))}</h2><p>${say(Wording.ABOUT_THE_METHOD)}</p>
<p>${say(notice('This command, run on the inputs below, gives the same result:'))}</p><pre>${command}</pre>
<h2>${say(notice('Inputs'))}</h2>${table([`${say(notice('Name'))}, SHA-256`], hashes)}`;
  return reportPage(
    { ...record, title: say(notice('A class’s new texts against its earlier work')), language },
    body,
  );
}

function claimOf(answer: ClaimAnswer, say: Say): Markup {
  return markup`<h2><bdi>${answer.name}</bdi>: ${say(Wording.wordFinding(answer))}</h2>
${list(Wording.remarksOnClaim(answer), say)}
${Wording.isUnlike(answer) && answer.habits.length > 0 && tableOf(Wording.claimHabitsTable(answer), say)}`;
}
