apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/identity
          # It hashes passwords and converts avatars.
          resources:
            limits: { memory: 1Gi }
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: IDENTITY_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_identity:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
            - name: MESSAGING_PUBLIC_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_PUBLIC_KEY } }
            - name: IDENTITY_SECRET
              valueFrom: { secretKeyRef: { name: secrets, key: IDENTITY_SECRET } }
            - name: OIDC_PROVIDERS
              valueFrom: { secretKeyRef: { name: secrets, key: OIDC_PROVIDERS, optional: true } }
            - name: S3_ACCESS_KEY_ID
              valueFrom: { secretKeyRef: { name: secrets, key: S3_ACCESS_KEY_ID } }
            - name: S3_SECRET_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: S3_SECRET_ACCESS_KEY } }
