# The site in production mode. "Containers" in docs/running.md lists the settings it requires.
name: belle-heure

x-process: &process
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # A process gives itself 15 seconds to finish the work in hand.
  stop_grace_period: 20s

x-migration: &migration
  <<: *process
  command: [migrate]
  restart: 'no'
  healthcheck: { disable: true }
  environment: &database
    DATABASE_URL: postgres://belleheure:${POSTGRES_PASSWORD:?set it to letters and digits only}@postgres/belleheure
  depends_on:
    postgres: { condition: service_healthy }

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:?set it to the address that visitors use}
  LOG_LEVEL: ${LOG_LEVEL:-info}

x-service-settings: &service-settings
  <<: [*settings, *database]
  MESSAGING_PUBLIC_KEY: ${MESSAGING_PUBLIC_KEY:?make it with `npx belleheure secrets`}

x-storage: &storage
  FILES_DIR: /files
  S3_BUCKET: ${S3_BUCKET:-}
  S3_ENDPOINT: ${S3_ENDPOINT:-}
  S3_REGION: ${S3_REGION:-}
  S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
  S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}

# Every inbox must exist before any service publishes, or it would miss those events.
x-migrated: &migrated
  migrate-identity: { condition: service_completed_successfully }
  migrate-catalogue: { condition: service_completed_successfully }
  migrate-booking: { condition: service_completed_successfully }
  migrate-billing: { condition: service_completed_successfully }
  migrate-messaging: { condition: service_completed_successfully }

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: belleheure
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to letters and digits only}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, because the server that the image runs while it initialises has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=belleheure]
      interval: 5s
      retries: 12

  migrate-identity:
    <<: *migration
    build: &identity { context: ., args: { PROJECT: services/identity } }

  migrate-catalogue:
    <<: *migration
    build: &catalogue { context: ., args: { PROJECT: services/catalogue } }

  migrate-booking:
    <<: *migration
    build: &booking { context: ., args: { PROJECT: services/booking } }

  migrate-billing:
    <<: *migration
    build: &billing { context: ., args: { PROJECT: services/billing } }

  migrate-messaging:
    <<: *migration
    build: &messaging { context: ., args: { PROJECT: services/messaging } }

  identity:
    <<: *process
    build: *identity
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *storage]
      IDENTITY_SECRET: ${IDENTITY_SECRET:?make it with `npx belleheure secrets`}
      OIDC_PROVIDERS: ${OIDC_PROVIDERS:-}
      AUTH_REDIRECT_URLS: ${AUTH_REDIRECT_URLS:-}
      SIGNING_KEY_DAYS: ${SIGNING_KEY_DAYS:-}
      SMS_CODES: ${SMS_API_KEY:+on}
      SMS_ALLOWED_PREFIXES: ${SMS_ALLOWED_PREFIXES:-}
      PASSWORD_MIN_LENGTH: ${PASSWORD_MIN_LENGTH:-12}
    depends_on: *migrated

  catalogue:
    <<: *process
    build: *catalogue
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *storage]
      GEOCODER_URL: ${GEOCODER_URL:-}
      IDENTITY_URL: http://identity:3000
    depends_on: *migrated

  booking:
    <<: *process
    build: *booking
    environment:
      <<: *service-settings
      IDENTITY_URL: http://identity:3000
      GEOCODER_URL: ${GEOCODER_URL:-}
      BOOKING_SECRET: ${BOOKING_SECRET:?make it with `npx belleheure secrets`}
    depends_on: *migrated

  billing:
    <<: *process
    build: *billing
    volumes: ['files:/files']
    environment:
      <<: [*service-settings, *storage]
      IDENTITY_URL: http://identity:3000
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:?set it to the secret key of the Stripe account}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:?set it to the secret of the webhook endpoint}
    depends_on: *migrated

  messaging:
    <<: *process
    build: *messaging
    environment:
      <<: *service-settings
      IDENTITY_URL: http://identity:3000
      MESSAGING_PRIVATE_KEY: ${MESSAGING_PRIVATE_KEY:?make it with `npx belleheure secrets`}
      LIVE_HEARTBEAT_SECONDS: ${LIVE_HEARTBEAT_SECONDS:-}
      LIVE_MAX_SOCKETS: ${LIVE_MAX_SOCKETS:-}
      SMTP_URL: ${SMTP_URL:?set it to smtps://user:password@host:465}
      MAIL_FROM: ${MAIL_FROM:?set it to the sender of every mail}
      OPERATOR_EMAIL: ${OPERATOR_EMAIL:?set it to the address that receives job applications}
      SMS_API_KEY: ${SMS_API_KEY:-}
      SMS_API_URL: ${SMS_API_URL:-}
      SMS_SENDER: ${SMS_SENDER:-}
      SMS_ALLOWED_PREFIXES: ${SMS_ALLOWED_PREFIXES:-}
      SMS_DAILY_BUDGET: ${SMS_DAILY_BUDGET:-}
    depends_on: *migrated

  shell:
    <<: *process
    build: { context: ., args: { PROJECT: shell/server } }
    environment:
      <<: *settings
      CATALOGUE_URL: http://catalogue:3000
      BOOKING_URL: http://booking:3000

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
      shell: { condition: service_healthy }

volumes:
  files:
  postgres:
