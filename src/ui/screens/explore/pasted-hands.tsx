import type { ReactNode } from 'react';
import { TextArea } from '../../components/fields.tsx';
import { Section } from '../../components/page.tsx';
import { t } from '../../i18n.ts';
import { Hands } from './hands.tsx';
import { useShared } from './selection.ts';

/** What can be asked of a long text where there are no authors. */
export default function PastedHands(): ReactNode {
  const pasted = useShared((state) => state.pasted);
  return (
    <Section
      title={t('Did one person write all of this?')}
      lead={t('That can be asked without any authors.')}
    >
      <TextArea
        label={t('Paste a long text')}
        value={pasted}
        onChange={(text) => useShared.setState({ pasted: text })}
      />
      {pasted.trim() !== '' && <Hands text={pasted} />}
    </Section>
  );
}
