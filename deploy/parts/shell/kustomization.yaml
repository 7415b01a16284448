apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: shell-
labels:
  - pairs: { app.kubernetes.io/name: shell }
    includeSelectors: true
patches:
  - path: deployment.yaml
