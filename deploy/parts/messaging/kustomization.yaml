apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: messaging-
labels:
  - pairs: { app.kubernetes.io/name: messaging }
    includeSelectors: true
patches:
  - path: deployment.yaml
