import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { FILTER, UNIT, WORDING } from '../../../../options/exploration.ts';
import { ANALYSIS } from '../../../../options/features.ts';
import { LISTING } from '../../../../options/listing.ts';
import type { DeclaredSettings, Setting, Settings } from '../../../../options/settings.ts';
import { Disclosure } from '../../../components/disclosure.tsx';
import { Select } from '../../../components/fields.tsx';
import { SettingsForm } from '../../../components/settings-form.tsx';
import { say, t } from '../../../i18n.ts';
import { changeSettings, useSettings } from '../../../routing.ts';
import { describeCleaning } from '../describe.ts';
import { LostGroups } from '../lost-groups.tsx';
import { DISPLAY } from '../settings.ts';
import { GroupPicker } from './group-picker.tsx';
import { LinePattern } from './line-pattern.tsx';

interface ControlsProps<S> {
  declared: DeclaredSettings<S>;
  corpus: Overview;
  /** The settings that a newcomer sees. The rest are one disclosure away. */
  main?: readonly NoInfer<keyof S & string>[];
  /** What a field can change in the chart. */
  marks?: readonly ('colourBy' | 'shapeBy')[];
  /** Controls that are not settings' own fields, which stand first. */
  children?: ReactNode;
}

export const COUNTED = ['unit', 'sampleWords', 'samplesPerWork', 'features', 'ngram', 'top'] as const;
export const COMPARED = [...COUNTED, 'measure'] as const;

/** The form of a view's settings. */
export function Controls<S>({
  corpus,
  main = [],
  marks = [],
  children,
  ...props
}: ControlsProps<S>): ReactNode {
  const declared: Record<string, Setting> = props.declared;
  const [values, change] = useSettings<Settings>(declared);
  const [wording] = useSettings(WORDING);
  const [display, changeDisplay] = useSettings(DISPLAY);
  // Left in the address, `ngram` alone would mean characters.
  const onChange = (next: Settings): void =>
    change(
      next.features === 'words' && values.features !== 'words'
        ? { ...next, ngram: ANALYSIS.ngram.initial }
        : next,
    );
  const form = (names: readonly string[]): ReactNode =>
    names.length > 0 && <SettingsForm {...{ declared, values, onChange, names }} />;
  // Texts that name groups, fields or a pattern have controls of their own.
  const more = Object.keys(declared).filter(
    (name) =>
      !(main as readonly string[]).includes(name) &&
      !LISTING.includes(name) &&
      (declared[name].kind !== 'text' || name.endsWith('List')),
  );
  const ofKind = (...kinds: Setting['kind'][]): string[] =>
    more.filter((name) => kinds.includes(declared[name].kind));
  const fields = corpus.fields.map((field) => ({
    value: field,
    label: field === 'disputed' ? t('Disputed or not') : field,
  }));

  return (
    <div className="card stack explore-controls">
      <LostGroups />
      <div className="controls">
        {children}
        {form(main)}
        {values.unit === 'field' && (
          <Select
            label={say(UNIT.groupBy.label)}
            options={fields}
            value={String(values.groupBy)}
            onChange={(groupBy) => changeSettings(UNIT, { groupBy })}
          />
        )}
      </div>
      <Disclosure
        summary={t('More settings ({{cleaning}})', {
          cleaning: describeCleaning({ ...wording, ...values }).caption,
        })}
      >
        {marks.length > 0 && (
          <div className="controls">
            {marks.map((name) => (
              <Select
                key={name}
                label={say(DISPLAY[name].label)}
                options={[
                  { value: '', label: name === 'colourBy' ? t('Author') : t('As the colour') },
                  ...fields,
                ]}
                value={display[name]}
                onChange={(field) => changeDisplay({ [name]: field })}
              />
            ))}
          </div>
        )}
        <div className="columns">
          <GroupPicker declared={FILTER} name="only" empty={t('All texts')} corpus={corpus} />
          <GroupPicker declared={FILTER} name="except" empty={t('Nothing yet')} corpus={corpus} />
        </div>
        {form(ofKind('integer', 'number', 'choice'))}
        <div className="columns word-lists">{form(ofKind('text'))}</div>
        {form(ofKind('flag'))}
        <LinePattern corpus={corpus} dropSpaces={values.dropSpaces === true} />
      </Disclosure>
    </div>
  );
}
