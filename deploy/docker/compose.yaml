# Reads RELAY_HOST and POSTGRES_PASSWORD from a file named .env beside this one: see docs/deploy.md.
name: relay

services:
  coordinator:
    build:
      context: ../..
      dockerfile: deploy/docker/Dockerfile
    environment:
      RELAY_ADVERTISE: ${RELAY_HOST:?the name at which teammates reach this machine}:7447
      RELAY_DATABASE_URL: postgres://relay:${POSTGRES_PASSWORD:?letters and digits only}@postgres/relay
      RELAY_WEB_LISTEN: 0.0.0.0:7448
      RELAY_WEB_URL: https://${RELAY_HOST}
      RELAY_WEB_BEHIND_PROXY: "true"
    ports:
      - "7447:7447"
      # Plain HTTP, so only for a proxy on this machine that ends TLS.
      - "127.0.0.1:7448:7448"
    volumes:
      # Holds the keys, without which the database is of no use.
      - data:/var/lib/relay
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: relay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets the database up answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=relay]
      interval: 5s
      start_period: 1m
    restart: unless-stopped
    shm_size: 256mb

volumes:
  data:
  database:
