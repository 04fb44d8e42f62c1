"""Writes a shop's export into the working directory: about 100 MB of CSV, the same each time, with the usual dirt."""

import numpy as np
import pandas as pd

CUSTOMERS, PRODUCTS = 60_000, 2_000
COUNTRIES = ["Germany", "France", "Spain", "Italy", "Poland", "Sweden", "Austria", "Portugal"]
CATEGORIES = ["books", "garden", "kitchen", "toys", "sports", "audio", "office", "clothing"]
NAMES = ["Anna", "José", "Mia", "Lukas", "Zoë", "Piotr", "Inès", "Marco", "Björn", "Sofia"]
FAMILIES = ["Müller", "García", "Rossi", "Nowak", "Martin", "Silva", "Berg", "Huber", "Dubois", "O'Neill"]
OPENINGS = ["Arrived on time", "Late delivery", "Box was damaged", "Great quality", "Wrong size", "Gift for a friend"]
ENDINGS = [", would buy again", ", asked for a refund", '; support said "sorry"', ", left with a neighbour", "."]

random = np.random.default_rng(40)


def pick(values: list[str], count: int, weights: list[float] | None = None) -> pd.Series:
    return pd.Series(random.choice(values, count, p=weights))


def some(count: int, share: float) -> np.ndarray:
    return random.random(count) < share


def customers() -> pd.DataFrame:
    ids = pd.Series(np.arange(1, CUSTOMERS + 1))
    country = pick(COUNTRIES, CUSTOMERS)
    signup = pd.Timestamp("2019-01-01") + pd.to_timedelta(random.integers(0, 1460, CUSTOMERS), "D")
    table = pd.DataFrame(
        {
            "customer_id": ids,
            "name": pick(NAMES, CUSTOMERS) + " " + pick(FAMILIES, CUSTOMERS),
            "email": "user" + ids.astype(str) + pick(["@example.com", "@example.org", "@EXAMPLE.NET"], CUSTOMERS),
            "country": country.mask(some(CUSTOMERS, 0.05), country.str.upper()).mask(some(CUSTOMERS, 0.01)),
            "segment": pick(["consumer", "business", "student"], CUSTOMERS, [0.7, 0.2, 0.1]),
            "age": pd.Series(random.integers(18, 80, CUSTOMERS)).mask(some(CUSTOMERS, 0.02), -1),
            "signup_date": signup,
        }
    )
    return pd.concat([table, table.sample(300, random_state=1)])


def products() -> pd.DataFrame:
    return pd.DataFrame(
        {
            "sku": [f"SKU-{number:05}" for number in range(PRODUCTS)],
            "category": pick(CATEGORIES, PRODUCTS),
            "cost": random.lognormal(2.6, 0.7, PRODUCTS).round(2),
        }
    )


def orders(count: int, catalogue: pd.DataFrame) -> pd.DataFrame:
    bought = catalogue.iloc[(random.random(count) ** 2 * PRODUCTS).astype(int)].reset_index()
    seconds = np.sort(random.random(count) ** 0.8 * 730 * 86_400).astype(int)
    when = pd.Series(pd.Timestamp("2023-01-01") + pd.to_timedelta(seconds, "s")).astype(str)
    price = (bought["cost"] * random.uniform(1.2, 1.9, count)).round(2).astype(str)
    discount = random.choice([0, 0.05, 0.1, 0.25], count, p=[0.6, 0.2, 0.15, 0.05])
    days = random.poisson(3, count) + 1
    is_returned = random.random(count) < 0.01 + 0.012 * days + 0.2 * discount + 0.1 * (bought["category"] == "clothing")
    channel = pick(["web", "app", "store", "phone"], count, [0.5, 0.3, 0.15, 0.05])
    table = pd.DataFrame(
        {
            "order_id": np.arange(10_000_000, 10_000_000 + count),
            "ordered_at": when.mask(some(count, 0.002), "unknown"),
            "customer_id": (random.random(count) ** 1.5 * (CUSTOMERS + 200)).astype(int) + 1,
            "sku": bought["sku"].mask(some(count, 0.03), bought["sku"].str.lower()),
            "quantity": pd.Series(random.geometric(0.55, count)).mask(some(count, 0.001), 9999),
            "unit_price": price.mask(some(count, 0.04), "$" + price).mask(some(count, 0.005), "n/a"),
            "discount": pd.Series(discount).mask(some(count, 0.1)),
            "channel": channel.mask(some(count, 0.06), " " + channel.str.title() + " "),
            "status": pick(["delivered", "cancelled"], count, [0.96, 0.04]).mask(is_returned, "returned"),
            "shipping_days": pd.Series(days, dtype="Int64").mask(some(count, 0.02)),
            "comment": (pick(OPENINGS, count) + pick(ENDINGS, count)).mask(some(count, 0.45)),
        }
    )
    return pd.concat([table, table.sample(frac=0.01, random_state=2)]).sort_index(kind="stable")


def write(order_count: int) -> None:
    catalogue = products()
    catalogue.to_csv("products.csv", index=False)
    customers().to_csv("customers.csv", index=False)
    orders(order_count, catalogue).to_csv("orders.csv", index=False)
