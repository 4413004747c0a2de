# A key that is a number matches by its value. In quotes, it is a text.
models: [message-numeric-key.bpmn]
steps:
  - {start: p, variables: {ref: 42.50}}
  - complete: invoice
  - {publish: paid, key: "42.50"}
  - expect: {active: [payment]}
  - {publish: paid, key: 42.50}
  - expect: {state: completed}
