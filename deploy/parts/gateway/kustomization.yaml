apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: gateway-
labels:
  - pairs: { app.kubernetes.io/name: gateway }
    includeSelectors: true
patches:
  - path: deployment.yaml
