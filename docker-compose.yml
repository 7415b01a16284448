# The site, in production mode unless it is a trial. docs/operators.md has every setting.
name: belle-heure

x-process: &process
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # After its drain, a process gives itself 15 seconds to finish the work in hand.
  stop_grace_period: 30s

x-step: &step
  <<: *process
  restart: 'no'
  healthcheck: { disable: true }

x-migration: &migration
  <<: *step
  command: [migrate]
  depends_on:
    database-setup: { condition: service_completed_successfully }

x-service: &service
  <<: *process
  # Every inbox must exist before any service publishes, or it would miss those events.
  depends_on:
    migrate-identity: { condition: service_completed_successfully }
    migrate-catalogue: { condition: service_completed_successfully }
    migrate-booking: { condition: service_completed_successfully }
    migrate-billing: { condition: service_completed_successfully }
    migrate-messaging: { condition: service_completed_successfully }
    migrate-releases: { condition: service_completed_successfully }

x-settings: &settings
  APP_MODE: ${APP_MODE:-production}
  PUBLIC_URL: ${PUBLIC_URL:?set it to the address that visitors use}
  # With one replica, there is no other to send callers to.
  DRAIN_SECONDS: ${DRAIN_SECONDS:-0}
  LOG_LEVEL: ${LOG_LEVEL:-}
  METRICS_PORT: ${METRICS_PORT:-}

x-service-settings: &service-settings
  <<: *settings
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
  MESSAGING_PUBLIC_KEY: ${MESSAGING_PUBLIC_KEY:?make it with `npx belleheure secrets`}

x-storage: &storage
  FILES_DIR: /files
  S3_BUCKET: ${S3_BUCKET:-}
  S3_ENDPOINT: ${S3_ENDPOINT:-}
  S3_REGION: ${S3_REGION:-}
  S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}

x-geocoder: &geocoder
  GEOCODER_URL: ${GEOCODER_URL:-}
  GEOCODER_TIMEOUT_MS: ${GEOCODER_TIMEOUT_MS:-}

