FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN infra/image/assemble.sh /opt/falaj

FROM node:24-bookworm-slim
# Chromium prints PDFs. Its own sandbox needs user namespaces, which Docker denies to a container.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends chromium \
 && rm -rf /var/lib/apt/lists/* \
 && echo 'export CHROMIUM_FLAGS="$CHROMIUM_FLAGS --no-sandbox"' > /etc/chromium.d/container

# A new volume takes the owner of its mount point, so `falaj secrets` can fill these without root.
RUN for holder in gateway validator ledger reporting inbound audit notifier access-point sandbox postgres keycloak; do \
      install --directory --owner=node --group=node "/secrets/$holder"; \
    done

COPY --from=build /opt/falaj /opt/falaj
RUN ln -s /opt/falaj/dist/falaj.js /usr/local/bin/falaj

USER 1000:1000
ENV NODE_ENV=production FALAJ_SERVICE_HOST=0.0.0.0
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8082/ready').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["falaj"]
