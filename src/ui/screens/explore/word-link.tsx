import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { openConcordance } from './settings.ts';

/** A word that opens its concordance. */
export function WordLink({ word }: { word: string }): ReactNode {
  return (
    <Button kind="link" onClick={() => openConcordance(word)}>
      <bdi>{word}</bdi>
    </Button>
  );
}