services:
  postgres:
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: belleheure
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make it with `npx belleheure secrets`}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, because the server that the image runs while it initialises has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=belleheure]
      interval: 5s
      retries: 12

  # The only step that has the owner's password. It makes each service's role and schema.
  database-setup:
    <<: *step
    build: { context: ., args: { PROJECT: tools/database-setup } }
    environment:
      DATABASE_URL: postgres://belleheure:${POSTGRES_PASSWORD}@postgres:5432/belleheure
      IDENTITY_DATABASE_PASSWORD: ${IDENTITY_DATABASE_PASSWORD:?make it with `npx belleheure secrets`}
      CATALOGUE_DATABASE_PASSWORD: ${CATALOGUE_DATABASE_PASSWORD:?make it with `npx belleheure secrets`}
      BOOKING_DATABASE_PASSWORD: ${BOOKING_DATABASE_PASSWORD:?make it with `npx belleheure secrets`}
      BILLING_DATABASE_PASSWORD: ${BILLING_DATABASE_PASSWORD:?make it with `npx belleheure secrets`}
      MESSAGING_DATABASE_PASSWORD: ${MESSAGING_DATABASE_PASSWORD:?make it with `npx belleheure secrets`}
      RELEASES_DATABASE_PASSWORD: ${RELEASES_DATABASE_PASSWORD:?make it with `npx belleheure secrets`}
    depends_on:
      postgres: { condition: service_healthy }

  migrate-identity:
    <<: *migration
    build: &identity { context: ., args: { PROJECT: services/identity } }
    environment: &identity-database
      DATABASE_URL: postgres://belleheure_identity:${IDENTITY_DATABASE_PASSWORD}@postgres:5432/belleheure

  migrate-catalogue:
    <<: *migration
    build: &catalogue { context: ., args: { PROJECT: services/catalogue } }
    environment: &catalogue-database
      DATABASE_URL: postgres://belleheure_catalogue:${CATALOGUE_DATABASE_PASSWORD}@postgres:5432/belleheure

  migrate-booking:
    <<: *migration
    build: &booking { context: ., args: { PROJECT: services/booking } }
    environment: &booking-database
      DATABASE_URL: postgres://belleheure_booking:${BOOKING_DATABASE_PASSWORD}@postgres:5432/belleheure

  migrate-billing:
    <<: *migration
    build: &billing { context: ., args: { PROJECT: services/billing } }
    environment: &billing-database
      DATABASE_URL: postgres://belleheure_billing:${BILLING_DATABASE_PASSWORD}@postgres:5432/belleheure

  migrate-messaging:
    <<: *migration
    build: &messaging { context: ., args: { PROJECT: services/messaging } }
    environment: &messaging-database
      DATABASE_URL: postgres://belleheure_messaging:${MESSAGING_DATABASE_PASSWORD}@postgres:5432/belleheure

  migrate-releases:
    <<: *migration
    build: &releases { context: ., args: { PROJECT: services/releases } }
    environment: &releases-database
      DATABASE_URL: postgres://belleheure_releases:${RELEASES_DATABASE_PASSWORD}@postgres:5432/belleheure

  identity:
    <<: *service
    build: *identity
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *identity-database, *storage]
      IDENTITY_SECRET: ${IDENTITY_SECRET:?make it with `npx belleheure secrets`}
      PASSWORD_MIN_LENGTH: ${PASSWORD_MIN_LENGTH:-12}
      SMS_CODES: ${SMS_API_KEY:+on}
      SMS_ALLOWED_PREFIXES: ${SMS_ALLOWED_PREFIXES:-}
      OIDC_PROVIDERS: ${OIDC_PROVIDERS:-}
      AUTH_REDIRECT_URLS: ${AUTH_REDIRECT_URLS:-}
      SIGNING_KEY_DAYS: ${SIGNING_KEY_DAYS:-}
      ACCESS_TOKEN_SECONDS: ${ACCESS_TOKEN_SECONDS:-}
      GATEWAY_ADDRESSES: ${GATEWAY_ADDRESSES:-}

  catalogue:
    <<: *service
    build: *catalogue
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *catalogue-database, *storage, *geocoder]
      IDENTITY_URL: http://identity:3000
      BOOKING_URL: http://booking:3000

  booking:
    <<: *service
    build: *booking
    environment:
      <<: [*service-settings, *booking-database, *geocoder]
      IDENTITY_URL: http://identity:3000
      BOOKING_SECRET: ${BOOKING_SECRET:?make it with `npx belleheure secrets`}
      VOUCHER_SECRET: ${VOUCHER_SECRET:?make it with `npx belleheure secrets`}

  billing:
    <<: *service
    build: *billing
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *billing-database, *storage]
      IDENTITY_URL: http://identity:3000
      VOUCHER_SECRET: ${VOUCHER_SECRET:?make it with `npx belleheure secrets`}
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      STRIPE_CONNECT_WEBHOOK_SECRET: ${STRIPE_CONNECT_WEBHOOK_SECRET:-}
      STRIPE_API_URL: ${STRIPE_API_URL:-}

  messaging:
    <<: *service
    build: *messaging
    environment:
      <<: [*service-settings, *messaging-database]
      IDENTITY_URL: http://identity:3000
      MESSAGING_PRIVATE_KEY: ${MESSAGING_PRIVATE_KEY:?make it with `npx belleheure secrets`}
      SMTP_URL: ${SMTP_URL:?set it to smtps://user:password@host:465}
      MAIL_FROM: ${MAIL_FROM:?set it to the sender of every mail}
      OPERATOR_EMAIL: ${OPERATOR_EMAIL:?set it to the address that receives job applications}
      SMS_API_KEY: ${SMS_API_KEY:-}
      SMS_API_URL: ${SMS_API_URL:-}
      SMS_SENDER: ${SMS_SENDER:-}
      SMS_ALLOWED_PREFIXES: ${SMS_ALLOWED_PREFIXES:-}
      SMS_DAILY_BUDGET: ${SMS_DAILY_BUDGET:-}
      LIVE_HEARTBEAT_SECONDS: ${LIVE_HEARTBEAT_SECONDS:-}
      LIVE_MAX_SOCKETS: ${LIVE_MAX_SOCKETS:-}

  releases:
    <<: *service
    build: *releases
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *releases-database, *storage]
      IDENTITY_URL: http://identity:3000
      CANARY_MIN_VISITORS: ${CANARY_MIN_VISITORS:-}

  shell:
    <<: *process
    build: { context: ., args: { PROJECT: shell/server } }
    # Where it unpacks the remotes' releases.
    tmpfs: [/tmp]
    environment:
      <<: *settings
      CATALOGUE_URL: http://catalogue:3000
      BOOKING_URL: http://booking:3000
      RELEASES_URL: http://releases:3000
      RENDER_TIMEOUT_MS: ${RENDER_TIMEOUT_MS:-}
      REMOTE_OVERRIDES: ${REMOTE_OVERRIDES:-}
    depends_on:
      releases: { condition: service_healthy }

  gateway:
    <<: *process
    build: { context: ., args: { PROJECT: services/gateway } }
    environment:
      <<: *settings
      IDENTITY_URL: http://identity:3000
      CATALOGUE_URL: http://catalogue:3000
      BOOKING_URL: http://booking:3000
      BILLING_URL: http://billing:3000
      MESSAGING_URL: http://messaging:3000
      RELEASES_URL: http://releases:3000
      SHELL_URL: http://shell:3000
      MAP_TILES_URL: ${MAP_TILES_URL:-}
      MAP_TILES_ATTRIBUTION: ${MAP_TILES_ATTRIBUTION:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
    # On loopback, for the reverse proxy that ends TLS.
    ports: ['127.0.0.1:${PORT:-3000}:3000']
    depends_on:
      identity: { condition: service_healthy }
      catalogue: { condition: service_healthy }
      booking: { condition: service_healthy }
      billing: { condition: service_healthy }
      messaging: { condition: service_healthy }
      releases: { condition: service_healthy }
      shell: { condition: service_healthy }

  # In the place of the mail server, the SMS provider and Stripe, given deploy/trial.env.
  stand-ins:
    <<: *process
    profiles: [trial]
    build: { context: ., args: { PROJECT: tools/stand-ins } }
    volumes: ['stand-ins:/files']
    environment:
      <<: *settings
      SMTP_PORT: '2525'
      STAND_INS_HOSTNAME: stand-ins
      STAND_INS_URL: http://127.0.0.1:${MAILBOX_PORT:-8025}
      MAILBOX_DIR: /files/mailbox
      STRIPE_DIR: /files/stripe
      STRIPE_WEBHOOK_URL: http://billing:3000/api/billing/webhooks/stripe
    # The mailbox and the checkout page. They ask nobody to sign in, so never publish them further.
    ports: ['127.0.0.1:${MAILBOX_PORT:-8025}:3000']

volumes:
  files:
  postgres:
  stand-ins:
