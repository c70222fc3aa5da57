import { useState, type ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import type { DeclaredSettings } from '../../../../options/settings.ts';
import { Swatch } from '../../../components/author-name.tsx';
import { Button } from '../../../components/button.tsx';
import { Select } from '../../../components/fields.tsx';
import { say, t } from '../../../i18n.ts';
import { authorColour } from '../../../palette.ts';
import { useSettings } from '../../../routing.ts';
import { useIsSelected } from '../selection.ts';

interface GroupPickerProps<S> {
  declared: DeclaredSettings<S>;
  name: NoInfer<keyof S & string>;
  corpus: Overview;
  /** What an empty setting means. */
  empty?: string;
}

/** Any mix of authors, works and values of fields. An arrow key only chooses; the button adds. */
export function GroupPicker<S>({ declared, name, empty, corpus }: GroupPickerProps<S>): ReactNode {
  const [settings, change] = useSettings(declared);
  const [chosen, setChosen] = useState('');
  const selected = corpus.works.filter(useIsSelected());
  const members = String(settings[name]).split('\n').filter(Boolean);
  const write = (names: string[]): void => change({ [name]: [...new Set(names)].join('\n') } as Partial<S>);
  const label = say(declared[name].label);
  return (
    <div className="stack group-picker">
      <form
        className="controls"
        onSubmit={(event) => {
          event.preventDefault();
          write([...members, chosen]);
          setChosen('');
        }}
      >
        <Select
          label={label}
          options={[{ value: '', label: t('Choose an author or a work…') }, ...optionsOf(corpus)]}
          value={chosen}
          onChange={(value) => setChosen(value)}
        />
        <Button type="submit" disabled={chosen === ''} aria-label={t('Add to “{{name}}”', { name: label })}>
          {t('Add')}
        </Button>
        {selected.length > 0 && (
          <Button onClick={() => write(selected.map(({ group }) => group))}>{t('Use the selection')}</Button>
        )}
      </form>
      <div className="row">
        {members.length === 0 && <span className="muted">{empty}</span>}
        {members.map((member) => (
          <button
            key={member}
            type="button"
            className="group-member"
            aria-label={t('Remove {{name}}', { name: member })}
            onClick={() => write(members.filter((other) => other !== member))}
          >
            <Swatch
              colour={authorColour(corpus.groups.find((group) => group.name === member)?.author ?? null)}
            />
            <bdi>{member}</bdi> ×
          </button>
        ))}
      </div>
    </div>
  );
}

/** One author, work or value of a field. */
export function GroupSelect<S>({ declared, name, corpus, empty = '' }: GroupPickerProps<S>): ReactNode {
  const [settings, change] = useSettings(declared);
  const value = String(settings[name]) || empty;
  const options = optionsOf(corpus);
  return (
    <Select
      label={say(declared[name].label)}
      options={
        options.some((option) => option.value === value) ? options : [{ value, label: value }, ...options]
      }
      value={value}
      onChange={(group) => change({ [name]: group } as Partial<S>)}
    />
  );
}

export function optionsOf({ groups }: Overview): { value: string; label: string }[] {
  return groups.map(({ name }) => ({
    value: name,
    label: name === 'disputed' ? t('The disputed texts') : name,
  }));
}
