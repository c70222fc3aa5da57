import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { Select } from '../../../components/fields.tsx';
import { say, t } from '../../../i18n.ts';
import { changeSettings, RANGES, comparisonOf, useSettings } from '../settings.ts';
import { Canonicising } from './canonicising.tsx';
import { ChoiceSetting, FlagSetting, NumberSetting } from './setting-fields.tsx';

interface Props {
  corpus: Overview;
  /** PCA works on the frequencies themselves. */
  hasMeasure?: boolean;
  /** The chart's own controls: the main ones, and those for specialists. */
  children?: ReactNode;
  more?: ReactNode;
}

export function ComparisonControls({ corpus, hasMeasure = true, children, more }: Props): ReactNode {
  const settings = useSettings();
  const { measure, ngram } = comparisonOf(settings, corpus);
  const isCng = hasMeasure && measure.startsWith('cng');
  const measures = Object.entries(corpus.measures).map(([value, name]) => ({ value, label: say(name) }));
  const features = Array.from({ length: RANGES.ngram[2] + 1 }, (_, n) => ({
    value: n,
    label: n === 0 ? t('Words') : t('Character {{n}}-grams', { n }),
  }));
  return (
    <div className="card stack explore-controls">
      <div className="controls">
        {children}
        <UnitControls />
        <Select
          label={t('Features')}
          options={features}
          value={ngram}
          onChange={(value) => changeSettings({ ngram: value })}
        />
        <NumberSetting name="top" label={t('Most frequent')} />
        {hasMeasure && (
          <Select
            label={t('Distance')}
            options={measures}
            value={measure}
            onChange={(value) => changeSettings({ measure: value })}
          />
        )}
      </div>
      <Canonicising corpus={corpus}>
        {more}
        {isCng ? (
          <WholeTexts />
        ) : (
          <NumberSetting
            name="culling"
            label={t('Culling, %')}
            help={t('Keeps features found in this share of the texts.')}
          />
        )}
      </Canonicising>
    </div>
  );
}

export function UnitControls(): ReactNode {
  const { unit } = useSettings();
  const units = {
    works: t('Works'),
    authors: t('Authors'),
    documents: t('Documents'),
    samples: t('Equal samples'),
  };
  return (
    <>
      <ChoiceSetting name="unit" label={t('Compare')} choices={units} />
      {unit === 'samples' && <NumberSetting name="sampleWords" label={t('Words in a sample')} />}
      {unit === 'samples' && <NumberSetting name="samplesPerWork" label={t('Samples per work')} />}
    </>
  );
}

export function WholeTexts(): ReactNode {
  const { asIs } = useSettings();
  const help = t('Otherwise texts of very different length are cut to one length, since CNG follows length.');
  return <FlagSetting name="wholeTexts" label={t('Take whole texts')} help={help} disabled={asIs} />;
}
