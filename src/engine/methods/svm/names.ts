import {
  sizeOf,
  textsByAuthor,
  worksOf,
  type LabelledText,
  type TrainingSet,
} from '../../corpus/training-set.ts';
import { Tally } from '../../features/tally.ts';
import { WORD, type Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

const FEWEST_USES = 4;

/**
 * The set without the names and topics that belong to one work. Their letters would settle that work's passages
 * so easily that little else was learned from them. An author's only work stays whole.
 */
export function withoutNames(set: TrainingSet): TrainingSet {
  const { lexicon } = set;
  const count = (texts: LabelledText[], tally: Tally): Tally =>
    texts.reduce((sofar, { tokens }) => sofar.addForms(tokens, lexicon), tally.clear());
  const inAll = count(set.texts, new Tally()).counts;
  const [inAuthor, inWork] = [new Tally(), new Tally()];
  const isName = new Uint8Array(lexicon.forms.size);

  const texts = textsByAuthor(set).flatMap((own) => {
    const { counts } = count(own, inAuthor);
    const size = sizeOf(own);
    return worksOf(own).flatMap((work) => {
      const others = size / sizeOf(work) - 1;
      const names = namesOf(
        lexicon,
        count(work, inWork),
        (form, uses) =>
          uses >= TUNING.svm.nameShare * inAll[form] &&
          uses * others >= TUNING.svm.nameRate * (counts[form] - uses + 0.5),
      );
      if (names.length === 0) return work;
      for (const form of names) isName[form] = 1;
      const kept = work.map((text) => ({ ...text, tokens: without(text.tokens, isName) }));
      for (const form of names) isName[form] = 0;
      return kept;
    });
  });
  return { ...set, texts };
}

function namesOf(
  lexicon: Lexicon,
  { ids, size, counts }: Tally,
  isLocal: (form: number, uses: number) => boolean,
): number[] {
  const names: number[] = [];
  for (let i = 0; i < size; i++) {
    const form = ids[i];
    if (counts[form] >= FEWEST_USES && lexicon.kinds[form] === WORD && isLocal(form, counts[form]))
      names.push(form);
  }
  return names;
}

function without(tokens: Tokens, isName: Uint8Array): Tokens {
  const kept = new Int32Array(tokens.length);
  return kept.subarray(0, copyOthers(tokens, isName, kept));
}

function copyOthers(tokens: Tokens, isName: Uint8Array, kept: Tokens): number {
  let size = 0;
  for (let i = 0; i < tokens.length; i++) if (!isName[formOf(tokens[i])]) kept[size++] = tokens[i];
  return size;
}
