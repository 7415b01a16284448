# The controller must pass WebSocket upgrades on, and accept bodies as large as an upload.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: site
spec:
  tls:
    - hosts: [www.example.org]
      secretName: site-tls
  rules:
    - host: www.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gateway-server, port: { name: http } }
