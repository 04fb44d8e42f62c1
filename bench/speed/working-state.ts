// The variables of a conversation in the middle of an analysis.
export const ROWS = 2_000_000

/** The frame has 100 MB of numbers, dates, categories and text. */
export const WORKING_STATE = `
import numpy as np
import pandas as pd

regions = ["north", "south", "east", "west"]
settings = {"currency": "EUR", "tax": 0.25, "top": 3}
rng = np.random.default_rng(1)
df = pd.DataFrame({
    "order": np.arange(${ROWS}),
    "day": pd.Timestamp("2025-01-01") + pd.to_timedelta(np.arange(${ROWS}) % 365, unit="D"),
    "region": pd.Categorical.from_codes(np.arange(${ROWS}) % 4, regions),
    "customer": "c" + pd.Series(rng.integers(10_000, 99_999, ${ROWS})).astype(str),
    "units": np.arange(${ROWS}, dtype="int32") % 10,
    "price": rng.uniform(1, 100, ${ROWS}).round(2),
    "discount": rng.random(${ROWS}),
})
by_region = df.groupby("region").price.agg(["mean", "sum"])

def gross(net):
    return round(net * (1 + settings["tax"]), 2)
`
