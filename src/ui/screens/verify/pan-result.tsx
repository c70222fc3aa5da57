import type { ReactNode } from 'react';
import type { SavedPanSet } from '../../../io/files/saved-case.ts';
import {
  VERIFIERS,
  VERIFY_SETTINGS,
  followsPan2013,
  type VerifySettings,
} from '../../../options/verification.ts';
import { argumentsOf, commandOf } from '../../../report/command.ts';
import { panTables } from '../../../report/verification/tables.ts';
import { ABOUT_THE_PAPER } from '../../../report/verification/wording.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { CommandLine } from '../../components/command-line.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Section } from '../../components/page.tsx';
import { download } from '../../download.ts';
import { say, t, tn } from '../../i18n.ts';
import { ThresholdChart } from './threshold-chart.tsx';

/** The page is not told where dropped files lie. */
const FOLDERS = ['--pan', 'TEST', '--train', 'TRAIN'];

interface PanResultProps {
  result: SavedPanSet;
  /** Answers the set again. A saved result cannot be. */
  onThresholds?(settings: Partial<VerifySettings>): void;
}

export function PanResult({ result, onThresholds }: PanResultProps): ReactNode {
  const { settings, answers, answersFile, training } = result;
  const [problems, scores] = panTables(result);
  const isPreset = followsPan2013(settings);
  const file = answersFile.startsWith('{"id"') ? 'answers.jsonl' : 'answers.txt';
  return (
    <>
      <Section
        title={t('Scores')}
        lead={tn(answers.length, '{{count}} problem, by {{method}}.', '{{count}} problems, by {{method}}.', {
          method: say(VERIFIERS[settings.method].name),
        })}
      >
        {scores ? (
          <DataTable {...scores} />
        ) : (
          <Callout>{t('The test problems have no truth.txt, so the answers cannot be scored.')}</Callout>
        )}
        {isPreset && <Callout>{say(ABOUT_THE_PAPER)}</Callout>}
      </Section>
      {training.map(({ language, validation }, i) => (
        <ThresholdChart key={i} language={language} validation={validation} onThresholds={onThresholds} />
      ))}
      <Section
        title={t('Answers')}
        actions={
          <Button onClick={() => download(file, answersFile)}>{t('Download {{file}}', { file })}</Button>
        }
      >
        <DataTable {...problems} />
      </Section>
      <Section title={t('Reproduce this result')}>
        <CommandLine command={commandOf(['verify', ...FOLDERS, ...argumentsOf(VERIFY_SETTINGS, settings)])} />
      </Section>
    </>
  );
}
