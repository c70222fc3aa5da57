"""Each counting method as a scikit-learn user would write it.

usage: methods.py METHOD PEERS_FOLDER TRAIN.jsonl TEST.jsonl
Prints the seconds to train and to score, reading included, and the macro-F1.
"""
import json, sys, time
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize

method, peers, train, test = sys.argv[1:]
sys.path.append(peers)
from peers import LETTERS, rows

WORDS = dict(tokenizer=LETTERS.findall, token_pattern=None)


def by_author(texts, authors):
    names = np.unique(authors)
    return names, [' '.join(text for text, author in zip(texts, authors) if author == name) for name in names]


def naive_bayes(texts, authors, longest=1):
    words = CountVectorizer(**WORDS, ngram_range=(1, longest))
    return make_pipeline(words, MultinomialNB()).fit(texts, authors).predict


def fusion(texts, authors):
    return naive_bayes(texts, authors, longest=2)


def tfidf(texts, authors):
    names, joined = by_author(texts, authors)
    words = TfidfVectorizer(**WORDS, sublinear_tf=True)
    vectors = words.fit_transform(joined)
    return lambda queries: names[cosine_similarity(words.transform(queries), vectors).argmax(1)]


def cng(texts, authors, length=2000):
    names, joined = by_author(texts, authors)
    grams = CountVectorizer(analyzer='char', ngram_range=(3, 3), lowercase=False)
    profiles = normalize(grams.fit_transform(joined), 'l1').toarray()
    np.put_along_axis(profiles, np.argsort(-profiles)[:, length:], 0, axis=1)

    def nearest(row):
        kept = np.argsort(-row.data)[:length]
        own, theirs = row.data[kept], profiles[:, row.indices[kept]]
        return names[((2 * (own - theirs) / (own + theirs)) ** 2 - 4 * (theirs > 0)).sum(1).argmin()]
    return lambda queries: [nearest(row) for row in normalize(grams.transform(queries), 'l1')]


def delta(texts, authors):
    words = CountVectorizer(**WORDS)
    counts = words.fit_transform(texts)
    top = np.argsort(-np.ravel(counts.sum(0)))[:1000]
    rates = lambda table: normalize(table, 'l1')[:, top].toarray()
    scaler = StandardScaler()
    scores = scaler.fit_transform(rates(counts))
    names = np.unique(authors)
    centroids = [scores[np.array(authors) == name].mean(0) for name in names]
    return lambda queries: names[cosine_similarity(scaler.transform(rates(words.transform(queries))), centroids).argmax(1)]


started = time.perf_counter()
authors, texts = zip(*rows(Path(train)))
predict = globals()[method.replace('-', '_')](texts, authors)
trained = time.perf_counter()
truth, queries = zip(*rows(Path(test)))
predicted = predict(queries)
print(json.dumps({'trainingSeconds': trained - started, 'scoringSeconds': time.perf_counter() - trained,
                  'macroF1': f1_score(truth, predicted, average='macro')}))
