apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: billing-
labels:
  - pairs: { app.kubernetes.io/name: billing }
    includeSelectors: true
patches:
  - path: deployment.yaml
