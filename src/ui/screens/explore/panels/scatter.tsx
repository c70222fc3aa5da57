import type { ReactNode } from 'react';
import type { Source } from '../../../../engine/exploration/items.ts';
import type { ScatterRequest } from '../../../../engine/exploration/views/scatter.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { Button } from '../../../components/button.tsx';
import { TextArea } from '../../../components/fields.tsx';
import { say, t } from '../../../i18n.ts';
import { Canonicising } from '../controls/canonicising.tsx';
import { UnitControls, WholeTexts } from '../controls/comparison-controls.tsx';
import { ChoiceSetting, NumberSetting, SourceSetting } from '../controls/setting-fields.tsx';
import { Outcome, steady } from '../outcome.tsx';
import { useShared } from '../selection.ts';
import { changeSettings, textsOf, useSettings, type Settings } from '../settings.ts';
import { listSources, readSources, writeSources } from '../sources.ts';
import { useView } from '../use-view.ts';
import { ScatterFigure } from './scatter-figure.tsx';

const STUDY = { plots: 'study', cng: 'cng-shared', L: 2000, k: 2, unit: 'works', asIs: true } as const;
/** The study measures from the Abhidharmasamuccaya. */
const STUDY_REFERENCE = 'AS';

const SteadyScatterFigure = steady(ScatterFigure);

export function ScatterPanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const pasted = useShared((state) => state.pasted);
  const sources = listSources(corpus);
  const [reference = sources[0]] = readSources(settings.reference, corpus);
  const [other = sources.find(([author]) => author !== reference[0]) ?? sources.at(-1)!] = readSources(
    settings.reference2,
    corpus,
  );
  const answer = useView('scatter', {
    ...textsOf(settings),
    measure: settings.cng,
    top: settings.L,
    k: settings.k,
    wholeTexts: settings.wholeTexts,
    plots: plotsOf(settings, reference, other),
    pasted: { name: t('Pasted text'), text: pasted },
  });

  const followStudy = (): void =>
    changeSettings({
      ...STUDY,
      reference: writeSources([sources.find(([, work]) => work === STUDY_REFERENCE) ?? reference]),
    });
  const layouts = {
    pair: t('One n against another'),
    study: t('The study’s three pairs'),
    references: t('Two references'),
  };
  const measures = { cng: t('All'), 'cng-shared': t('Shared') };
  return (
    <>
      <div className="card stack explore-controls">
        <div className="controls">
          <ChoiceSetting name="plots" label={t('Plot')} choices={layouts} />
          <SourceSetting name="reference" label={t('Reference')} value={reference} corpus={corpus} />
          {settings.plots === 'references' && (
            <SourceSetting name="reference2" label={t('Second reference')} value={other} corpus={corpus} />
          )}
          {settings.plots !== 'study' && (
            <NumberSetting name="n1" label={settings.plots === 'pair' ? t('n across') : t('Length, n')} />
          )}
          {settings.plots === 'pair' && <NumberSetting name="n2" label={t('n up')} />}
          <NumberSetting name="L" label={t('Profile, L')} />
          <ChoiceSetting name="cng" label={t('N-grams summed')} choices={measures} />
          <NumberSetting name="k" label={t('Neighbours, k')} />
        </div>
        <div className="controls paste-row">
          <TextArea
            rows={1}
            label={t('Paste a text to see it as a point')}
            value={pasted}
            onChange={(text) => useShared.setState({ pasted: text })}
          />
          <Button onClick={followStudy}>{t('Preset: the Sanskrit study')}</Button>
        </div>
        <Canonicising corpus={corpus}>
          <UnitControls />
          <WholeTexts />
        </Canonicising>
      </div>
      <Outcome of={answer}>
        {(result) => (
          <SteadyScatterFigure {...result} measure={say(corpus.measures[result.request.measure])} />
        )}
      </Outcome>
    </>
  );
}

function plotsOf({ plots, n1, n2 }: Settings, reference: Source, other: Source): ScatterRequest['plots'] {
  if (plots === 'references')
    return [
      [
        { reference, n: n1 },
        { reference: other, n: n1 },
      ],
    ];
  const pairs =
    plots === 'study'
      ? [
          [3, 4],
          [5, 6],
          [7, 8],
        ]
      : [[n1, n2]];
  return pairs.map(([across, up]) => [
    { reference, n: across },
    { reference, n: up },
  ]);
}
