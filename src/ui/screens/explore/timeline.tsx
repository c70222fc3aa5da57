import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Stretch, Timeline as Traced } from '../../../index.ts';
import { ATTRIBUTION } from '../../../options/attribution.ts';
import { TIMELINE, WINDOWS, type TimelineOptions } from '../../../options/timeline.ts';
import { changesOf, wordChange } from '../../../report/changes.ts';
import { argumentsOf, commandOf } from '../../../report/command.ts';
import type { Table } from '../../../report/table.ts';
import { countLeanings, handsTable, windowsTable } from '../../../report/timeline.ts';
import { SOMEONE_ELSE } from '../../../report/verdict.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import type { TableData } from '../../components/columns.ts';
import { TableCard } from '../../components/data-table.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { Section } from '../../components/page.tsx';
import { SettingsForm } from '../../components/settings-form.tsx';
import { answering, useMethodName, useModel } from '../../evidence/model.ts';
import { TextEvidence } from '../../evidence/text-evidence.tsx';
import { formatNumber } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { authorColour } from '../../palette.ts';
import { reveal } from '../../reveal.ts';
import { useSettings } from '../../routing.ts';
import { training } from '../../state/training.ts';
import { usePrior } from '../attribute/prior.tsx';
import { bandsOf } from './charts/bands.tsx';
import { OTHERS_COLOUR, TimelineChart, describeStretch } from './charts/timeline-chart.tsx';
import { caption, describeLongText } from './describe.ts';
import { Outcome } from './outcome.tsx';

/** Each author's probability along a long text, by the project's current model. */
export default function Timeline({ text, name }: { text: string; name?: string }): ReactNode {
  const model = useModel();
  const isTraining = useStore(training, ({ running }) => running);
  const [windows, change] = useSettings(WINDOWS);
  const settings = { ...windows, ...usePrior() };
  const answer = useLive(
    answering,
    model &&
      (async (api) => ({
        text,
        name,
        settings,
        method: model.method,
        timeline: await api.timeline(model, text, settings),
      })),
    [model?.id, text, name, ...Object.values(settings)],
  );
  if (!model)
    return (
      <Callout>
        {isTraining
          ? t('The timeline follows as soon as the model is trained.')
          : t('A timeline needs a trained model, and so texts by at least two authors.')}
      </Callout>
    );
  return (
    <>
      <Outcome of={answer}>
        {({ timeline, ...traced }) =>
          timeline ? (
            <Figure timeline={timeline} {...traced} />
          ) : (
            <Callout>{t('A timeline needs a text of at least 600 words.')}</Callout>
          )
        }
      </Outcome>
      <Disclosure summary={t('Window and step')}>
        <SettingsForm declared={WINDOWS} values={windows} onChange={change} />
      </Disclosure>
    </>
  );
}

interface FigureProps {
  timeline: Traced;
  text: string;
  name?: string;
  method: string;
  settings: TimelineOptions;
}

function Figure({ timeline, text, name, method, settings }: FigureProps): ReactNode {
  const { authors, hands, window, step } = timeline;
  const methodName = useMethodName(method);
  const [pick, setPick] = useState<{ passage: Stretch; text: string }>();
  const picked = pick?.text === text ? pick.passage : null;
  const onPick = (passage: Stretch): void => setPick({ passage, text });
  const bands = bandsOf(timeline);
  const legend = [
    ...bands.map(({ author, fill }) => ({ label: author, colour: fill })),
    ...(bands.length < authors.length ? [{ label: t('Other authors'), colour: OTHERS_COLOUR }] : []),
    ...(timeline.points[0].someoneElse ? [{ label: say(SOMEONE_ELSE), colour: authorColour(null) }] : []),
  ];
  const changes = hands.length - 1;

  return (
    <>
      <ChartFrame
        title={t('Timeline')}
        caption={caption(
          describeLongText(text, name),
          changes === 0
            ? t('No change of hand stands out')
            : tn(changes, '{{count}} likely change of hand', '{{count}} likely changes of hand'),
          methodName,
          t('Windows of {{window}} words, every {{step}}', { window, step }),
          ...changesOf(ATTRIBUTION, settings).map((change) => wordChange(change, say)),
        )}
        note={noteOn(timeline)}
        command={commandOf([
          'timeline',
          'model.lekhok-model',
          'text.txt',
          ...argumentsOf(TIMELINE, settings),
        ])}
        legend={legend.map((entry) => ({ ...entry, shape: 'square' }))}
        table={withOpeners(windowsTable(timeline), onPick)}
      >
        <TimelineChart {...{ timeline, bands, picked, onPick }} />
        <p className="muted small">{t('Click the chart to read a passage.')}</p>
      </ChartFrame>
      {changes > 0 && (
        <TableCard table={{ title: t('Likely hands'), ...withOpeners(handsTable(timeline), onPick) }} />
      )}
      {picked && (
        <div key={picked.start} ref={reveal} className="picked-passage">
          <Section title={describeStretch(picked)}>
            <TextEvidence text={text.slice(picked.start, picked.end)} />
          </Section>
        </div>
      )}
    </>
  );
}

function noteOn(timeline: Traced): string {
  const { hands } = timeline;
  const sentences = [
    hands.length > 1 && t('A bar spans the words where a change may lie.'),
    hands.some(({ verdict }) => verdict === 'unsure') && t('A question mark means closest, but not sure.'),
    countLeanings(timeline) > 0 &&
      t('Some windows lean to another author, but no further than one author’s work drifts.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The first word of each row opens its passage. */
function withOpeners<Row extends Stretch>(
  { columns: [first, ...rest], rows }: Table<Row>,
  open: (row: Row) => void,
): TableData<Row> {
  const render = (row: Row): ReactNode => (
    <Button kind="link" onClick={() => open(row)}>
      {formatNumber(row.firstWord + 1)}
    </Button>
  );
  return { columns: [{ ...first, render }, ...rest], rows };
}
