apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/messaging
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_messaging:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
            - name: MESSAGING_PUBLIC_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_PUBLIC_KEY } }
            - name: MESSAGING_PRIVATE_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_PRIVATE_KEY } }
            - name: SMTP_URL
              valueFrom: { secretKeyRef: { name: secrets, key: SMTP_URL } }
            - name: SMS_API_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: SMS_API_KEY, optional: true } }
