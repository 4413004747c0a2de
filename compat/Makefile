# Runs Camunda's own clients against ../mortise, or against the binary in MORTISE_BINARY.

# Each list of requirements has an environment of its own, which checkouts share.
VENV := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/mortise/compat-python-$(firstword $(shell cksum python/requirements.txt))

.PHONY: all java javascript python

# Java takes the longest, and so starts first.
all: java javascript python

java:
	cd java && mvn --batch-mode --quiet --fail-at-end test

javascript: camunda/node_modules/.package-lock.json
	cd camunda && npm test

camunda/node_modules/.package-lock.json: camunda/package-lock.json
	cd camunda && npm ci

python: $(VENV)/installed
	cd python && $(VENV)/bin/python -m unittest

$(VENV)/installed:
	python3 -m venv --clear $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --no-deps -r python/requirements.txt
	touch $@
