import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { GROUPS, type GroupSettings } from '../../../../options/groups.ts';
import { describeGroups } from '../../../../report/groups.ts';
import { Button } from '../../../components/button.tsx';
import { Callout } from '../../../components/callout.tsx';
import { Select } from '../../../components/fields.tsx';
import { SettingsForm } from '../../../components/settings-form.tsx';
import { formatPercent } from '../../../format.ts';
import { say, t } from '../../../i18n.ts';
import { changeSettings, useSettings } from '../../../routing.ts';
import { GroupCards } from '../groups/group-cards.tsx';
import { GroupCharts } from '../groups/group-charts.tsx';
import { Links } from '../groups/links.tsx';
import { UseAsAuthors } from '../groups/use-as-authors.tsx';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { useChart, type ViewAnswer } from '../use-view.ts';
import '../groups/groups.css';

const SteadyResult = steady(Result);

export function GroupsPanel({ corpus }: { corpus: Overview }): ReactNode {
  const [settings, change] = useSettings(GROUPS);
  const answer = useChart('group', GROUPS);
  const fields = [
    ...corpus.fields.filter((field) => field !== 'disputed').map((field) => ({ value: field, label: field })),
    { value: 'work', label: t('Work') },
    { value: 'author', label: t('Author') },
  ];
  const joinAt = settings.joinAt === 'auto' ? answer.result?.view.joinAt : settings.joinAt;
  return (
    <>
      <div className="card stack explore-controls">
        <div className="controls">
          <SettingsForm
            declared={GROUPS}
            names={['unit']}
            values={settings}
            onChange={({ unit }) => change({ unit, groupBy: unit === 'field' ? fields[0].value : '' })}
          />
          {settings.unit === 'field' && (
            <Select
              label={say(GROUPS.groupBy.label)}
              options={fields}
              value={settings.groupBy}
              onChange={(groupBy) => change({ groupBy })}
            />
          )}
          <Select
            label={say(GROUPS.within.label)}
            options={[{ value: '', label: t('No field names it') }, ...fields]}
            value={settings.within}
            onChange={(within) => change({ within })}
          />
          {joinAt !== undefined && <JoinSlider value={joinAt} />}
        </div>
      </div>
      <Outcome of={answer}>{(result) => <SteadyResult {...result} />}</Outcome>
    </>
  );
}

function JoinSlider({ value }: { value: number }): ReactNode {
  const label = t('Join from a probability of {{share}}', { share: formatPercent(value / 100, 0) });
  return (
    <label className="join-slider">
      <span className="field-label">{label}</span>
      <span className="row small muted">
        {t('Join more')}
        <input
          type="range"
          min={1}
          max={99}
          value={value}
          onChange={({ target }) => changeSettings(GROUPS, { joinAt: target.valueAsNumber })}
        />
        {t('Part more')}
      </span>
    </label>
  );
}

function Result({ view, request }: ViewAnswer<'group', GroupSettings>): ReactNode {
  const { doubt } = view;
  const takeOut = (field: string): ReactNode => (
    <Button onClick={() => changeSettings(GROUPS, { within: field })}>
      {t('Take out “{{field}}”', { field })}
    </Button>
  );
  return (
    <>
      {doubt && (
        <Callout tone="warning" actions={doubt.field && takeOut(doubt.field)}>
          {say(doubt.warning)} {t('Until then, every probability is held down.')}
        </Callout>
      )}
      <Notes notes={view.notes} />
      <section className="card stack">
        <div className="heading">
          <div>
            <h2 aria-live="polite">{say(describeGroups(view))}</h2>
            <p className="muted small">
              {t(
                'One writer can fall into several groups, and writers of one period or school into one. The tree shows where a group would part.',
              )}
            </p>
          </div>
          <UseAsAuthors view={view} />
        </div>
        <GroupCards view={view} />
      </section>
      <Links view={view} />
      <GroupCharts view={view} request={request} />
    </>
  );
}
