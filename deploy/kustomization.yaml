# The site on Kubernetes. Edit this file, or overlay it: see docs/operators.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: belle-heure

labels:
  - pairs: { app.kubernetes.io/part-of: belle-heure }
    includeTemplates: true

resources:
  - migrate-job.yaml
  - ingress.yaml
  - network-policies.yaml
  - parts/identity
  - parts/catalogue
  - parts/booking
  - parts/billing
  - parts/messaging
  - parts/releases
  - parts/shell
  - parts/gateway

# Every process is given all of these, and reads its own. Secrets are in the Secret `secrets`.
configMapGenerator:
  - name: settings
    literals:
      # To replace.
      - PUBLIC_URL=https://www.example.org
      - DATABASE_LOCATION=postgres.example.org:5432/belleheure?sslmode=verify-full
      - S3_BUCKET=belle-heure
      - S3_ENDPOINT=https://s3.example.org
      - S3_REGION=eu-west-3
      - MAIL_FROM=Belle Heure <bonjour@example.org>
      - OPERATOR_EMAIL=equipe@example.org
      # The addresses of the ingress controller's pods.
      - TRUSTED_PROXIES=10.0.0.0/8
      # To keep.
      - PASSWORD_MIN_LENGTH=12
      - DRAIN_SECONDS=10
      - METRICS_PORT=9464
      - IDENTITY_URL=http://identity-server:3000
      - CATALOGUE_URL=http://catalogue-server:3000
      - BOOKING_URL=http://booking-server:3000
      - BILLING_URL=http://billing-server:3000
      - MESSAGING_URL=http://messaging-server:3000
      - RELEASES_URL=http://releases-server:3000
      - SHELL_URL=http://shell-server:3000

images:
  - name: belle-heure/database-setup
    newName: registry.example.org/belle-heure/database-setup
    newTag: 0.1.0
  - name: belle-heure/identity
    newName: registry.example.org/belle-heure/identity
    newTag: 0.1.0
  - name: belle-heure/catalogue
    newName: registry.example.org/belle-heure/catalogue
    newTag: 0.1.0
  - name: belle-heure/booking
    newName: registry.example.org/belle-heure/booking
    newTag: 0.1.0
  - name: belle-heure/billing
    newName: registry.example.org/belle-heure/billing
    newTag: 0.1.0
  - name: belle-heure/messaging
    newName: registry.example.org/belle-heure/messaging
    newTag: 0.1.0
  - name: belle-heure/releases
    newName: registry.example.org/belle-heure/releases
    newTag: 0.1.0
  - name: belle-heure/shell
    newName: registry.example.org/belle-heure/shell
    newTag: 0.1.0
  - name: belle-heure/gateway
    newName: registry.example.org/belle-heure/gateway
    newTag: 0.1.0
