# From the repository's root: docker build -f docker/Dockerfile -t monomer .
FROM node:22-bookworm-slim

# The demo's pictures and PDFs are drawn with a font.
RUN apt-get update \
  && apt-get install -y --no-install-recommends fontconfig fonts-dejavu-core \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /app /data
USER node
WORKDIR /app

COPY --chown=node:node package.json npm-shrinkwrap.json .npmrc ./
RUN npm ci --include=dev --no-audit --no-fund && npm cache clean --force
COPY --chown=node:node . .
RUN node scripts/monomer.mjs build && rm -rf .next/cache/*

ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=5m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]

ENTRYPOINT ["node", "scripts/monomer.mjs"]
CMD ["start"]
