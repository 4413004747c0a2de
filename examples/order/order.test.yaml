models: [order.bpmn]
steps:
  # A small order needs nobody.
  - {start: order, variables: {customer: c-1, total: 40}}
  - {complete: charge, variables: {receipt: r-1}}
  - complete: ship
  - expect: {state: completed, completed: {approve: 0, shipped: 1}, variables: {receipt: r-1}}

  # A large one waits for approval. Then its card is declined.
  - {start: order, variables: {customer: c-2, total: 1000.01}}
  - expect: {active: [approve]}
  - {complete: approve, variables: {approved: true}}
  - {error: charge, code: card-declined}
  - complete: notify
  - expect: {state: completed, completed: {canceled: 1}, absent: [receipt]}

  # A rejected one is never charged.
  - {start: order, variables: {customer: c-3, total: 5000}}
  - {complete: approve, variables: {approved: false}}
  - complete: notify
  - expect: {state: completed, completed: {charge: 0, canceled: 1}}

  # Nobody answers for two days.
  - {start: order, variables: {customer: c-4, total: 5000}}
  - advance: P1DT23H59M
  - expect: {active: [approve]}
  - advance: PT1M
  - expect: {active: [notify], completed: {overdue: 1}}
