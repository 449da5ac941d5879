# From the checkout's root: docker build -f deploy/docker/Dockerfile -t relay .

FROM node:24-trixie-slim AS editor
WORKDIR /src
COPY coordinator/editor/package.json coordinator/editor/package-lock.json coordinator/editor/
RUN npm ci --prefix coordinator/editor --ignore-scripts --no-audit --no-fund

FROM rust:1.95-trixie AS build
WORKDIR /src
COPY . .
COPY --from=editor /src/coordinator/editor/node_modules coordinator/editor/node_modules
RUN --mount=type=cache,target=/usr/local/cargo/registry --mount=type=cache,target=/src/target \
    cargo build --locked --release -p relay-coordinator -p relayctl \
    && install -D -s -t /out target/release/relay-coordinator target/release/relayctl

FROM debian:trixie-slim
# Postgres's major version is named because an embedded database opens only with the one that wrote it.
# The coordinator makes its own cluster, so Debian's is turned off. curl is for the health check.
RUN mkdir -p /etc/postgresql-common/createcluster.d \
    && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.d/relay.conf \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates curl postgresql-17 tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 relay \
    && useradd --uid 10001 --gid relay --home-dir /var/lib/relay --shell /usr/sbin/nologin relay \
    && install -d -m 700 -o relay -g relay /var/lib/relay
COPY --from=build /out/ /usr/local/bin/
COPY --from=editor /src/coordinator/editor/node_modules/monaco-editor/LICENSE \
    /src/coordinator/editor/node_modules/monaco-editor/ThirdPartyNotices.txt /usr/share/doc/relay/monaco/
COPY LICENSE /usr/share/doc/relay/

# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
ENV RELAY_DATA_DIR=/var/lib/relay RELAY_LISTEN=0.0.0.0:7447 RELAY_MONITOR_LISTEN=0.0.0.0:7449
VOLUME /var/lib/relay
EXPOSE 7447 7448 7449
HEALTHCHECK --interval=10s --start-period=2m CMD ["curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:7449/readyz"]
ENTRYPOINT ["relay-coordinator"]
CMD ["serve"]
