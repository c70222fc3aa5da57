import { useState, type ReactNode } from 'react';
import type { Hands as Found, Stretch } from '../../../index.ts';
import { AS_TYPED } from '../../../options/common.ts';
import { argumentsOf, commandOf } from '../../../report/command.ts';
import * as Wording from '../../../report/hands.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { LineChart } from '../../charts/line-chart.tsx';
import { Callout } from '../../components/callout.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { HabitTable } from '../../components/habit-table.tsx';
import { Scroller } from '../../components/scroller.tsx';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { seriesColour } from '../../palette.ts';
import { useProject } from '../../state/project.ts';
import { HandMark, describeStretch } from './charts/timeline-chart.tsx';
import { caption, describeLongText } from './describe.ts';
import { Outcome } from './outcome.tsx';
import { explorer } from './use-view.ts';

/** Blocks on each side of the one that is clicked are read with it. */
const CONTEXT_BLOCKS = 1;

/** Whether one person wrote all of a long text. It needs no model. */
export function Hands({ text, name }: { text: string; name?: string }): ReactNode {
  const asTyped = useProject(({ project }) => !!project?.asTyped);
  const answer = useLive(
    explorer,
    async (api, onProgress) => ({ text, name, asTyped, found: await api.hands(text, asTyped, onProgress) }),
    [text, name, asTyped],
  );
  return (
    <Outcome of={answer}>
      {(result) =>
        result.found.errors ? (
          <Figure {...result} />
        ) : (
          <Callout>{say(Wording.describeHands(result.found))}</Callout>
        )
      }
    </Outcome>
  );
}

function Figure({
  found,
  text,
  name,
  asTyped,
}: {
  found: Found;
  text: string;
  name?: string;
  asTyped: boolean;
}): ReactNode {
  const { hands, points, words } = found;
  const [picked, setPicked] = useState<Stretch>();
  const isSplit = hands.length > 1;
  const pick = (block: number): void => {
    const around = points.slice(Math.max(0, block - CONTEXT_BLOCKS), block + CONTEXT_BLOCKS + 1);
    setPicked({ ...around[0], endWord: around.at(-1)!.endWord, end: around.at(-1)!.end });
  };
  const stretches = Wording.stretchesTable(found);
  return (
    <>
      <ChartFrame
        title={say(Wording.describeHands(found))}
        caption={caption(
          describeLongText(text, name),
          t('{{words}} words in {{blocks}} blocks, without known texts', { words, blocks: points.length }),
          asTyped && t('as typed'),
        )}
        note={[
          isSplit
            ? t('A bar spans the words where a change may lie.')
            : t('Some stretch always differs most. This one differs no more than one writer’s texts do.'),
          say(Wording.describeHandErrors(found.errors!)),
        ].join(' ')}
        command={commandOf(['hands', 'text.txt', ...argumentsOf(AS_TYPED, { asTyped })])}
        table={() => Wording.curveTable(found)}
      >
        <LineChart
          label={t('Difference from the rest')}
          kind="histogram"
          height={320}
          top={48}
          xs={points.map(({ firstWord, endWord }) => (firstWord + endWord) / 2)}
          series={[{ colour: 'var(--muted)', values: points.map(({ difference }) => difference) }]}
          x={{ title: t('Words from the start'), domain: [0, words] }}
          y={{ title: t('Difference from the rest'), domain: spanOf(points) }}
          tip={(block) => `${describeStretch(points[block])}\n${formatNumber(points[block].difference, 1)}`}
          onPick={pick}
          over={(scales) =>
            hands.map((hand) => (
              <HandMark
                key={hand.firstWord}
                label={say(Wording.nameHand(hand.hand))}
                fill={seriesColour(hand.hand - 1)}
                {...{ hand, scales }}
              />
            ))
          }
        />
        <p className="muted small">{t('Click the chart to read a passage.')}</p>
      </ChartFrame>
      {isSplit && (
        <div className="card stack">
          <h3>{t('Likely hands')}</h3>
          <DataTable {...stretches} title={stretches.title!} />
          {Wording.changedHabitsTables(found).map((table, i) => (
            <HabitTable key={i} table={table} />
          ))}
        </div>
      )}
      {picked && (
        <Dialog wide title={describeStretch(picked)} onClose={() => setPicked(undefined)}>
          <Scroller className="prose text-page" label={t('Text')} dir="auto">
            {text.slice(picked.start, picked.end)}
          </Scroller>
        </Dialog>
      )}
    </>
  );
}

/** Wide enough that one writer's ups and downs look small. */
function spanOf(points: Found['points']): [number, number] {
  const values = points.map(({ difference }) => difference);
  return [Math.floor(Math.min(-3, ...values)), Math.ceil(Math.max(9, ...values))];
}
