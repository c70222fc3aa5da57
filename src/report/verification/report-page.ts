import type { Notice } from '../../notice.ts';
import { typeset, worded, type Say, type Table } from '../table.ts';
import { markup, type Markup } from './markup.ts';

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
export function reportPage(
  { title, language, release, madeAt }: Record<'title' | 'language' | 'release', string> & { madeAt: number },
  body: Markup,
): string {
  return markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>
<p class="quiet">Lekhok ${release} · ${new Date(madeAt).toISOString().slice(0, 16).replace('T', ' ')} UTC</p>
${body}
</main></body></html>
`.source;
}

export function list(notices: Notice[], say: Say): Markup | false {
  return notices.length > 0 && markup`<ul>${notices.map((item) => markup`<li>${say(item)}</li>`)}</ul>`;
}

export function tableOf<Row>(shown: Table<Row>, say: Say): Markup {
  const [header, ...rows] = typeset(shown, say).lines;
  return markup`<h3>${worded(shown.title!, say)}</h3>${table(header, rows)}
${shown.note ? markup`<p class="quiet">${worded(shown.note, say)}</p>` : ''}`;
}

export function table(header: string[], rows: (Markup | string | number)[][]): Markup {
  return markup`<table><thead><tr>${header.map((cell) => markup`<th>${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td><bdi>${cell}</bdi></td>`)}</tr>\n`)}</tbody></table>`;
}
