apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/billing
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: BILLING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_billing:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
            - name: MESSAGING_PUBLIC_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_PUBLIC_KEY } }
            - name: VOUCHER_SECRET
              valueFrom: { secretKeyRef: { name: secrets, key: VOUCHER_SECRET, optional: true } }
            - name: STRIPE_SECRET_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: STRIPE_SECRET_KEY, optional: true } }
            - name: STRIPE_WEBHOOK_SECRET
              valueFrom:
                { secretKeyRef: { name: secrets, key: STRIPE_WEBHOOK_SECRET, optional: true } }
            - name: STRIPE_CONNECT_WEBHOOK_SECRET
              valueFrom:
                secretKeyRef: { name: secrets, key: STRIPE_CONNECT_WEBHOOK_SECRET, optional: true }
            - name: S3_ACCESS_KEY_ID
              valueFrom: { secretKeyRef: { name: secrets, key: S3_ACCESS_KEY_ID } }
            - name: S3_SECRET_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: S3_SECRET_ACCESS_KEY } }
