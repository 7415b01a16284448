apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: identity-
labels:
  - pairs: { app.kubernetes.io/name: identity }
    includeSelectors: true
patches:
  - path: deployment.yaml
