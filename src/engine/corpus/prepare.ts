import { notice, type Notice } from '../../notice.ts';
import { DEFAULT_EXCLUSIONS, type Exclusions } from '../../options/common.ts';
import { groupBy } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import { tokeniseAsWritten } from '../text/as-written.ts';
import { Lexicon } from '../text/lexicon.ts';
import { canonicalOrder } from './canonical-order.ts';
import { findCopies, groupsForFolds, type Copies } from './copies.ts';
import {
  candidatesAmongOthers,
  toCorpus,
  type CorpusInput,
  type Document,
  type TokenisedDocument,
} from './document.ts';
import { inLayer, type Layer } from './layers.ts';
import { candidateAsOtherFindings } from './namesakes.ts';
import { screenForTraining, withoutSpans, type Screening } from './screening.ts';
import { tieCopiedWorks } from './tied-works.ts';
import { tokeniseTexts } from './tokenise.ts';
import { toTrainingSet, type TrainingSet } from './training-set.ts';

/** Begins the label of a writer who is no candidate. It sorts after every name. */
export const OTHER_WRITER = '\uffff';

/** Every job starts here. */
export async function prepare(input: CorpusInput, run: Run): Promise<PreparedCorpus> {
  const { documents, exclusions, asTyped } = toCorpus(input);
  const lexicon = new Lexicon('', { asTyped });
  const texts = documents.map(({ text }) => text);
  const tokens = await tokeniseTexts(lexicon, texts, run);
  const tokenised = documents.map((document, i) => ({ ...document, tokens: tokens[i] }));
  return new PreparedCorpus(lexicon, tokenised, exclusions);
}

/** A corpus, tokenised once, with its exclusions. The audit's work is done when first asked for. */
export class PreparedCorpus<D extends TokenisedDocument = TokenisedDocument & Document> {
  readonly exclusions: Exclusions;
  private foundCopies?: Copies;
  private screened?: Screening;

  constructor(
    readonly lexicon: Lexicon,
    /** Whole, as they were given. */
    readonly documents: readonly D[],
    exclusions?: Partial<Exclusions>,
  ) {
    this.exclusions = { ...DEFAULT_EXCLUSIONS, ...exclusions };
  }

  /** Screening keeps the first of several copies, so a model's corpus is put in order before that. */
  inCanonicalOrder(): PreparedCorpus<D> {
    const { lexicon, documents, exclusions } = this;
    const sorted = canonicalOrder(lexicon, documents).map((document) => documents[document]);
    return new PreparedCorpus(lexicon, sorted, exclusions);
  }

  get copies(): Copies {
    return (this.foundCopies ??= findCopies(this.lexicon, this.documents));
  }

  /** The documents as training sees them. */
  get screening(): Screening {
    return (this.screened ??= screenForTraining(this.lexicon, this.documents, this.exclusions, this.copies));
  }

  /** What will not be trained on. */
  get notices(): Notice[] {
    const { counts, cuts } = this.screening;
    return [
      counts.notProse > 0 &&
        notice('Documents left out of training because they are not running text: {{count}}.', {
          count: counts.notProse,
        }),
      counts.copies > 0 && notice('Exact copies left out of training: {{count}}.', { count: counts.copies }),
      cuts.length > 0 &&
        notice('Pieces of boilerplate or authors’ names cut from training: {{count}}.', {
          count: cuts.length,
        }),
      ...candidateAsOtherFindings(this.documents).map((finding) => finding.notice),
    ].filter((found) => found !== false);
  }

  /** Works that copy each other count as one, so that they share a fold. Other writers follow the candidates. */
  trainingSet(layer: Layer | null = null): TrainingSet {
    const { lexicon, screening, copies } = this;
    const unused = candidatesAmongOthers(this.documents);
    const groups = groupsForFolds(lexicon, screening.documents, copies);
    const labelled = this.screenedIn(layer).map((document, i) =>
      document.otherWriter && document.author !== null
        ? { ...document, author: unused.has(this.documents[i]) ? null : OTHER_WRITER + document.author }
        : document,
    );
    return tieCopiedWorks(toTrainingSet(lexicon, labelled), groups);
  }

  /** The screened documents, with a layer's items for tokens. Copies are sought in the words: tags repeat by nature. */
  screenedIn(layer: Layer | null): TokenisedDocument[] {
    const { documents, cuts } = this.screening;
    if (!layer) return documents;
    const cutsOf = groupBy(cuts, ({ document }) => document);
    return inLayer(
      layer,
      this.documents.map((document) => ({ text: '', ...document })),
    ).map(({ text }, i) => ({
      ...documents[i],
      tokens: withoutSpans(tokeniseAsWritten(this.lexicon, text), cutsOf.get(i) ?? []),
    }));
  }
}
