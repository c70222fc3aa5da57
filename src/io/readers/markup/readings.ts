import { least } from 'd3-array';
import { Parser } from 'htmlparser2';
import { localName } from './markup.ts';

/** Taken only where nothing else is offered. */
const SECOND_CHOICES = new Set(['sic', 'abbr', 'am', 'reg', 'rdg']);

interface Offer {
  name: string;
  /** Whether its base text stands outside it. */
  isApart: boolean;
  readings: { name: string; number: number }[];
}

/** Of the readings in each TEI `choice` and `app`, all but one. Elements are numbered from 0 as they open. */
export function readingsPassedOver(xml: string): Set<number> {
  const passed = new Set<number>();
  if (!/<(?:\w+:)?(?:choice|app)[\s>]/.test(xml)) return passed;
  const open: (Offer | undefined)[] = [];
  let number = 0;
  const onopentag = (tag: string, { from, loc }: Record<string, string>): void => {
    const [name, around] = [localName(tag), open.at(-1)];
    if (around?.name === 'choice' || name === 'lem' || name === 'rdg')
      around?.readings.push({ name, number });
    const isOffer = name === 'choice' || name === 'app';
    const isApart = from !== undefined || loc !== undefined;
    open.push(isOffer ? { name, isApart, readings: [] } : name === 'rdgGrp' ? around : undefined);
    number++;
  };
  const onclosetag = (tag: string): void => {
    const offer = open.pop();
    if (!offer || localName(tag) === 'rdgGrp') return;
    const taken = least(offer.readings, ({ name }) => Number(SECOND_CHOICES.has(name)));
    for (const reading of offer.readings)
      if (reading !== taken || (offer.isApart && reading.name === 'rdg')) passed.add(reading.number);
  };
  new Parser({ onopentag, onclosetag }, { xmlMode: true, recognizeSelfClosing: true }).end(xml);
  return passed;
}
