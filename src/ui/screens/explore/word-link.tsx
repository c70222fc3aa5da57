import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { useSettings } from './settings.ts';

/** A word that opens its concordance. */
export function WordLink({ word }: { word: string }): ReactNode {
  const [, change] = useSettings();
  return (
    <Button kind="link" onClick={() => change({ view: 'concordance', query: word })}>
      <bdi>{word}</bdi>
    </Button>
  );
}
