import type { Document } from '../corpus/document.ts';
import { prepare } from '../corpus/prepare.ts';
import type { Run } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import {
  createCanoniciser,
  createLiteralReader,
  dropLines,
  type Canoniciser,
  type Cleaning,
} from './canonicise.ts';
import { spaceDashes } from './compounds.ts';
import { Recent } from './recent.ts';

/** Each stage of the work keeps its own results, for as long as the corpus lives. */
export interface Stage {
  keeps: number;
}

const TOKENISING: Stage = { keeps: 2 };
const CLEANING: Stage = { keeps: 4 };
const REREADING: Stage = { keeps: 1 };

/** The documents being explored, and what has been worked out from them. */
export class Corpus {
  readonly lexicon = new Lexicon();
  private readonly results = new Map<Stage, Recent<unknown>>();

  constructor(
    readonly documents: readonly Document[],
    public run: Run,
  ) {}

  /** What `make` gave for these settings, if that was lately. */
  remember<Value>(stage: Stage, settings: unknown, make: () => Value | Promise<Value>): Promise<Value> {
    if (!this.results.has(stage)) this.results.set(stage, new Recent(stage.keeps));
    return this.results.get(stage)!.get(settings, make) as Promise<Value>;
  }

  /** Each document's tokens, less the lines that match a pattern. */
  tokens(pattern = ''): Promise<Tokens[]> {
    return this.remember(TOKENISING, pattern, async () => {
      const filtered = this.documents.map((document) => ({
        ...document,
        text: spaceDashes(dropLines(document.text, pattern).kept),
      }));
      return (await prepare(filtered, this.run, this.lexicon)).documents.map(({ tokens }) => tokens);
    });
  }

  /** Reads the documents by their index. */
  cleaned(cleaning: Cleaning): Promise<Canoniciser<number>> {
    return this.remember(CLEANING, cleaning, async () => {
      if (cleaning.asIs)
        return byIndex(
          createLiteralReader(),
          this.documents.map(({ text }) => text),
        );
      const tokens = await this.tokens(cleaning.dropLines);
      return byIndex(createCanoniciser(this.lexicon, cleaning), tokens);
    });
  }

  /** As `cleaned`, but it keeps the words that it has read, for work that cuts them up anew with each setting. */
  rereadable(cleaning: Cleaning): Promise<Canoniciser<number>> {
    return this.remember(REREADING, cleaning, async () => {
      const reader = await this.cleaned(cleaning);
      const read: Int32Array[] = [];
      return { ...reader, words: (document: number) => (read[document] ??= reader.words(document)) };
    });
  }
}

function byIndex<Text>(reader: Canoniciser<Text>, texts: Text[]): Canoniciser<number> {
  return {
    vocabulary: reader.vocabulary,
    words: (document) => reader.words(texts[document]),
    characters: (document) => reader.characters(texts[document]),
  };
}
