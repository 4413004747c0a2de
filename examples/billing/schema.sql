CREATE TABLE IF NOT EXISTS subscriptions (
  customer TEXT NOT NULL,
  plan     TEXT NOT NULL,
  cents    INTEGER NOT NULL,
  PRIMARY KEY (customer, plan)
);

CREATE TABLE IF NOT EXISTS customer_invoices (
  id       INTEGER PRIMARY KEY,
  month    TEXT NOT NULL,
  customer TEXT NOT NULL,
  plan     TEXT NOT NULL,
  cents    INTEGER NOT NULL,
  state    TEXT NOT NULL DEFAULT 'open',
  UNIQUE (month, customer, plan)
);
