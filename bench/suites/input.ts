import { readdirSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import type { Inspection } from '../../src/cli/commands/inspect.ts';
import type { Cell } from '../../src/report/table.ts';
import { auditPrepared } from '../../src/engine/corpus/audit.ts';
import { LIMITS } from '../../src/engine/corpus/limits.ts';
import { PreparedCorpus } from '../../src/engine/corpus/prepare.ts';
import { typingOf } from '../../src/engine/corpus/typing-habits.ts';
import { sum } from '../../src/engine/numeric/arrays.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { generateChat, generateSentences, generateThreads } from '../generated-threads.ts';
import { generateCorpus } from '../generated.ts';
import { hasShared, lekhok, scratch, shared, type Suite } from '../measure.ts';

const INSPECTED = ['Input', 'Seconds', 'Peak MB', 'Outcome'];

const suite: Suite = async function* () {
  if (hasShared) {
    const books = readdirSync(shared('formats')).filter((name) =>
      /novel|two_column|handbook|tei|federalist/.test(name),
    );
    yield {
      title: 'Reading and auditing, the whole of `lekhok inspect`',
      header: INSPECTED,
      rows: [
        ...books.map((name) => inspect(name, shared('formats', name))),
        ...['bengali-prose', 'english-novels.zip'].map((name) => inspect(name, shared('corpora', name))),
      ],
    };
  }
  yield {
    title: 'Extreme input, the whole of `lekhok inspect`',
    header: INSPECTED,
    rows: Object.entries(extremes()).map(([name, make]) => inspect(name, scratch(name, make()))),
  };

  yield {
    title: 'Mail and chats, the whole of `lekhok inspect`',
    header: INSPECTED,
    rows: [
      ...[3000, 30_000].map((count) => {
        const mails = generateThreads(count, generateSentences(6 * count, 1), 1);
        return inspect(`${count} mails`, scratch('list.mbox', mails.map(({ whole }) => whole).join('')));
      }),
      ...[20_000, 200_000].map((count) =>
        inspect(`${count} chat messages`, scratch('chat.txt', generateChat(generateSentences(count, 1)))),
      ),
    ],
  };

  timeAudit(2000);
  const times = [2000, 20_000].map((documents) => [documents, timeAudit(documents)]);
  yield {
    title: 'The audit of 300-word documents, of which every tenth is a near copy and all have a footer',
    header: ['Documents', 'CPU seconds', 'Ratio'],
    rows: times.map(([documents, seconds]) => [
      documents,
      seconds.toFixed(3),
      (seconds / times[0][1]).toFixed(1),
    ]),
  };
};
export default suite;

function inspect(name: string, path: string): Cell[] {
  const { seconds, peakMB, stdout } = lekhok(['inspect', path, '--json'], undefined, true);
  const { documents, problems }: Inspection = JSON.parse(stdout);
  const outcome =
    documents.length > 0 ? `${sum(documents.map(({ words }) => words))} words` : problems[0].message;
  return [name, seconds.toFixed(2), peakMB, outcome];
}

function extremes(): Record<string, () => string | Uint8Array> {
  const line = (): string => `${generateCorpus(1, 1, 200_000)[0].text} `.repeat(60).slice(0, 50_000_000);
  const nested = (depth: number): Uint8Array =>
    zipSync(depth > 0 ? { 'a.zip': nested(depth - 1) } : { 'a.txt': strToU8('a') });
  return {
    '50 MB line.txt': line,
    '50 MB line.csv': () => `author,text\nAnn,"${line()}"`,
    '50 MB line.html': () => `<p>${line()}`,
    '10 MB word.txt': () => 'a'.repeat(10_000_000),
    'unpacks past the limit.zip': () =>
      zipSync({ 'a.txt': new Uint8Array(LIMITS.unpackedBytes + 1) }, { level: 1 }),
    'nested past the limit.zip': () => nested(LIMITS.archiveNesting),
    'nested past the limit.html': () => '<div>'.repeat(1_000_000),
  };
}

function timeAudit(count: number): number {
  const written = generateCorpus(20, count / 20, 300);
  const lexicon = new Lexicon();
  const tokens = lexicon.tokeniseAll(
    written.map(
      ({ text }, i) => `${i % 10 === 9 ? written[i - 1].text.slice(99) : text}\n\nCopyright Rain Press`,
    ),
  );
  const documents = written.map((document, i) => ({ ...document, tokens: tokens[i] }));
  const before = process.cpuUsage();
  auditPrepared(new PreparedCorpus(lexicon, documents), (i) => typingOf(documents[i].text));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
