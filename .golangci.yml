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
      # Imports point down the picture in docs/architecture.md.
      rules:
        pure:
          files:
            - "**/internal/model/feel/**"
            - "**/internal/model/bpmn/**"
            - "**/internal/model/dmn/**"
            - "**/internal/engine/interpreter/**"
            - "**/internal/model/schedule/**"
            - "!$test"
          deny:
            - { pkg: "os", desc: "the interpreter and the readers do no I/O" }
            - { pkg: "net/http", desc: "the interpreter and the readers do no I/O" }
            - { pkg: "database/sql", desc: "the interpreter and the readers do no I/O" }
            - { pkg: "github.com/mortise-engine/mortise/internal/store", desc: "the interpreter and the readers do no I/O" }
            - { pkg: "github.com/mortise-engine/mortise/internal/runtime", desc: "services call the interpreter, not the reverse" }
        studio:
          files:
            - "**/*.go"
            - "!**/internal/cli/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/studio", desc: "only the binary carries Studio unasked" }
        drivers:
          files:
            - "**/store/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/internal/engine/interpreter", desc: "no driver holds workflow logic" }
            - { pkg: "github.com/mortise-engine/mortise/internal/model/bpmn", desc: "no driver holds workflow logic" }
            - { pkg: "github.com/mortise-engine/mortise/internal/runtime", desc: "no driver holds workflow logic" }
        services:
          files:
            - "**/internal/runtime/**"
            - "**/internal/service/definition/**"
            - "**/internal/service/resource/**"
            - "**/internal/service/eventlog/**"
            - "**/internal/service/kv/**"
            - "**/internal/service/auth/**"
            - "**/internal/service/audit/**"
            - "**/internal/telemetry/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise$", desc: "the root package calls services, not the reverse" }
            - { pkg: "github.com/mortise-engine/mortise/store", desc: "services use the store contract, never a driver" }
            - { pkg: "github.com/mortise-engine/mortise/internal/api/rest", desc: "adapters call services, not the reverse" }
            - { pkg: "github.com/mortise-engine/mortise/internal/cli", desc: "adapters call services, not the reverse" }
        adapters:
          files:
            - "**/internal/api/rest/**"
            - "**/internal/api/camunda/**"
            - "!$test"
          deny:
            - { pkg: "github.com/mortise-engine/mortise/internal/store", desc: "adapters have no rules of their own; call the engine" }
            - { pkg: "github.com/mortise-engine/mortise/internal/engine/interpreter", desc: "adapters have no rules of their own; call the engine" }

formatters:
  enable:
    - gofmt
    - goimports
