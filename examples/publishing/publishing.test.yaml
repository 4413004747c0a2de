models: [publishing.bpmn]
steps:
  - {resourceType: article, aspects: {content: {type: object, required: [title]}}}
  - {create: hello, type: article, aspects: {content: {}}, refused: aspect-invalid}

  # Saving starts nothing. Entering preview starts a review.
  - {create: hello, type: article, aspects: {content: {title: Helo}}}
  - expect: {instances: {publishing: 0}}
  - {activate: hello, channel: preview}
  - expect: {active: [review]}

  # A newer version in preview ends that review, and starts its own.
  - {update: hello, aspects: {content: {title: Hello}}}
  - {activate: hello, channel: preview}
  - expect: {instances: {publishing: 2}, active: [review]}
  - {complete: review, variables: {approved: true}}
  - expect:
      state: completed
      resources: {hello: {version: 2, channels: {live: [2]}}}

  # A rejected version leaves preview, and the live one stays.
  - {update: hello, aspects: {content: {title: HELLO}}}
  - {activate: hello, channel: preview}
  - {complete: review, variables: {approved: false}}
  - expect:
      completed: {rejected: 1}
      resources: {hello: {version: 3, channels: {live: [2]}}}

  # An article that was archived during its review is not published.
  - {activate: hello, channel: preview}
  - archive: hello
  - {complete: review, variables: {approved: true}}
  - expect:
      completed: {too_late: 1}
      resources: {hello: {archived: true, channels: {live: [2], preview: [3]}}}
