# One image for each process, chosen by the folder of its Nx project:
#   docker build --build-arg PROJECT=services/booking -t belle-heure/booking .
ARG NODE_VERSION=24

# The same for every image, so that building several runs it once.
FROM node:${NODE_VERSION}-slim AS build
WORKDIR /workspace
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM build AS pruned
ARG PROJECT
RUN node tools/build/prune.mjs "${PROJECT}" /app

FROM node:${NODE_VERSION}-slim
# A volume mounted here takes this owner.
RUN install -d -o node -g node /files
COPY --from=pruned /app /app
ARG PROJECT
WORKDIR /app/dist/${PROJECT}
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
# The `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "--heap-growing-percent=30", "--max-semi-space-size=8", "--no-parallel-scavenge", "main.js"]
