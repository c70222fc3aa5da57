// What the makers of plain-text editions add to a work.
import { countEach } from '../../engine/numeric/arrays.ts';
import { notice } from '../../notice.ts';
import { prose, type Prose } from './source.ts';

/** Aozora Bunko's readings of kanji, the bar at which one begins, and its notes. */
const RUBY = /《[^《》\n]*》|｜(?=[^《\n]{1,40}《)|※?［＃(?:[^［］\n]|［[^［］\n]*］)*］/g;
const IS_AOZORA = /［＃|\p{sc=Han}《[\p{sc=Hira}\p{sc=Kana}ー]+》/u;
const AOZORA_HEAD = /^(?:[^]{0,400}?\n)?-{20,}\s+【テキスト中に現れる記号について】[^]{0,3000}?-{20,}/;

/** `<verg. aen. 1.1>` or `Gen 1:1` in front of a line. */
const REFERENCE =
  /^(?:<[^<>\n]{0,50}\d[^<>\n]{0,9}>|\[[^\]\n]{0,50}\d\w?\]|[^\d\n]{1,30}\d+(?:[.:,_|]\d+)+\w?\|?)(?=\s)/gm;
const LEAST_REFERENCED = 0.8;

export function withoutApparatus(text: string): Prose {
  const start = text.slice(0, 5000);
  return IS_AOZORA.test(start)
    ? withoutRuby(text)
    : hasReferences(start)
      ? withoutReferences(text)
      : prose(text);
}

function withoutRuby(text: string): Prose {
  const head = AOZORA_HEAD.exec(text)?.[0] ?? '';
  const [body, ...source] = text.slice(head.length).split(/^(?=底本：)/m);
  const cuts = [
    { reason: notice('Aozora Bunko’s ruby and notes'), text: body.match(RUBY)?.join(' ') ?? '' },
    { reason: notice('Front and back matter'), text: [head, ...source].join('\n').trim() },
  ];
  return prose(
    body.replace(RUBY, '').trim(),
    cuts.filter((cut) => cut.text),
  );
}

/** Most lines begin with the same words and a number. Bare numbers are no words, and do no harm. */
function hasReferences(start: string): boolean {
  const named = start.match(REFERENCE)?.map((reference) => reference.replace(/\d.*/, '')) ?? [];
  const most = Math.max(...countEach(named.filter((name) => /\p{L}/u.test(name))).values());
  return most > 1 && most >= LEAST_REFERENCED * start.match(/\S.*/g)!.length;
}

function withoutReferences(text: string): Prose {
  const cut = { reason: notice('References in front of the lines'), text: text.match(REFERENCE)!.join('\n') };
  return prose(text.replace(new RegExp(`${REFERENCE.source}[ \t]*`, 'gm'), ''), [cut]);
}
