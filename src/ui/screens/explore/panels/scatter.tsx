import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { SCATTER } from '../../../../options/exploration.ts';
import { Button } from '../../../components/button.tsx';
import { TextArea } from '../../../components/fields.tsx';
import { say, t } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { Controls } from '../controls/controls.tsx';
import { GroupSelect } from '../controls/group-picker.tsx';
import { Outcome, steady } from '../outcome.tsx';
import { useShared } from '../selection.ts';
import { useChart } from '../use-view.ts';
import { ScatterFigure } from './scatter-figure.tsx';

const STUDY = { plots: 'study', cng: 'cng-shared', L: 2000, k: 2, unit: 'works', asIs: true } as const;
/** The study measures from the Abhidharmasamuccaya. */
const STUDY_REFERENCE = 'AS';

const SteadyScatterFigure = steady(ScatterFigure);

export function ScatterPanel({ corpus }: { corpus: Overview }): ReactNode {
  const [{ plots, reference }, change] = useSettings(SCATTER);
  const pasted = useShared((state) => state.pasted);
  const answer = useChart('scatter', SCATTER, { pasted });
  const [across, up] = answer.result?.view.plots[0].axes ?? [];
  const followStudy = (): void =>
    change({
      ...STUDY,
      reference: [...corpus.groups, ...corpus.works].some(({ name }) => name === STUDY_REFERENCE)
        ? STUDY_REFERENCE
        : reference,
    });
  return (
    <>
      <Controls
        declared={SCATTER}
        corpus={corpus}
        main={['plots', 'n1', 'n2', 'L', 'cng', 'k']}
        marks={['colourBy', 'shapeBy']}
      >
        <div className="paste-row">
          <GroupSelect declared={SCATTER} name="reference" empty={across?.reference} corpus={corpus} />
          {plots === 'references' && (
            <GroupSelect declared={SCATTER} name="reference2" empty={up?.reference} corpus={corpus} />
          )}
          <TextArea
            rows={1}
            label={say(SCATTER.pasted.label)}
            value={pasted}
            onChange={(text) => useShared.setState({ pasted: text })}
          />
          <Button onClick={followStudy}>{t('Preset: the Sanskrit study')}</Button>
        </div>
      </Controls>
      <Outcome of={answer}>{(result) => <SteadyScatterFigure {...result} />}</Outcome>
    </>
  );
}
