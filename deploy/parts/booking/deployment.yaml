apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/booking
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: secrets, key: BOOKING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://belleheure_booking:$(DATABASE_PASSWORD)@$(DATABASE_LOCATION)
            - name: MESSAGING_PUBLIC_KEY
              valueFrom: { secretKeyRef: { name: secrets, key: MESSAGING_PUBLIC_KEY } }
            - name: BOOKING_SECRET
              valueFrom: { secretKeyRef: { name: secrets, key: BOOKING_SECRET } }
            - name: VOUCHER_SECRET
              valueFrom: { secretKeyRef: { name: secrets, key: VOUCHER_SECRET, optional: true } }
