# docker build -t ferz .                      the engine and the tools
# docker build -t ferz-bot --target bot .     a lichess bot

FROM rust:1.95-bookworm AS build
WORKDIR /ferz
COPY . .
RUN cargo install --locked --path . --root /usr/local

# hadolint ignore=DL3007
FROM lichessbotdevs/lichess-bot:latest AS bot
COPY --from=build /usr/local/bin/ferz /lichess-bot/engines/ferz
COPY release/lichess-bot/config.yml /lichess-bot/config/config.yml

FROM debian:bookworm-slim
COPY --from=build /usr/local/bin/ferz /usr/local/bin/ferz
RUN useradd --uid 1000 --create-home ferz
USER 1000
WORKDIR /home/ferz
ENTRYPOINT ["ferz"]
