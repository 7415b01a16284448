# The parts answer one another, and the namespaces labelled for monitoring may read their metrics.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: parts
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: belle-heure }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/part-of: belle-heure }
      ports: [{ port: http }]
    - from:
        - namespaceSelector:
            matchLabels: { belle-heure/monitoring: 'true' }
      ports: [{ port: metrics }]
---
# Only the gateway answers anyone else.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  ingress:
    - ports: [{ port: http }]
