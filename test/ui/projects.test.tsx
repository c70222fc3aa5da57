// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { write } from '../../src/project/database.ts';
import ProjectsDialog from '../../src/ui/projects/projects-dialog.tsx';

test('a damaged project is told of over plain HTTP too, where the browser hides its storage figures', async () => {
  vi.stubGlobal('navigator', { storage: undefined });
  await write(['projects'], (tx) => tx.objectStore('projects').put({ id: 'torn' }));
  render(<ProjectsDialog onClose={() => {}} />);
  expect(await screen.findByText('1 project is damaged and cannot be listed.')).toBeDefined();
});
