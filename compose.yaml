# Needs SECRET_KEY and POSTGRES_PASSWORD, in the environment or in .env. See docs/deploying.md.
x-dicesite: &dicesite
  build: .
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  environment:
    DATABASE_URL: postgres://dicesite:${POSTGRES_PASSWORD:?}@postgres/dicesite
    REDIS_URL: redis://redis
    SECRET_KEY: ${SECRET_KEY:?}
    SITE_URL: ${SITE_URL:-}
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-0}
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:-}
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    SITE_NAME: ${SITE_NAME:-}
    CONTACT_EMAIL: ${CONTACT_EMAIL:-}
    SIGNUPS: ${SIGNUPS:-}
    WEB_CONCURRENCY: ${WEB_CONCURRENCY:-}

services:
  web:
    <<: *dicesite
    command: dicesite serve --only web --host 0.0.0.0
    ports: ["127.0.0.1:8000:8000"]
    stop_grace_period: 30s
  workers:
    <<: *dicesite
    command: dicesite serve --only workers
  scheduler:
    <<: *dicesite
    command: dicesite serve --only scheduler
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: dicesite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username dicesite
      interval: 2s
      retries: 30
    volumes: ["postgres:/var/lib/postgresql/data"]
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""

volumes:
  postgres:
