version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - misspell
    - nolintlint
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      # Closing what was only read, and printing to a terminal, have no failure to act on.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (*database/sql.Rows).Close
        # Nor has closing an engine or a store: each commit was durable when it returned.
        - (*github.com/mortise-engine/mortise.Engine).Close
        - (github.com/mortise-engine/mortise/internal/store/commit.Holder).Close
        - (github.com/mortise-engine/mortise.Store).Close
        - (*github.com/mortise-engine/mortise/store/mongodb.Store).Close
        - (*github.com/mortise-engine/mortise/store/postgres.Store).Close
        - (*github.com/mortise-engine/mortise/store/sqlite.Store).Close
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      # Imports point down the picture in docs/architecture.md. A rule with an allow list
      # names all that its files may import from this module.
      rules:
        base:
          files:
            - "**/internal/fault/**"
            - "**/internal/limits/**"
            - "**/internal/sleep/**"
            - "**/internal/telemetry/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "what every layer uses depends on none" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "what every layer uses depends on none" }
        model:
          files:
            - "**/internal/model/**"
            - "**/internal/engine/interpreter/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/model
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "the readers and the interpreter know only models" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "the readers and the interpreter know only models" }
            - { pkg: "os", desc: "the readers and the interpreter do no I/O" }
            - { pkg: "net/http", desc: "the readers and the interpreter do no I/O" }
            - { pkg: "database/sql", desc: "the readers and the interpreter do no I/O" }
        store-contract:
          files:
            - "**/internal/store/*.go"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "the contract depends on nothing above it, nor on the commit path" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "the contract depends on nothing above it, nor on the commit path" }
        store:
          files:
            - "**/internal/store/commit/**"
            - "**/internal/store/upgrade/**"
            - "**/store/sqlite/**"
            - "**/store/postgres/**"
            - "**/store/mongodb/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
            - github.com/mortise-engine/mortise/internal/store
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "no store holds workflow logic" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "no store holds workflow logic" }
        service:
          files:
            - "**/internal/service/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
            - github.com/mortise-engine/mortise/internal/model
            - github.com/mortise-engine/mortise/internal/service
            - github.com/mortise-engine/mortise/internal/store$
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "services use models and the contract of the store" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "services use models and the contract of the store" }
        engine:
          files:
            - "**/internal/engine/**"
            - "**/internal/search/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
            - github.com/mortise-engine/mortise/internal/model
            - github.com/mortise-engine/mortise/internal/service
            - github.com/mortise-engine/mortise/internal/store$
            - github.com/mortise-engine/mortise/internal/engine
            - github.com/mortise-engine/mortise/internal/search
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "the engine uses services, models and the contract of the store" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "the engine uses services, models and the contract of the store" }
        step:
          files:
            - "**/internal/engine/step/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
            - github.com/mortise-engine/mortise/internal/model
            - github.com/mortise-engine/mortise/internal/service
            - github.com/mortise-engine/mortise/internal/store$
            - github.com/mortise-engine/mortise/internal/engine/interpreter
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "the step core knows no kind of wait; give it a handler" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "the step core knows no kind of wait; give it a handler" }
        connect:
          files:
            - "**/internal/connect/**"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/mortise-engine/mortise/internal/fault
            - github.com/mortise-engine/mortise/internal/limits
            - github.com/mortise-engine/mortise/internal/sleep
            - github.com/mortise-engine/mortise/internal/telemetry
            - github.com/mortise-engine/mortise/internal/model
            - github.com/mortise-engine/mortise/internal/service
            - github.com/mortise-engine/mortise/internal/engine
            - github.com/mortise-engine/mortise/internal/connect
            - github.com/mortise-engine/mortise/agent/llm
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "connectors call the engine, and know no API" }
            - { pkg: "github.com/mortise-engine/mortise/", desc: "connectors call the engine, and know no API" }
        api:
          files:
            - "**/internal/api/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/internal/store", desc: "an API has no rules of its own; call the engine" }
            - { pkg: "github.com/mortise-engine/mortise/store", desc: "an API has no rules of its own; call the engine" }
            - { pkg: "github.com/mortise-engine/mortise/internal/engine/step", desc: "an API has no rules of its own; call the engine" }
            - { pkg: "github.com/mortise-engine/mortise/internal/engine/interpreter", desc: "an API has no rules of its own; call the engine" }
            - { pkg: "github.com/mortise-engine/mortise/internal/cli", desc: "these use the APIs, not the reverse" }
            - { pkg: "github.com/mortise-engine/mortise/server", desc: "these use the APIs, not the reverse" }
            - { pkg: "github.com/mortise-engine/mortise/client", desc: "these use the APIs, not the reverse" }
        camunda-service:
          files:
            - "**/internal/api/camunda/*.go"
            - "**/internal/api/access/**"
            - "!$test"
          deny:
            - { pkg: "net/http", desc: "the service knows no transport" }
            - { pkg: "github.com/mortise-engine/mortise/internal/api/signin", desc: "the service knows no transport" }
            - { pkg: "github.com/mortise-engine/mortise/internal/api/rest", desc: "the service knows no transport" }
        grpc:
          files:
            - "**/*.go"
            - "!$test"
          deny:
            - { pkg: "google.golang.org/grpc", desc: "api/camunda/grpc is a plain handler; only tests use gRPC's client" }
        huma:
          files:
            - "**/*.go"
            - "!**/internal/api/openapi/**"
            - "!$test"
          deny:
            - { pkg: "github.com/danielgtaylor/huma", desc: "huma only describes schemas, in api/openapi" }
        providers:
          files:
            - "**/*.go"
            - "!**/cmd/mortise/**"
            - "!**/examples/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/agent/openai", desc: "a program links only the SDKs that it names" }
            - { pkg: "github.com/mortise-engine/mortise/agent/anthropic", desc: "a program links only the SDKs that it names" }
            - { pkg: "github.com/mortise-engine/mortise/agent/bedrock", desc: "a program links only the SDKs that it names" }
            - { pkg: "github.com/mortise-engine/mortise/agent/mcp", desc: "a program links only the SDKs that it names" }
        studio:
          files:
            - "**/*.go"
            - "!**/internal/cli/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/studio", desc: "only the binary carries Studio unasked" }
        testing:
          files:
            - "**/*.go"
            - "!**/internal/testing/**"
            - "!**/internal/store/storetest/**"
            - "!**/internal/cmd/**"
            - "!**/bench/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/internal/testing", desc: "product code imports no test helper" }

formatters:
  enable:
    - gofmt
    - goimports
