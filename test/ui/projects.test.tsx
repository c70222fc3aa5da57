// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { write } from '../../src/project/database.ts';
import { createProject } from '../../src/project/projects.ts';
import { keepPreference, readPreference } from '../../src/ui/preferences.ts';
import ProjectsDialog from '../../src/ui/projects/projects-dialog.tsx';
import { removeProject, watchProjects } from '../../src/ui/state/project.ts';

test('a damaged project is told of over plain HTTP too, where the browser hides its storage figures', async () => {
  vi.stubGlobal('navigator', { storage: undefined });
  await write(['projects'], (tx) => tx.objectStore('projects').put({ id: 'torn' }));
  render(<ProjectsDialog onClose={() => {}} />);
  expect(await screen.findByText('1 project is damaged and cannot be listed.')).toBeDefined();
});

test('Verify’s choices outlast a reload, and go with their project even if Verify is never opened again', async () => {
  const { id } = await createProject('Case');
  keepPreference('project', id);
  keepPreference('verify', 'Hale');
  await watchProjects();
  expect(readPreference('verify')).toBe('Hale');
  await removeProject(id);
  expect(readPreference('verify')).toBeNull();
});
