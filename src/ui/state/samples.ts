import { UserError, notice, type Notice } from '../../notice.ts';
import type { Settings } from '../../options/settings.ts';
import type { Project } from '../../project/records.ts';
import { preloadModel } from '../evidence/model.ts';
import { say } from '../i18n.ts';
import { goTo, type Screen } from '../routing.ts';
import { addFiles, editing } from './corpus.ts';
import { isModelAlone } from './model-choice.ts';
import { currentProject, openProject, setProjectSetting, useProject } from './project.ts';
import { listMethods } from './training.ts';

/** In the app's folder `samples`, `name.extension` is the sample and `name.txt` its text to try. */
export interface Sample {
  name: string;
  extension: 'zip' | 'lekhok-model';
  title: Notice;
  about: Notice;
  /** Where it leads, if not to attribution. */
  address?: [Screen, Settings];
}

export interface AttributionSample extends Sample {
  /** Says what the text to try is. */
  textToTry: Notice;
  credit?: Notice;
}

/** What a project's settings say of the sample that it came from. */
interface SampleMark {
  name: string;
  revision: string;
}

export const SAMPLES: AttributionSample[] = [
  {
    name: 'bengali-authors',
    extension: 'lekhok-model',
    title: notice('Twelve Bengali authors'),
    about: notice(
      'A ready-made model of Bankim, Tagore, Sarat Chandra, Bibhutibhushan and eight more, for non-commercial use. Paste a page of their prose. It is downloaded once, and works offline after that.',
    ),
    textToTry: notice('A model-written imitation of Sarat Chandra, close enough to pass for him'),
    credit: notice(
      'Learned from 62 books of prose by authors who died by 1956, in the e-books of eboipotro and of bongboi (from Bengali Wikisource). It holds counts and weights, and no sentence. bongboi’s e-books are under CC BY-NC 4.0, so use the model for non-commercial purposes only, with this credit.',
    ),
  },
  {
    name: 'state-of-the-union',
    extension: 'zip',
    title: notice('State of the Union'),
    about: notice(
      'Five addresses each by six presidents of the United States, and six more to attribute. In English.',
    ),
    textToTry: notice('Part of Roosevelt’s address of 1938, which the model has not seen'),
  },
  {
    name: 'bengali-styles',
    extension: 'zip',
    title: notice('Three Bengali styles'),
    about: notice(
      'Sadhu prose, chat and news, all model-written. They are easy to tell apart, but a register is not an author, so Lekhok holds back.',
    ),
    textToTry: notice('A model-written paragraph of sadhu prose'),
  },
];

/** Of the questions that need no line-up. */
export const QUESTION_SAMPLES: Sample[] = [
  {
    name: 'unsigned-addresses',
    extension: 'zip',
    title: notice('Which of these texts are by the same person?'),
    about: notice('Try it on 24 unsigned parts of presidents’ addresses.'),
    address: ['explore', { view: 'groups' }],
  },
  {
    name: 'class-of-presidents',
    extension: 'zip',
    title: notice('Did each student write their new essay?'),
    about: notice('Try it on a class of twelve presidents. Two hand in another’s address.'),
    address: ['verify', { view: 'class', claims: 'batch=new' }],
  },
  {
    name: 'spliced-address',
    extension: 'zip',
    title: notice('Did one person write all of this?'),
    about: notice('Try it on an address by Obama, with 1,500 words of Eisenhower’s in it.'),
    address: ['explore', { view: 'timeline' }],
  },
];

/** The sample that a project holds, for as long as its corpus is unchanged. */
export function sampleOf(project: Project | null): AttributionSample | undefined {
  const mark = project?.settings.sample as SampleMark | undefined;
  const isIntact = isModelAlone(project) || mark?.revision === project?.revision;
  return SAMPLES.find(({ name }) => name === mark?.name && isIntact);
}

/** A corpus fills the open project. A model is a project of its own, which keeps it for use offline. */
export async function openSample(sample: Sample): Promise<void> {
  const { name, extension, title, address } = sample;
  const isModel = extension === 'lekhok-model';
  const kept = isModel && useProject.getState().projects.find((project) => sampleOf(project) === sample);
  editing.reset();
  if (kept) return openProject(kept.id);

  // The engine loads while the file does.
  void listMethods();
  const path = `${address ? name : say(title)}.${extension}`;
  const file = new File([await fetchSample(`${name}.${extension}`)], path);
  await addFiles([{ path, file }]);
  void preloadModel();
  const { error, cancelled } = editing.getState();
  if (error || cancelled) return;
  await setProjectSetting('sample', { name, revision: currentProject().revision });
  if (address) goTo(...address);
}

export async function fetchTextToTry({ name }: Sample): Promise<string> {
  return (await (await fetchSample(`${name}.txt`)).text()).trim();
}

function fetchSample(file: string): Promise<Blob> {
  return fetch(`samples/${file}`)
    .then((response) => (response.ok ? response.blob() : Promise.reject()))
    .catch(() => {
      throw new UserError('This sample could not be downloaded. Check the connection, and try again.');
    });
}
