apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/catalogue
          # It converts photos.
          resources:
            limits: { memory: 1Gi }
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: CATALOGUE_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_catalogue:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
            - name: MESSAGING_PUBLIC_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_PUBLIC_KEY } }
            - name: S3_ACCESS_KEY_ID
              valueFrom: { secretKeyRef: { name: secrets, key: S3_ACCESS_KEY_ID } }
            - name: S3_SECRET_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: S3_SECRET_ACCESS_KEY } }
