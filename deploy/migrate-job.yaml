# Sets the database up, then migrates each service's schema with that service's own role.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 2
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        - &step
          name: database-setup
          image: belle-heure/database-setup
          envFrom:
            - configMapRef: { name: settings }
          env:
            - name: POSTGRES_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: POSTGRES_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure:$(POSTGRES_PASSWORD)@$(DATABASE_LOCATION)
            - name: IDENTITY_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: IDENTITY_DATABASE_PASSWORD } }
            - name: CATALOGUE_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: CATALOGUE_DATABASE_PASSWORD } }
            - name: BOOKING_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: BOOKING_DATABASE_PASSWORD } }
            - name: BILLING_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: BILLING_DATABASE_PASSWORD } }
            - name: MESSAGING_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_DATABASE_PASSWORD } }
            - name: RELEASES_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: RELEASES_DATABASE_PASSWORD } }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { cpu: '1', memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - <<: *step
          name: identity
          image: belle-heure/identity
          args: [migrate]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: IDENTITY_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_identity:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
        - <<: *step
          name: catalogue
          image: belle-heure/catalogue
          args: [migrate]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: CATALOGUE_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_catalogue:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
        - <<: *step
          name: booking
          image: belle-heure/booking
          args: [migrate]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: BOOKING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_booking:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
        - <<: *step
          name: billing
          image: belle-heure/billing
          args: [migrate]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: BILLING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_billing:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
        - <<: *step
          name: messaging
          image: belle-heure/messaging
          args: [migrate]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_messaging:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
        - <<: *step
          name: releases
          image: belle-heure/releases
          args: [migrate]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: RELEASES_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_releases:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
