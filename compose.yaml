# One server with SQLite:           docker compose up -d
# Two, with PostgreSQL and Redis:   docker compose --profile cluster up -d
name: kitchentable

x-settings: &settings
  KITCHENTABLE_URL: ${KITCHENTABLE_URL:-}
  KITCHENTABLE_ADDRESS: ${KITCHENTABLE_ADDRESS:-}
  KITCHENTABLE_TRUSTED_PROXIES: ${KITCHENTABLE_TRUSTED_PROXIES:-}
  KITCHENTABLE_METRICS_TOKEN: ${KITCHENTABLE_METRICS_TOKEN:-}
  KITCHENTABLE_BACKUPS_KEPT: ${KITCHENTABLE_BACKUPS_KEPT:-}

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"]

x-one-of-two: &one-of-two
  <<: *server
  profiles: [cluster]
  environment:
    <<: *settings
    # They publish no port, so only this project's containers reach them.
    KITCHENTABLE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    DATABASE_URL: postgres://kitchentable:${POSTGRES_PASSWORD:-kitchentable}@postgres/kitchentable
    REDIS_URL: redis://redis:6379/0
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  kitchentable:
    <<: *server
    profiles: [""] # Only while no other profile is chosen.
    environment: *settings
    ports: ["${KITCHENTABLE_PORT:-8000}:8000"]

  one: *one-of-two
  two: *one-of-two

  proxy:
    image: nginx:1.28-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports: ["${KITCHENTABLE_PORT:-8000}:8000"]
    volumes: ["./compose.nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      # It looks their addresses up once, so it restarts with them.
      one: { condition: service_healthy, restart: true }
      two: { condition: service_healthy, restart: true }

  postgres:
    image: postgres:17-alpine
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: kitchentable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-kitchentable}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which is closed while the image sets a new database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kitchentable]
      interval: 5s
      retries: 12

  redis:
    image: redis:7-alpine
    profiles: [cluster]
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
