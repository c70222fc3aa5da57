// What each released version wrote, and the answers that it gave. Neither is ever regenerated: when the code
// changes, only the way in which these tests read it may follow.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Attributor, decodeModel, encodeModel } from '../../src/index.ts';
import { loadCatalogue, loadDocuments } from '../../src/project/corpus.ts';
import { loadModel } from '../../src/project/models.ts';
import { listProjects, loadProject } from '../../src/project/projects.ts';
import { readSavedCase } from '../../src/io/files/saved-case.ts';
import { listResults, loadResult } from '../../src/project/results.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { readSavedEvaluation } from '../../src/io/files/saved-evaluation.ts';
import { reportOf } from '../../src/report/evaluation/report.ts';
import { loadTestCorpus } from '../../src/worker/evaluate/test-corpus.ts';
import { exportProject, importFile } from '../../src/project/transfer.ts';
import { restoreDatabase } from './restore-database.ts';

describe.each([1, 2])('version %i', (version) => {
  const FOLDER = `test/storage/fixtures/v${version}`;
  const bytesOf = (name) => new Uint8Array(gunzipSync(readFileSync(`${FOLDER}/${name}.gz`)));
  const jsonOf = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

  const { questions, models } = jsonOf('models/answers.json');
  const study = jsonOf('study/expected.json');

  describe.each(Object.keys(models))('the model %s', (name) => {
    const { method, settings, authors, language, answers, evidence } = models[name];
    const asked = questions[language];
    const bytes = bytesOf(`models/${name}.lekhok-model`);
    const answersOf = (model) => {
      const attributor = new Attributor(model);
      return mapValues(asked, (question) => answerOf(attributor, textOf(question, asked)));
    };
    let given;
    beforeAll(() => void (given = answersOf(decodeModel(bytes))));

    test('names its method, settings and authors', () => {
      expect(decodeModel(bytes)).toMatchObject({ method, settings, authors });
    });

    test.each([
      [
        'scores',
        ({ words, ranking }) => ({ words, scores: ranking.map(([author, score]) => [author, score]) }),
      ],
      ['probabilities', ({ ranking }) => ranking.map(([author, , probability]) => [author, probability])],
    ])('gives the same %s', (_, pick) => {
      expect(mapValues(given, pick)).toEqual(near(mapValues(answers, pick)));
    });

    test('names a leader in a closed set from 90%, unless it gives a reason against the text', () => {
      const attributor = new Attributor(decodeModel(bytes));
      const closed = Object.values(asked).map((question) =>
        attributor.attribute(textOf(question, asked), { closedSet: true }),
      );
      const fair = closed.filter(
        ({ reasons }) => !reasons.includes('old-model') && !reasons.includes('few-words'),
      );
      expect(fair.map(({ verdict }) => verdict === 'author')).toEqual(
        fair.map(({ ranking }) => ranking[0].probability >= 0.9),
      );
    });

    test('names nobody otherwise, and says that it must be trained again', () => {
      const attributor = new Attributor(decodeModel(bytes));
      for (const question of Object.values(asked)) {
        const { verdict, reasons, someoneElse } = attributor.attribute(textOf(question, asked));
        expect(someoneElse).toBeNull();
        expect([verdict, reasons[0]]).toBeOneOf([
          ['unsure', 'old-model'],
          ['too-short', 'few-words'],
        ]);
      }
    });

    test.each(evidence)(
      'gives the same evidence for $question',
      ({ question, first, second, ...expected }) => {
        const attributor = new Attributor(decodeModel(bytes));
        const { difference, rest, weights } = attributor.explain(asked[question], first, second);
        expect({ difference, rest, weights: [...weights] }).toEqual(near(expected));
      },
    );

    test('answers the same once saved again', () => {
      expect(answersOf(decodeModel(encodeModel(decodeModel(bytes))))).toEqual(near(given));
    });
  });

  const importProject = (contents) => importFile(new File([contents], 'project.lekhok'));

  async function openDatabase() {
    await restoreDatabase(version, bytesOf('study/database.bin'));
    return (await listProjects())[0].id;
  }

  describe.each([
    ['project file', () => importProject(bytesOf('study/project.lekhok'))],
    ['database', openDatabase],
    ['database, exported and imported', async () => importProject(await exportProject(await openDatabase()))],
  ])('the %s', (_, open) => {
    let id;
    beforeEach(async () => void (id = await open()));

    test('has its name, settings and files', async () => {
      const { name, settings } = await loadProject(id);
      expect({ name, settings }).toEqual({ name: study.name, settings: study.settings });
      const { files } = await loadCatalogue(id);
      expect(files.map(({ path, encoding }) => [path, encoding ?? null])).toEqual(study.files);
    });

    test('has its documents and exclusions', async () => {
      expect(await corpusOf(id)).toEqual(expectedCorpus(study.present));
    });

    test('can put back the text that was left out', async () => {
      const documents = (await loadCatalogue(id)).documents.flatMap((entry) =>
        entry.leftOut ? entry.id : [],
      );
      if (documents.length > 0) await changeCorpus(id, { kind: 'put-back', documents });
      expect(await corpusOf(id)).toEqual(expectedCorpus(study.afterPutBack));
    });

    test('can read a file again in another encoding', async () => {
      const { path, encoding } = study.afterEncoding;
      const file = (await loadCatalogue(id)).files.find((entry) => entry.path === path).id;
      await changeCorpus(id, { kind: 'encoding', file, encoding, wholeDrop: false });
      expect(await corpusOf(id)).toEqual(expectedCorpus(study.afterEncoding));
    });

    test.each(Object.keys(study.answers))(
      'has an up-to-date %s model that answers the same',
      async (method) => {
        const { info, model } = await loadModel(id, method);
        expect(info.revision).toBe((await loadProject(id)).revision);
        expect(answerOf(new Attributor(model), study.question)).toEqual(near(study.answers[method]));
      },
    );

    test('has its test corpus', async () => {
      const documents = await loadTestCorpus(id, study.settings['test corpus'].id);
      expect(documents.map(toRow)).toEqual(study.testCorpus.map(withText));
    });

    test.each([
      ['evaluation', study.evaluations, headlineOfEvaluation],
      ['verification', study.cases, headlineOfCase],
    ])('has every saved %s', async (kind, expected, headlineOf) => {
      const saved = await listResults(id, kind);
      expect(saved.map(({ name }) => name).sort()).toEqual(expected.map(({ name }) => name).sort());
      for (const { id: resultId, headline } of expected)
        expect(headlineOf(await loadResult(id, resultId))).toEqual(near(headline));
    });
  });

  describe('the history of the database', () => {
    test('redoes the change that was undone', async () => {
      const id = await openDatabase();
      await changeCorpus(id, { kind: 'redo' });
      expect(await corpusOf(id)).toEqual(expectedCorpus(study.afterRedo));
    });

    test('undoes every change, and redoes them all', async () => {
      const id = await openDatabase();
      for (const state of study.afterUndo) {
        await changeCorpus(id, { kind: 'undo' });
        expect(await corpusOf(id)).toEqual(expectedCorpus(state));
      }
      for (let step = 0; step < study.afterUndo.length; step++) await changeCorpus(id, { kind: 'redo' });
      expect(await corpusOf(id)).toEqual(expectedCorpus(study.present));
    });
  });

  function expectedCorpus({ exclusions, documents }) {
    return { exclusions, documents: documents.map(withText) };
  }

  function withText([author, work, index]) {
    return [author, work, study.texts[index]];
  }
});

