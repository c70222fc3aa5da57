import { memo, useState, type CSSProperties, type ReactNode } from 'react';
import type { Evidence } from '../../engine/attribution/model.ts';
import { READ_AS_TYPED } from '../../options/common.ts';
import { Button } from '../components/button.tsx';
import { NumberField } from '../components/fields.tsx';
import { formatNumber } from '../format.ts';
import { say, t } from '../i18n.ts';
import { pairColours } from '../palette.ts';
import './evidence.css';

/** A novel is shown a page at a time: a span for each of its words would stop the browser for seconds. */
const TOKENS_PER_PAGE = 600;
/** The weight at this quantile gets the full shade, so that one rare name does not wash out the rest. */
const FULL_SHADE_QUANTILE = 0.95;
const FAINTEST_SHADE = 0.05;

interface ShadedTextProps {
  text: string;
  evidence: Pick<Evidence, 'starts' | 'ends' | 'weights'> & Partial<Pick<Evidence, 'masked' | 'asTyped'>>;
  first: string;
  second: string;
}

/** The text, with each word shaded for the author that it speaks for. The second's are also underlined. */
export function ShadedText({ text, evidence, first, second }: ShadedTextProps): ReactNode {
  const pages = Math.max(1, Math.round(evidence.weights.length / TOKENS_PER_PAGE));
  const [wanted, setPage] = useState(1);
  const page = Math.min(wanted, pages);
  const [firstColour, secondColour] = pairColours(first, second);

  return (
    <div
      className="shaded stack"
      style={{ '--first': firstColour, '--second': secondColour } as CSSProperties}
    >
      <p className="row small">
        <span className="for-first">{t('For {{author}}', { author: first })}</span>
        <span className="for-second">{t('For {{author}}', { author: second })}</span>
        {evidence.masked?.includes(1) && (
          <span className="masked">{t('Masked: the model did not read it')}</span>
        )}
        <span className="muted">{t('The deeper the shade, the more the word weighs.')}</span>
        {evidence.asTyped && <span className="muted">{say(READ_AS_TYPED)}</span>}
      </p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must reach what scrolls */}
      <p key={page} className="prose" dir="auto" tabIndex={0}>
        <Words {...{ text, evidence, page, pages }} />
      </p>
      {pages > 1 && (
        <div className="row">
          <Button disabled={page === 1} onClick={() => setPage(page - 1)}>
            {t('Previous')}
          </Button>
          <NumberField label={t('Page')} hideLabel min={1} max={pages} value={page} onChange={setPage} />
          <span className="muted">{t('of {{pages}} pages', { pages })}</span>
          <Button disabled={page === pages} onClick={() => setPage(page + 1)}>
            {t('Next')}
          </Button>
        </div>
      )}
    </div>
  );
}

type WordsProps = Pick<ShadedTextProps, 'text' | 'evidence'> & { page: number; pages: number };

const Words = memo(function Words({ text, evidence, page, pages }: WordsProps) {
  const { starts, ends, weights, masked } = evidence;
  const from = (page - 1) * TOKENS_PER_PAGE;
  const to = page === pages ? weights.length : page * TOKENS_PER_PAGE;
  const full = fullShadeWeight(weights);
  const parts: ReactNode[] = [];
  let shown = starts[from];
  for (let i = from; i < to; i++) {
    const shade = Math.min(1, Math.abs(weights[i]) / full);
    const side = shade >= FAINTEST_SHADE && (weights[i] > 0 ? 'for-first' : 'for-second');
    const className = [side, masked?.[i] && 'masked'].filter(Boolean).join(' ');
    if (!className) continue;
    parts.push(
      text.slice(shown, starts[i]),
      <span
        key={i}
        className={className}
        style={{ '--shade': shade.toFixed(2) } as CSSProperties}
        title={formatNumber(weights[i])}
      >
        {text.slice(starts[i], ends[i]).replaceAll(' ', '␣').replaceAll('\t', '⇥')}
      </span>,
    );
    shown = ends[i];
  }
  return [...parts, text.slice(shown, ends[to - 1])];
});

/** From a sample of the whole text, so that a shade means the same on every page. */
function fullShadeWeight(weights: Float64Array): number {
  const stride = Math.ceil(weights.length / (2 * TOKENS_PER_PAGE));
  const sample = Float64Array.from({ length: weights.length / stride }, (_, i) =>
    Math.abs(weights[i * stride]),
  );
  return sample.sort()[Math.floor(FULL_SHADE_QUANTILE * sample.length)];
}
