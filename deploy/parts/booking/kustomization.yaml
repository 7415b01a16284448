apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: booking-
labels:
  - pairs: { app.kubernetes.io/name: booking }
    includeSelectors: true
patches:
  - path: deployment.yaml
