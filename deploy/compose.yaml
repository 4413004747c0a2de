# One node of Mortise on PostgreSQL. docs/containers.md says how to start it.
name: mortise

services:
  mortise:
    image: mortise:${MORTISE_VERSION:?set it to the version of the image that you loaded}
    pull_policy: never
    command: [serve, --log-format, json, --drain-timeout, 30s]
    environment:
      MORTISE_DB: postgres://mortise@postgres/mortise
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 16}
      MORTISE_SECRETS_KEY: ${MORTISE_SECRETS_KEY:?make one with openssl rand -base64 32}
    ports:
      # Keys travel unencrypted, so only this machine may connect until a proxy adds TLS.
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, mortise, runtime, ready]
      interval: 10s
      timeout: 5s
      # A node that upgrades a large database builds indexes first.
      start_period: 1h
    # Longer than --drain-timeout.
    stop_grace_period: 40s
    restart: unless-stopped
    # The node reads this limit, and stays within it.
    mem_limit: 1g
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: mortise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 16}
    healthcheck:
      # Over TCP, since the server that first creates the database answers on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mortise]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256m
    restart: unless-stopped

volumes:
  postgres:
