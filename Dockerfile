# One image for each process, chosen by the folder of its Nx project:
#   docker build --build-arg PROJECT=services/booking -t belle-heure-booking .
ARG NODE_VERSION=24

FROM node:${NODE_VERSION}-slim AS manifest
WORKDIR /app
COPY package.json package-lock.json .npmrc ./

FROM manifest AS runtime-packages
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

# The same for every image, so that building several runs it once.
FROM manifest AS build
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

# The shell server also serves the browser builds; the others need only their own bundle.
FROM build AS selection
ARG PROJECT
RUN test -f "dist/${PROJECT}/main.js" \
  && mkdir /selection \
  && if [ "${PROJECT}" = shell/server ]; then set -- dist/shell dist/mf-*; else set -- "dist/${PROJECT}"; fi \
  && cp -r --parents "$@" /selection

FROM node:${NODE_VERSION}-slim
ARG PROJECT
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
COPY --from=runtime-packages /app/node_modules /app/node_modules
COPY --from=selection /selection/dist /app/dist
WORKDIR /app/dist/${PROJECT}
# A volume mounted here takes this owner.
RUN install -d -o node -g node /files
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "main.js"]
