# Two sites on one PostgreSQL and one Redis. docs/quimora/development.md has the steps.
name: monomer

x-site: &site
  build: { context: .., dockerfile: docker/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  # Any other variable of docs/configuration.md.
  env_file: [{ path: ../.env, required: false }]
  environment:
    DATABASE_URL: postgres://monomer:${POSTGRES_PASSWORD:?Set it to letters and digits}@postgres/monomer
    REDIS_URL: redis://redis
    SITE_URL: ${SITE_URL:-http://127.0.0.1:3000}
    DEMO: ${DEMO:-}
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  site-1:
    <<: *site
    ports: [127.0.0.1:3000:3000]
  site-2:
    <<: *site
    ports: [127.0.0.1:3001:3000]

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: monomer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to letters and digits}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=monomer]
      interval: 5s
      retries: 20

  # It holds only what can be made again, so it keeps nothing on disk.
  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory, 512mb, --maxmemory-policy, volatile-lru]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  database:
