import type { CaseAnswer, CaseFinding } from '../../engine/verification/verify-case.ts';
import type { SavedCase } from '../../io/files/saved-case.ts';
import { inEnglish, notice, type Notice } from '../../notice.ts';
import { wordCaseNote } from '../../options/verification-notes.ts';
import { VERIFIERS, settingsInEffect } from '../../options/verification.ts';
import { writeNumber } from '../numbers.ts';
import type { Say } from '../table.ts';
import { limitsOf } from './limits.ts';
import { markup, type Markup } from './markup.ts';
import { ROLES, type Role } from './record.ts';
import { list, reportPage, table, tableOf } from './report-page.ts';
import { answersTable, featureTables, posteriorTable } from './tables.ts';
import { tippettFigure } from './tippett-figure.ts';
import { putInWords, spellRatio, VERBAL_SCALE } from './verbal-scale.ts';
import * as Wording from './wording.ts';

const ROLE_TITLES: Record<Role, Notice> = {
  questioned: notice('Questioned text'),
  known: notice('Known texts'),
  reference: notice('Reference corpus'),
};

export function renderReport(record: SavedCase, say: Say = inEnglish, language = 'en'): string {
  const { answers, release, madeAt } = record;
  const title = say(notice('Authorship verification report'));
  const question = notice(
    answers.length > 1
      ? 'Does the style of each questioned text support that it was written by the author of the known texts, or by another writer like those of the reference corpus?'
      : 'Does the style of “{{name}}” support that it was written by the author of the known texts, or by another writer like those of the reference corpus?',
    { name: answers[0].name },
  );
  const body = markup`<h2>${say(notice('Question'))}</h2><p>${say(question)}</p>
<p><b>${say(notice('Candidate: {{candidate}}', { candidate: Wording.suspectOf(record) }))}</b></p>
${answers.length > 1 && tableOf(answersTable(record), say)}
${answers.map((answer) => [answers.length > 1 && markup`<h2 class="text"><bdi>${answer.name}</bdi></h2>`, answerOf(answer, say)])}
${methodOf(record, say)}
${inputsOf(record, say)}`;
  return reportPage({ title, language, release, madeAt }, body);
}

function answerOf(answer: CaseAnswer, say: Say): Markup {
  const { finding, missing } = answer;
  return markup`<h2>${say(notice('Result'))}</h2>
${finding ? resultOf(finding, say) : markup`<div class="result"><p><strong>${say(notice('No likelihood ratio'))}</strong></p>${list(missing.map(wordCaseNote), say)}</div>`}
<p class="quiet">${say(Wording.describeSimilarity(answer))}</p>
${finding && [markup`<h2>${say(notice('Limits'))}</h2>${list(limitsOf(answer, finding), say)}`, validationOf(finding, say), evidenceOf(finding, say)]}`;
}

function resultOf({ log10Ratio }: CaseFinding, say: Say): Markup {
  const { verbal, meaning } = putInWords(log10Ratio);
  const ratio = notice('Likelihood ratio {{ratio}} (log₁₀ {{log}})', {
    ratio: spellRatio(log10Ratio),
    log: writeNumber(log10Ratio, { digits: 2 }),
  });
  const steps = VERBAL_SCALE.map(({ from, label }) => `${say(label)} ≥ ${from}`).join('; ');
  return markup`<div class="result"><p><strong>${say(verbal)}</strong><br>${say(ratio)}</p>
<p>${say(meaning)} ${say(Wording.NOT_A_PROBABILITY)}</p></div>
<p class="quiet">${say(notice('Verbal scale'))}: ${steps}.</p>
${tableOf(posteriorTable({ log10Ratio }), say)}`;
}

function validationOf(finding: CaseFinding, say: Say): Markup {
  const { scores, thresholds } = finding.validation;
  const figures = notice(
    'Cllr is {{cllr}}, where 0 is perfect and 1 is no better than giving no answer. AUC is {{auc}}.',
    {
      cllr: writeNumber(scores.cllr!, { digits: 2 }),
      auc: writeNumber(scores.auc!, { digits: 2 }),
    },
  );
  return markup`<h2>${say(notice('Validation'))}</h2>
<p>${say(Wording.describeValidation(finding))} ${say(figures)} ${say(Wording.describeRank(finding))} ${thresholds ? say(Wording.describeThresholds(thresholds)) : ''}</p>
<figure>${tippettFigure(finding, say)}<figcaption class="quiet">${say(notice('Tippett plot'))}</figcaption></figure>`;
}

function evidenceOf(finding: CaseFinding, say: Say): Markup {
  return markup`<h2>${say(notice('What weighs most'))}</h2>
${Wording.tellingPassages(finding).map(
  ({ title, passages }) =>
    markup`<h3>${say(title)}</h3>${passages.map(({ text }) => markup`<blockquote dir="auto">${text}</blockquote>`)}`,
)}
${featureTables(finding).map((features) => tableOf(features, say))}
<p class="quiet">${say(Wording.ABOUT_FEATURES)}</p>`;
}

function methodOf({ settings, command }: SavedCase, say: Say): Markup {
  const method = VERIFIERS[settings.method];
  const chosen = Object.entries({ ...settingsInEffect(settings), seed: settings.seed }).map(
    ([name, value]) => `${name} = ${value}`,
  );
  const ofFiles = notice(
    'The .jsonl files hold the texts as they were read. The Verify screen saves them beside this command.',
  );
  const cleaning = notice(
    'Every text was cleaned alike: Unicode composed (NFC); zero-width characters, soft hyphens and underscores dropped; Bengali vowel signs and dandas mended; quotes, apostrophes, dashes, ellipses and white space each brought to one form.',
  );
  return markup`<h2>${say(notice('Method'))}</h2>
<p><b>${say(method.name)}</b> (${settings.method}; ${chosen.join(', ')}). ${say(method.summary)}</p>
<p>${say(cleaning)}</p>
<p>${say(notice('This command, run on the inputs below, gives the same result:'))}</p><pre>${command}</pre>
${ROLES.some((role) => command.includes(`--${role} ${role}.jsonl`)) && markup`<p class="quiet">${say(ofFiles)}</p>`}`;
}

function inputsOf({ inputs, problems, notes }: SavedCase, say: Say): Markup {
  const header = [`${say(notice('Name'))}, SHA-256`, say(notice('Words'))];
  const tables = Object.entries(ROLE_TITLES).map(([role, title]) => {
    const rows = inputs
      .filter((input) => input.role === role)
      .map(({ name, words, used, sha256, hashed }) => [
        markup`${name}<br><code>${sha256 ?? '–'}</code>${hashed === 'text' && '†'}`,
        used ? words : markup`${words}<br><small>${say(notice('not used'))}</small>`,
      ]);
    return markup`<h3>${say(title)}</h3>${table(header, rows)}`;
  });
  const ofText = notice('The hash is of the text as it was read, in UTF-8, and not of a file.');
  return markup`<h2>${say(notice('Inputs'))}</h2>${list(notes.map(wordCaseNote), say)}
${problems.map(({ file, message }) => markup`<p><bdi>${file}</bdi>: ${message}</p>`)}${tables}
${inputs.some(({ hashed }) => hashed === 'text') && markup`<p class="quiet">† ${say(ofText)}</p>`}`;
}
