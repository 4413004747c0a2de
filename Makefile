CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/mortise
LINT_VERSION := 2.12.2
LINT_PREFIX := $(CACHE)/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_PREFIX)/bin/golangci-lint
# Analysing the dependencies takes the linter minutes, so all checkouts share its cache. That
# holds findings with their paths, so each lints a copy of itself in one and the same folder.
LINT_COPY := $(CACHE)/lint/source
export GOLANGCI_LINT_CACHE := $(CACHE)/lint/cache

.PHONY: build test race race-all fuzz vuln release check-release bench bench-operaton bench-storage bench-upgrade bench-camunda bench-search check-bench servers compat lint generate check-generated studio check-studio

build:
	go build -o mortise ./cmd/mortise

# For example: make test ARGS='-race ./store/...'
test:
	go run ./internal/cmd/test $(ARGS)

# SQLite's C, translated to Go, keeps its data outside Go's heap, where the detector does not look.
# Instrumenting it would cost minutes, and find nothing. The driver around it is instrumented.
RACE := -race -gcflags=modernc.org/sqlite/lib=-race=false -gcflags=modernc.org/libc=-race=false
CONCURRENT := ./internal/engine/step ./internal/engine/jobs ./internal/engine/due ./internal/engine/functions ./internal/search ./client ./server

# Runs the tests in which goroutines meet under the race detector, on SQLite. CI=true would ask for every store.
race:
	go test -count=1 $(RACE) ./internal/store/commit $(ARGS)
	CI= MORTISE_TEST_STORES=sqlite go test -count=1 $(RACE) $(CONCURRENT) $(ARGS) \
		-run 'Race|Racing|Concurren|Branches|Nodes|TakenOver|Drain|LongPoll|Lease|Withdraw|AWorker|AllRuns|CanWin'

# Runs every test under the race detector, on all three stores.
race-all:
	go run ./internal/cmd/test -timeout 2h $(RACE) $(ARGS)

# Fuzzes each target in turn. For example: make fuzz TIME=5m ONLY=Cursor
fuzz:
	.ci/fuzz '$(or $(TIME),10s)' '$(ONLY)'

# Fails if Mortise imports a package with a known vulnerability.
vuln:
	.ci/vuln

# Builds the archives and images into dist. For example: make release VERSION=1.2.0 PLATFORMS=linux/amd64
release:
	go run -C internal/cmd/release . '$(VERSION)' $(PLATFORMS)

# Builds an image, unpacks it, and runs a workflow in it.
check-release:
	go test -C internal/cmd/release -count=1 -timeout 30m .

# Measures Mortise beside its peers, and at scale. See docs/performance.md.
bench:
	cd bench && go run . $(ARGS)

# Runs both workloads beside Operaton, on PostgreSQL. It needs Java 17 and Maven.
bench-operaton:
	cd bench && go run . $(ARGS) operaton

# Prints the bytes that a finished instance takes on each store.
bench-storage:
	cd bench && go run . $(ARGS) storage

# Upgrades a million waiting instances on PostgreSQL, under load. ARGS='-waiting 10000' takes fewer.
bench-upgrade:
	go test -timeout 1h -run '^$$' -bench BenchmarkUpgrade -benchtime 1x ./internal/testing/e2e $(ARGS)

# Times first pages of searches at 100,000 and 1,000,000 instances. ARGS='-instances 100000' takes fewer.
bench-search:
	go run ./internal/cmd/test -timeout 3h -v -run '^$$' -bench BenchmarkFirstPages -benchtime 1x ./internal/search $(ARGS)

# Measures instances a second through Camunda's APIs, over REST and gRPC, on each store.
bench-camunda:
	go run ./internal/cmd/test -run '^$$' -bench BenchmarkCamunda -benchtime 30000x ./internal/testing/e2e $(ARGS)

# Runs the benchmarks too briefly to measure anything, to see that they work.
check-bench:
	$(MAKE) --no-print-directory bench ARGS='-duration 100ms -rounds 1 -waiting 2000'
	$(MAKE) --no-print-directory bench-upgrade ARGS='-waiting 2000'
	MORTISE_TEST_STORES=sqlite go test -run '^$$' -bench BenchmarkFirstPages -benchtime 1x ./internal/search -instances 2000
	go test -run '^$$' -bench . -benchtime 1x ./internal/cli/workload
	MORTISE_TEST_STORES=sqlite go test -run '^$$' -bench BenchmarkCamunda -benchtime 200x ./internal/testing/e2e

# Keeps both database servers up, and prints the variables that `go test` needs.
servers:
	go run ./internal/cmd/test -serve

# Runs Camunda's own clients against the binary. It needs Node 20, Java 17 with Maven, and
# Python 3.11, or later versions.
compat: build
	$(MAKE) --no-print-directory -C compat -k -j2 all

# The limit holds the linters' large heaps in check when GOGC is high.
lint: export GOMEMLIMIT ?= 8GiB
lint: $(LINT)
	rm -rf $(LINT_COPY) && mkdir -p $(LINT_COPY)
	git ls-files -z --cached --others --exclude-standard | tar -c --ignore-failed-read --null -T - | tar -x -C $(LINT_COPY)
	cd $(LINT_COPY) && $(LINT) run
	cd $(LINT_COPY)/bench && $(LINT) run
	cd $(LINT_COPY)/internal/cmd/release && $(LINT) run
	go run ./cmd/mortisevet ./...

$(LINT):
	micromamba create -y -q -p $(LINT_PREFIX) -c conda-forge golangci-lint=$(LINT_VERSION)

generate:
	go generate ./...

# Fails if generating changes the work tree.
check-generated:
	@state() { git status --porcelain; git diff; }; before=$$(state); \
	go generate ./... || exit 1; \
	[ "$$before" = "$$(state)" ] || { git status --short; echo "generated files were stale; commit the new ones"; exit 1; }

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci

# Builds Studio into studio/dist, which is committed.
studio: web/node_modules/.package-lock.json
	cd web && npm run build

# Fails if the build differs from its source, or if lint, types or a browser test do.
check-studio: web/node_modules/.package-lock.json
	cd web && npm run lint && npm run typecheck
	@fresh=$$(mktemp -d); trap 'rm -rf "$$fresh"' EXIT; \
	(cd web && npm run build -- --logLevel warn --outDir "$$fresh") || exit 1; \
	diff -rq "$$fresh" studio/dist || { echo "studio/dist is stale; run make studio, and commit it"; exit 1; }
	cd web && npm test
