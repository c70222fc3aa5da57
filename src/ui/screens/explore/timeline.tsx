import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Stretch, Timeline as Traced } from '../../../engine/attribution/timeline.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { Swatch } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import type { Column } from '../../components/columns.ts';
import { Section } from '../../components/page.tsx';
import { answering, useMethodName, useModel } from '../../evidence/model.ts';
import { TextEvidence } from '../../evidence/text-evidence.tsx';
import { formatNumber } from '../../format.ts';
import { t, tn } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { SERIES, authorColour, seriesColour } from '../../palette.ts';
import { training } from '../../state/training.ts';
import { OTHERS_COLOUR, TimelineChart, describeStretch } from './charts/timeline-chart.tsx';
import { caption } from './describe.ts';
import { Outcome } from './outcome.tsx';

const MOST_BANDS = 6;
/** An author who never reaches this would be a name in the legend with nothing to see. */
const VISIBLE_SHARE = 0.05;

type Point = Traced['points'][number];

/** Each author's probability along a long text, by the project's current model. */
export default function Timeline({ text }: { text: string }): ReactNode {
  const model = useModel();
  const isTraining = useStore(training, ({ running }) => running);
  const answer = useLive(
    answering,
    model && (async (api) => ({ text, method: model.method, timeline: await api.timeline(model, text) })),
    [model?.id, text],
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
    <Outcome of={answer}>
      {({ timeline, ...traced }) =>
        timeline ? (
          <Figure timeline={timeline} {...traced} />
        ) : (
          <Callout>{t('A timeline needs a text of at least 600 words.')}</Callout>
        )
      }
    </Outcome>
  );
}

function Figure({ timeline, text, method }: { timeline: Traced; text: string; method: string }): ReactNode {
  const { authors, points, hands } = timeline;
  const methodName = useMethodName(method);
  const [pick, setPick] = useState<{ passage: Stretch; text: string }>();
  const picked = pick?.text === text ? pick.passage : null;
  const onPick = (passage: Stretch): void => setPick({ passage, text });
  const colours = distinctColours(leadingAuthors(timeline));
  const legend = [...colours].map(([label, colour]) => ({ label, colour }));
  const changes = hands.length - 1;
  const opener = (passage: Stretch, label: ReactNode): ReactNode => (
    <Button kind="link" onClick={() => onPick(passage)}>
      {label}
    </Button>
  );
  const columns: Column<Point>[] = [
    {
      label: t('First word'),
      value: ({ firstWord }) => firstWord + 1,
      render: (point) => opener(point, formatNumber(point.firstWord + 1)),
    },
    { label: t('Last word'), value: ({ endWord }) => endWord },
    {
      label: t('Likely hand'),
      value: ({ word }) => hands.findLast(({ firstWord }) => firstWord <= word)!.author,
    },
    ...authors.map((label, i) => ({
      label,
      value: ({ probabilities }: Point) => probabilities[i],
      percent: true,
    })),
  ];

  return (
    <>
      <ChartFrame
        title={t('Timeline')}
        caption={caption(
          changes === 0
            ? t('No change of hand stands out')
            : tn(changes, '{{count}} likely change of hand', '{{count}} likely changes of hand'),
          methodName,
          t('{{samples}} samples of {{words}} words', {
            samples: points.length,
            words: points[0].endWord - points[0].firstWord,
          }),
        )}
        legend={
          colours.size < authors.length
            ? [...legend, { label: t('Other authors'), colour: OTHERS_COLOUR }]
            : legend
        }
        table={{ rows: points, columns }}
      >
        <TimelineChart {...{ timeline, colours, picked, onPick }} />
        <p className="muted small">{t('Click the chart to read a passage.')}</p>
      </ChartFrame>
      {changes > 0 && (
        <ol className="hands row" aria-label={t('Likely hands')}>
          {hands.map((hand) => (
            <li key={hand.start}>
              <Swatch colour={colours.get(hand.author)!} />
              <bdi>{hand.author}</bdi>{' '}
              {opener(
                points.find(({ firstWord }) => firstWord >= hand.firstWord) ?? points.at(-1)!,
                describeStretch(hand),
              )}
            </li>
          ))}
        </ol>
      )}
      {picked && (
        <Section title={describeStretch(picked)}>
          <TextEvidence text={text.slice(picked.start, picked.end)} />
        </Section>
      )}
    </>
  );
}

/** Colours repeat in a large corpus. Bands have no other label, so the later author takes a spare one. */
function distinctColours(authors: string[]): Map<string, string> {
  const own = authors.map(authorColour);
  const spare = Array.from({ length: SERIES }, (_, i) => seriesColour(i)).filter(
    (colour) => !own.includes(colour),
  );
  return new Map(
    authors.map((author, i) => [author, own.indexOf(own[i]) === i ? own[i] : (spare.shift() ?? own[i])]),
  );
}

/** The authors with the most probability, and any other that has a hand. */
function leadingAuthors({ authors, points, hands }: Traced): string[] {
  const ranked = authors
    .map((author, i) => ({
      author,
      total: points.reduce((total, { probabilities }) => total + probabilities[i], 0),
      isVisible: points.some(({ probabilities }) => probabilities[i] >= VISIBLE_SHARE),
    }))
    .sort((a, b) => b.total - a.total);
  return ranked
    .filter(
      ({ author, isVisible }, rank) =>
        (isVisible && rank < MOST_BANDS) || hands.some((hand) => hand.author === author),
    )
    .map(({ author }) => author);
}
