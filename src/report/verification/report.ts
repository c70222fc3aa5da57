import type { CaseAnswer, CaseFinding } from '../../engine/verification/verify-case.ts';
import type { SavedCase } from '../../io/files/saved-case.ts';
import { inEnglish, notice, type Notice } from '../../notice.ts';
import { wordCaseNote } from '../../options/verification-notes.ts';
import { VERIFIERS, settingsInEffect } from '../../options/verification.ts';
import { writeNumber } from '../numbers.ts';
import { typeset, worded, type Say, type Table } from '../table.ts';
import { limitsOf } from './limits.ts';
import { markup, type Markup } from './markup.ts';
import type { Role } from './record.ts';
import { answersTable, featureTables, posteriorTable } from './tables.ts';
import { tippettFigure } from './tippett-figure.ts';
import { putInWords, spellRatio, VERBAL_SCALE } from './verbal-scale.ts';
import * as Wording from './wording.ts';

const ROLE_TITLES: Record<Role, Notice> = {
  questioned: notice('Questioned text'),
  known: notice('Known texts'),
  reference: notice('Reference corpus'),
};

const STYLE = markup`
@page { margin: 20mm; @bottom-center { content: counter(page) ' / ' counter(pages); font-size: 9pt } }
body { font: 11pt/1.5 Georgia, 'Noto Serif Bengali', 'Noto Sans Bengali', serif; color: #20252a; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { font-size: 1.25em; margin-top: 1.8em; border-bottom: 1px solid #bbb } h3 { font-size: 1em; margin-bottom: .3em }
h2, h3 { break-after: avoid } tr, figure, blockquote, .result { break-inside: avoid }
table { border-collapse: collapse; width: 100%; font-size: .9em } th, td { text-align: start; vertical-align: top; padding: .2em 1em .2em 0; border-bottom: 1px solid #e3e3e3 } th { overflow-wrap: normal }
td:not(:first-child) { white-space: nowrap } code { font-size: .85em; color: #555 } figure { margin: 0 } figcaption { font-size: .9em; text-align: center } pre { font-size: .85em; white-space: pre-wrap; background: #f4f2ec; padding: .8em }
blockquote { margin: .6em 0; padding-inline-start: 1em; border-inline-start: 2px solid #bbb } small, .quiet { color: #555 }
.text { font-size: 1.5em; border-bottom: 2px solid } .result { border: 1.5px solid; padding: 0 1.2em } .result strong { font-size: 1.3em }
svg { width: 100%; height: auto; font-family: sans-serif }
@media print { body { margin-block: 0; padding: 0 } h2 { margin-top: 1.2em } figure { margin: 0 4em } }`;

/** One HTML file with no script and no link, which its own security policy holds it to. */
export function renderReport(record: SavedCase, say: Say = inEnglish, language = 'en'): string {
  const { answers, release, madeAt } = record;
  const title = say(notice('Authorship verification report'));
  const question = notice(
    answers.length > 1
      ? 'Does the style of each questioned text support that it was written by the author of the known texts, or by another writer like those of the reference corpus?'
      : 'Does the style of “{{name}}” support that it was written by the author of the known texts, or by another writer like those of the reference corpus?',
    { name: answers[0].name },
  );
  return markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>
<p class="quiet">Lekhok ${release} · ${new Date(madeAt).toISOString().slice(0, 16).replace('T', ' ')} UTC</p>
<h2>${say(notice('Question'))}</h2><p>${say(question)}</p>
<p><b>${say(notice('Candidate: {{candidate}}', { candidate: Wording.suspectOf(record) }))}</b></p>
${answers.length > 1 && tableOf(answersTable(record), say)}
${answers.map((answer) => [answers.length > 1 && markup`<h2 class="text"><bdi>${answer.name}</bdi></h2>`, answerOf(answer, say)])}
${methodOf(record, say)}
${inputsOf(record, say)}
</main></body></html>
`.source;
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

function methodOf({ settings, command, inputs }: SavedCase, say: Say): Markup {
  const method = VERIFIERS[settings.method];
  const chosen = Object.entries({ ...settingsInEffect(settings), seed: settings.seed }).map(
    ([name, value]) => `${name} = ${value}`,
  );
  const ofFiles = notice(
    'The .jsonl files hold the pasted text and the project’s texts. The Verify screen saves them beside this command.',
  );
  const cleaning = notice(
    'Every text was cleaned alike: Unicode composed (NFC); zero-width characters, soft hyphens and underscores dropped; Bengali vowel signs and dandas mended; quotes, apostrophes, dashes, ellipses and white space each brought to one form.',
  );
  return markup`<h2>${say(notice('Method'))}</h2>
<p><b>${say(method.name)}</b> (${settings.method}; ${chosen.join(', ')}). ${say(method.summary)}</p>
<p>${say(cleaning)}</p>
<p>${say(notice('This command, run on the inputs below, gives the same result:'))}</p><pre>${command}</pre>
${inputs.some(({ hashed }) => hashed === 'text') && markup`<p class="quiet">${say(ofFiles)}</p>`}`;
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

function list(notices: Notice[], say: Say): Markup | false {
  return notices.length > 0 && markup`<ul>${notices.map((item) => markup`<li>${say(item)}</li>`)}</ul>`;
}

function tableOf(shown: Table, say: Say): Markup {
  const [header, ...rows] = typeset(shown, say).lines;
  return markup`<h3>${worded(shown.title!, say)}</h3>${table(header, rows)}
${shown.note ? markup`<p class="quiet">${worded(shown.note, say)}</p>` : ''}`;
}

function table(header: string[], rows: (Markup | string | number)[][]): Markup {
  return markup`<table><thead><tr>${header.map((cell) => markup`<th>${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td><bdi>${cell}</bdi></td>`)}</tr>\n`)}</tbody></table>`;
}
