import { UserError, notice } from '../../../notice.ts';
import { groupBy, range, spreadSample, sum, totalLength } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import { NEVER } from '../../selection/estimator.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { Method } from '../method.ts';
import { ColumnReader, tabulate, type Columns } from './columns.ts';
import { inSamplesOf, type FrequencySettings } from './settings.ts';

/** The background model is fitted on this many symbols, for this many rounds. */
const BACKGROUND = { symbols: 60_000, rounds: 30 };
/** How many symbols of an author's own the background counts for, in each state and for each kind of symbol. */
const RELEVANCE = 1;
const MOST_CELLS = 25_000_000;

/** Probabilities, or expected counts. A text begins as if after every state alike. */
export interface Chain {
  /** By state, then next state. */
  transitions: Float32Array;
  /** By symbol, then state. Symbol 0 is anything that is no column. */
  emissions: Float32Array;
}

export interface Chains {
  columns: Columns;
  states: number;
  /** By author; null for one without text. */
  chains: (Chain | null)[];
}

/** A background model of all the authors is fitted by Baum–Welch, and adapted to each by one MAP step. */
export const hiddenMarkov: Method<Chains, FrequencySettings & { states: number }> = {
  id: 'hmm',
  name: notice('Hidden Markov model'),
  summary: notice('How likely each author’s chain of hidden states is to give these words in this order.'),
  scale: 'log-product',
  effort: 10,
  settings: {
    states: { kind: 'integer', label: notice('Hidden states'), initial: 4, min: 1, max: 32 },
    ...inSamplesOf(200),
  },

  train(set, { states, ...settings }, run) {
    const { samples, features, keep } = tabulate(set, settings, run);
    const columns = keep(features);
    const reader = new ColumnReader(columns, set.lexicon);
    const kinds = features.length + 1;
    if (set.authors.length * kinds * states > MOST_CELLS)
      throw new UserError(
        'With {{authors}} authors this model is too large. Take fewer features or states.',
        {
          authors: set.authors.length,
        },
      );
    const texts = samples.map(({ tokens }) => symbolsOf(reader, tokens));
    const background = fitBackground(texts, kinds, states, new Random(run.seed));
    const rowsOf = groupBy(range(texts.length), (row) => samples[row].author);
    const chains = set.authors.map((_, author) => {
      run.progress(author / set.authors.length);
      const own = rowsOf.get(author)?.map((row) => texts[row]);
      return own ? reestimate(background, own, background, RELEVANCE * kinds) : null;
    });
    return { columns, states, chains };
  },

  scorer({ columns, chains }, lexicon) {
    const reader = new ColumnReader(columns, lexicon);
    const logsOf = (chain: Chain | null, symbols: Int32Array): Float64Array =>
      chain ? forward(chain, symbols).map(Math.log) : new Float64Array(symbols.length);
    return {
      score(tokens) {
        const symbols = symbolsOf(reader, tokens);
        return Float64Array.from(chains, (chain) => (chain ? sum(logsOf(chain, symbols)) : NEVER));
      },

      explain(tokens, first, second) {
        const symbols = symbolsOf(reader, tokens);
        const [own, other] = [first, second].map((author) => logsOf(chains[author], symbols));
        return reader.spread(
          tokens,
          own.map((log, i) => log - other[i]),
        );
      },
    };
  },
};

function symbolsOf(reader: ColumnReader, tokens: Tokens): Int32Array {
  return reader.read(tokens).map((column) => column + 1);
}

function fitBackground(texts: Int32Array[], kinds: number, states: number, random: Random): Chain {
  const some = spreadSample(texts, Math.ceil((texts.length * BACKGROUND.symbols) / totalLength(texts)));
  const draw = (rows: number): Float32Array => new Float32Array(rows * states).map(() => 0.1 + random.next());
  // Every symbol keeps a share of every state, as if it had been seen once.
  const uniform = {
    transitions: new Float32Array(states * states).fill(1 / states),
    emissions: new Float32Array(kinds * states).fill(1 / kinds),
  };
  let chain = normalise({ transitions: draw(states), emissions: draw(kinds) });
  for (let round = 0; round < BACKGROUND.rounds; round++)
    chain = reestimate(chain, some, uniform, kinds / states);
  return chain;
}

/** The probability of each symbol, given those before it (Rabiner 1989). Fills `alphas` by place, then state. */
export function forward(
  { transitions, emissions }: Chain,
  symbols: Int32Array,
  alphas?: Float64Array,
): Float64Array {
  const states = Math.sqrt(transitions.length);
  const scales = new Float64Array(symbols.length);
  const [alpha, next] = [new Float64Array(states).fill(1 / states), new Float64Array(states)];
  for (let t = 0; t < symbols.length; t++) {
    let scale = 0;
    for (let to = 0; to < states; to++) {
      let arriving = 0;
      for (let from = 0; from < states; from++) arriving += alpha[from] * transitions[from * states + to];
      scale += next[to] = arriving * emissions[symbols[t] * states + to];
    }
    for (let state = 0; state < states; state++) alpha[state] = next[state] / scale;
    alphas?.set(alpha, t * states);
    scales[t] = scale;
  }
  return scales;
}

/** One round of Baum–Welch, under a Dirichlet prior that is worth `weight` symbols in each state. */
export function reestimate(chain: Chain, texts: Int32Array[], prior: Chain, weight: number): Chain {
  const { transitions, emissions } = chain;
  const states = Math.sqrt(transitions.length);
  const [moves, uses] = [prior.transitions, prior.emissions].map((own) =>
    new Float64Array(own).map((p) => weight * p),
  );
  const [beta, ahead] = [new Float64Array(states), new Float64Array(states)];
  for (const symbols of texts) {
    const alphas = new Float64Array(symbols.length * states);
    const scales = forward(chain, symbols, alphas);
    beta.fill(1);
    for (let t = symbols.length - 1; t >= 0; t--) {
      for (let state = 0, at = symbols[t] * states; state < states; state++, at++) {
        uses[at] += alphas[t * states + state] * beta[state];
        ahead[state] = (emissions[at] * beta[state]) / scales[t];
      }
      for (let from = 0; from < states; from++) {
        const alpha = t > 0 ? alphas[(t - 1) * states + from] : 1 / states;
        let leaving = 0;
        for (let to = 0, at = from * states; to < states; to++, at++) {
          leaving += transitions[at] * ahead[to];
          moves[at] += alpha * transitions[at] * ahead[to];
        }
        beta[from] = leaving;
      }
    }
  }
  return normalise({ transitions: new Float32Array(moves), emissions: new Float32Array(uses) });
}

function normalise({ transitions, emissions }: Chain): Chain {
  const states = Math.sqrt(transitions.length);
  const [leaving, emitted] = [new Float64Array(states), new Float64Array(states)];
  transitions.forEach((count, at) => (leaving[Math.floor(at / states)] += count));
  emissions.forEach((count, at) => (emitted[at % states] += count));
  return {
    transitions: transitions.map((count, at) => count / leaving[Math.floor(at / states)]),
    emissions: emissions.map((count, at) => count / emitted[at % states]),
  };
}