/** A long question is stored as a rule: another one repeated, or its words drawn by the MINSTD generator. */
function textOf(question, others) {
  if (typeof question === 'string') return question;
  if (question.repeat) return Array(question.times).fill(others[question.repeat]).join('\n');
  const words = others[question.drawnFrom].split(/\s+/);
  let state = 1;
  const draw = () => words[(state = (state * 48_271) % 2_147_483_647) % words.length];
  return Array.from({ length: question.words }, draw).join(' ');
}

function answerOf(attributor, text) {
  const { verdict, words, ranking } = attributor.attribute(text, { closedSet: true });
  return {
    verdict,
    words,
    ranking: ranking.map(({ author, score, probability }) => [author, score, probability]),
  };
}

async function corpusOf(id) {
  const { exclusions, documents } = await loadDocuments(id);
  return { exclusions, documents: documents.map(toRow) };
}

function toRow({ author, work, text }) {
  return [author, work, text];
}

function headlineOfEvaluation(stored) {
  const { evaluation } = reportOf(readSavedEvaluation(stored));
  const { design, authors, confusion, intervals, reliability, dataset, rankings } = evaluation;
  const figuresOf = ({ method, texts, accuracy, macroF1 }) => ({ method, texts, accuracy, macroF1 });
  const pointsOf = (curve) => curve?.map(({ words, accuracy }) => [words, accuracy]);
  return {
    ...figuresOf(evaluation),
    preset: design.preset,
    split: design.split,
    authors,
    confusion,
    intervals,
    compared: evaluation.compared?.map(figuresOf),
    sweep: evaluation.sweep?.map(({ value, accuracy }) => [value, accuracy]),
    randomSplit: evaluation.randomSplit?.accuracy,
    byLength: pointsOf(evaluation.byLength),
    learningCurve: pointsOf(evaluation.learningCurve),
    reliability,
    dataset,
    topWords: evaluation.topWords?.map(([{ word }]) => word),
    rankings,
    openSet: evaluation.openSet,
    sampleSize: evaluation.sampleSize,
  };
}

function headlineOfCase(stored) {
  const { settings, answers, inputs } = readSavedCase(stored);
  const [{ finding, similarity }] = answers;
  return {
    method: settings.method,
    log10Ratio: finding.log10Ratio,
    probability: finding.probability,
    cllr: finding.validation.scores.cllr,
    referenceAuthors: finding.authors,
    similarity,
    inputs: inputs.map(({ role, name, words, sha256 }) => [role, name, words, sha256]),
  };
}

/** Within a millionth of the number, or of 1 if the number is smaller. */
function closeTo(number) {
  return expect.closeTo(number, 6 - Math.log10(2 * Math.max(1, Math.abs(number))));
}

function near(value) {
  if (typeof value === 'number') return closeTo(value);
  if (Array.isArray(value)) return value.map(near);
  return value && typeof value === 'object' ? mapValues(value, near) : value;
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
