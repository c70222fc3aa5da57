import { groupBy } from '../../../engine/numeric/arrays.ts';
import type { Drama } from '../../../options/reading.ts';
import { localName, type Element } from './markup.ts';

type PlaceInPlay = Record<'act' | 'scene' | 'speaker', string>;

/** A speech's number, between noncharacters. */
const MARK = /\ufdd4(\d+)\ufdd4/;

/** Follows a TEI play as it is read, and then splits its text. */
export class Play {
  private readonly speeches: PlaceInPlay[] = [];
  private act = '';
  private scene = '';
  private readonly counts = { acts: 0, scenes: 0 };
  private isNaming = false;

  constructor(private readonly by: Drama) {}

  /** What to write where a speech begins. */
  markOf({ name, attributes: { type = '', n, who = '' } }: Element): string | undefined {
    const element = localName(name);
    if (/^div\d?$/.test(element)) this.enter(type.toLowerCase(), n);
    if (element !== 'w' && element !== 'hi')
      this.isNaming = element === 'speaker' && this.speeches.at(-1)?.speaker === '';
    if (element !== 'sp') return undefined;
    const count = this.speeches.push({ act: this.act, scene: this.scene, speaker: who.replaceAll('#', '') });
    return `\ufdd4${count - 1}\ufdd4`;
  }

  /** Takes all the text, for the name of a speaker whom no attribute identifies. */
  hear(text: string): string {
    if (this.isNaming && /\S/.test(text)) {
      this.speeches.at(-1)!.speaker = text.trim().replace(/[.:]$/, '');
      this.isNaming = false;
    }
    return text;
  }

  /** Each part has as fields what all its speeches share. What comes before the first speech goes with it. */
  split(marked: string): { text: string; fields: Partial<PlaceInPlay> }[] {
    const [before, ...pieces] = marked.split(MARK);
    const speeches = pieces.flatMap((number, i) =>
      i % 2 === 0
        ? { ...this.speeches[Number(number)], text: ((i === 0 ? before : '') + pieces[i + 1]).trim() }
        : [],
    );
    if (speeches.length === 0) return [{ text: before, fields: {} }];
    const parts = groupBy(
      speeches.filter(({ text }) => text),
      (speech): unknown =>
        this.by === 'by-scene'
          ? `${speech.act} ${speech.scene}`
          : this.by === 'by-speaker'
            ? speech.speaker
            : speech,
    );
    return Array.from(parts.values(), (own) => {
      const shared = (['act', 'scene', 'speaker'] as const).filter((key) =>
        own.every((speech) => speech[key] === own[0][key]),
      );
      return {
        text: own.map(({ text }) => text).join('\n\n'),
        fields: Object.fromEntries(shared.map((key) => [key, own[0][key]])),
      };
    });
  }

  /** A division without a type counts as a scene, and a prologue or the like is a scene of that name. */
  private enter(type: string, number?: string): void {
    if (/^(?:act[eou]?s?|akt|atto|ato|aufzug|jornada|bedrijf|действие|অঙ্ক)$/.test(type)) {
      this.counts.acts++;
      [this.act, this.scene, this.counts.scenes] = [number ?? String(this.counts.acts), '', 0];
    } else if (/^(?:e?s?c[eè]n[ae]|szene|auftritt|toneel|явление|দৃশ্য|configuration|)$/.test(type)) {
      this.counts.scenes++;
      this.scene = number ?? String(this.counts.scenes);
    } else if (/^(?:prolog(?:ue)?|[eé]pilog(?:ue)?|induction|chorus|interlude)$/.test(type))
      this.scene = type;
  }
}
