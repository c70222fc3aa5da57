// What holds a probability down, and what would help.
import type { Attribution, Reason, Remedy } from '../engine/attribution/model.ts';
import { inEnglish, notice, type Notice } from '../notice.ts';
import type { Say } from './table.ts';

type Reasoned = Pick<Attribution, 'reasons' | 'remedy' | 'register'>;

export interface WordedReason {
  /** For a table's cell. */
  name: Notice;
  /** The two halves of a sentence. */
  cause: Notice;
  remedy: Notice;
}

const REASONS: Record<Reason, Omit<WordedReason, 'remedy'>> = {
  'few-words': { name: notice('Few words'), cause: notice('So few words say little about who wrote them') },
  'other-language': {
    name: notice('Unknown words'),
    cause: notice('Most of its words occur in none of the known texts'),
  },
  untested: { name: notice('Untested model'), cause: notice('The corpus is too small to test the model on') },
  register: {
    name: notice('Another register'),
    cause: notice(
      'Not every candidate is known in this text’s register, which may have decided in place of style',
    ),
  },
  'unlike-leader': {
    name: notice('Unlike the leader’s works'),
    cause: notice(
      'The text is unlike the leader’s known works, as one by someone else, or of another genre or edition, would be',
    ),
  },
  'same-subject': {
    name: notice('A shared subject'),
    cause: notice(
      'The text has the subject of one of the leader’s known works, which may have decided in place of style',
    ),
  },
  'close-rival': {
    name: notice('Another candidate is possible'),
    cause: notice('The other candidates together cannot be ruled out'),
  },
  'old-model': {
    name: notice('Old model'),
    cause: notice(
      'This model is from an earlier version of Lekhok, and cannot weigh the chance of someone else',
    ),
  },
  'other-writer': {
    name: notice('Like one of the other writers'),
    cause: notice('The text is at least as like the other writers, who are no candidates'),
  },
  'outsider-possible': {
    name: notice('Someone else is possible'),
    cause: notice('Someone outside the corpus could come as close as this'),
  },
};

const REMEDIES: Record<Remedy, Notice> = {
  'longer-text': notice('a longer text would help'),
  'like-texts': notice('known texts of the same language, genre and edition would help'),
  'even-texts': notice('more text by the candidates who have least would help'),
  'other-writers': notice(
    'texts of the same kind by some thirty other people would show how rare such a likeness is',
  ),
  'more-works': notice('more known works by each candidate would help'),
  retrain: notice('train it again from its texts'),
};

const IN_REGISTER = {
  sadhu: notice('it is in sadhu Bengali, so known texts in sadhu by each would help'),
  chalit: notice('it is in chalit Bengali, so known texts in chalit by each would help'),
  mixed: notice('it mixes sadhu and chalit Bengali, so known texts that do too would help'),
};

const ON_SUBJECT = notice('known texts on that subject by every candidate, or by none, would help');
const WITHOUT_TEXTS = notice('this model came without its texts, so it cannot learn more');

/** The weightiest first. All have the answer's one remedy. A model that has no texts cannot be given more. */
export function wordReasons(answer: Reasoned, hasTexts = true): WordedReason[] {
  const worded = wordRemedy(answer, hasTexts);
  return answer.reasons.map((reason) => ({ ...REASONS[reason], remedy: worded }));
}

function wordRemedy({ reasons: [reason], remedy, register }: Reasoned, hasTexts: boolean): Notice {
  if (!hasTexts && remedy !== 'longer-text' && remedy !== 'retrain') return WITHOUT_TEXTS;
  if (reason === 'register' && register) return IN_REGISTER[register];
  return reason === 'same-subject' ? ON_SUBJECT : REMEDIES[remedy!];
}

/** One sentence. Null for a text whose author is named. */
export function wordDoubt(answer: Reasoned, say: Say = inEnglish, hasTexts = true): string | null {
  const [first] = wordReasons(answer, hasTexts);
  return first
    ? say(notice('{{cause}}; {{remedy}}.', { cause: say(first.cause), remedy: say(first.remedy) }))
    : null;
}
