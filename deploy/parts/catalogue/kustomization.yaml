apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: catalogue-
labels:
  - pairs: { app.kubernetes.io/name: catalogue }
    includeSelectors: true
patches:
  - path: deployment.yaml
