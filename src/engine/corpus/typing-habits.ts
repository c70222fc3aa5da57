// Ways of typing that leave the words alone: a writer's own if they typed the text, and otherwise an edition's.
import { listNames, notice } from '../../notice.ts';
import { groupBy, mean } from '../numeric/arrays.ts';
import type { DocumentLabels } from './document.ts';
import type { Finding } from './finding.ts';

/** Each finds a choice between two ways, and captures one of them. The label shows both. */
const HABITS: [label: string, pattern: RegExp][] = [
  [`"…" / “…”`, /(["'])|[‘’“”]/g],
  ['-- / —', /(--)|[–—]/g],
  ['। / |', /(।)|[|৷]/g],
  ['.␣ / .␣␣', /[.!?।] ( )?(?=\S)/g],
  [',␣ / ,', /[,।]( )?(?=[^\s\d"'’”])/g],
  ['a, / a␣,', /( )?[,!?।]/g],
  ['↵ / ↵↵', /\n(\r?\n)?[^\S\n]*(?=\S)/g],
];
const SAMPLED_CHARACTERS = 3000;
const SAMPLED_CHOICES = 3;
/** Of an author's works that agree, and of the authors who are that steady. */
const STEADY = 0.75;

/** Two bits for each habit: whether the text shows it, and which way. */
export type Typing = number;

export function typingOf(text: string): Typing {
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  return HABITS.reduce((typing, [, pattern], habit) => {
    let lead = 0;
    pattern.lastIndex = 0;
    for (let seen = 0, match; seen < SAMPLED_CHOICES && (match = pattern.exec(sample)); seen++)
      lead += match[1] ? 1 : -1;
    return typing | ((lead === 0 ? 0 : lead > 0 ? 3 : 2) << (2 * habit));
  }, 0);
}

/** Habits in which most authors keep to one way from work to work, and not all to the same. */
export function typingFindings(
  documents: readonly DocumentLabels[],
  trained: number[],
  typingAt: (document: number) => Typing,
): Finding[] {
  const authors = Array.from(groupBy(trained, (i) => documents[i].author).values(), (own) =>
    Array.from(groupBy(own, (i) => documents[i].work).values(), ([first]) => typingAt(first)),
  );
  const telling = HABITS.filter((_, habit) => {
    const shares = authors
      .map((works) => works.map((typing) => (typing >> (2 * habit)) & 3).filter((bits) => bits > 0))
      .filter(({ length }) => length > 1)
      .map((shown) => mean(shown.map((bits) => bits & 1)));
    const [oneWay, other] = [
      shares.filter((share) => share >= STEADY),
      shares.filter((share) => share <= 1 - STEADY),
    ];
    return oneWay.length > 0 && other.length > 0 && oneWay.length + other.length >= STEADY * shares.length;
  });
  if (telling.length === 0) return [];
  const words = notice(
    'The authors differ steadily in typing ({{habits}}), which is now ignored. If they typed the texts themselves, reading them as typed may help. Do not if the texts come from editions, websites or scans, or if someone else typed or corrected them: a model would learn the typist.',
    { habits: listNames(telling.map(([label]) => label)) },
  );
  return [{ kind: 'typing', notice: words, documents: [], excluded: false, remedy: { action: 'as-typed' } }];
}
