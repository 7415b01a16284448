apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          image: belle-heure/gateway
          # Its /readyz fails when any part is down, while the rest of the site can still be served.
          readinessProbe:
            httpGet: { path: /healthz }
