apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../server]
namePrefix: releases-
labels:
  - pairs: { app.kubernetes.io/name: releases }
    includeSelectors: true
patches:
  - path: deployment.yaml
