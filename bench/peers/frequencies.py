"""Prints test/methods/scikit-learn.json: a random table of counts, and what scikit-learn makes of it."""
import json

import numpy as np
import sklearn
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.neural_network import MLPClassifier

random = np.random.default_rng(1)
authors = np.array([0] * 5 + [1] * 4 + [2] * 3)
habits = random.uniform(4, 12, (3, 6))
counts, queries = random.poisson(habits[authors]), random.poisson(habits)
rates, asked = (100 * table / table.sum(axis=1, keepdims=True) for table in (counts, queries))

nsc = NearestCentroid(shrink_threshold=0.4).fit(rates, authors)
scale = nsc.within_class_std_dev_ + np.median(nsc.within_class_std_dev_)
knn = KNeighborsClassifier(5, weights="distance", metric="manhattan").fit(rates, authors)
network = MLPClassifier((4,), random_state=1).partial_fit(np.sqrt(rates / 100), authors, classes=[0, 1, 2])
network.intercepts_[0][:] = 0

results = {
    "counts": counts,
    "authors": authors,
    "queries": queries,
    "nsc": (((asked[:, None] - nsc.centroids_) / scale) ** 2).mean(axis=2),
    "knn": knn.predict_proba(asked),
    "hidden": network.coefs_[0].ravel(),
    "output": network.coefs_[1].T.ravel(),
    "biases": network.intercepts_[1],
    "network": network.predict_proba(np.sqrt(asked / 100)),
}
print(json.dumps({"version": sklearn.__version__, **{key: value.round(6).tolist() for key, value in results.items()}}))
