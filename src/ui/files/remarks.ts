import type { Remark } from '../../io/files/catalogue.ts';
import { t } from '../i18n.ts';
import { useLanguage } from '../language.ts';

export function sayRemarks(...remarks: Remark[]): string {
  const language = useLanguage.getState();
  return remarks.map(({ wording, values }) => t(wording[language] ?? wording.en, values)).join(' ');
}
